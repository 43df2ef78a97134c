action_endpoint:
  url: "http://localhost:5055/webhook"
