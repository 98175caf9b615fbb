"""Find what a post quotes, in each platform's way of quoting."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from classifiers.parsing.markup import bbcode_tags, html_tags

# Each line must have its own mark. Markdown would let a quotation run on, but chat platforms do not.
# Faces such as ">_<" and ">.<", comparisons such as ">50", and Reddit's ">!spoiler!<" quote nothing.
_MARKDOWN = re.compile(r"^ {0,3}(?:(?:>|&gt;) ?)+(?![!_.=<:\d])(?P<words>.*)\n?", re.MULTILINE)
# A story about the author, with the mark of a quotation on each line.
_GREENTEXT = re.compile(r"^(?:>|&gt;) ?(?:be me|[mt]fw)\b", re.MULTILINE | re.IGNORECASE)
_WEIBO = re.compile(r"//\s?@[^\s:：]{1,30}\s?[:：](?P<words>(?:(?!//\s?@).)*)", re.DOTALL)
_WECHAT = re.compile(r"[「\"“][^\n:：]{1,40}[:：](?P<words>[^」]{0,2000}?)[」\"”]\s*\n(?:[-—] ?){5,}\n")
# The heading that Discuz and NGA put inside a quotation.
_BYLINE = re.compile(r"\A.{0,120}?(?:发表于 \d{4}-[\d: -]{3,16}|Post by .{1,80}?\(\d{4}-[\d: -]{3,16}\):)", re.DOTALL)


class Quotation(NamedTuple):
    start: int
    end: int
    """With its marks and byline."""
    words: str


def find_quotations(text: str) -> list[Quotation]:
    """In order. One that lies inside another is part of it."""
    marks = (_WEIBO, _WECHAT) if _GREENTEXT.search(text) else (_MARKDOWN, _WEIBO, _WECHAT)
    found = [Quotation(*match.span(), match["words"]) for pattern in marks for match in pattern.finditer(text)]
    lowered = text.lower()
    if "<blockquote" in lowered:
        found += _between(text, ((tag[0], tag[1], tag[3]) for tag in html_tags(text) if tag[2] == "blockquote"))
    if "[quote" in lowered:
        found += _between(text, ((tag[0], tag[1], tag[3]) for tag in bbcode_tags(text) if tag[2] == "quote"))
    outermost: list[Quotation] = []
    for quotation in sorted(found, key=lambda quotation: (quotation.start, -quotation.end)):
        if not outermost or quotation.start >= outermost[-1].end:
            outermost.append(quotation)
    return outermost


def _between(text: str, tags: Iterable[tuple[int, int, bool]]) -> Iterator[Quotation]:
    """A quotation that is never closed is the author's own text."""
    opened: list[tuple[int, int]] = []
    for start, end, opens in tags:
        if opens:
            opened.append((start, end))
        elif opened:
            first, words_start = opened.pop()
            if not opened:
                yield Quotation(first, end, _BYLINE.sub("", text[words_start:start]))
