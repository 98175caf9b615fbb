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
# A post whose words alone add this much log-odds is read in full, even if the screen would settle it.
_TELLING = 1.0


@dataclass(frozen=True, slots=True)
class HumanDecision:
    text: str
    vector: Vector
    pooled: Vector
    risk: float
    """The classifier's."""
    harmful: bool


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


def fit(decisions: Sequence[HumanDecision], features: Features) -> tuple[CommunityModel | None, dict[str, float]]:
    """The model, if it beats the classifier alone on decisions that it was not fitted to; and both log losses."""
    from scipy.sparse import csr_matrix, hstack  # slow to import, and serving needs them only here

    from classifiers.linear import correction, log_losses, sparse_rows

    words = sparse_rows([word_buckets(own_words(decision.text), features) for decision in decisions], WORD_BITS)
    used = np.unique(words.indices)
    first = np.array([logit(decision.risk) for decision in decisions])
    vectors, outputs = np.stack([one.vector for one in decisions]), np.stack([one.pooled for one in decisions])
    centre = np.r_[np.zeros(vectors.shape[1]), outputs.mean(axis=0)]
    scale = np.r_[np.full(vectors.shape[1], _MEANING), _POOLED / np.maximum(outputs.std(axis=0), _LEAST_SPREAD)]
    dense = np.c_[(np.c_[vectors, outputs] - centre) * scale, _SCORE * first, np.ones(len(first))]
    harmful = np.array([decision.harmful for decision in decisions], dtype=np.float64)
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
    return CommunityModel(by_bucket, on_dense, slope, bias), report


def word_buckets(normalised: str, features: Features) -> NDArray[np.int64]:
    return (features(normalised) >> np.uint64(RISK_BITS - WORD_BITS)).astype(np.int64)
