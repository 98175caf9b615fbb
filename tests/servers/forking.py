"""The `fencun` command in a process forked from one that has its libraries loaded.

Loading them is most of a short run, and the tests make some two hundred runs.
"""

import multiprocessing
import os
import sys

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.servers.preloaded"])


class Forked:
    """As much of `subprocess.Popen` as the tests use. `streams` are the paths of stdin, stdout and stderr."""

    def __init__(self, arguments, environment, folder, streams, faked):
        self._process = _CONTEXT.Process(target=_main, args=(arguments, environment, folder, streams, faked))
        self._process.start()
        self.pid, self.terminate, self.kill = self._process.pid, self._process.terminate, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self.poll() is not None, "it did not end in time"
        return self.poll()


def _main(arguments, environment, folder, streams, faked):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    for number, (name, path) in enumerate(zip(("stdin", "stdout", "stderr"), streams, strict=True)):
        os.dup2(os.open(path, os.O_WRONLY if number else os.O_RDONLY), number)
        setattr(sys, name, os.fdopen(number, "w" if number else "r", buffering=1, closefd=False))
    sys.argv = ["fencun", *arguments]
    from service.cli import main
    from tests.servers.faked import install

    if faked:
        install()
    main()
