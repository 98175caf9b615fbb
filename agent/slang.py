"""Find slang in a post, and choose each term's sense from the sentence, the thread and the scene."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import rjieba

from agent.assessment import ReadSense, SlangUse
from agent.post import Post
from classifiers.cascade import Classifier
from classifiers.encoder import Trunks, Vector
from classifiers.normalise import HAN, Reading, normalise
from classifiers.terms import Terms
from graph_schema.shipped_vectors import shipped_vectors
from graph_schema.slang import Entry, Sense

MOST_TERMS = 12
_SURE = 0.75
_AROUND = 60
# Log-odds for each of `signs`, from `python -m evaluation.studies sense-weights`.
_WEIGHTS = np.array([1.13, 0.85, 0.23, 0.46, 1.03, 0.46, 0.48, 0.3, 1.2])
_SHORT_HAN = re.compile(f"[{HAN}]{{1,2}}")
# What may stand next to a number for it to be slang rather than a quantity.
_QUANTITY = re.compile(r"[\d.:/%$¥￥#+=-]|[年月日号点分秒元块个件岁层楼路度次天米斤折名位人]")
_ADDRESS = re.compile(r"https?://\S+|www\.\S+|\S+@\S+")


@dataclass(frozen=True, slots=True)
class Found:
    start: int
    end: int
    term: str
    senses: tuple[Sense, ...]

    @property
    def has_choice(self) -> bool:
        return len(self.senses) > 1


class Lexicon:
    """Of several lexicons, the first that has a spelling decides what it means."""

    def __init__(self, entries: Iterable[Entry], beneath: "Lexicon | None" = None) -> None:
        self._terms = Terms(
            (spelling, (spelling, entry)) for entry in entries for spelling in (entry.term, *entry.variants)
        )
        self._beneath = beneath

    def find(self, text: str, reading: Reading) -> list[Found]:
        """In order. Of terms that overlap, the longer wins."""
        found: list[Found] = []
        addresses = [match.span() for match in _ADDRESS.finditer(text)] if "." in text else []
        for (start, end), entries in sorted(
            self._matches(text, reading).items(), key=lambda one: one[0][0] - one[0][1]
        ):
            taken = [*addresses, *((other.start, other.end) for other in found)]
            repeat = any(other.term == entries[0].term for other in found)
            if (
                not repeat
                and all(end <= first or last <= start for first, last in taken)
                and _stands_alone(text, start, end)
            ):
                senses = {
                    (sense.category == "literal" or sense.normalized_form): sense
                    for one in entries
                    for sense in one.senses
                }
                found.append(Found(start, end, entries[0].term, tuple(senses.values())))
            if len(found) == MOST_TERMS:
                break
        return sorted(found, key=lambda one: one.start)

    def _matches(self, text: str, reading: Reading) -> dict[tuple[int, int], list[Entry]]:
        own: dict[tuple[int, int], list[Entry]] = {}
        for start, end, (spelling, entry) in self._terms.find(reading):
            # "HE" is a happy ending and "OF" a website; "he" and "of" are not.
            wrong_case = spelling.isascii() and spelling.isupper() and not text[start:end].isupper()
            if not wrong_case and entry not in own.get((start, end), ()):
                own.setdefault((start, end), []).append(entry)
        return (self._beneath._matches(text, reading) if self._beneath else {}) | own


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Not part of a longer Chinese word, nor of a quantity."""
    term, before, after = text[start:end], text[max(start - 6, 0) : start], text[end : end + 6]
    if term.lstrip("+").isdecimal():
        return (
            not _QUANTITY.match(after)
            and not re.search(r"[\d.:/$¥￥#第]$", before)
            and not (len(term) < 3 and text.isascii())
        )
    if not _SHORT_HAN.fullmatch(term):
        return True
    words = rjieba.tokenize(before + term + after, hmm=False)
    edges = {edge for _, first, last in words for edge in (first, last)}
    # A word that is the term with a particle, such as 急了, is still the term.
    whole = len(before) + len(term) in edges or (after[:1] in "了的啊吧" and len(before) + len(term) + 1 in edges)
    return len(before) in edges and whole


