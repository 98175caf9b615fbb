"""Text in, evidence out. Knows nothing of policy, storage or HTTP."""
