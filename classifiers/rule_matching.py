"""Match a post against a rule that has only a sentence and a few examples, with no training for that rule.

Likeness alone tells a rule's subject, but hardly tells selling a ticket from talking about one. So a second score,
learned once from many other rules, says how far a post offers, asks or tells rather than chats. It counts for more
where it separates this rule's own examples.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from classifiers.encoder import Vector
from classifiers.evidence import sigmoid
from classifiers.learned import word_buckets
from classifiers.normalise import normalise
from classifiers.screen import Features

_LIKE_NOTHING = 0.35


@dataclass(frozen=True, slots=True)
class Seen:
    vector: Vector
    act: float
    """Log-odds that it does the kind of thing that rules forbid."""


class RuleProfile:
    def __init__(
        self, covered: Sequence[Seen], others: Sequence[Seen], wordings: Sequence[Vector], centre: Vector
    ) -> None:
        self._centre = centre
        self._covered = _unit(np.mean([one.vector for one in covered], axis=0))
        self._others = np.array([one.vector for one in others])
        # Less what all posts share, which otherwise makes any short post look a little like any rule.
        self._examples = _unit(np.array([one.vector for one in (*covered, *others)]) - centre)
        self._subject = _unit(self._examples.mean(axis=0))
        self._wordings = _unit(np.array(wordings) - centre)
        gap = np.mean([one.act for one in covered]) - (np.mean([one.act for one in others]) if others else 0)
        self._separation = float(np.clip(gap, 0, 4)) / 4

    def subject_signs(self, post: Seen) -> list[float]:
        vector = _unit(post.vector - self._centre)
        likeness = (self._subject @ vector, (self._examples @ vector).max(), (self._wordings @ vector).max())
        return [*(10 * float(one) for one in likeness), 1]

    def breach_signs(self, post: Seen) -> list[float]:
        other = float((self._others @ post.vector).max()) if len(self._others) else _LIKE_NOTHING
        return [10 * float(self._covered @ post.vector), 10 * other, self._separation * post.act, post.act, 1]


class RuleMatcher:
    def __init__(self, folder: Path, features: Features) -> None:
        self._features = features
        with np.load(folder / "rules.npz") as saved:
            self._words, self._meaning = saved["words"] * saved["words_scale"], saved["meaning"]
            self._bias, self._centre = float(saved["bias"]), saved["centre"]
            self._subject, self._breach = saved["subject"], saved["breach"]

    def see(self, text: str, vector: Vector) -> Seen:
        buckets = word_buckets(normalise(text[:400]).text, self._features)
        words = self._words[buckets].sum() / max(len(buckets), 1) ** 0.5
        return Seen(vector, float(words + self._meaning @ vector) + self._bias)

    def profile(self, covered: Sequence[Seen], others: Sequence[Seen], wordings: Sequence[Vector]) -> RuleProfile:
        return RuleProfile(covered, others, wordings, self._centre)

    def covers(self, rule: RuleProfile, post: Seen) -> float:
        """The probability that the post is on the rule's subject, and on the side of its `covered` examples."""
        return sigmoid(self._subject @ rule.subject_signs(post)) * sigmoid(self._breach @ rule.breach_signs(post))


def _unit(vectors: Vector) -> Vector:
    units: Vector = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return units
