"""Benchmarks, on loopback only. Each ends by itself. docs/speed.md says how to run them."""
