"""Retention, erasure, export and reports."""
