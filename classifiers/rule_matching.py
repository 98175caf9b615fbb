"""Match a post against a rule that has only a sentence and a few examples, with no training for that rule.

Likeness alone tells a rule's subject, but hardly tells selling a ticket from talking about one. So a small network,
learned once from many other rules, reads what a post does: how far it offers, asks or tells rather than chats, and in
what manner. The rule's own examples then say which of that counts.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from classifiers.encoder import Meaning, Vector
from classifiers.evidence import sigmoid

_LIKE_NOTHING = 0.35
_CLEAR_GAP = 4


@dataclass(frozen=True, slots=True)
class Seen:
    vector: Vector
    pointed: float
    """Log-odds that it is more than everyday chat."""
    act: float
    """Log-odds that it does the kind of thing that rules forbid, rather than talk about it."""
    manner: Vector
    """Posts that lie close here do the same kind of thing, whatever about."""

    @classmethod
    def of(cls, vector: Vector, outputs: Vector) -> Self:
        return cls(vector, float(outputs[0]), float(outputs[1]), outputs[2:])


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
        act = float(np.mean([one.act for one in covered]))
        gap = act - float(np.mean([one.act for one in others])) if others else _CLEAR_GAP
        self._middle, self._separation = act - gap / 2, min(max(gap / _CLEAR_GAP, 0), 1)
        self._manners = np.array([np.mean([one.manner for one in side], 0) for side in (covered, others or covered)])

    def signs(self, post: Seen) -> list[float]:
        vector = _unit(post.vector - self._centre)
        likeness = (
            self._subject @ vector,
            (self._examples @ vector).max(),
            (self._wordings @ vector).max(),
            self._covered @ post.vector,
            (self._others @ post.vector).max() if len(self._others) else _LIKE_NOTHING,
        )
        near, far = np.square(self._manners - post.manner).sum(axis=1).tolist()
        acts = post.pointed, post.act, self._separation * post.act, self._middle, (far - near) / 2
        return [*(10 * float(one) for one in likeness), *acts, 1]


class RuleMatcher:
    def __init__(self, folder: Path) -> None:
        with np.load(folder / "rules.npz") as saved:
            self._tokens, self._triples = (
                (saved[name] * saved[f"{name}_scale"], saved[f"{name}_bias"]) for name in ("tokens", "triples")
            )
            self._top, self._top_bias = saved["top"], saved["top_bias"]
            self._centre, self._lines = saved["centre"], saved["lines"]

    def see(self, meaning: Meaning) -> Seen:
        found = _layer(meaning.states, *self._tokens)
        found += _layer(np.hstack([np.roll(found, 1, 0), found, np.roll(found, -1, 0)]), *self._triples)
        pooled = np.concatenate([found.max(axis=0), found.mean(axis=0)])
        return Seen.of(meaning.vector, pooled @ self._top + self._top_bias)

    def profile(self, covered: Sequence[Seen], others: Sequence[Seen], wordings: Sequence[Vector]) -> RuleProfile:
        return RuleProfile(covered, others, wordings, self._centre)

    def covers(self, rule: RuleProfile, post: Seen) -> float:
        """The probability that the post is on the rule's subject, and on the side of its `covered` examples."""
        subject, breach = (self._lines @ rule.signs(post)).tolist()
        return sigmoid(subject) * sigmoid(breach)


def _layer(tokens: Vector, weights: Vector, bias: Vector) -> Vector:
    """Token by token: a whole matrix at once would wake the linear algebra library's threads."""
    found: Vector = np.maximum((tokens[:, None] @ weights)[:, 0] + bias, 0)
    return found


def _unit(vectors: Vector) -> Vector:
    units: Vector = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return units
