"""From the encoder's score for each token to spans of the text as sent."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from classifiers.categories import Category
from classifiers.encoder import Logits
from classifiers.evidence import Span
from classifiers.normalise import Reading
from classifiers.terms import inside_word

_MARKED = -0.4


def marked_spans(reading: Reading, passage_start: int, logits: Logits, category: Category) -> Iterator[Span]:
    """The marked tokens, grown to whole words. A passage that has none gets its likeliest."""
    text, cut = reading.text, min(_MARKED, float(logits.tokens.max()))
    for (start, end), score in zip(logits.offsets, logits.tokens.tolist(), strict=True):
        start, end = start + passage_start, end + passage_start
        if score >= cut and text[start:end].strip():
            start += text[start] == " "
            while inside_word(text, start):
                start -= 1
            while inside_word(text, end):
                end += 1
            yield Span(*reading.original_span(start, end), category)


def merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    """In order, with neighbours of one category joined."""
    result: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.category, span.start)):
        if result and result[-1].category == span.category and span.start <= result[-1].end + 1:
            result[-1] = replace(result[-1], end=max(span.end, result[-1].end))
        else:
            result.append(span)
    return tuple(sorted(result, key=lambda span: (span.start, span.end)))
