"""Near-copies: posts that differ only in punctuation, disguise or a few characters."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Postfix, Prefix

from classifiers.normalise import normalise

NEAR_COPY = 0.7

_NOISE = re.compile(r"[\s!-/:-@\[-`{-~。、…—·]+")
_NEGATION = re.compile(r"[不没别无非未莫甭]|\b(?:not?|never|nobody|none|nothing|cannot|dont|isnt|arent|wont)\b|n't\b")
_BANDS, _ROWS = 8, 3
_MIXERS = np.random.default_rng(0).integers(1, 2**63, (_BANDS * _ROWS, 1), dtype=np.uint64) * np.uint64(2) + 1


def canonical_form(text: str) -> str:
    normalised = normalise(text).text
    return _NOISE.sub("", normalised) or normalised


def copy_key(*texts: str) -> str:
    """Equal in every process for posts that differ only in punctuation, disguise, numbers or repeats."""
    bare = (re.sub(r"(.)\1+", r"\1", re.sub(r"\d", "", canonical_form(text)) or text) for text in texts)
    return hashlib.sha256("\n".join(bare).encode()).hexdigest()[:32]


def overlap(one: str, other: str) -> float:
    """The Jaccard index of two canonical forms' character triples."""
    return jaccard(shingles(one), shingles(other))


def jaccard(first: set[str], second: set[str]) -> float:
    shared = len(first & second)
    return shared / (len(first) + len(second) - shared)


def added(before: str, after: str) -> str:
    """What lies between the start and the end that the two texts share."""
    before, after = normalise(before).text, normalise(after).text
    start = Prefix.similarity(before, after)
    end = Postfix.similarity(before[start:], after[start:])
    return after[start : len(after) - end]


def negations(text: str) -> int:
    return len(_NEGATION.findall(normalise(text).text))


class NearCopies:
    """A MinHash index, which looks a post up in tens of microseconds. At the least overlap it misses one copy in 30."""

    def __init__(self) -> None:
        self._forms: dict[str, str] = {}
        self._buckets: defaultdict[int, tuple[str, ...]] = defaultdict(tuple)

    def add(self, name: str, text: str) -> None:
        self.remove(name)
        self._forms[name] = canonical_form(text)
        for band in _bands(self._forms[name]):
            self._buckets[band] += (name,)

    def remove(self, name: str) -> None:
        for band in _bands(self._forms.pop(name)) if name in self._forms else ():
            self._buckets[band] = tuple(other for other in self._buckets[band] if other != name)

    def find(self, text: str) -> list[str]:
        """The names of the text's near-copies, nearest first. On a tie, the latest comes first."""
        if not self._forms:
            return []
        bare = canonical_form(text)
        candidates = dict.fromkeys(name for band in _bands(bare) for name in self._buckets.get(band, ())[:-33:-1])
        scores = {name: overlap(bare, self._forms.get(name, "")) for name in candidates}
        return sorted((name for name in scores if scores[name] >= NEAR_COPY), key=lambda name: -scores[name])


def families(members: Sequence[Sequence[str]]) -> list[str]:
    """A family name for each member. Members linked by a chain of near-copies among their texts share a name."""
    leader: dict[str, str] = {}

    def root(name: str) -> str:
        while leader.setdefault(name, name) != name:
            name = leader[name]
        return name

    copies = NearCopies()
    for texts in members:
        for text in texts:
            for other in (*copies.find(text), canonical_form(texts[0])):
                low, high = sorted((root(canonical_form(text)), root(other)))
                leader[high] = low
            copies.add(canonical_form(text), text)
    return [root(canonical_form(texts[0])) for texts in members]


def shingles(bare: str) -> set[str]:
    return {bare[at : at + 3] for at in range(max(len(bare) - 2, 1))}


def _bands(bare: str) -> list[int]:
    codes = np.frombuffer(bare.ljust(3).encode("utf-32-le"), dtype="<u4").astype(np.uint64)
    hashes = ((codes[:-2] << np.uint64(42)) | (codes[1:-1] << np.uint64(21)) | codes[2:]) * _MIXERS[0]
    hashes ^= hashes >> np.uint64(32)
    bands: list[int] = (_MIXERS * hashes).min(axis=1).reshape(_BANDS, _ROWS).sum(axis=1).tolist()
    return bands
