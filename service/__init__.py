"""The service: settings, storage, the command line, and a package for each feature."""
