"""A linear model over hashed character and sound n-grams: one half of the screen."""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from classifiers.tokens import Sounds

RISK_BITS = 20
CATEGORY_BITS = 15

_COARSER = np.uint64(RISK_BITS - CATEGORY_BITS)
_MIX = np.uint64(0x9E3779B97F4A7C15)
_DIGITS = dict.fromkeys(range(ord("1"), ord("9") + 1), "0")


class LogOdds(NamedTuple):
    risk: float
    """Of any harm."""
    categories: NDArray[np.float32]


class Features:
    def __init__(self, sounds: Sounds) -> None:
        # Map each character to its sound, merging the initials and finals that people confuse.
        leaders: dict[str, str] = {}
        self._by_sound = {
            ord(char): leaders.setdefault(re.sub("(?<=[zcs])h|(?<=n)g", "", syllable), chars[0])
            for syllable, chars in sounds.items()
            for char in chars
        }

    def __call__(self, normalised: str) -> NDArray[np.uint64]:
        """The distinct buckets that the text's n-grams fall into."""
        text = f" {normalised.translate(_DIGITS)} "
        sounded = text.translate(self._by_sound)
        if sounded == text and len(text.encode()) < 2 * len(text):
            grams = _grams(text, 6, salt=1)[2:]
        else:
            grams = _grams(text, 3, salt=2) + _grams(sounded, 3, salt=3)[1:]
        buckets = np.concatenate(grams) >> np.uint64(64 - RISK_BITS)
        buckets.sort()  # np.unique takes five times as long
        return np.concatenate([buckets[:1], buckets[1:][buckets[1:] != buckets[:-1]]])


def _grams(text: str, longest: int, salt: int) -> list[NDArray[np.uint64]]:
    codes = np.frombuffer(text.encode("utf-32-le"), dtype="<u4").astype(np.uint64)
    grams = [(codes + np.uint64(salt << 32)) * _MIX]
    for length in range(1, longest):
        grams.append((grams[-1][:-1] ^ codes[length:]) * _MIX)
    return grams


class NgramModel:
    def __init__(self, folder: Path, sounds: Sounds) -> None:
        self.features = Features(sounds)
        with np.load(folder / "screen.npz") as saved:
            self._risk, self._risk_scale, self._risk_bias = saved["risk"], saved["risk_scale"], saved["risk_bias"]
            self._categories = saved["categories"] * saved["categories_scale"]
            self._categories_bias = saved["categories_bias"]

    def score(self, normalised: str) -> LogOdds:
        buckets = self.features(normalised)
        scale = max(buckets.size, 1) ** -0.5
        risk = float(self._risk[buckets].sum() * self._risk_scale * scale + self._risk_bias)
        categories = self._categories[buckets >> _COARSER].sum(axis=0) * scale + self._categories_bias
        return LogOdds(risk, categories)
