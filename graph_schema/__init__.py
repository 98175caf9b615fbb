"""What a community knows: principles, concepts, cases and documents. Knows nothing of HTTP or the agent."""
