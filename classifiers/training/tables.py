"""What is known about Chinese characters and emoji, for building the vocabulary and disguising posts."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, Field

from classifiers.normalise import HAN, normalise
from classifiers.tokens import Sounds
from classifiers.training.recipe import read_lines


class _Split(BaseModel):
    char: str
    splits: list[list[str]] = Field(min_length=1)


class _Emoji(BaseModel):
    emoji: str
    name: str
    keywords: list[str]


@dataclass(frozen=True)
class Tables:
    splits: dict[str, str] = field(default_factory=dict)
    """A character, and the two parts that it can be typed as."""
    emoji: dict[str, str] = field(default_factory=dict)
    """An emoji, and its shortest Chinese name."""


def read_tables(folder: Path) -> Tables:
    splits = {row["char"]: "".join(row["splits"][-1]) for row in read_lines(folder / "chaizi.jsonl", _Split)}
    emoji = {}
    for row in read_lines(folder / "emoji_zh.jsonl", _Emoji):
        symbol = normalise(row["emoji"]).text
        names = [name for name in (*row["keywords"], row["name"]) if name in row["name"] and name != "脸"]
        names = [name for name in names if re.fullmatch(f"[{HAN}]+", name)]
        if len(symbol) == 1 and symbol >= "\u2600" and names:
            emoji[symbol] = min(names, key=len)
    return Tables({char: parts for char, parts in splits.items() if len(parts) == 2}, emoji)


def build_sounds() -> Sounds:
    import wordfreq  # of the `train` extra, which disguising a post does not need
    from pypinyin import lazy_pinyin

    frequency: defaultdict[str, float] = defaultdict(float)
    for word, share in wordfreq.get_frequency_dict("zh").items():
        for char in word:
            frequency[char] += share
    sounds: defaultdict[str, str] = defaultdict(str)
    for char in sorted(map(chr, range(0x4E00, 0x9FA6)), key=lambda char: -frequency[char]):
        (syllable,) = lazy_pinyin(char)
        if syllable.isascii() and normalise(char).text == char:
            sounds[syllable] += char
    return dict(sounds)


def syllables(sounds: Sounds) -> dict[str, str]:
    return {char: syllable for syllable, chars in sounds.items() for char in chars}
