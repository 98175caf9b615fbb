"""Builds model folders. Needs the `train` extra; serving never imports it."""
