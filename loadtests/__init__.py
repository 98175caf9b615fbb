"""Benchmarks, on loopback only. Each ends by itself. docs/performance.md says how to run them."""
