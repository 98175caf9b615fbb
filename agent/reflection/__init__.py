"""The second look at a post in the grey zone."""
