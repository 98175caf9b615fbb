"""A post as the models read it. Training and serving both come through here."""

import re
from dataclasses import dataclass, replace

from classifiers.mapped_text import Edit, MappedText
from classifiers.normalise import normalise
from classifiers.parsing.links import Link, find_links
from classifiers.parsing.markup import strip_markup
from classifiers.parsing.quotations import find_quotations

# Rare symbols of the model's vocabulary stand for what the parser found. Typed in a post, they are dropped.
LINK, IMITATION, QUOTED, NAME = "🔗", "🪤", "🗨", "🛅"

_MARKS = re.compile(f"[{LINK}{IMITATION}{QUOTED}{NAME}]")
_REPLY_HEADING = re.compile(r"\A\s*回[复覆]\s?@[^\s:：]{1,30}\s?[:：]")
_LETTER = re.compile(r"[^\W\d_]")
_BETWEEN_WORDS_OF_A_NAME = re.compile(r"_+|(?<=[a-z])(?=[A-Z][a-zA-Z])|(?<=[A-Za-z])(?=\d{2,}\b)")
_LONGEST_PARENT = 400


@dataclass(frozen=True, slots=True)
class ParsedPost:
    said: MappedText
    """The author's own words, normalised, with each link as a mark."""
    links: tuple[Link, ...]
    """With their places in the text as sent."""
    answered: str
    """What the author answers, normalised: what they quote, or else the parent post."""
    quotes_unseen: bool
    """The quotation is not from the parent, so the author may have made it up."""

    @property
    def context(self) -> str:
        """What the encoder reads beside the post."""
        return QUOTED * self.quotes_unseen + self.answered


def parse(text: str, parent: str = "") -> ParsedPost:
    whole, quotations = MappedText.of(text), find_quotations(text)
    parent = own_words(parent[:_LONGEST_PARENT]) if parent else ""
    if not quotations:
        return ParsedPost(*_read(whole), parent, False)
    said, links = _read(whole.edited(Edit(start, end, "\n") for start, end, _ in quotations))
    quoted = _read(MappedText.of("\n".join(quotation.words for quotation in quotations)))[0].text
    if not _LETTER.search(said.text):  # to post a quotation and add nothing is to say it
        return ParsedPost(*_read(whole), parent, False)
    if not quoted:
        return ParsedPost(said, links, parent, False)
    return ParsedPost(said, links, quoted, quoted.strip(". ") not in parent)


def own_words(text: str) -> str:
    return parse(text).said.text


def _read(post: MappedText) -> tuple[MappedText, tuple[Link, ...]]:
    post = strip_markup(post.sub(_REPLY_HEADING, lambda _: "")).sub(_MARKS, lambda _: "")
    links = list(find_links(post.text))
    marked = post.edited(Edit(link.start, link.end, _mark(link)) for link in links)
    placed = (replace(link, start=post.starts[link.start], end=post.ends[link.end - 1]) for link in links)
    return normalise(marked), tuple(placed)


def _mark(link: Link) -> str:
    """A path is noise, and so is a famous name. An unknown site's name may say what it sells."""
    if link.reputation == "unknown":
        return f" {LINK}{link.host} "
    return f" {IMITATION if link.reputation == 'imitation' else LINK} "


def name_words(name: str) -> str:
    """A display name as the encoder reads it: marked as a name, and with its words apart."""
    return NAME + own_words(_BETWEEN_WORDS_OF_A_NAME.sub(" ", name))
