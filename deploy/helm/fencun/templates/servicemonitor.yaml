{{- if .Values.serviceMonitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "fencun.metadata" . | nindent 2 }}
    {{- with .Values.serviceMonitor.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  # The alerts and the dashboard expect the job "fencun", whatever the release's name.
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels:
      {{- include "fencun.selector" . | nindent 6 }}
  endpoints:
    - port: http
      interval: 15s
      authorization:
        credentials:
          name: {{ required "set serviceMonitor.keySecret to the name of a Secret whose entry `key` is a Fencun key" .Values.serviceMonitor.keySecret | quote }}
          key: key
{{- end }}
