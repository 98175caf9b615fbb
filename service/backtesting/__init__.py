"""What a change would have done to past posts, and what shadow mode would have done to live ones."""
