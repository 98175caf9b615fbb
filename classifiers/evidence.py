"""What the classifier found in a post."""

import math
from dataclasses import dataclass
from typing import Literal

from classifiers.categories import HARMS, Category

_GRAVITY = {
    Category.SPAM: 2,
    Category.HARASSMENT: 3,
    Category.SEXUAL: 3,
    Category.HATE: 4,
    Category.VIOLENCE: 4,
    Category.SCAM: 4,
    Category.ILLICIT: 4,
    Category.PERSONAL_DATA: 4,
    Category.THREAT: 5,
    Category.SELF_HARM: 5,
}
# Below this risk nothing is named: no span, and the lowest level.
NOTABLE = 0.2


@dataclass(frozen=True, slots=True)
class Span:
    """Code points in the text as sent, end exclusive."""

    start: int
    end: int
    category: Category


@dataclass(frozen=True, slots=True)
class Evidence:
    risk: float
    categories: dict[Category, float]
    spans: tuple[Span, ...]
    language: str
    language_supported: bool
    stage: Literal["screen", "encoder"]

    @property
    def harms(self) -> list[Category]:
        """The likeliest harm, then any others that are more likely than not."""
        ranked = sorted(HARMS, key=lambda category: -self.categories[category])
        return [ranked[0], *(category for category in ranked[1:] if self.categories[category] >= 0.5)]

    def level(self, risk: float) -> int:
        """How grave, from 1 to 5: that of the gravest harm found, and one less while `risk` says it is unlikely."""
        if risk < NOTABLE or max(self.categories[category] for category in HARMS) < NOTABLE / 4:
            return 1
        return max(_GRAVITY[category] for category in self.harms) - (risk < 0.4)


def sigmoid(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)


def logit(probability: float) -> float:
    bounded = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(bounded / (1 - bounded))
