"""A community's own small model: a correction to the classifier, fitted in seconds to its moderators' decisions."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from classifiers.encoder import Vector
from classifiers.ngrams import RISK_BITS, Features
from classifiers.odds import logit
from classifiers.parsing.post import own_words

FEWEST = 60
WORD_BITS = 17
# Feature scales, which set how strongly each part is held near zero.
_WORDS, _MEANING, _POOLED, _SCORE = 2.2, 1.0, 0.072, 0.5
_LEAST_SPREAD = 0.1
_FOLDS = 5
_ANCHOR_WEIGHT = 0.5
_FEWEST_BLIND = 20
# A post whose words alone add this much log-odds is read in full, even if the screen would settle it.
_TELLING = 1.0


@dataclass(frozen=True, slots=True)
class Lesson:
    """A post to fit to."""

    text: str
    vector: Vector
    pooled: Vector
    risk: float
    """The classifier's."""
    harmful: bool | None
    """What a human decided. None for an anchor, which nobody reviewed and whose risk should stay as it is."""
    blind: bool = False
    """It was picked at random, and its reviewer was not shown the agent's view."""


@dataclass(frozen=True)
class CommunityModel:
    words: Vector
    dense: Vector
    """For the embedding, and then the encoder's pooled output."""
    slope: float
    bias: float

    def stands_out(self, normalised: str, features: Features) -> bool:
        return self._from_words(normalised, features) >= _TELLING

    def correction(self, normalised: str, features: Features, vector: Vector, pooled: Vector, first: float) -> float:
        """The log-odds that it adds to those of the classifier's risk, `first`."""
        added = self._from_words(normalised, features) + float(self.dense @ np.r_[vector, pooled]) + self.bias
        return (self.slope - 1) * logit(first) + added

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


def fit(lessons: Sequence[Lesson], features: Features) -> tuple[CommunityModel | None, dict[str, float]]:
    """The model, if it beats the classifier alone on decisions that it was not fitted to; and both log losses.

    Posts are reviewed because they are doubtful or were complained of. Without anchors, a model fitted to those would
    shift every other post too. Blind audits are a fair sample, so it must do no worse on them.
    """
    from scipy.sparse import csr_matrix, hstack  # slow to import, and serving needs them only here

    from classifiers.linear import correction, log_losses, sparse_rows

    words = sparse_rows([word_buckets(own_words(lesson.text), features) for lesson in lessons], WORD_BITS)
    used = np.unique(words.indices)
    first = np.array([logit(lesson.risk) for lesson in lessons])
    vectors, outputs = np.stack([lesson.vector for lesson in lessons]), np.stack([lesson.pooled for lesson in lessons])
    centre = np.r_[np.zeros(vectors.shape[1]), outputs.mean(axis=0)]
    scale = np.r_[np.full(vectors.shape[1], _MEANING), _POOLED / np.maximum(outputs.std(axis=0), _LEAST_SPREAD)]
    dense = np.c_[(np.c_[vectors, outputs] - centre) * scale, _SCORE * first, np.ones(len(first))]
    targets = np.array([lesson.risk if lesson.harmful is None else lesson.harmful for lesson in lessons], dtype=float)
    decided = np.array([lesson.harmful is not None for lesson in lessons])
    blind, counts = np.array([lesson.blind for lesson in lessons]), np.where(decided, 1, _ANCHOR_WEIGHT)
    matrix = hstack([words[:, used] * _WORDS, csr_matrix(dense)], format="csr")

    held_out = first.copy()
    for fold in range(_FOLDS):
        fitted = np.arange(len(first)) % _FOLDS != fold
        held_out[~fitted] += matrix[~fitted] @ correction(
            matrix[fitted], first[fitted], targets[fitted], counts[fitted]
        )
    before, after = log_losses(first, targets), log_losses(held_out, targets)
    report = {
        "decisions": int(decided.sum()),
        "classifier_loss": float(before[decided].mean()),
        "learned_loss": float(after[decided].mean()),
    }
    # A stream of one outcome would teach only that outcome.
    one_sided = min(targets[decided].sum(), (1 - targets[decided]).sum()) < FEWEST / 6
    worse_when_blind = blind.sum() >= _FEWEST_BLIND and _beyond_noise((after - before)[blind])
    if one_sided or worse_when_blind or not _beyond_noise((before - after)[decided]):
        return None, report
    weights = correction(matrix, first, targets, counts)
    by_bucket = np.zeros(1 << WORD_BITS, dtype=np.float32)
    by_bucket[used] = _WORDS * weights[: len(used)]
    on_dense = (scale * weights[len(used) : -2]).astype(np.float32)
    slope, bias = float(1 + _SCORE * weights[-2]), float(weights[-1] - on_dense @ centre)
    return CommunityModel(by_bucket, on_dense, slope, bias), report


def word_buckets(normalised: str, features: Features) -> NDArray[np.int64]:
    return (features(normalised) >> np.uint64(RISK_BITS - WORD_BITS)).astype(np.int64)


def _beyond_noise(gains: NDArray[np.float64]) -> bool:
    """Whether their mean exceeds its standard error."""
    return bool(gains.mean() > gains.std() / len(gains) ** 0.5)
