"""Reflection by an LLM or a guard model, whose verdict is one more signal."""
