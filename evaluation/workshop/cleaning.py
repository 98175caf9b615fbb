"""Mend what can be mended, and drop the rest with a reason."""

import html
import re
from collections.abc import Collection, Iterable, Iterator

import ftfy

from classifiers.identifiers import mask_identifiers
from classifiers.language import LanguageDetector
from classifiers.near_duplicates import NearCopies, negations
from classifiers.normalise import HAN, normalise
from classifiers.terms import Terms
from evaluation.workshop.items import Item

_TAG = re.compile(
    r"</?(?:p|br|div|span|a|b|i|em|strong|img|blockquote|li|ul|font)(?:\s+[\w-]+\s*=[^<>]{0,500}|\s*/)?>", re.IGNORECASE
)
# Nothing shows where a Chinese name ends, so a long run is taken for a name only in a reply's or a repost's heading.
_MENTION = re.compile(
    r"(?:(?<=回复)|(?<=回覆)|(?<=//))@[\w-]{2,30}(?=[:：])"
    rf"|(?<![A-Za-z0-9])@(?:(?:[{HAN}][a-zA-Z\d_-]{{0,15}}){{1,4}}(?![\w-])|(?:[^\W{HAN}]|-){{2,30}})"
)
_WITHOUT_WORDS = re.compile(r"https?://\S+|\[\w+]|@user|[\W\d_]")


def mend(text: str) -> str:
    """Disguises stay as they are: the model must learn them."""
    text = _TAG.sub(" ", html.unescape(ftfy.fix_encoding(text)))
    text = ftfy.fix_text(text, fix_character_width=False, uncurl_quotes=False, normalization=None)
    text = re.sub(r"([!?！？。，,.~～])\1{3,}", r"\1\1\1", text)
    return _MENTION.sub("@user", mask_identifiers(re.sub(r"[^\S\n]+", " ", text).strip()))


def clean(
    items: Iterable[Item], languages: Collection[str], drop_words: Iterable[str]
) -> Iterator[tuple[Item, str | None]]:
    """Each item mended, with why it is dropped if it is."""
    detector, unwanted = LanguageDetector(), Terms((word, word) for word in drop_words)
    copies = NearCopies()
    kept: dict[str, Item] = {}
    for raw in items:
        item = raw.masked(mend)
        reading = normalise(item.text)
        if not _WITHOUT_WORDS.sub("", item.text) and not (item.parent and item.text):  # "+1" means something in a reply
            yield item, "no words"
        elif item.text.count("\ufffd") > len(item.text) / 5:
            yield item, "garbled"
        elif next(unwanted.find(reading), None):
            yield item, "on the drop list"
        elif detector.detect(reading.text) not in languages:
            yield item, "another language"
        elif any(_same(item, kept[name]) for name in copies.find(item.text)):
            yield item, "near-duplicate"
        else:
            kept[item.id] = item
            copies.add(item.id, item.text)
            yield item, None


def _same(item: Item, other: Item) -> bool:
    """A minimal pair looks like a duplicate, and is the most useful data of all."""
    return (item.parent, item.label) == (other.parent, other.label) and negations(item.text) == negations(other.text)
