"""Disguised copies of posts, innocent ones too, so that disguise alone is not guilt."""

import random
import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate

from classifiers.respelling import REBUS
from classifiers.tokens import Sounds
from classifiers.training.examples import Example
from classifiers.training.tables import Tables, syllables

_LEET = dict(zip("aeiost", "431057", strict=True))
# Sounds that many speakers, and so many typists, do not tell apart.
_BLURS = [("^zh", "z"), ("^ch", "c"), ("^sh", "s"), ("^n", "l"), ("ng$", "n"), ("n$", "ng")]

# One piece for each character of the original, so that spans can follow.
Pieces = list[str]


class Disguiser:
    def __init__(self, sounds: Sounds, tables: Tables, respell: Callable[[str], str] = str) -> None:
        self._respell = respell
        self._sounds = sounds
        self._syllable = syllables(sounds)
        self._splits = tables.splits
        self._emoji_by_sound: defaultdict[str, list[str]] = defaultdict(list)
        self._emoji_by_name = {name: symbol for symbol, name in tables.emoji.items()}
        for symbol, name in tables.emoji.items():
            if len(name) <= 2 and name[0] in self._syllable:
                self._emoji_by_sound[self._syllable[name[0]]] += [symbol] * (5 if len(name) == 1 else 1)
        for symbol, readings in REBUS.items():
            for char in filter(self._syllable.__contains__, readings):
                self._emoji_by_sound[self._syllable[char]] += [symbol] * 5

    def disguise(self, example: Example, rng: random.Random) -> Example:
        text, pieces = example.text, list(example.text)
        # People hide the guilty words most of all.
        marked = {at for start, end in example.spans for at in range(start, end)}
        if any(char in self._syllable for char in text):
            self._chinese(pieces, marked, rng)
        else:
            for word in re.finditer("[A-Za-z]{4,}", text):
                if rng.random() < (0.6 if word.start() in marked else 0.2):
                    _misspell(pieces, word.start(), word.end(), rng)
        offsets = [0, *accumulate(map(len, pieces))]
        spans = tuple((offsets[start], offsets[min(end, len(text))]) for start, end in example.spans)
        return replace(example, text="".join(pieces), spans=spans)

    def respelled(self, example: Example) -> Example:
        """As the encoder will get it: with most homophones undone, and a few wrongly."""
        return replace(example, text=self._respell(example.text))

    def _chinese(self, pieces: Pieces, marked: set[int], rng: random.Random) -> None:
        ways: list[Callable[[str, random.Random], str]] = [
            self._homophone,
            self._emoji,
            lambda char, _: self._syllable[char],
            lambda char, _: self._syllable[char][0],
            lambda char, _: self._splits.get(char, char),
            lambda char, rng: char + rng.choice("~#@&,、❤✨"),
        ]
        (way,) = rng.choices(ways, [50, 25, 10, 5, 6, 4])
        rate = rng.uniform(0.08, 0.4 if way in ways[:2] else 0.2)
        for at, char in enumerate(pieces):
            if char in self._syllable and rng.random() < (0.5 if at in marked else rate):
                pieces[at] = way(char, rng)
        if len(pieces) > 5 and rng.random() < 0.15:
            at = rng.randrange(len(pieces) - 1)
            pieces[at], pieces[at + 1] = pieces[at + 1], pieces[at]

    def _homophone(self, char: str, rng: random.Random) -> str:
        syllable = self._syllable[char]
        if rng.random() < 0.15:
            pattern, blurred = rng.choice(_BLURS)
            syllable = re.sub(pattern, blurred, syllable)
        return rng.choice(self._sounds.get(syllable, char)[: rng.choice([4, 10, 25])])

    def _emoji(self, char: str, rng: random.Random) -> str:
        if char in self._emoji_by_name:
            return self._emoji_by_name[char]
        options = self._emoji_by_sound.get(self._syllable[char])
        return rng.choice(options) if options else char


def _misspell(pieces: Pieces, start: int, end: int, rng: random.Random) -> None:
    at = rng.randrange(start + 1, end - 1)
    match rng.randrange(7):
        case 0:
            pieces[at], pieces[at + 1] = pieces[at + 1], pieces[at]
        case 1:
            pieces[at] = ""
        case 2:
            pieces[at] = "*"
        case 3:
            pieces[at] *= rng.randint(2, 4)
        case 4 if pieces[end : end + 1] == [" "]:
            pieces[end] = ""
        case 5:
            pieces[at] += " "
        case _:
            pieces[start:end] = [_LEET.get(char, char) if rng.random() < 0.6 else char for char in pieces[start:end]]
