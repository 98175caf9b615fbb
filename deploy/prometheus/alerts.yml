# For one installation, scraped as the job "fencun".
groups:
  - name: fencun-service
    rules:
      - alert: FencunDown
        expr: absent(up{job="fencun"} == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No replica can be scraped.
          runbook: docs/alerts.md#fencundown

      - alert: FencunReplicaDown
        expr: up{job="fencun"} == 0 and on () up{job="fencun"} == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} cannot be scraped."
          runbook: docs/alerts.md#fencunreplicadown

      - alert: FencunDatabaseDown
        expr: min(fencun_database_up) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: A replica cannot reach the database, and decides no post.
          runbook: docs/alerts.md#fencundatabasedown

      - alert: FencunErrors
        expr: |
          sum(rate(fencun_requests_total{route!~"/healthz|/readyz|/metrics", status=~"5.."}[5m]))
            / sum(rate(fencun_requests_total{route!~"/healthz|/readyz|/metrics"}[5m])) > 0.01
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests fail."
          runbook: docs/alerts.md#fencunerrors

      - alert: FencunRateLimited
        expr: |
          sum(rate(fencun_requests_total{route!~"/healthz|/readyz|/metrics|/console.*", status="429"}[5m]))
            / sum(rate(fencun_requests_total{route!~"/healthz|/readyz|/metrics|/console.*"}[5m])) > 0.01
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests are refused with 429."
          runbook: docs/alerts.md#fencunratelimited

      # The median, because the slowest requests may be waiting for an LLM, as they should.
      - alert: FencunSlow
        expr: histogram_quantile(0.5, sum by (le) (rate(fencun_request_seconds_bucket{route="/moderate"}[5m]))) > 0.1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: The median request to /moderate takes over 100 ms.
          runbook: docs/alerts.md#fencunslow

      - alert: FencunOverloaded
        expr: sum(rate(fencun_degraded_total{part="overload"}[5m])) / sum(rate(fencun_posts_total[5m])) > 0.01
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Reflection is shed for {{ $value | humanizePercentage }} of posts.
          runbook: docs/alerts.md#fencunoverloaded

      # Every post uses Redis, but only reflection needs the LLM and the graph.
      - alert: FencunDegraded
        expr: |
          sum by (part) (rate(fencun_degraded_total{part="redis"}[5m]))
            / on () group_left () sum(rate(fencun_posts_total[5m])) > 0.1
          or
          sum by (part) (rate(fencun_degraded_total{part=~"llm|graph"}[5m]))
            / on () group_left () sum(rate(fencun_posts_total{route="reflection"}[5m])) > 0.1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Posts are decided without the part "{{ $labels.part }}".
          runbook: docs/alerts.md#fencundegraded

      - alert: FencunWorkerMemory
        expr: fencun_worker_memory_bytes > 800e6
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: A worker of {{ $labels.instance }} holds over 800 MB.
          runbook: docs/alerts.md#fencunworkermemory

  # Every replica reads these gauges from the database and reports the same values, hence max.
  - name: fencun-moderation
    rules:
      - alert: FencunSupportWaiting
        expr: max(fencun_queue_oldest_seconds{kind="support"}) > 15 * 60
        labels: {severity: critical}
        annotations:
          summary: An author who may be at risk has waited over 15 minutes for a reviewer.
          runbook: docs/alerts.md#fencunsupportwaiting

      - alert: FencunThreatWaiting
        expr: max(fencun_queue_oldest_seconds{kind="threat"}) > 15 * 60
        labels: {severity: critical}
        annotations:
          summary: A possible threat has waited over 15 minutes for a reviewer.
          runbook: docs/alerts.md#fencunthreatwaiting

      - alert: FencunQueueStale
        expr: max by (kind) (fencun_queue_oldest_seconds{kind=~"uncertain|report|appeal"}) > 24 * 3600
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: A case of the kind "{{ $labels.kind }}" has waited over a day.
          runbook: docs/alerts.md#fencunqueuestale

      - alert: FencunAppealsOverturned
        expr: |
          max(fencun_appeals{status="overturned"})
            / (sum(max by (status) (fencun_appeals{status=~"upheld|overturned"})) >= 20) > 0.3
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the week's decided appeals were overturned."
          runbook: docs/alerts.md#fencunappealsoverturned

      - alert: FencunWebhooksLate
        expr: max(fencun_webhook_lag_seconds) > 15 * 60
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: An event has waited over 15 minutes for delivery.
          runbook: docs/alerts.md#fencunwebhookslate

      - alert: FencunWebhooksGivenUp
        expr: max(fencun_webhook_given_up) > 0
        labels: {severity: warning}
        annotations:
          summary: "Deliveries that are no longer retried: {{ $value }}."
          runbook: docs/alerts.md#fencunwebhooksgivenup

      - alert: FencunQualityFell
        expr: max by (community, measure) (fencun_audit_alert) == 1
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.measure }} has worsened in the community {{ $labels.community }}."
          runbook: docs/alerts.md#fencunqualityfell

      - alert: FencunAuditStale
        expr: time() - max(fencun_audit_last_run_timestamp_seconds) > 2 * 86400
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: The daily audit has not run for two days.
          runbook: docs/alerts.md#fencunauditstale
