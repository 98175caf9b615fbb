"""The SQL database, which is the only record."""
