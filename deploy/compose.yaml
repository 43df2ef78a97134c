# Rasa, its action server, PostgreSQL and Redis. The variables come from deploy/.env.
name: bot

x-bot: &bot
  image: bot:${TAG:?Set TAG to the version of your bot}
  restart: unless-stopped
  init: true
  env_file: .env  # for the variables of credentials.yml too
  networks: [default, stores]

x-environment: &environment
  CLARQUE_STORE: &database postgresql+psycopg2://bot:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in deploy/.env}@postgres/bot
  CLARQUE_SHADOW: ${CLARQUE_SHADOW:-}

x-starting: &starting
  interval: 10s
  timeout: 10s
  start_period: 3m

services:
  rasa:
    <<: *bot
    build: {context: .., dockerfile: deploy/Dockerfile}
    command: [python, -m, rasa, run, --model, models/model.tar.gz, --endpoints, deploy/endpoints.yml]
    environment:
      <<: *environment
      ACTIONS_URL: http://actions:5055/webhook
      TRACKER_STORE: *database
      REDIS_HOST: redis
      REDIS_PORT: "6379"
    # The REST channel trusts the sender id, so by default only this machine, with your proxy on it, can reach it.
    ports: ["${RASA_ADDRESS:-127.0.0.1}:5005:5005"]
    healthcheck:
      <<: *starting
      test: [CMD, python, -c, "import urllib.request as it; it.urlopen('http://127.0.0.1:5005/')"]
    depends_on:
      actions: {condition: service_healthy}
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}

  actions:
    <<: *bot
    pull_policy: never  # It is the image that was built for Rasa.
    command: [python, -m, rasa_sdk, --actions, actions]
    environment: *environment
    healthcheck:
      <<: *starting
      test: [CMD, python, -c, "import urllib.request as it; it.urlopen('http://127.0.0.1:5055/clarque/health')"]
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    image: postgres:16
    restart: unless-stopped
    environment:
      POSTGRES_USER: bot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [stores]
    healthcheck:
      # While it makes its database, it listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, bot]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]  # It holds only locks.
    networks: [stores]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

networks:
  stores: {internal: true}

volumes:
  postgres:
