"""Read a recipe's sources into examples."""

import glob
import html
import random
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel

from classifiers.categories import CATEGORIES, Category
from classifiers.training.examples import Example, fully_labelled
from classifiers.training.placeholders import refill
from classifiers.training.recipe import RecipeError, Source, read_lines

_DEV_SHARE = 0.08
# A file with no blank lines must not be held out whole.
_LARGEST_GROUP = 25
# Past this length the label may be about words that the encoder's window never reaches.
_LONGEST_HARMFUL = 520


class _Public(BaseModel):
    text: str
    label: Literal[0, 1]
    categories: list[Category] = []


@dataclass(frozen=True)
class Pool:
    """One source's examples, shuffled."""

    source: Source
    train: list[Example]
    dev: list[Example]

    def draw(self, round_index: int) -> list[Example]:
        start = sum(self.source.rows[:round_index])
        count = sum(self.source.rows[round_index : round_index + 1])
        return [self.train[at % len(self.train)] for at in range(start, start + count)]


def read_pool(source: Source, folder: Path, seed: int) -> Pool:
    paths = sorted(map(Path, glob.glob(source.files, root_dir=folder)))
    if not paths:
        raise RecipeError(f"the recipe needs {source.files}, which is not in {folder}")
    rng = random.Random(f"{seed}/{source.files}")
    examples: list[Example] = []
    for path in paths:
        if source.format == "public":
            examples += _read_public(folder / path, source, rng)
        else:
            examples += {"written": read_written, "lexicon": _read_lexicon}[source.format](folder / path)
    rng.shuffle(examples)
    return Pool(source, [e for e in examples if not e.dev], [e for e in examples if e.dev])


def held_out(key: str, share: float = _DEV_SHARE) -> bool:
    """Decided by content, so that a row keeps its side when files grow."""
    return zlib.crc32(key.encode(errors="replace")) % 1000 < share * 1000


def read_written(path: Path, decoded: str | None = None) -> Iterator[Example]:
    """The format is in written/README.md."""
    group = ""
    for number, line in enumerate((decoded or path.read_text(encoding="utf-8-sig")).splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            group = ""
            continue
        labels, _, post = line.partition(" | ")
        marked, _, parent = post.replace("\\n", "\n").partition(" <<< ")
        try:
            risk, categories = fully_labelled(labels.split(","))
        except ValueError as error:
            raise RecipeError(f"{path}, line {number}: {error}") from None
        if not group or number % _LARGEST_GROUP == 0:
            group = marked
        marks = enumerate(re.finditer("⟦[^⟦⟧]+⟧", marked))
        spans = tuple((mark.start() - 2 * index, mark.end() - 2 * index - 2) for index, mark in marks)
        yield Example(re.sub("[⟦⟧]", "", marked), risk, categories, parent, spans, held_out(group))


def _read_lexicon(path: Path) -> Iterator[Example]:
    for entry in yaml.load(path.read_text(encoding="utf-8-sig"), yaml.BaseLoader)["slang"]:
        for sense in entry["senses"]:
            for labels, texts in sense["examples"].items():
                risk, categories = fully_labelled(labels.split("+"))
                yield from (Example(text, risk, categories) for text in texts)


def _read_public(path: Path, source: Source, rng: random.Random) -> Iterator[Example]:
    rows = [row for row in read_lines(path, _Public) if row.get("split") != "test"]
    has_dev = any(row.get("split") == "dev" for row in rows)
    for row in rows:
        if not all(_has(row, *rule) for rule in source.only.items()):
            continue
        if any(_has(row, *rule) for rule in source.without.items()):
            continue
        spans = tuple((start, end) for start, end in row.get("spans") or ())
        text = row["text"] if spans else refill(html.unescape(row["text"]), rng, split=row.get("pretokenised", False))
        if not text.strip() or (row["label"] and len(text.encode()) > _LONGEST_HARMFUL):
            continue
        parent = (row.get("parent") or "") if rng.random() < source.parents else ""
        dev = row.get("split") == "dev" if has_dev else held_out(row["text"])
        yield Example(text, source.risk[row["label"]], _categories(row, source), parent, spans, dev)


def _has(row: dict[str, Any], field: str, values: list[str | int]) -> bool:
    value = row.get(field)
    return any(item in values for item in (value if isinstance(value, list) else [value]))


def _categories(row: dict[str, Any], source: Source) -> dict[Category, float]:
    present = [Category(name) for name in row.get("categories", ())] or (source.harm if row["label"] else [])
    absent = {category: 0.0 for category in CATEGORIES if category not in source.unknown}
    return absent | dict.fromkeys(present, source.risk[1] or 1.0)
