"""Read a recipe's sources into examples."""

import glob
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from classifiers.categories import CATEGORIES, Category
from classifiers.training.examples import Example, fully_labelled, held_out
from classifiers.training.labels import read_labels
from classifiers.training.placeholders import refill
from classifiers.training.recipe import Recipe, RecipeError, Source, read_lines

# A file with no blank lines must not be held out whole.
_LARGEST_GROUP = 25
# Past this length the label may be about words that the encoder's window never reaches.
_LONGEST_HARMFUL = 520


class _Public(BaseModel):
    text: str
    label: Literal[0, 1] | None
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


def read_pools(recipe: Recipe, folder: Path, data: Path, lexicon: Sequence[Example]) -> list[Pool]:
    """`folder` is the recipe's. A post that any source holds out is trained on by none."""
    read = [_read_source(source, folder, data, lexicon, recipe.seed) for source in recipe.sources]
    dev = {example.text for examples in read for example in examples if example.dev}
    return [
        Pool(source, [row for row in examples if row.text not in dev], [row for row in examples if row.dev])
        for source, examples in zip(recipe.sources, read, strict=True)
    ]


def _read_source(source: Source, folder: Path, data: Path, lexicon: Sequence[Example], seed: int) -> list[Example]:
    rng = random.Random(f"{seed}/{source.files}")
    if source.format == "lexicon":
        return rng.sample(lexicon, len(lexicon))
    root = data / "train" if source.format == "public" else folder
    paths = [root / name for name in sorted(glob.glob(source.files, root_dir=root))]
    if not paths:
        raise RecipeError(f"the recipe needs {source.files}, which is not in {root}")
    examples: list[Example] = []
    for path in paths:
        if source.format == "public":
            examples += _read_public(path, source, rng)
        elif source.format == "labels":
            examples += (example for fields, example in read_labels(path, data) if _is_wanted(fields, source))
        else:
            names = source.format == "names"  # few, and their threshold needs enough of them held out
            examples += (
                replace(row, is_name=True, dev=held_out(row.text, 0.2)) if names else row for row in read_written(path)
            )
    rng.shuffle(examples)
    return examples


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


def _read_public(path: Path, source: Source, rng: random.Random) -> Iterator[Example]:
    rows = [row for row in read_lines(path, _Public) if row.get("split") != "test"]
    has_dev = any(row.get("split") == "dev" for row in rows)
    for row in rows:
        if row["label"] is None or not _is_wanted(row, source):
            continue
        spans = tuple((start, end) for start, end in row.get("spans") or ())
        text = row["text"] if spans else refill(row["text"], rng, split=row.get("pretokenised", False))
        if not text.strip() or (row["label"] and len(text.encode()) > _LONGEST_HARMFUL):
            continue
        parent = (row.get("parent") or "") if rng.random() < source.parents else ""
        dev = row.get("split") == "dev" if has_dev else held_out(row["text"])
        yield Example(text, source.risk[row["label"]], _categories(row, source), parent, spans, dev)


def _is_wanted(row: dict[str, Any], source: Source) -> bool:
    kept = all(_has(row, *rule) for rule in source.only.items())
    return kept and not any(_has(row, *rule) for rule in source.without.items())


def _has(row: dict[str, Any], field: str, values: list[str | int]) -> bool:
    value = row.get(field)
    return any(item in values for item in (value if isinstance(value, list) else [value]))


def _categories(row: dict[str, Any], source: Source) -> dict[Category, float]:
    present = [Category(name) for name in row.get("categories", ())] or (source.harm if row["label"] else [])
    absent = {category: 0.0 for category in CATEGORIES if category not in source.unknown}
    return absent | dict.fromkeys(present, source.risk[1] or 1.0)
