"""What keeps the agent quick and standing: the cache, circuit breakers, batching and metrics."""
