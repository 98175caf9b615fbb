"""Each suite turns items and answers into a report. What they share is in `llms` and `items`."""
