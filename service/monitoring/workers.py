"""Metrics across worker processes: each writes to files in one folder, and whichever is scraped adds them up."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
from prometheus_client import generate_latest, multiprocess

from agent.runtime.metrics import REGISTRY

# prometheus_client takes the folder only from this variable, as it is imported.
_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


@contextmanager
def pooled_metrics() -> Iterator[None]:
    """Start the workers within this."""
    with tempfile.TemporaryDirectory(prefix="fencun-metrics-") as folder:
        os.environ[_VARIABLE] = folder
        try:
            yield
        finally:
            del os.environ[_VARIABLE]


def of_all_workers() -> bytes:
    folder = os.environ.get(_VARIABLE)
    if not folder:
        return generate_latest(REGISTRY)
    for pid in {int(path.stem.rpartition("_")[2]) for path in Path(folder).glob("gauge_live*.db")}:
        if not psutil.pid_exists(pid):  # keep a dead worker's counters, and drop its gauges
            multiprocess.mark_process_dead(pid, folder)  # type: ignore[no-untyped-call]
    return generate_latest(multiprocess.MultiProcessCollector(None, folder))  # type: ignore[no-untyped-call]
