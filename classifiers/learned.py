"""A community's own small model: a correction to the classifier, fitted in seconds to its moderators' decisions."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from classifiers.encoder import Vector
from classifiers.evidence import logit, sigmoid
from classifiers.normalise import normalise
from classifiers.screen import RISK_BITS, Features

FEWEST = 60
WORD_BITS = 17
# Feature scales, which set how strongly each part is held near zero.
_WORDS, _MEANING, _GIST, _SCORE = 2.2, 1.0, 0.072, 0.5
_LEAST_SPREAD = 0.1
_FOLDS = 5
# A post whose words alone add this much log-odds is read in full, even if the screen would settle it.
_TELLING = 1.0


@dataclass(frozen=True, slots=True)
class Lesson:
    text: str
    vector: Vector
    gist: Vector
    risk: float
    """The classifier's."""
    harmful: bool


@dataclass(frozen=True)
class Learned:
    words: Vector
    dense: Vector
    """For the embedding, and then the gist."""
    slope: float
    bias: float

    def stands_out(self, normalised: str, features: Features) -> bool:
        return self._from_words(normalised, features) >= _TELLING

    def risk(self, normalised: str, features: Features, vector: Vector, gist: Vector, first: float) -> float:
        correction = self._from_words(normalised, features) + float(self.dense @ np.r_[vector, gist]) + self.bias
        return sigmoid(self.slope * logit(first) + correction)

    def dump(self) -> bytes:
        np.savez_compressed(file := io.BytesIO(), words=self.words, dense=self.dense, line=[self.slope, self.bias])
        return file.getvalue()

    @classmethod
    def load(cls, data: bytes) -> Self:
        with np.load(io.BytesIO(data)) as saved:
            return cls(saved["words"], saved["dense"], *saved["line"].tolist())

    def _from_words(self, normalised: str, features: Features) -> float:
        buckets = word_buckets(normalised, features)
        return float(self.words[buckets].sum() / max(len(buckets), 1) ** 0.5)


def fit(lessons: Sequence[Lesson], features: Features) -> tuple[Learned | None, dict[str, float]]:
    """The model, if it beats the classifier alone on decisions that it was not fitted to; and both log losses."""
    from scipy.sparse import csr_matrix, hstack  # slow to import, and serving needs them only here

    from classifiers.linear import correction, log_losses, sparse_rows

    words = sparse_rows([word_buckets(normalise(lesson.text).text, features) for lesson in lessons], WORD_BITS)
    used = np.unique(words.indices)
    first = np.array([logit(lesson.risk) for lesson in lessons])
    vectors, gists = np.stack([one.vector for one in lessons]), np.stack([one.gist for one in lessons])
    centre = np.r_[np.zeros(vectors.shape[1]), gists.mean(axis=0)]
    scale = np.r_[np.full(vectors.shape[1], _MEANING), _GIST / np.maximum(gists.std(axis=0), _LEAST_SPREAD)]
    dense = np.c_[(np.c_[vectors, gists] - centre) * scale, _SCORE * first, np.ones(len(first))]
    harmful = np.array([lesson.harmful for lesson in lessons], dtype=np.float64)
    matrix = hstack([words[:, used] * _WORDS, csr_matrix(dense)], format="csr")

    held_out = first.copy()
    for fold in range(_FOLDS):
        tested = np.arange(len(first)) % _FOLDS == fold
        held_out[tested] += matrix[tested] @ correction(matrix[~tested], first[~tested], harmful[~tested])
    before, after = log_losses(first, harmful), log_losses(held_out, harmful)
    report = {"decisions": len(first), "classifier_loss": float(before.mean()), "learned_loss": float(after.mean())}
    # A stream of one outcome would teach only that outcome. And the gain must be more than noise.
    gain = before - after
    if min(harmful.sum(), (1 - harmful).sum()) < FEWEST / 6 or gain.mean() <= gain.std() / len(gain) ** 0.5:
        return None, report
    weights = correction(matrix, first, harmful)
    by_bucket = np.zeros(1 << WORD_BITS, dtype=np.float32)
    by_bucket[used] = _WORDS * weights[: len(used)]
    on_dense = (scale * weights[len(used) : -2]).astype(np.float32)
    slope, bias = float(1 + _SCORE * weights[-2]), float(weights[-1] - on_dense @ centre)
    return Learned(by_bucket, on_dense, slope, bias), report


def word_buckets(normalised: str, features: Features) -> NDArray[np.int64]:
    return (features(normalised) >> np.uint64(RISK_BITS - WORD_BITS)).astype(np.int64)
