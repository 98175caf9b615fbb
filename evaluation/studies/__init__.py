"""The studies behind docs/evaluation.md and docs/model-card.md: `python -m evaluation.studies --help`."""