class SenseReader:
    def __init__(self, classifier: Classifier) -> None:
        self._classifier = classifier
        self._shipped = shipped_vectors(classifier.manifest.embedding_version)
        self._unshipped = lru_cache(maxsize=8192)(classifier.embed)  # the lexicon's own texts, never a post's

    def read(self, post: Post, found: Sequence[Found], risk: float, trunks: Trunks | None = None) -> list[SlangUse]:
        """`risk` is the classifier's, for the whole post."""
        return [
            _use(one, _softmax(signs @ _WEIGHTS))
            for one, signs in zip(found, self.signs(post, found, risk, trunks), strict=True)
        ]

    def signs(self, post: Post, found: Sequence[Found], risk: float, trunks: Trunks | None = None) -> list[Vector]:
        """For each term, a row for each sense of what speaks for it."""
        embed = lru_cache(maxsize=None)(lambda text: self._classifier.embed(text, trunks))
        result = []
        for one in found:
            if not one.has_choice:
                result.append(np.zeros((1, len(_WEIGHTS)), dtype=np.float32))
                continue
            start = max(one.start - _AROUND, 0) if len(post.text) > 2 * _AROUND else 0
            sentence = post.text[start : start + 2 * _AROUND]
            vector, parent = embed(sentence), embed(post.parent) if post.parent else None
            others = sum(not other.has_choice for other in found)
            rows = []
            for sense in one.senses:
                examples, gloss = sense.uses, self._embed(sense.gloss)
                uses = np.array([self._embed(text) for text in examples] or [gloss])
                like, slang = uses.sum(axis=0) / np.linalg.norm(uses.sum(axis=0)), sense.category != "literal"
                rows.append(
                    [
                        10 * like @ vector,
                        10 * (uses @ vector).max(),
                        10 * gloss @ vector,
                        0 if parent is None else 10 * (like + gloss) @ parent,
                        slang and post.scene is not None and sense.source in (post.scene, "general"),
                        (sense.risk_level >= 3) * 4 * (min(max(risk, 0.02), 0.9) ** 0.5 - 0.4),
                        slang,
                        slang * min(others, 2),
                        max((_shared_neighbours(sentence, text, one.term) for text in examples), default=0),
                    ]
                )
            result.append(np.array(rows, dtype=np.float32))
        return result

    def _embed(self, text: str) -> Vector:
        vector = self._shipped.get(text)
        return self._unshipped(text) if vector is None else vector


def paraphrase(text: str, uses: Sequence[SlangUse]) -> str:
    """The post with each term in plain words. An uncertain one keeps its term, with the likelier reading after it."""
    for use in reversed(uses):
        likeliest = next((sense for sense in use.senses if sense.category != "literal"), None)
        if likeliest and (use.uncertain or likeliest is use.senses[0]):
            plain = (
                f"{text[use.start : use.end]}[{likeliest.normalized_form}?]"
                if use.uncertain
                else likeliest.normalized_form
            )
            text = text[: use.start] + plain + text[use.end :]
    return text


def _use(found: Found, probabilities: Vector) -> SlangUse:
    ranked = sorted(zip(probabilities.round(3).tolist(), found.senses, strict=True), key=lambda pair: -pair[0])
    shares = [round(1 - sum(share for share, _ in ranked[1:]), 3), *(round(share, 3) for share, _ in ranked[1:])]
    fields = set(ReadSense.model_fields)
    senses = [
        ReadSense(**sense.model_dump(include=fields), probability=share)
        for share, (_, sense) in zip(shares, ranked, strict=True)
    ]
    category = senses[0].category
    return SlangUse(
        term=found.term, start=found.start, end=found.end, category=category, uncertain=shares[0] < _SURE, senses=senses
    )


def _shared_neighbours(sentence: str, example: str, term: str) -> int:
    """On how many sides the term has the same neighbour in both."""
    word, (one, other) = normalise(term).text, (normalise(text).text for text in (sentence, example))
    if word not in one or word not in other:
        return 0
    (before, _, after), (other_before, _, other_after) = one.partition(word), other.partition(word)
    return (before.strip()[-1:] == other_before.strip()[-1:]) + (after.strip()[:1] == other_after.strip()[:1])


def _softmax(scores: Vector) -> Vector:
    odds = np.exp(scores - scores.max())
    return np.asarray(odds / odds.sum())
