apiVersion: v2
name: fencun
description: Self-hosted moderation for Chinese and English communities
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.27.0-0"
