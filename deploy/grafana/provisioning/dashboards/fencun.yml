apiVersion: 1
providers:
  - name: fencun
    type: file
    options:
      path: /etc/grafana/dashboards
