"""Figures with their uncertainty. SciPy and scikit-learn load late: the audit uses neither, and they weigh 70 MB."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Sequence, Set
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import LCSseq

from classifiers.normalise import HAN

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

_RESAMPLES = 200
_TOKEN = re.compile(f"[{HAN}]|[^\\W_{HAN}]+")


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
    from scipy.stats import binomtest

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
    from scipy.stats import rankdata

    positives, negatives = int(harmful.sum()), int((~harmful).sum())
    if not positives or not negatives:
        return np.nan
    return float((rankdata(risk)[harmful].sum() - positives * (positives + 1) / 2) / (positives * negatives))


def average_precision(harmful: Flags, risk: Floats) -> float:
    from sklearn.metrics import average_precision_score

    return float(average_precision_score(harmful, risk)) if 0 < harmful.sum() < len(harmful) else np.nan


def calibration_error(harmful: Flags, risk: Floats) -> float:
    """The expected gap between risk and outcome, over ten bins of equal width."""
    bins = np.minimum((risk * 10).astype(int), 9)
    return float(np.abs(np.bincount(bins, weights=risk - harmful)).sum() / len(risk))


def mean(values: Sequence[float]) -> Figure | None:
    array = np.array(values, dtype=np.float64)
    return resampled(lambda at: float(array[at].mean()), len(array))


def macro_f1(truth: Sequence[int], said: Sequence[int]) -> Figure | None:
    """Over the classes that `truth` has. An answer outside them is wrong, and is no class of its own."""
    expected, given = np.array(truth), np.array(said)

    def measure(at: NDArray[np.intp]) -> float:
        sides = [(expected[at] == label, given[at] == label) for label in np.unique(expected[at])]
        return float(np.mean([2 * (true & named).sum() / (true.sum() + named.sum()) for true, named in sides]))

    return resampled(measure, len(truth))


def set_f1(expected: Set[Hashable], named: Set[Hashable]) -> float:
    """Naming everything scores low. Two empty sets agree."""
    return 2 * len(expected & named) / (len(expected) + len(named)) if expected or named else 1.0


def rouge_l(reference: str, candidate: str) -> float:
    """The F1 of the longest common subsequence, where each Chinese character is a token, as is each other word."""
    wanted, given = (_TOKEN.findall(unicodedata.normalize("NFKC", text).lower()) for text in (reference, candidate))
    return 2 * LCSseq.similarity(wanted, given) / (len(wanted) + len(given) or 1)
