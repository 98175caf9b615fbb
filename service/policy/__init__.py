"""Communities' rules, settings and precedents, and how they reach the agent."""
