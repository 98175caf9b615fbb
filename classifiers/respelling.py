"""Read homophones back as the characters that make sense where they stand.

The encoder's lower layers are frozen and know only ordinary spelling, so this is done before it reads. A model of
character pairs picks the likeliest sentence that sounds like the one typed, and each change has a price, so that
ordinary text, and slang that the training data knows, stay as they are.
"""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from classifiers.normalise import HAN
from classifiers.tokens import Sounds

# Costs are negative log-probabilities, stored in steps of a fifth.
STEP = 0.2
EDGE = ord(" ")
RUNS = re.compile(f"[{HAN}]{{2,}}")
_CANDIDATES = 10
_PRICE = 6.0


class Respeller:
    def __init__(self, folder: Path, sounds: Sounds) -> None:
        with np.load(folder / "pairs.npz") as saved:
            self._pairs, self._pair_costs = saved["steps"].cumsum(dtype=np.int64), saved["pair_costs"] * STEP
            self._alone, self._unseen = saved["alone"] * STEP, saved["unseen"] * STEP
        self._alike: dict[str, list[int]] = {}
        for chars in sounds.values():
            likeliest = sorted(map(ord, chars), key=self._alone.__getitem__)[:_CANDIDATES]
            self._alike |= dict.fromkeys(chars, likeliest + likeliest[:1] * (_CANDIDATES - len(likeliest)))

    def __call__(self, normalised: str) -> str:
        """Of the same length, so offsets hold."""
        return RUNS.sub(lambda run: self._likeliest(run[0]), normalised)

    def _likeliest(self, run: str) -> str:
        """Viterbi, over each character and its commonest homophones."""
        options = np.array([[ord(char), *self._alike.get(char, [ord(char)] * _CANDIDATES)] for char in f" {run} "])
        costs = self._costs(options[:-1, :, None], options[1:, None, :])
        costs += (_PRICE * (options != options[:, :1]))[1:, None, :]
        best, came_from = np.zeros(_CANDIDATES + 1), []
        for step in costs:
            paths = best[:, None] + step
            came_from.append(paths.argmin(axis=0))
            best = paths.min(axis=0)
        chosen, at = [], 0
        for place in range(len(run), 0, -1):
            at = came_from[place][at]
            chosen.append(chr(options[place, at]))
        return "".join(reversed(chosen))

    def _costs(self, first: NDArray[np.int64], second: NDArray[np.int64]) -> NDArray[np.float64]:
        pairs = first << 16 | second
        at = np.searchsorted(self._pairs, pairs) % len(self._pairs)
        known = self._pairs[at] == pairs
        return np.asarray(np.where(known, self._pair_costs[at], self._unseen[first] + self._alone[second]))
