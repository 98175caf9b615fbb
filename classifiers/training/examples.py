"""A labelled post, as training sees it."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from classifiers.categories import CATEGORIES, HARMS, Category


@dataclass(frozen=True, slots=True)
class Example:
    """`risk` is None, and a category is absent, where the source does not say. Neither then adds to the loss."""

    text: str
    risk: float | None
    categories: Mapping[Category, float] = field(default_factory=dict)
    parent: str = ""
    spans: tuple[tuple[int, int], ...] = ()
    # Held out of training, for calibration.
    dev: bool = False
    # A display name, rather than a post.
    is_name: bool = False

    @property
    def harmful(self) -> bool:
        return self.risk is not None and self.risk >= 0.5


def fully_labelled(labels: list[str]) -> tuple[float, dict[Category, float]]:
    """The risk and categories of a post whose labels are complete: `["ok"]`, or all that apply."""
    present = {Category(label.strip()) for label in labels if label.strip() != "ok"}
    return float(not present.isdisjoint(HARMS)), {category: float(category in present) for category in CATEGORIES}


def held_out(key: str, share: float = 0.08) -> bool:
    """Decided by content, so that a row keeps its side when files grow."""
    return zlib.crc32(key.encode(errors="replace")) % 1000 < share * 1000
