"""One module for each command. They import what is slow only when run, so that `--help` is quick."""
