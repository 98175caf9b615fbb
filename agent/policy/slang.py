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
from classifiers.mapped_text import MappedText
from classifiers.normalise import HAN, normalise
from classifiers.odds import logit
from classifiers.terms import Terms
from graph_schema.shipped_vectors import shipped_vectors
from graph_schema.slang import Entry, Sense

MOST_TERMS = 12
_SURE = 0.75
# How much of a post is read for a term's sense: in characters, of Chinese and of other text.
_NEAR_CHINESE, _NEAR = 40, 120
SIGNS = 10
_HARMFUL_LEVEL = 3
# The classifier was trained on the starter lexicon's examples. Below this risk, it has seen no harmful sense in the
# post.
_SUPPORTED = 0.05
_SHORTEST_PINYIN_ALONE = 4
_HAN = re.compile(f"[{HAN}]")
_SHORT_HAN = re.compile(f"[{HAN}]{{1,2}}")
# A number followed by one of these is a quantity, not slang.
_QUANTITY = re.compile(r"[\d.:/%$¥￥#+=-]|[年月日号点分秒元块个件岁层楼路度次天米斤折名位人]")
_ADDRESS = re.compile(r"https?://\S+|www\.\S+|\S+@\S+")


@dataclass(frozen=True, slots=True)
class TermMatch:
    start: int
    end: int
    term: str
    senses: tuple[Sense, ...]
    own: bool
    """From the community's lexicon, rather than the starter pack's."""

    @property
    def may_be_harmful(self) -> bool:
        return any(sense.is_harmful for sense in self.senses)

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

    def find(self, text: str, said: MappedText) -> list[TermMatch]:
        """In order. Of terms that overlap, the longer wins."""
        found: list[TermMatch] = []
        addresses = [match.span() for match in _ADDRESS.finditer(text)] if "." in text else []
        own = self._own_matches(text, said) if self._beneath else {}
        for (start, end), entries in sorted(
            self._matches(text, said).items(), key=lambda pair: pair[0][0] - pair[0][1]
        ):
            taken = [*addresses, *((other.start, other.end) for other in found)]
            free = all(end <= first or last <= start for first, last in taken)
            if free and all(other.term != entries[0].term for other in found) and _stands_alone(text, start, end):
                senses = {
                    (sense.category == "literal" or sense.normalized_form): sense
                    for entry in entries
                    for sense in entry.senses
                }
                found.append(TermMatch(start, end, entries[0].term, tuple(senses.values()), (start, end) in own))
            if len(found) == MOST_TERMS:
                break
        return sorted(found, key=lambda match: match.start)

    def _matches(self, text: str, said: MappedText) -> dict[tuple[int, int], list[Entry]]:
        return (self._beneath._matches(text, said) if self._beneath else {}) | self._own_matches(text, said)

    def _own_matches(self, text: str, said: MappedText) -> dict[tuple[int, int], list[Entry]]:
        matches: dict[tuple[int, int], list[Entry]] = {}
        for start, end, (spelling, entry) in self._terms.find(said):
            # "HE" is a happy ending and "OF" a website; "he" and "of" are not. A community's own term takes any case.
            wrong_case = (
                not self._beneath and spelling.isascii() and spelling.isupper() and not text[start:end].isupper()
            )
            # Short initials of Chinese words, such as "by" and "sb", mean something else in an English sentence.
            short = spelling.isascii() and len(spelling) < _SHORTEST_PINYIN_ALONE and len(said.text) > len(spelling) + 1
            foreign = (
                short and not self._beneath and _HAN.search(entry.senses[0].meaning) and not _HAN.search(said.text)
            )
            if not wrong_case and not foreign and entry not in matches.get((start, end), ()):
                matches.setdefault((start, end), []).append(entry)
        return matches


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
        self._weights = np.array(classifier.manifest.sense_weights or [0] * SIGNS)
        self._shipped = shipped_vectors(classifier.manifest.embedding_version)
        self._unshipped = lru_cache(maxsize=8192)(classifier.embed)  # the lexicon's own texts, never a post's

    def read(
        self, post: Post, text: str, found: Sequence[TermMatch], risk: float, trunks: Trunks | None = None
    ) -> list[SlangUse]:
        """The terms were found in `text`.

        `risk` is the classifier's. If it is very low, starter terms read in a harmful sense are left out.
        """
        signs = self.signs(post, text, found, risk, trunks)
        uses = [(match, _use(match, _softmax(rows @ self._weights))) for match, rows in zip(found, signs, strict=True)]
        return [
            use for match, use in uses if match.own or risk >= _SUPPORTED or use.senses[0].risk_level < _HARMFUL_LEVEL
        ]

    def signs(
        self, post: Post, text: str, found: Sequence[TermMatch], risk: float, trunks: Trunks | None = None
    ) -> list[Vector]:
        """For each term, a matrix with one row of features for each of its senses."""
        embed = lru_cache(maxsize=None)(lambda words: self._classifier.embed(words, trunks))
        result = []
        for match in found:
            if not match.has_choice:
                result.append(np.zeros((1, SIGNS), dtype=np.float32))
                continue
            sentence = _near(text, match.start)
            vector, parent = embed(sentence), embed(_near(post.parent, 0)) if post.parent else None
            others = sum(not other.has_choice for other in found)
            rows = []
            for sense in match.senses:
                examples, gloss = sense.uses, self._embed(sense.gloss)
                uses = np.array([self._embed(example) for example in examples] or [gloss])
                like, slang = uses.sum(axis=0) / np.linalg.norm(uses.sum(axis=0)), sense.category != "literal"
                harmful = sense.is_harmful and not match.own
                rows.append(
                    [
                        10 * like @ vector,
                        10 * (uses @ vector).max(),
                        10 * gloss @ vector,
                        0 if parent is None else 10 * (like + gloss) @ parent,
                        slang and post.scene is not None and sense.source in (post.scene, "general"),
                        harmful * min(max(logit(risk), -5), 2),
                        slang,
                        slang * min(others, 2),
                        max((_shared_neighbours(sentence, example, match.term) for example in examples), default=0),
                        harmful,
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


def _near(text: str, place: int) -> str:
    size = _NEAR_CHINESE if _HAN.search(text) else _NEAR
    start = max(min(place - size // 2, len(text) - size), 0)
    return text[start : start + size]


def _use(found: TermMatch, probabilities: Vector) -> SlangUse:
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
    word, (first, second) = normalise(term).text, (normalise(text).text for text in (sentence, example))
    if word not in first or word not in second:
        return 0
    (before, _, after), (other_before, _, other_after) = first.partition(word), second.partition(word)
    return (before.strip()[-1:] == other_before.strip()[-1:]) + (after.strip()[:1] == other_after.strip()[:1])


def _softmax(scores: Vector) -> Vector:
    odds = np.exp(scores - scores.max())
    return np.asarray(odds / odds.sum())
