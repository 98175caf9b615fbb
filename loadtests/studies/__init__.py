"""The studies behind docs/evaluation.md and docs/model-card.md: `python -m loadtests.studies --help`."""
