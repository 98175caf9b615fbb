"""What the classifier found in a post."""

from dataclasses import dataclass, field, replace
from typing import Literal

from classifiers.categories import HARMS, Category
from classifiers.fusion import Signal

Stage = Literal["screen", "encoder"]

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
    stage: Stage
    signals: dict[Signal, float] = field(default_factory=dict)
    """What the risk was made from."""
    official_id: bool = False
    """It holds a valid ID number issued by a state."""
    partly_read: bool = False
    """It has more suspect windows than the encoder reads of one post."""

    @property
    def harms(self) -> list[Category]:
        """The likeliest harm, then any others that are more likely than not."""
        ranked = sorted(HARMS, key=lambda category: -self.categories[category])
        return [ranked[0], *(category for category in ranked[1:] if self.categories[category] >= 0.5)]

    def level(self, risk: float) -> int:
        """The severity of the gravest harm found, from 1 to 5. It is one lower if `risk` says that harm is unlikely."""
        if risk < NOTABLE or max(self.categories[category] for category in HARMS) < NOTABLE / 4:
            return 1
        return max(_GRAVITY[category] for category in self.harms) - (risk < 0.4)


def shifted(evidence: Evidence, by: int) -> Evidence:
    """With its spans moved, and cut at the start of the text."""
    spans = (replace(span, start=max(span.start + by, 0), end=span.end + by) for span in evidence.spans)
    return replace(evidence, spans=tuple(span for span in spans if span.end > 0)) if by else evidence
