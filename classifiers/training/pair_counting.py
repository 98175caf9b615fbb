"""Count Chinese character pairs for the respeller."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

import numpy as np
import wordfreq

from classifiers.normalise import HAN, normalise
from classifiers.respelling import EDGE, STEP

_RUNS = re.compile(f"[{HAN}]{{2,}}")
_DISCOUNT = 0.8
_MOST_PAIRS = 220_000


def count_pairs(texts: Iterable[str], folder: Path) -> None:
    """Absolute discounting over the texts, and over a list of common words for what they never mention."""
    pairs: Counter[tuple[int, int]] = Counter()
    for text in texts:
        for run in _RUNS.findall(normalise(text).text):
            pairs.update(pairwise([EDGE, *map(ord, run), EDGE]))
    for word, share in wordfreq.get_frequency_dict("zh").items():
        if share > 4e-7 and _RUNS.fullmatch(word):
            pairs.update(dict.fromkeys(pairwise(map(ord, word)), math.ceil(share * 1e6)))

    totals, followers, kept_mass = np.zeros(0xA000), np.full(0xA000, 0.5), np.zeros(0xA000)
    for (first, second), count in pairs.items():
        totals[first] += count
        followers[second] += count**0.5
    kept = sorted(pairs.most_common(_MOST_PAIRS))
    first, second, counts = np.array([(*pair, count) for pair, count in kept]).T
    np.add.at(kept_mass, first, counts - _DISCOUNT)
    alone = followers / followers.sum()
    # A character that was seldom seen says little about what follows it.
    unseen = 1 - kept_mass / (totals + 20)
    likelihood = (counts - _DISCOUNT) / (totals[first] + 20) + unseen[first] * alone[second]

    def costs(probabilities: np.ndarray) -> np.ndarray:
        return np.asarray(np.round(-np.log(probabilities) / STEP), np.uint8)

    steps = np.diff(first << 16 | second, prepend=0).astype(np.uint32)
    np.savez_compressed(
        folder / "pairs.npz", steps=steps, pair_costs=costs(likelihood), alone=costs(alone), unseen=costs(unseen)
    )
