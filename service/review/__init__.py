"""The queue of cases, and what humans decide."""
