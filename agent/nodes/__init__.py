"""The nodes of the graph in agent/graph.py. Each reads the state, and returns its own part of it."""
