{{- $secret := required "set existingSecret to the name of a Secret that holds FENCUN_DATABASE_URL" .Values.existingSecret -}}
{{- $image := required "set image.repository to where you pushed the image that deploy/Dockerfile builds" .Values.image.repository -}}
{{- if kindIs "float64" .Values.image.tag }}
{{- fail "put image.tag in quotes: as a number, 1.10 would become 1.1" }}
{{- end -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "fencun.metadata" . | nindent 2 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicas }}
  {{- end }}
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  selector:
    matchLabels:
      {{- include "fencun.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "fencun.labels" . | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      # A Service named fencun would otherwise set FENCUN_PORT to tcp://..., which is one of our settings.
      enableServiceLinks: false
      automountServiceAccountToken: false
      # 5 s to leave the Service, and then the service drains for up to 30 s.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: fencun
          image: {{ printf "%s:%v" $image (.Values.image.tag | default .Chart.AppVersion) | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          # Flags win over the Secret, so the probes always find the service.
          args: [serve, --host, 0.0.0.0, --port, "8000"]
          ports:
            - name: http
              containerPort: 8000
          envFrom:
            - secretRef:
                name: {{ $secret | quote }}
          env:
            # Named on its own, so that no pod starts without it and records decisions in a throwaway SQLite file.
            - name: FENCUN_DATABASE_URL
              valueFrom:
                secretKeyRef:
                  name: {{ $secret | quote }}
                  key: FENCUN_DATABASE_URL
            {{- with .Values.env }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          # Five minutes to migrate the database and load the model.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 3
          lifecycle:
            preStop:
              exec:
                command: [sleep, "5"]
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
            {{- with .Values.volumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
      volumes:
        - {name: data, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
        {{- with .Values.volumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "fencun.selector" . | nindent 14 }}
      {{- range $field := list "imagePullSecrets" "nodeSelector" "tolerations" "affinity" }}
      {{- with get $.Values $field }}
      {{ $field }}:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- end }}
