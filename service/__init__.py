"""The service: settings, storage, the command line, and a package for each feature."""

import gc

# At Python's default threshold of 700, the garbage collector runs throughout startup and many times per batch.
gc.set_threshold(20_000)
