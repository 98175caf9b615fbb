"""Find listed words in normalised text, however many are listed."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

import ahocorasick

from classifiers.mapped_text import MappedText
from classifiers.normalise import normalise

T = TypeVar("T")


class Terms(Generic[T]):
    def __init__(self, terms: Iterable[tuple[str, T]]) -> None:
        self._automaton = ahocorasick.Automaton()
        for term, value in terms:
            if word := normalise(term).text:
                length, values = self._automaton.get(word, (len(word), ()))
                self._automaton.add_word(word, (length, (*values, value)))
        self._automaton.make_automaton()

    def find(self, reading: MappedText) -> Iterator[tuple[int, int, T]]:
        """Each match with its place in the text as sent. In a spaced script, a term matches only as a whole word."""
        text = reading.text
        for last, (length, values) in self._automaton.iter(text) if len(self._automaton) else ():
            start, end = last + 1 - length, last + 1
            if not inside_word(text, start) and not inside_word(text, end):
                yield from ((*reading.original_span(start, end), value) for value in values)


def inside_word(text: str, at: int) -> bool:
    """Whether the gap before `text[at]` lies between two letters, or two digits, of a script that spaces its words."""
    pair = text[at - 1 : at + 1] if at else ""
    return len(pair) == 2 and max(pair) < "\u0590" and (pair.isalpha() or pair.isdigit())
