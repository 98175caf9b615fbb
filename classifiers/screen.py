"""The screen: two very small models that between them settle what is plainly harmless, and nothing else."""

import math
import re
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from classifiers.categories import CATEGORIES, HARMS, URGENT
from classifiers.encoder import Vector, open_graph
from classifiers.ngrams import NgramModel
from classifiers.odds import add_odds
from classifiers.tokens import END, START, Vocabulary

_URGENT = [CATEGORIES.index(category) for category in URGENT]
# To miss a threat or a cry for help is taken to cost this many times more than to miss another harm.
_URGENT_COST = 3
# In bytes. In a window this long, a short harm can drown among harmless sentences.
_CROWDED = 160
_SENTENCE = re.compile(r"[^.!?。;]{4,}[.!?。;]*")
_SENTENCES_KEPT = 2


@dataclass(frozen=True, slots=True)
class ScreenScore:
    """In log-odds."""

    ngrams: float
    convolution: float
    suspicion: float
    """The odds of harm, weighed by the cost of missing it. It decides whether the encoder must read the text."""
    urgent_suspicion: float
    """The part of that which comes from threats and cries for help."""
    categories: Vector = field(compare=False)
    sentences: tuple[tuple[int, str], ...] = ()
    """In a crowded text: the start and text of those most like a threat or a cry for help."""


class Screen:
    def __init__(self, folder: Path, vocabulary: Vocabulary, *, convolution: bool) -> None:
        self._vocabulary, self.ngrams = vocabulary, NgramModel(folder, vocabulary.sounds)
        self._convolution = open_graph(folder / "convolution.onnx") if convolution else None

    def score(self, normalised: str) -> ScreenScore:
        whole = self.ngrams.score(normalised.strip())
        # A linear model lets harmless sentences outvote a harmful one, so each is also scored alone.
        found = list(_SENTENCE.finditer(normalised)) if len(normalised.encode()) > _CROWDED else []
        sentences = [(self.ngrams.score(match[0].strip()), match) for match in found if len(found) > 1]
        sentences.sort(key=lambda sentence: -_urgent(sentence[0].categories))
        worst = tuple((match.start(), match[0]) for _, match in sentences[:_SENTENCES_KEPT])
        parts = [whole, *(score for score, _ in sentences)]
        if not self._convolution:  # a model of format 1, whose limits were fitted to this sum
            suspicion = max(part.risk + _urgent(part.categories) / 2 for part in parts)
            return ScreenScore(whole.risk, 0.0, suspicion, suspicion, whole.categories, worst)
        ids = np.array([[START, *self._vocabulary.tokenise(normalised).ids, END]], dtype=np.int64)
        categories = self._convolution.run(None, {"ids": ids})[0][0]
        convolution = add_odds(categories[: len(HARMS)].tolist())
        risk = (convolution + max(part.risk for part in parts)) / 2
        urgent = (_urgent(categories) + max(_urgent(part.categories) for part in parts)) / 2 + math.log(_URGENT_COST)
        return ScreenScore(whole.risk, convolution, add_odds([risk, urgent]), urgent, categories, worst)


def _urgent(categories: Vector) -> float:
    return add_odds([float(categories[at]) for at in _URGENT])
