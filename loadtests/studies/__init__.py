"""The studies behind docs/evaluation.md and docs/quality.md: `python -m loadtests.studies --help`."""
