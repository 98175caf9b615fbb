"""Posts in, recorded decisions out."""
