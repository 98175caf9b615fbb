{{- define "fencun.name" -}}
{{- ternary .Release.Name (printf "%s-fencun" .Release.Name) (contains "fencun" .Release.Name) -}}
{{- end -}}

{{- define "fencun.selector" -}}
app.kubernetes.io/name: fencun
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "fencun.labels" -}}
{{ include "fencun.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end -}}

{{- define "fencun.metadata" -}}
name: {{ include "fencun.name" . }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "fencun.labels" . | nindent 2 }}
{{- end -}}
