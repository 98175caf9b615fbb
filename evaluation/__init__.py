"""Reading users' files, and measuring the agent on them. Knows nothing of HTTP."""
