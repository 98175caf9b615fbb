import time
from contextlib import contextmanager

import numpy as np

from classifiers.training.recipe import WRITTEN
from classifiers.training.sources import read_written


def written(pattern):
    return [example.text for path in sorted(WRITTEN.glob(pattern)) for example in read_written(path)]


class Timings(list):
    @contextmanager
    def of_one(self):
        started = time.perf_counter()
        yield
        self.append(1000 * (time.perf_counter() - started))

    def __str__(self):
        return "median {:.3g} ms, 95th percentile {:.3g} ms, worst {:.3g} ms".format(
            *np.percentile(self, [50, 95, 100])
        )
