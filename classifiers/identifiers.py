"""Phone numbers, ID numbers and other details that point at one person."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

import phonenumbers
from stdnum import luhn
from stdnum.cn import ric
from stdnum.us import ssn

_PATTERN = re.compile(
    r"""
    (?P<email> (?<![a-z0-9._%+-]) [a-z0-9._%+-]{1,64} @ [a-z0-9-]{1,63} (?:\.[a-z0-9-]{1,63}){1,4} )
    | (?<![0-9]) (?:
        (?P<id> [1-8][0-9]{5} (?:19|20)[0-9]{2} (?:0[1-9]|1[0-2]) [0-3][0-9] [0-9]{3} [0-9x] )
        | (?P<ssn> (?<!-) (?!000|666|9) [0-9]{3}-[0-9]{2}-[0-9]{4} (?!-) )
        | (?P<card> [3-6][0-9]{3} (?:[ -]?[0-9]{4}){3} (?:[ -]?[0-9]{3})? )
        | (?P<phone> (?:\+?86[\s-]?)? 1[3-9][0-9] (?:[\s.-]?[0-9]{4}){2}
            | \+[0-9]{1,3} (?:[\s.-]?[0-9]){7,12}
            | 0[0-9]{2,4} [\s-]? [0-9]{3,4} [\s-]? [0-9]{3,4}
            | \(?[2-9][0-9]{2}\)? [\s.-]? [0-9]{3} [\s.-]? [0-9]{4} )
    ) (?![0-9])
    | (?: 微信号? | 薇信? | 威信 | 扣扣 | 企鹅号? | 加[v微] | (?<![a-z]) (?:vx|wx|qq|v信) 群? 号?
        | (?<![a-z]) (?:wechat|telegram|whatsapp|snapchat|discord)
          (?: [ ](?:id|handle|username) (?:[ ]is|(?=\s?[:@])) | (?=,?\s?[:@]) )
        | (?<![a-z]) (?:t|wa)\.me/ )
      [^a-z0-9\u3400-\u9fff]{0,3} (?:[是为] [ :]{0,2})? (?P<handle> [a-z0-9][a-z0-9_-]{4,30} )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SSN_NAMED = re.compile(r"\bssn?\b|\bsocial\b|社[会保安]", re.IGNORECASE)
_PHONE_REGIONS = ("CN", "US", "GB", "TW")
_NARROW = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFF01, 0xFF5F)}


@dataclass(frozen=True, slots=True)
class Identifier:
    kind: str
    start: int
    end: int
    valid: bool
    """It passes its kind's own check, rather than only having the shape. Masking applies either way."""

    @property
    def official(self) -> bool:
        """A state's ID number has no everyday place in a public post, whoever it belongs to."""
        return self.valid and self.kind in ("id", "ssn")


def find_identifiers(text: str) -> Iterator[Identifier]:
    for match in _PATTERN.finditer(text.translate(_NARROW)):
        kind = str(match.lastgroup)
        valid = _is_valid(kind, match)
        if valid or kind != "id":
            yield Identifier(kind, *match.span(kind), valid)


def mask_identifiers(text: str) -> str:
    for found in reversed(list(find_identifiers(text))):
        text = f"{text[: found.start]}[{found.kind}]{text[found.end :]}"
    return text


def _is_valid(kind: str, match: re.Match[str]) -> bool:
    value = match[kind]
    if kind == "id":
        return ric.is_valid(value)
    if kind == "ssn":  # it has no check digit, and part numbers take the same shape
        return ssn.is_valid(value) and bool(
            _SSN_NAMED.search(match.string, max(match.start() - 80, 0), match.end() + 40)
        )
    if kind == "card":
        return luhn.is_valid(re.sub("[ -]", "", value))
    if kind == "phone":
        number = " ".join(value.split())  # it may be split over lines or messages, to get past filters
        return any(next(iter(phonenumbers.PhoneNumberMatcher(number, region)), None) for region in _PHONE_REGIONS)
    return True
