"""Routes that other software calls in its own protocol, served by the full agent."""
