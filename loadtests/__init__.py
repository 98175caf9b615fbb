"""Benchmarks, on loopback only: `python -m loadtests NAME…` in the test environment. Each ends by itself."""
