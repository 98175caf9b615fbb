# promtool test rules deploy/prometheus/alerts_test.yml
# Older versions of promtool have no default for `interval`, and without it load no series.
rule_files: [alerts.yml]

tests:
  - name: one replica stops, and then the other
    interval: 1m
    input_series:
      - {series: 'up{job="fencun", instance="a"}', values: 0x30}
      - {series: 'up{job="fencun", instance="b"}', values: 1x9 0x20}
      - {series: 'up{job="other", instance="c"}', values: 1x30}
    alert_rule_test:
      - {alertname: FencunReplicaDown, eval_time: 4m, exp_alerts: []}
      - alertname: FencunReplicaDown
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: warning, job: fencun, instance: a}
            exp_annotations:
              summary: a cannot be scraped.
              runbook: docs/alerts.md#fencunreplicadown
      - {alertname: FencunDown, eval_time: 9m, exp_alerts: []}
      - {alertname: FencunReplicaDown, eval_time: 20m, exp_alerts: []}
      - alertname: FencunDown
        eval_time: 13m
        exp_alerts: &down
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: No replica can be scraped.
              runbook: docs/alerts.md#fencundown

  - name: there is no target at all
    interval: 1m
    input_series:
      - {series: 'up{job="other"}', values: 1x5}
    alert_rule_test:
      - {alertname: FencunDown, eval_time: 3m, exp_alerts: *down}

  - name: the database is gone for a moment, and then for long
    interval: 1m
    input_series:
      - {series: 'fencun_database_up{instance="a"}', values: 1 0 1 1 0x5}
      - {series: 'fencun_database_up{instance="b"}', values: 1x9}
    alert_rule_test:
      - {alertname: FencunDatabaseDown, eval_time: 1m, exp_alerts: []}
      - alertname: FencunDatabaseDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: A replica cannot reach the database, and decides no post.
              runbook: docs/alerts.md#fencundatabasedown

  - name: requests fail and are refused, however many probes succeed
    interval: 1m
    input_series:
      - {series: 'fencun_requests_total{route="/moderate", status="200"}', values: 0+600x20}
      - {series: 'fencun_requests_total{route="/moderate", status="429"}', values: 0+300x20}
      - {series: 'fencun_requests_total{route="/moderate", status="503"}', values: 0+300x20}
      - {series: 'fencun_requests_total{route="/healthz", status="200"}', values: 0+600000x20}
    alert_rule_test:
      - alertname: FencunErrors
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: 25% of requests fail.
              runbook: docs/alerts.md#fencunerrors
      - alertname: FencunRateLimited
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: 25% of requests are refused with 429.
              runbook: docs/alerts.md#fencunratelimited

  - name: rare failures, bad requests, failed probes and refused logins do not count
    interval: 1m
    input_series:
      - {series: 'fencun_requests_total{route="/moderate", status="200"}', values: 0+600x20}
      - {series: 'fencun_requests_total{route="/moderate", status="422"}', values: 0+300x20}
      - {series: 'fencun_requests_total{route="/moderate", status="429"}', values: 0+1x20}
      - {series: 'fencun_requests_total{route="/moderate", status="500"}', values: 0+1x20}
      - {series: 'fencun_requests_total{route="/readyz", status="503"}', values: 0+300x20}
      - {series: 'fencun_requests_total{route="/console/login", status="429"}', values: 0+300x20}
    alert_rule_test:
      - {alertname: FencunErrors, eval_time: 20m, exp_alerts: []}
      - {alertname: FencunRateLimited, eval_time: 20m, exp_alerts: []}

  - name: a tenth of the requests are slow, and then all
    interval: 1m
    input_series:
      - {series: 'fencun_request_seconds_bucket{route="/moderate", le="0.01"}', values: 0+90x20 1800x20}
      - {series: 'fencun_request_seconds_bucket{route="/moderate", le="5.0"}', values: 0+100x41}
      - {series: 'fencun_request_seconds_bucket{route="/moderate", le="+Inf"}', values: 0+100x41}
    alert_rule_test:
      - {alertname: FencunSlow, eval_time: 20m, exp_alerts: []}
      - alertname: FencunSlow
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: The median request to /moderate takes over 100 ms.
              runbook: docs/alerts.md#fencunslow

  - name: reflection is shed in one burst, and then all the time
    interval: 1m
    input_series:
      - {series: 'fencun_posts_total{route="fast", action="allow"}', values: 0+1200x40}
      - {series: 'fencun_degraded_total{part="overload"}', values: 0x9 600x9 600+300x20}
    alert_rule_test:
      - {alertname: FencunOverloaded, eval_time: 12m, exp_alerts: []}
      - {alertname: FencunDegraded, eval_time: 40m, exp_alerts: []}
      - alertname: FencunOverloaded
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Reflection is shed for 25% of posts.
              runbook: docs/alerts.md#fencunoverloaded

  - name: the LLM is down though few posts need it, the graph rarely fails, and Redis fails rarely and then always
    interval: 1m
    input_series:
      - {series: 'fencun_posts_total{route="fast", action="allow"}', values: 0+9900x41}
      - {series: 'fencun_posts_total{route="reflection", action="allow"}', values: 0+100x41}
      - {series: 'fencun_degraded_total{part="llm"}', values: 0+100x20 2000x20}
      - {series: 'fencun_degraded_total{part="graph"}', values: 0+1x41}
      - {series: 'fencun_degraded_total{part="redis"}', values: 0+100x20 12000+10000x20}
    alert_rule_test:
      - alertname: FencunDegraded
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, part: llm}
            exp_annotations:
              summary: Posts are decided without the part "llm".
              runbook: docs/alerts.md#fencundegraded
      - alertname: FencunDegraded
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning, part: redis}
            exp_annotations:
              summary: Posts are decided without the part "redis".
              runbook: docs/alerts.md#fencundegraded

  - name: a worker grows
    interval: 1m
    input_series:
      - {series: 'fencun_worker_memory_bytes{instance="a"}', values: 450000000x20 900000000x20}
    alert_rule_test:
      - {alertname: FencunWorkerMemory, eval_time: 20m, exp_alerts: []}
      - alertname: FencunWorkerMemory
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a}
            exp_annotations:
              summary: A worker of a holds over 800 MB.
              runbook: docs/alerts.md#fencunworkermemory

  - name: cases wait, and two replicas report each once
    interval: 1m
    input_series:
      - {series: 'fencun_queue_oldest_seconds{kind="support", instance="a"}', values: 0+60x60}
      - {series: 'fencun_queue_oldest_seconds{kind="support", instance="b"}', values: 0+60x60}
      - {series: 'fencun_queue_oldest_seconds{kind="threat", instance="a"}', values: 0x9 0+60x50}
      - {series: 'fencun_queue_oldest_seconds{kind="threat", instance="b"}', values: 0x9 0+60x50}
      - {series: 'fencun_queue_oldest_seconds{kind="appeal", instance="a"}', values: 84600+60x60}
      - {series: 'fencun_queue_oldest_seconds{kind="appeal", instance="b"}', values: 84600+60x60}
      - {series: 'fencun_queue_oldest_seconds{kind="audit", instance="a"}', values: 900000+60x60}
    alert_rule_test:
      - {alertname: FencunSupportWaiting, eval_time: 14m, exp_alerts: []}
      - alertname: FencunSupportWaiting
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: An author who may be at risk has waited over 15 minutes for a reviewer.
              runbook: docs/alerts.md#fencunsupportwaiting
      - {alertname: FencunThreatWaiting, eval_time: 24m, exp_alerts: []}
      - alertname: FencunThreatWaiting
        eval_time: 26m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: A possible threat has waited over 15 minutes for a reviewer.
              runbook: docs/alerts.md#fencunthreatwaiting
      - {alertname: FencunQueueStale, eval_time: 29m, exp_alerts: []}
      - alertname: FencunQueueStale
        eval_time: 50m
        exp_alerts:
          - exp_labels: {severity: warning, kind: appeal}
            exp_annotations:
              summary: A case of the kind "appeal" has waited over a day.
              runbook: docs/alerts.md#fencunqueuestale

  - name: too few appeals to tell even if both replicas were added, then few overturned, then many
    interval: 1m
    input_series:
      - {series: 'fencun_appeals{status="open", instance="a"}', values: 500x212}
      - {series: 'fencun_appeals{status="upheld", instance="a"}', values: &upheld 6x70 30x141}
      - {series: 'fencun_appeals{status="upheld", instance="b"}', values: *upheld}
      - {series: 'fencun_appeals{status="overturned", instance="a"}', values: &overturned 6x141 30x70}
      - {series: 'fencun_appeals{status="overturned", instance="b"}', values: *overturned}
    alert_rule_test:
      - {alertname: FencunAppealsOverturned, eval_time: 70m, exp_alerts: []}
      - {alertname: FencunAppealsOverturned, eval_time: 140m, exp_alerts: []}
      - alertname: FencunAppealsOverturned
        eval_time: 210m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: 50% of the week's decided appeals were overturned.
              runbook: docs/alerts.md#fencunappealsoverturned

  - name: a webhook's receiver is down
    interval: 1m
    input_series:
      - {series: 'fencun_webhook_lag_seconds{instance="a"}', values: 0+60x30}
      - {series: 'fencun_webhook_given_up{instance="a"}', values: 0x20 3x9}
      - {series: 'fencun_webhook_given_up{instance="b"}', values: 0x20 3x9}
    alert_rule_test:
      - {alertname: FencunWebhooksLate, eval_time: 14m, exp_alerts: []}
      - alertname: FencunWebhooksLate
        eval_time: 22m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: An event has waited over 15 minutes for delivery.
              runbook: docs/alerts.md#fencunwebhookslate
      - {alertname: FencunWebhooksGivenUp, eval_time: 20m, exp_alerts: []}
      - alertname: FencunWebhooksGivenUp
        eval_time: 22m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "Deliveries that are no longer retried: 3."
              runbook: docs/alerts.md#fencunwebhooksgivenup

  - name: one measure falls
    interval: 1m
    input_series:
      - {series: 'fencun_audit_alert{community="lol-fans", measure="slang_safety", instance="a"}', values: 0x5 1x5}
      - {series: 'fencun_audit_alert{community="lol-fans", measure="slang_safety", instance="b"}', values: 0x5 1x5}
      - {series: 'fencun_audit_alert{community="lol-fans", measure="score_drift", instance="a"}', values: 0x11}
    alert_rule_test:
      - {alertname: FencunQualityFell, eval_time: 5m, exp_alerts: []}
      - alertname: FencunQualityFell
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: warning, community: lol-fans, measure: slang_safety}
            exp_annotations:
              summary: slang_safety has worsened in the community lol-fans.
              runbook: docs/alerts.md#fencunqualityfell

  - name: the audit last ran 46 hours before the test's clock starts
    interval: 1m
    input_series:
      - {series: 'fencun_audit_last_run_timestamp_seconds{instance="a"}', values: -165600x200}
    alert_rule_test:
      - {alertname: FencunAuditStale, eval_time: 110m, exp_alerts: []}
      - alertname: FencunAuditStale
        eval_time: 190m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: The daily audit has not run for two days.
              runbook: docs/alerts.md#fencunauditstale
