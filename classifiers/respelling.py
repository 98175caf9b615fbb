"""Read homophones, and emoji that stand for words, back as the characters that make sense where they stand.

The encoder's lower layers are frozen and know only ordinary spelling, so this is done before it reads. A model of
character pairs picks the likeliest sentence that sounds like the one typed, and each change has a price, so that
ordinary text, and slang that the training data knows, stay as they are.
"""

import re
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from classifiers.normalise import HAN
from classifiers.tokens import Sounds

# Costs are negative log-probabilities, stored in steps of a fifth.
STEP = 0.2
EDGE = ord(" ")
# The characters that each emoji can stand for.
REBUS = dict(map(str.split, Path(__file__).with_name("rebus.txt").read_text(encoding="utf-8").splitlines()[1:]))
_RUNS = re.compile(f"[{HAN}{''.join(REBUS)}]{{2,}}")
_HAN = re.compile(f"[{HAN}]")
_CANDIDATES = 10
# An emoji amid a phrase more often stands for a word than not, so its price is negative.
_PRICE, _PRICE_OF_AN_EMOJI = 6.0, -4.0


class Respeller:
    def __init__(self, folder: Path, sounds: Sounds) -> None:
        with np.load(folder / "pairs.npz") as saved:
            self._pairs, self._pair_costs = saved["steps"].cumsum(dtype=np.int64), saved["pair_costs"] * STEP
            self._alone, self._unseen = saved["alone"] * STEP, saved["unseen"] * STEP
        self._alike: dict[str, list[int]] = {}
        for chars in sounds.values():
            self._alike |= dict.fromkeys(chars, self._candidates(chars))
        for emoji, readings in REBUS.items():
            homophones = {code for char in readings for code in self._alike.get(char, ())} - set(map(ord, readings))
            self._alike[emoji] = self._candidates("".join(map(chr, sorted(homophones))), first=readings)

    def __call__(self, normalised: str) -> str:
        """Of the same length, so offsets hold."""
        return _RUNS.sub(lambda run: self._likeliest(run[0]), normalised) if _HAN.search(normalised) else normalised

    def _candidates(self, chars: str, first: str = "") -> list[int]:
        """The commonest of them, repeated if they are too few."""
        return list(
            islice(cycle([*map(ord, first), *sorted(map(ord, chars), key=self._alone.__getitem__)]), _CANDIDATES)
        )

    def _likeliest(self, run: str) -> str:
        """Viterbi, over each character and its commonest homophones."""
        options = np.array([self._options(*chars) for chars in zip(f"  {run}", f" {run} ", f"{run}  ", strict=True)])
        prices = np.where(options[:, :1] == EDGE, _PRICE_OF_AN_EMOJI, _PRICE)
        costs = self._costs(options[:-1, :, None], options[1:, None, :])
        costs += (prices * (options != options[:, :1]))[1:, None, :]
        best, came_from = np.zeros(_CANDIDATES + 1), []
        for step in costs:
            paths = best[:, None] + step
            came_from.append(paths.argmin(axis=0))
            best = paths.min(axis=0)
        chosen, at = [], 0
        for place in range(len(run), 0, -1):
            at = came_from[place][at]
            chosen.append(chr(options[place, at]) if at else run[place - 1])
        return "".join(reversed(chosen))

    def _options(self, before: str, char: str, after: str) -> list[int]:
        """First what was typed. An emoji that is kept ends a phrase. One beside its own word only illustrates it."""
        typed, readings = EDGE if char in REBUS else ord(char), REBUS.get(char, "")
        if char not in self._alike or before in readings or after in readings:
            return [typed] * (_CANDIDATES + 1)
        return [typed, *self._alike[char]]

    def _costs(self, first: NDArray[np.int64], second: NDArray[np.int64]) -> NDArray[np.float64]:
        pairs = first << 16 | second
        at = np.searchsorted(self._pairs, pairs) % len(self._pairs)
        known = self._pairs[at] == pairs
        costs = np.where(known, self._pair_costs[at], self._unseen[first] + self._alone[second])
        return np.asarray(costs * (pairs != EDGE << 16 | EDGE))
