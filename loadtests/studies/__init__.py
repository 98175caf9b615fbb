"""The studies behind docs/quality.md: `python -m loadtests.studies --help`."""
