"""Fitting linear models."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit

Floats = NDArray[np.float64]
Key = TypeVar("Key")


def sparse_rows(buckets: Sequence[NDArray[Any]], bits: int) -> csr_matrix:
    """A row of length one for each text's buckets."""
    sizes = np.array([len(row) for row in buckets])
    values = np.repeat(np.maximum(sizes, 1) ** -0.5, sizes)
    return csr_matrix((values, np.concatenate(buckets), np.r_[0, sizes.cumsum()]), shape=(len(buckets), 1 << bits))


def log_losses(log_odds: Floats, targets: Floats) -> Floats:
    losses: Floats = np.logaddexp(0, log_odds) - targets * log_odds
    return losses


def correction(matrix: csr_matrix, log_odds: Floats, targets: Floats, counts: Floats | float = 1.0) -> Floats:
    """Logistic regression on top of an earlier model's log-odds, which scikit-learn does not offer.

    The weights are held near zero, where the earlier model stands, so a few rows can move it only a little.
    """

    def cost(weights: Floats) -> tuple[float, Floats]:
        corrected = log_odds + matrix @ weights
        slope = matrix.T @ (counts * (expit(corrected) - targets)) + weights
        return float((counts * log_losses(corrected, targets)).sum() + weights @ weights / 2), slope

    return np.asarray(
        minimize(cost, np.zeros(matrix.shape[1]), jac=True, method="L-BFGS-B", options={"maxiter": 200}).x
    )


def logistic_weights(
    rows: Sequence[Mapping[Key, float]],
    targets: Sequence[float],
    counts: Sequence[float],
    offsets: Sequence[float] = (),
) -> dict[Key, float]:
    """Logistic regression over named values, with targets from 0 to 1, on top of any log-odds in `offsets`."""
    names = list(dict.fromkeys(name for row in rows for name in row))
    matrix = csr_matrix([[row.get(name, 0.0) for name in names] for row in rows])
    weights = correction(matrix, np.array(offsets or [0.0] * len(rows)), np.array(targets), np.array(counts))
    return dict(zip(names, weights.round(4).tolist(), strict=True))
