global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: fencun
    authorization:
      credentials_file: /run/fencun/key
    static_configs:
      - targets: ["fencun:8000"]
