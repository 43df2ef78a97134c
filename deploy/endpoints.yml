# compose.yaml sets these variables.
action_endpoint:
  url: ${ACTIONS_URL}
tracker_store:
  type: SQL
  url: ${TRACKER_STORE}
lock_store:
  type: redis
  url: ${REDIS_HOST}
  port: ${REDIS_PORT}
