"""The copy of its parent with which a Matrix reply may begin, for clients that know nothing of replies."""

import re
from typing import NamedTuple

_USER = r"(?P<author>@[\w.=/+-]{1,100}:[\w.:-]{1,98})"
_PLAIN = re.compile(rf"> (?:\* )?<{_USER}>(?P<words>.*(?:\n>.*)*)\n*", re.ASCII)
_HTML = re.compile(r"<mx-reply>(?:<blockquote>)?(?P<words>.*?)(?:</blockquote>)?</mx-reply>", re.DOTALL)
_LINK = r'<a href="https://matrix\.to/#/[^"\s]*">'
_HEADING = re.compile(rf"{_LINK}In reply to</a> (?:\* )?{_LINK}{_USER}</a><br ?/?>", re.ASCII)


class Split(NamedTuple):
    own: str
    quoted: str = ""
    quoted_author: str | None = None
    """As the sender claims."""


def split_fallback(text: str) -> Split:
    if plain := _PLAIN.match(text):
        return Split(text[plain.end() :], plain["words"].replace("\n>", "\n").strip(), plain["author"])
    if html := _HTML.match(text):
        own, words = text[html.end() :], html["words"]
        heading = _HEADING.match(words)
        return Split(own, words[heading.end() :], heading["author"]) if heading else Split(own, words)
    return Split(text)
