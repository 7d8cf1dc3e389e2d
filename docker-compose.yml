# Copy .env.example to .env and set the password, then: docker compose up --build --detach
name: sunset

x-site: &site
  build: .
  restart: unless-stopped
  init: true
  environment:
    DATABASE_URL: postgres://sunset@db:5432/sunset
    # Outside the address, so that it may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?copy .env.example to .env, and set a password there}
    REDIS_URL: redis://redis:6379/0
    SUNSET_DATA_DIR: /data
    SUNSET_URL: ${SUNSET_URL:-}
    SUNSET_PROXY: ${SUNSET_PROXY:-}
    SUNSET_TURN_SECONDS: ${SUNSET_TURN_SECONDS:-}
    SUNSET_TELEGRAM_TOKEN: ${SUNSET_TELEGRAM_TOKEN:-}
    SUNSET_TELEGRAM_API: ${SUNSET_TELEGRAM_API:-}
    SUNSET_DISCORD_API: ${SUNSET_DISCORD_API:-}
    SUNSET_EMAIL_URL: ${SUNSET_EMAIL_URL:-}
    SUNSET_EMAIL_FROM: ${SUNSET_EMAIL_FROM:-}
  volumes:
    - data:/data

x-patience: &patience
  interval: 15s
  timeout: 10s
  retries: 5
  start_period: 2m

services:
  web:
    <<: *site
    command: [sunset, serve, --host, 0.0.0.0, --port, "${SUNSET_PORT:-8000}"]
    ports:
      - ${SUNSET_BIND:-127.0.0.1}:${SUNSET_PORT:-8000}:${SUNSET_PORT:-8000}
    depends_on:
      db: {condition: service_healthy}
    healthcheck:
      <<: *patience
      test:
        - CMD
        - python
        - -c
        - import sys, urllib.request as r; r.build_opener(r.ProxyHandler({})).open(sys.argv[1])
        - http://127.0.0.1:${SUNSET_PORT:-8000}/health/

  worker:
    <<: *site
    command: [celery, -A, sunset, worker, --concurrency, "2", --hostname, worker@sunset]
    # The site answers only once it has migrated.
    depends_on: &migrated
      web: {condition: service_healthy}
      redis: {condition: service_healthy}
    stop_grace_period: 1m
    healthcheck:
      <<: *patience
      interval: 1m
      timeout: 30s
      test: [CMD, celery, -A, sunset, inspect, ping, --destination, worker@sunset, --timeout, "5"]

  beat:
    <<: *site
    command: [celery, -A, sunset, beat]
    depends_on: *migrated
    healthcheck:
      <<: *patience
      # Beat touches this file each time that it has sent a sweep.
      test: [CMD-SHELL, 'find "$$SUNSET_DATA_DIR/last-sweep" -mmin -5 | grep -q .']

  db:
    image: postgres:17
    restart: unless-stopped
    user: postgres
    environment:
      POSTGRES_USER: sunset
      POSTGRES_DB: sunset
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?copy .env.example to .env, and set a password there}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      <<: *patience
      interval: 5s
      # Over TCP, since the server that only sets a new database up listens on a socket file.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sunset]

  redis:
    image: redis:7
    restart: unless-stopped
    user: redis
    volumes:
      - queue:/data
    healthcheck:
      <<: *patience
      interval: 5s
      test: [CMD, redis-cli, -e, ping]

volumes:
  data:
  database:
  queue:
