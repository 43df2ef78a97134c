version: "3.1"
intents: [goodbye, cannot_come]
actions: [action_save_court, action_save_purchase]
responses:
  utter_goodbye: [{text: "See you soon."}]
  utter_moment: [{text: "One moment."}]
  utter_enjoy: [{text: "Enjoy!"}]
