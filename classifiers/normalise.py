"""Undo the disguises that have one right reading, keeping a map back to the text as sent.

Disguises that need judgement (homophones, pinyin, emoji for words) are left for the models, which train on them.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from opencc import OpenCC
from phonenumbers import SUPPORTED_REGIONS

from classifiers.look_alikes import read_borrowed_letters
from classifiers.mapped_text import Edit, MappedText

HAN = "\u3400-\u9fff"

_SIMPLIFY = OpenCC("t2s")
# Fillers and blanks that Unicode does not class as format characters.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800\ufffd")
_SKIN_TONES = frozenset(map(chr, range(0x1F3FB, 0x1F400)))
_DECORATED = re.compile(r"(?:LATIN LETTER SMALL CAPITAL|NEGATIVE (?:CIRCLED|SQUARED) LATIN CAPITAL LETTER) ([A-Z])$")
_QUOTES = dict(zip("“”„«»「」『』‘’", '"""""""""\'\'', strict=True))
_REGIONAL_INDICATORS = re.compile("[🇦-🇿]+")
_FLAGS = SUPPORTED_REGIONS | {"EU", "UN", "AQ"}
# Letters of the alphabets that space their words.
_WORD = re.compile(r"(?:[^\W\d_\u2e80-\ud7ff]|∂)+")
_PADDING = re.compile(r"(.{5,80}?)\1{3,}")
_LEET = str.maketrans("013457@$!", "oieastasi")
# Only pairs that cannot be read as two words: 女表 is also a woman's watch, so the model decides that one.
_SPLIT = {
    "亻尔": "你", "亻也": "他", "亻言": "信", "亻呆": "保", "氵去": "法", "氵衮": "滚", "氵昆": "混", "扌喿": "操",
    "扌丁": "打", "犭句": "狗", "犭者": "猪", "讠正": "证", "钅肖": "销", "纟勺": "约", "礻畐": "福", "衤果": "裸",
    "辶畐": "逼", "忄生": "性", "疒丙": "病", "歹匕": "死", "贝戋": "贱", "贝者": "赌", "弓虽": "强", "马蚤": "骚",
}  # fmt: skip


def normalise(text: str | MappedText) -> MappedText:
    mapped = MappedText.of(text) if isinstance(text, str) else text
    if mapped.text.isascii() and mapped.text.isprintable():
        mapped = MappedText(mapped.text.lower(), mapped.starts, mapped.ends)
    else:
        mapped = _fold_characters(mapped.sub(_REGIONAL_INDICATORS, _read_regional_indicators))
        mapped = mapped.sub(_WORD, lambda word: word if word.isascii() else read_borrowed_letters(word))
    for pattern, rewrite in _REWRITES:
        mapped = mapped.sub(pattern, rewrite)
    return _without_padding(mapped)


@lru_cache(maxsize=32_768)
def _fold(char: str) -> str:
    if char.isspace():
        return " "
    if unicodedata.category(char) in ("Cf", "Cc", "Cs", "Co", "Me") or char in _BLANKS or char in _SKIN_TONES:
        return ""
    if decorated := _DECORATED.match(unicodedata.name(char, "")):
        return decorated[1].lower()
    folded = unicodedata.normalize("NFKC", _QUOTES.get(char, char)).lower()
    if len(folded) > 4:  # a ligature of a whole phrase would multiply the text's length
        return char
    return str(_SIMPLIFY.convert(folded)) if folded >= "\u3400" else folded


def _read_regional_indicators(run: str) -> str:
    """Letters, unless every pair of them is a flag."""
    letters = "".join(chr(ord(char) - ord("🇦") + ord("A")) for char in run)
    return run if all(letters[at : at + 2] in _FLAGS for at in range(0, len(run), 2)) else letters


def _fold_characters(mapped: MappedText) -> MappedText:
    chars: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    decorated: set[int] = set()
    for raw, start, end in zip(mapped.text, mapped.starts, mapped.ends, strict=True):
        for char in _fold(raw):
            if chars and char >= "\u0300" and (joined := _join_mark(chars[-1], char)):
                if joined == chars[-1] and char < "\ufe00":  # from there on, marks only choose an emoji's style
                    decorated.add(len(chars) - 1)
                chars[-1], ends[-1] = joined, end
            else:
                chars.append(char)
                starts.append(start)
                ends.append(end)
    folded = MappedText("".join(chars), starts, ends)
    return _without_zalgo(folded, decorated) if decorated else folded


def _join_mark(base: str, mark: str) -> str | None:
    """An accent joins its letter, and a decoration vanishes. Scripts that spell with marks keep them."""
    if unicodedata.category(mark) != "Mn" and not "\u1161" <= mark <= "\u11c2":  # Hangul composes too
        return None
    composed = unicodedata.normalize("NFC", base + mark)
    if len(composed) == 1:
        return composed
    return None if "\u0590" <= base < "\u1e00" else base


def _without_zalgo(mapped: MappedText, decorated: set[int]) -> MappedText:
    """In a word that had decorations, the marks that happened to make accented letters were decorations too."""
    words = (word for word in _WORD.finditer(mapped.text) if not decorated.isdisjoint(range(*word.span())))
    return mapped.edited(
        Edit(*word.span(), "".join(unicodedata.normalize("NFD", char)[0] for char in word[0])) for word in words
    )


def _without_padding(mapped: MappedText) -> MappedText:
    """A phrase said over and over would drown what stands beside it."""
    # The pattern is slow, and cannot match unless some run of 15 characters occurs twice.
    runs = [mapped.text[at : at + 15] for at in range(len(mapped.text) - 14)]
    if len(set(runs)) == len(runs):
        return mapped
    return mapped.sub(_PADDING, lambda run: run[: (run + run).index(run, 1)])


def _read_leet(word: str) -> str:
    """`id10t` and `a$$` are words. `mp3`, `abc12345`, `@name` and an e-mail address are not."""
    if re.search(r"\d{3}|[2689].*[a-z]|\.", word) or len(re.findall("[a-z]", word)) < 2 - word.count("$"):
        return word
    inside = r"(?<=[a-z])[013457@$!]{1,2}(?=[a-z])|(?<=[a-z])\$+|^[013457$](?=[a-z]{4})"
    return re.sub(inside, lambda run: run[0].translate(_LEET), word)


_REWRITES: tuple[tuple[re.Pattern[str], Callable[[str], str]], ...] = (
    # Spelled out with one separator: "i d i o t", "f.u.c.k".
    (re.compile(r"(?<![\w'])[a-z]([ .\-_*/])(?:[a-z]\1)+[a-z](?![\w'])"), lambda run: run[::2]),
    (re.compile(r"^ +| +$"), lambda _: ""),
    (re.compile(r" {2,}"), lambda _: " "),
    (re.compile(r"[a-z0-9@$!]+(?:\.[a-z]{2,})?"), lambda word: word if word.isalpha() else _read_leet(word)),
    (re.compile(rf"(?<=[{HAN}])[ .*_\-/\\|·•+^`丶]{{1,2}}(?=[{HAN}])"), lambda _: ""),
    (re.compile("|".join(_SPLIT)), _SPLIT.__getitem__),
    (re.compile(r"(\D)\1{3,}"), lambda run: run[:2]),
)
