"""Latin words spelled with letters borrowed from other alphabets."""

import re
import unicodedata
from functools import lru_cache

from confusable_homoglyphs.confusables import confusables_data

_VARIANT = re.compile(r"LATIN (?:SMALL |CAPITAL )?LETTER (?:SMALL CAPITAL |SCRIPT |OPEN )?([A-Z])(?: WITH .+)?$")
# How "fancy text" generators use these, where Unicode's confusables say otherwise or nothing.
_FANCY = dict(zip("ʅƚяєη∂εχςѕвнкмт", "ltrendexcsbhkmt", strict=True))
_PHONETIC = re.compile("[\u0250-\u02af]")


def read_borrowed_letters(word: str) -> str:
    """In ASCII, if the lower-case word mixes alphabets or uses phonetic letters. Real words do neither."""
    scripts = {unicodedata.name(char, "").partition(" ")[0] for char in word}
    if len(scripts) == 1 and not _PHONETIC.search(word):
        return word
    latin = as_latin(word)
    return latin if latin.isascii() else word


def as_latin(word: str) -> str:
    """Each letter as the ASCII one that it looks like, if there is one. The length stays the same."""
    return "".join(map(_latin_letter, word))


@lru_cache(maxsize=4096)
def _latin_letter(char: str) -> str:
    if char.isascii() or char in _FANCY:
        return _FANCY.get(char, char)
    if variant := _VARIANT.match(unicodedata.name(char, "")):
        return variant[1].lower()
    twins = (twin["c"] for form in (char, char.upper()) for twin in (confusables_data or {}).get(form, ()))
    return next((twin.lower() for twin in twins if len(twin) == 1 and twin.isascii() and twin.isalpha()), char)
