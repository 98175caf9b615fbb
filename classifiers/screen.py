"""The screen: two very small models that between them settle what is plainly harmless, and nothing else."""

import re
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from classifiers.categories import CATEGORIES, HARMS, URGENT
from classifiers.encoder import Vector, open_graph
from classifiers.ngrams import NgramModel
from classifiers.tokens import END, START, Vocabulary

_URGENT, _URGENT_WEIGHT = [CATEGORIES.index(category) for category in URGENT], 0.5
_SENTENCE = re.compile(r"[^.!?。;]{4,}[.!?。;]*")
_SENTENCES_KEPT = 2


@dataclass(frozen=True, slots=True)
class ScreenScore:
    """In log-odds."""

    ngrams: float
    convolution: float
    suspicion: float
    """Decides whether the encoder must read the text.

    Threats and cries for help use plain words, so they count more.
    """
    categories: Vector = field(compare=False)
    sentences: tuple[tuple[int, str], ...] = ()
    """Where there are several: the start and text of the most suspect."""


class Screen:
    def __init__(self, folder: Path, vocabulary: Vocabulary, *, convolution: bool) -> None:
        self._vocabulary, self.ngrams = vocabulary, NgramModel(folder, vocabulary.sounds)
        self._convolution = open_graph(folder / "convolution.onnx") if convolution else None

    def score(self, normalised: str) -> ScreenScore:
        whole = self.ngrams.score(normalised.strip())
        # A linear model lets harmless sentences outvote a harmful one, so each is also scored alone.
        found = list(_SENTENCE.finditer(normalised))
        sentences = [(_suspicion(*self.ngrams.score(match[0].strip())), match) for match in found if len(found) > 1]
        sentences.sort(key=lambda sentence: -sentence[0])
        suspicion = max([_suspicion(*whole), *(score for score, _ in sentences[:1])])
        worst = tuple((match.start(), match[0]) for _, match in sentences[:_SENTENCES_KEPT])
        if not self._convolution:
            return ScreenScore(whole.risk, 0.0, suspicion, whole.categories, worst)
        ids = np.array([[START, *self._vocabulary.tokenise(normalised).ids, END]], dtype=np.int64)
        categories = self._convolution.run(None, {"ids": ids})[0][0]
        risk = float(np.logaddexp.reduce(categories[: len(HARMS)]))
        return ScreenScore(whole.risk, risk, (suspicion + _suspicion(risk, categories)) / 2, categories, worst)


def _suspicion(risk: float, categories: Vector) -> float:
    return risk + _URGENT_WEIGHT * float(np.logaddexp(*categories[_URGENT]))
