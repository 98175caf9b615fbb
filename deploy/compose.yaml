# deploy/make-env && docker compose -f deploy/compose.yaml up -d
name: fencun

x-server: &server
  restart: unless-stopped
  logging:
    driver: local  # which rotates its files

x-confined: &confined
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-database: &database
  FENCUN_DATABASE_URL: postgresql://fencun:${POSTGRES_PASSWORD:?run deploy/make-env first}@postgres/fencun

services:
  fencun:
    <<: [*server, *confined]
    image: fencun
    pull_policy: never
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    env_file:
      - path: fencun.env  # any other FENCUN_* settings
        required: false
    environment:
      <<: *database
      # These win over fencun.env, so the published port, the health check and Prometheus always find the service.
      FENCUN_HOST: 0.0.0.0
      FENCUN_PORT: "8000"
      FENCUN_REDIS_URL: redis://:${REDIS_PASSWORD:?run deploy/make-env first}@redis:6379/0
      FENCUN_NEO4J_URL: bolt://neo4j:7687
      FENCUN_NEO4J_USER: neo4j
      FENCUN_NEO4J_PASSWORD: ${NEO4J_PASSWORD:?run deploy/make-env first}
    ports: ["${FENCUN_ADDRESS:-127.0.0.1:8000}:8000"]
    volumes: ["fencun:/data"]
    stop_grace_period: 40s  # the service drains for up to 30 s
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
      neo4j: {condition: service_healthy}

  # Makes the key with which Prometheus reads /metrics, unless there is one.
  metrics-key:
    <<: *confined
    image: fencun
    pull_policy: never
    entrypoint: [sh, -ec]
    command:
      - |
        if [ ! -s key ]; then
          fencun keys create --role monitor --name prometheus >key.part
          chmod 644 key.part
          mv key.part key
        fi
    environment: *database
    # At /data, the working folder, a new volume belongs to the image's user.
    volumes: ["metrics-key:/data"]
    healthcheck: {disable: true}
    depends_on:
      postgres: {condition: service_healthy}

  # With `--profile bot`. deploy/bot.env holds FENCUN_KEY, FENCUN_BOT_TOKEN and the rest: see docs/bots.md.
  bot:
    <<: [*server, *confined]
    profiles: [bot]
    image: fencun
    pull_policy: never
    init: true
    command: [connect, "${FENCUN_BOT:-telegram}"]
    env_file:
      - path: bot.env
        required: false
    environment:
      FENCUN_URL: http://fencun:8000
    volumes: ["bot:/data"]
    healthcheck: {disable: true}
    depends_on:
      fencun: {condition: service_healthy}

  # With `--profile llm`: see docs/llm.md.
  ollama:
    <<: *server
    profiles: [llm]
    image: ollama/ollama:0.12.6
    environment:
      OLLAMA_KEEP_ALIVE: "-1"  # or the first post after five quiet minutes waits for the model to load
    volumes: ["ollama:/root/.ollama"]

  postgres:
    <<: *server
    image: postgres:17-bookworm
    environment:
      POSTGRES_USER: fencun
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/make-env first}
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256m
    healthcheck:
      # Over TCP, which the server that sets up a new database does not listen on.
      test: [CMD, pg_isready, -q, -h, 127.0.0.1, -U, fencun]
      interval: 5s
      start_period: 60s

  redis:
    <<: *server
    image: redis:7.4-alpine
    command:
      - --requirepass
      - ${REDIS_PASSWORD:?run deploy/make-env first}
      - --save
      - ""
      - --maxmemory
      - 256mb
      - --maxmemory-policy
      - allkeys-lru
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run deploy/make-env first}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

  neo4j:
    <<: *server
    image: neo4j:5.26-community
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?run deploy/make-env first}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_server_memory_heap_max__size: 1g
      NEO4J_server_memory_pagecache_size: 512m
    volumes: ["neo4j:/data"]
    healthcheck:
      test: [CMD, bash, -c, ": </dev/tcp/127.0.0.1/7687"]
      interval: 5s
      start_period: 120s

  prometheus:
    <<: *server
    image: prom/prometheus:v3.5.0
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - metrics-key:/run/fencun:ro
      - prometheus:/prometheus
    depends_on:
      metrics-key: {condition: service_completed_successfully}

  grafana:
    <<: *server
    image: grafana/grafana:12.2.1
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run deploy/make-env first}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/fencun.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_NEWS_NEWS_FEED_ENABLED: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"  # or it downloads plugins at every start
    ports: ["${GRAFANA_ADDRESS:-127.0.0.1:3000}:3000"]
    volumes:
      - ./grafana/provisioning/datasources:/etc/grafana/provisioning/datasources:ro
      - ./grafana/provisioning/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ./grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    depends_on: [prometheus]

volumes:
  fencun:
  bot:
  ollama:
  metrics-key:
  postgres:
  neo4j:
  prometheus:
  grafana:
