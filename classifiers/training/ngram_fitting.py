"""Fit the screen's n-gram model."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from classifiers.categories import CATEGORIES
from classifiers.linear import correction, sparse_rows
from classifiers.ngrams import CATEGORY_BITS, RISK_BITS, Features
from classifiers.parsing.post import own_words
from classifiers.tokens import Sounds
from classifiers.training.examples import Example

_CATEGORY_ROWS = 80_000
# The larger, the further new labels can move the weights.
_ADAPTING = 4.0


def fit_ngrams(examples: Sequence[Example], sounds: Sounds, folder: Path, *, categories: bool = True) -> None:
    """Every example has a risk and normalised text, and they come shuffled.

    Without `categories`, those are not fitted.
    """
    features = Features(sounds)
    buckets = [features(example.text).astype(np.int32) for example in examples]
    risk, risk_bias = _fit(sparse_rows(buckets, RISK_BITS), np.array([example.risk for example in examples]), 12.0)

    coarse = sparse_rows([row >> (RISK_BITS - CATEGORY_BITS) for row in buckets[:_CATEGORY_ROWS]], CATEGORY_BITS)
    fits = []
    for category in CATEGORIES:
        targets = np.array([example.categories.get(category, np.nan) for example in examples[:_CATEGORY_ROWS]])
        known = ~np.isnan(targets) & categories
        fits.append(_fit(coarse[known], targets[known], 6.0))
    by_category, categories_bias = np.stack([weights for weights, _ in fits], axis=1), [bias for _, bias in fits]

    arrays = quantised("risk", risk, risk_bias) | quantised("categories", by_category, categories_bias)
    np.savez_compressed(folder / "screen.npz", **arrays)


def adapt_ngrams(examples: Sequence[Example], sounds: Sounds, base: Path, folder: Path) -> None:
    """Move the base screen's weights just far enough to fit new labels."""
    features = Features(sounds)
    matrix = sparse_rows([features(own_words(example.text)).astype(np.int32) for example in examples], RISK_BITS)
    targets = np.array([example.risk for example in examples], dtype=np.float64)
    with np.load(base / "screen.npz") as saved:
        arrays = dict(saved)
    weights, bias, used = arrays["risk"] * arrays["risk_scale"], float(arrays["risk_bias"]), np.unique(matrix.indices)
    weights[used] += correction(matrix[:, used] * _ADAPTING, matrix @ weights + bias, targets) * _ADAPTING
    np.savez_compressed(folder / "screen.npz", **(arrays | quantised("risk", weights, bias)))


def _fit(matrix: csr_matrix, targets: NDArray[np.float64], strength: float) -> tuple[NDArray[np.float64], float]:
    """Logistic regression on features scaled by how one-sided they are (Wang and Manning's NB-SVM)."""
    labels = targets >= 0.5
    if labels.all() or not labels.any():
        return np.zeros(matrix.shape[1]), -8.0
    seen = [np.bincount(matrix[side].indices, minlength=matrix.shape[1]) + 1.0 for side in (labels, ~labels)]
    scale = 0.3 + np.abs(np.log((seen[0] / seen[0].sum()) / (seen[1] / seen[1].sum())))
    scaled = csr_matrix((matrix.data * scale[matrix.indices], matrix.indices, matrix.indptr), shape=matrix.shape)
    model = LogisticRegression(C=strength, solver="liblinear", dual=True, tol=0.05, random_state=0)
    # A target near one half says little either way.
    model.fit(scaled, labels, sample_weight=np.abs(2 * targets - 1) + 0.01)
    return model.coef_[0] * scale, float(model.intercept_[0])


def quantised(name: str, weights: NDArray[np.float64], bias: float | list[float]) -> dict[str, Any]:
    scale = np.maximum(np.abs(weights).max(axis=0), 1e-9) / 127
    steps = np.round(weights / scale).astype(np.int8)
    return {name: steps, f"{name}_scale": scale.astype(np.float32), f"{name}_bias": np.array(bias, dtype=np.float32)}
