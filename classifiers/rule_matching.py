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

from classifiers.encoder import Embedding, Vector

_LIKE_NOTHING = 0.35
_CLEAR_GAP = 4


@dataclass(frozen=True, slots=True)
class RuleFeatures:
    """What the matcher reads of a post; or of several, a row each."""

    vector: Vector
    outputs: Vector

    @property
    def pointed(self) -> Vector:
        """Log-odds that it is more than everyday chat."""
        return self.outputs[..., 0]

    @property
    def act(self) -> Vector:
        """Log-odds that it does the kind of thing that rules forbid, rather than talk about it."""
        return self.outputs[..., 1]

    @property
    def manner(self) -> Vector:
        """Posts that lie close here do the same kind of thing, whatever about."""
        return self.outputs[..., 2:]

    @classmethod
    def stacked(cls, posts: Sequence[Self]) -> Self:
        return cls(np.array([post.vector for post in posts]), np.array([post.outputs for post in posts]))


class RuleProfile:
    def __init__(
        self,
        covered: Sequence[RuleFeatures],
        others: Sequence[RuleFeatures],
        wordings: Sequence[Vector],
        centre: Vector,
    ) -> None:
        self._centre = centre
        self._covered = _unit(np.mean([example.vector for example in covered], axis=0))
        self._others = np.array([example.vector for example in others])
        # Subtract the mean of all posts, or any short post would look a little like any rule.
        self._examples = _unit(np.array([example.vector for example in (*covered, *others)]) - centre)
        self._subject = _unit(self._examples.mean(axis=0))
        self._wordings = _unit(np.array(wordings) - centre)
        act = float(np.mean([example.act for example in covered]))
        gap = act - float(np.mean([example.act for example in others])) if others else _CLEAR_GAP
        self._middle, self._separation = act - gap / 2, min(max(gap / _CLEAR_GAP, 0), 1)
        self._manners = np.array(
            [np.mean([example.manner for example in side], 0) for side in (covered, others or covered)]
        )

    def signs(self, posts: RuleFeatures) -> Vector:
        """A row for each post."""
        vectors, ones = _unit(posts.vector - self._centre), np.ones(len(posts.vector))
        likeness = (
            vectors @ self._subject,
            (vectors @ self._examples.T).max(axis=1),
            (vectors @ self._wordings.T).max(axis=1),
            posts.vector @ self._covered,
            (posts.vector @ self._others.T).max(axis=1) if len(self._others) else _LIKE_NOTHING * ones,
        )
        near, far = np.square(self._manners[:, None] - posts.manner).sum(axis=2)
        acts = posts.pointed, posts.act, self._separation * posts.act, self._middle * ones, (far - near) / 2
        return np.stack([*(10 * column for column in likeness), *acts, ones], axis=1)


class RuleMatcher:
    def __init__(self, folder: Path) -> None:
        self._file = folder / "rules.npz"
        with np.load(self._file) as saved:
            self._tokens, self._triples = (
                (saved[name] * saved[f"{name}_scale"], saved[f"{name}_bias"]) for name in ("tokens", "triples")
            )
            self._top, self._top_bias = saved["top"], saved["top_bias"]
            self._centre, self._lines = saved["centre"], saved["lines"]

    def features(self, embedding: Embedding) -> RuleFeatures:
        found = _layer(embedding.states, *self._tokens)
        found += _layer(np.hstack([np.roll(found, 1, 0), found, np.roll(found, -1, 0)]), *self._triples)
        pooled = np.concatenate([found.max(axis=0), found.mean(axis=0)])
        return RuleFeatures(embedding.vector, pooled @ self._top + self._top_bias)

    def profile(
        self, covered: Sequence[RuleFeatures], others: Sequence[RuleFeatures], wordings: Sequence[Vector]
    ) -> RuleProfile:
        return RuleProfile(covered, others, wordings, self._centre)

    def likeness(self, rule: RuleProfile, posts: RuleFeatures) -> Vector:
        """Each post's probability that it is on the rule's subject and on the side of its `covered` examples."""
        factors = 0.5 + 0.5 * np.tanh(rule.signs(posts) @ self._lines.T / 2)
        return np.asarray(factors.prod(axis=1))

    def ordinary_posts(self) -> RuleFeatures | None:
        """A sample of harmless real posts, for setting a rule's threshold. A model of format 1 has none."""
        with np.load(self._file) as saved:
            if "ordinary" not in saved:
                return None
            return RuleFeatures(
                _unit(saved["ordinary"].astype(np.float32)), saved["ordinary_outputs"].astype(np.float32)
            )


def _layer(tokens: Vector, weights: Vector, bias: Vector) -> Vector:
    """Token by token: a whole matrix at once would wake the linear algebra library's threads."""
    found: Vector = np.maximum((tokens[:, None] @ weights)[:, 0] + bias, 0)
    return found


def _unit(vectors: Vector) -> Vector:
    units: Vector = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return units
