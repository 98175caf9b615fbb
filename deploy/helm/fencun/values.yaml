image:
  # Required: where you pushed the image that deploy/Dockerfile builds.
  repository: ""
  # Unset, the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# Required: a Secret whose keys are FENCUN_* variables. It must hold FENCUN_DATABASE_URL.
existingSecret: ""
# Further variables, as in a container's `env`.
env: []

# For one worker a pod. With FENCUN_WORKERS set, multiply them.
resources:
  requests:
    cpu: "1"
    memory: 600Mi
  limits:
    memory: 1536Mi  # with room for a command, such as `fencun doctor`, which loads the model again

autoscaling:
  enabled: true
  minReplicas: 2
  maxReplicas: 10
  cpuPercent: 60
# Used only without autoscaling.
replicas: 2

service:
  type: ClusterIP
  port: 80

ingress:
  enabled: false
  host: ""
  className: ""
  tlsSecret: ""
  annotations: {}

# These two need the Prometheus Operator.
serviceMonitor:
  enabled: false
  # A Secret whose entry `key` is a Fencun key of any role, with no newline after it.
  keySecret: ""
  labels: {}
prometheusRule:
  # --set-file prometheusRule.rules=deploy/prometheus/alerts.yml
  rules: ""
  labels: {}

# Such as a folder for FENCUN_MODEL.
volumes: []
volumeMounts: []

podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}
