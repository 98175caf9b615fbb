"""The web console. It needs no build step and loads nothing from elsewhere."""
