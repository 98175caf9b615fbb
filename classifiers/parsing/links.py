"""Links as evidence: where each leads, and whether that imitates a well-known site. Nothing is fetched."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal
from urllib.parse import unquote

import yaml
from publicsuffixlist import PublicSuffixList
from rapidfuzz.distance import DamerauLevenshtein

from classifiers.look_alikes import as_latin

Reputation = Literal["known", "unknown", "imitation"]

_LISTS = {
    name: words.split() for name, words in yaml.safe_load(Path(__file__).with_name("domains.yaml").read_bytes()).items()
}
IMITATED, LURES = _LISTS["imitated"], _LISTS["lures"]
KNOWN = frozenset([*IMITATED, *_LISTS["common"]])
_BRANDS = [domain.partition(".")[0] for domain in IMITATED]
_OFFICIAL_SUFFIX = re.compile(r"(?:^|\.)(?:gov|edu|mil)(?:\.[a-z]{2})?$|^ac\.[a-z]{2}$")
_SHORTEST_BRAND_INSIDE_A_WORD, _SHORTEST_BRAND_WITH_A_TYPO = 5, 7

# Chinese may follow a link with no space, so a host ends where the alphabets do.
_LETTER = r"[a-z0-9%\u00c0-\u052f_-]"
_LINK = re.compile(
    rf"(?:(?P<scheme>https?://)(?:(?P<user>[!-.0-?A-~]{{1,100}})@)?|(?<![a-z0-9@._%/-]))"
    rf"(?P<host>(?:{_LETTER}{{1,63}}\.){{1,10}}[a-z0-9-]{{1,24}})(?![a-z0-9@-])(?::\d{{1,5}})?"
    r"(?P<path>[/?#][!#-&(-;=?-Z^-~]*(?<![.,;:!?)]))?",
    re.IGNORECASE,
)
# With no scheme and no path, "readme.md" and "so.you" are words. Only these endings make a link.
_BARE_ENDINGS = frozenset("com net org cn io gg tv cc xyz top vip ru co ly info site online shop club icu gift".split())
_SHAPES = str.maketrans("01i35", "olles")


@dataclass(frozen=True, slots=True)
class Link:
    start: int
    end: int
    host: str
    domain: str
    """The registered domain."""
    path: str
    reputation: Reputation


def find_links(text: str) -> Iterator[Link]:
    for match in _LINK.finditer(text) if "." in text else ():
        host = without_punycode(unquote(match["host"]).lower())
        explicit = match["scheme"] or match["path"] or host.startswith("www.")
        domain = _suffixes().privatesuffix(host, accept_unknown=False) or (host if match["scheme"] else None)
        if domain and (explicit or domain in KNOWN or host.rpartition(".")[2] in _BARE_ENDINGS):
            # In https://paypal.com@evil.example, the part before the @ is only a user name.
            disguised = "." in (match["user"] or "") and domain not in KNOWN
            reputation = "imitation" if disguised else _reputation(host, domain)
            yield Link(*match.span(), host.removeprefix("www."), domain, match["path"] or "", reputation)


def is_public_suffix(name: str) -> bool:
    return bool(_suffixes().publicsuffix(name, accept_unknown=False) == name)


@cache
def _suffixes() -> PublicSuffixList:
    return PublicSuffixList()


def without_punycode(host: str) -> str:
    if "xn--" in host:
        with suppress(UnicodeError):
            return host.encode().decode("idna")
    return host


@lru_cache(maxsize=4096)
def _reputation(host: str, domain: str) -> Reputation:
    name, _, suffix = domain.partition(".")
    if domain in KNOWN or _OFFICIAL_SUFFIX.search(suffix):
        return "known"
    if name in _BRANDS and len(suffix.rpartition(".")[2]) == 2:  # perhaps the brand's own site for a country
        return "unknown"
    own_part = host.removesuffix(suffix)
    if any(f".{site}." in f".{own_part}" for site in IMITATED):
        return "imitation"
    words = re.split(r"[._-]", own_part)
    return "imitation" if any(map(_misspells_a_brand, words)) or _lures_with_a_brand(words) else "unknown"


def _misspells_a_brand(word: str) -> bool:
    if word in _BRANDS or word.removesuffix("s") in _BRANDS:
        return False
    shape = _shape(word)
    return any(
        shape == _shape(brand)
        or (
            len(brand) >= _SHORTEST_BRAND_WITH_A_TYPO
            and word[:1] == brand[0]
            and DamerauLevenshtein.distance(shape, _shape(brand)) <= 1 + (len(brand) > 10)
        )
        for brand in _BRANDS
        if len(brand) > 3
    )


def _lures_with_a_brand(words: list[str]) -> bool:
    whole = ".".join(words)
    for brand in (*_BRANDS, *_LISTS["brands"]):
        named = brand in words or (len(brand) >= _SHORTEST_BRAND_INSIDE_A_WORD and brand in whole)
        if named and any(lure in whole.replace(brand, ".") for lure in LURES):
            return True
    return False


@lru_cache(maxsize=1024)
def _shape(word: str) -> str:
    """The same for words that a hurried reader cannot tell apart."""
    return as_latin(word).replace("rn", "m").replace("vv", "w").replace("cl", "d").translate(_SHAPES)
