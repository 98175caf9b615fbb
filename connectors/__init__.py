"""Bots that connect chat platforms to a running Fencun, through its HTTP API."""
