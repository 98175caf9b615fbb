"""The studies behind docs/evaluation.md: `python -m evaluation.studies --help`."""
