"""Figures with their uncertainty."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.stats import binomtest, rankdata
from sklearn.metrics import average_precision_score

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

_RESAMPLES = 200


@dataclass(frozen=True, slots=True)
class Figure:
    """A value with its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f}–{self.high:.3f})"


def share(flags: Flags) -> Figure | None:
    """With Wilson's interval."""
    if not len(flags):
        return None
    interval = binomtest(int(flags.sum()), len(flags)).proportion_ci(method="wilson")
    return Figure(float(flags.mean()), float(interval.low), float(interval.high))


def resampled(measure: Callable[[NDArray[np.intp]], float], size: int) -> Figure | None:
    """The bootstrap. `measure` is given the indices of a sample, and returns NaN where it is undefined."""
    value = measure(np.arange(size)) if size else np.nan
    if np.isnan(value):
        return None
    rng = np.random.default_rng(0)
    low, high = np.nanpercentile([measure(rng.integers(size, size=size)) for _ in range(_RESAMPLES)], [2.5, 97.5])
    return Figure(float(value), float(low), float(high))


def auc(harmful: Flags, risk: Floats) -> float:
    """By ranks, which is quick enough to resample."""
    positives, negatives = int(harmful.sum()), int((~harmful).sum())
    if not positives or not negatives:
        return np.nan
    return float((rankdata(risk)[harmful].sum() - positives * (positives + 1) / 2) / (positives * negatives))


def average_precision(harmful: Flags, risk: Floats) -> float:
    return float(average_precision_score(harmful, risk)) if 0 < harmful.sum() < len(harmful) else np.nan


def calibration_error(harmful: Flags, risk: Floats) -> float:
    """The expected gap between risk and outcome, over ten bins of equal width."""
    bins = np.minimum((risk * 10).astype(int), 9)
    return float(np.abs(np.bincount(bins, weights=risk - harmful)).sum() / len(risk))
