apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "fencun.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  # With the database down no pod is ready, which must not block the draining of a node.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "fencun.selector" . | nindent 6 }}
