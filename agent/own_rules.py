"""A community's own rule finds posts by their likeness to its examples, with no training."""

import numpy as np

from classifiers.encoder import Vector
from classifiers.evidence import sigmoid
from graph_schema.fields import wordings
from graph_schema.graph import Vectors
from graph_schema.policy import Principle


class OwnRule:
    def __init__(self, principle: Principle, vectors: Vectors) -> None:
        self.principle = principle
        covered, others = principle.examples.violating, principle.examples.allowed
        if principle.stance == "protect":
            covered, others = others, covered
        self._covered = np.stack([vectors[text] for text in covered])
        self._others = np.stack([vectors[text] for text in others]) if others else None
        self._text = np.stack([vectors[text] for text in wordings(principle.text)])

    @staticmethod
    def has_examples(principle: Principle) -> bool:
        return bool(principle.examples.violating if principle.stance == "restrict" else principle.examples.allowed)

    def covers(self, post: Vector) -> float:
        """The probability that the post is what the rule forbids, or what it protects."""
        near = float((self._covered @ post).max())
        other = float((self._others @ post).max()) if self._others is not None else 0.4
        return sigmoid(20 * (near - other)) * sigmoid(30 * (near - 0.35))
