"""Keys, logins, roles and rate limits."""
