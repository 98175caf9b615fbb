"""From the encoder's score for each token to whole words of the text as sent."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

import rjieba

from classifiers.categories import Category
from classifiers.encoder import Logits
from classifiers.evidence import Span
from classifiers.normalise import HAN
from classifiers.parsing.post import ParsedPost
from classifiers.terms import inside_word

_MARKED = -0.4
_HAN = re.compile(f"[{HAN}]")
_CARRIES_MEANING = re.compile(r"[^\W_]|[\u2600-\U0001faff]")
_HARMS_OF_A_LINK = (Category.SPAM, Category.SCAM, Category.ILLICIT, Category.SEXUAL)


def marked_spans(post: ParsedPost, window_start: int, logits: Logits, category: Category) -> Iterator[Span]:
    """A link is marked whole or not at all. Where no token stands out, there is no span."""
    text, window_end = post.said.text, window_start + (logits.offsets[-1][1] if logits.offsets else 0)
    words = rjieba.tokenize(text[window_start:window_end], hmm=False) if _HAN.search(text) else []
    inside = {window_start + at for word, start, end in words if _HAN.match(word) for at in range(start + 1, end)}
    for (start, end), score in zip(logits.offsets, logits.tokens.tolist(), strict=True):
        start, end = start + window_start, end + window_start
        if score < _MARKED or not _CARRIES_MEANING.search(text, start, end):
            continue
        start += text[start] == " "
        while start in inside or inside_word(text, start):
            start -= 1
        while end in inside or inside_word(text, end):
            end += 1
        start, end = post.said.original_span(start, end)
        link = next((link for link in post.links if link.start < end and start < link.end), None)
        if not link:
            yield Span(start, end, category)
        elif category in _HARMS_OF_A_LINK and link.reputation != "known":
            yield Span(link.start, link.end, category)


def merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    """In order, with neighbours of one category joined."""
    result: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.category, span.start)):
        if result and result[-1].category == span.category and span.start <= result[-1].end + 1:
            result[-1] = replace(result[-1], end=max(span.end, result[-1].end))
        else:
            result.append(span)
    return tuple(sorted(result, key=lambda span: (span.start, span.end)))
