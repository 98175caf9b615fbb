"""Telling the platform of each change: by webhook, or by a feed that it polls."""
