"""What keeps the agent fast and available: the cache, circuit breakers, batching and metrics."""
