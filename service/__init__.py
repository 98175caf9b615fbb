"""The service: settings, storage, the command line, and a package for each feature."""

import gc

# At Python's default of 700 new objects, the collector runs all through the start, and many times for each batch.
gc.set_threshold(20_000)
