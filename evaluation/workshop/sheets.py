"""Labelling on plain sheets, with no tool: one post a line, and a second file that lists only what is not fine."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from classifiers.categories import Category
from classifiers.training.labels import COLUMNS, UNSURE, text_key
from evaluation.workshop.items import Item, read_items, write_lines
from evaluation.workshop.labelling import HARD, OK, Vote
from readers.decoding import FileError, read_text

SUFFIX = ".labels"
_POSTS = "posts.jsonl"
_PER_SHEET, _LONGEST_PARENT = 250, 140


def write_sheets(items: Sequence[Item], folder: Path) -> list[str]:
    if any(folder.glob(f"*{SUFFIX}")):
        raise FileError(f"{folder} holds labels for other sheets; name another folder")
    write_lines(folder / _POSTS, (item.model_copy(update={"label": None, "categories": []}) for item in items))
    lines = [
        f"{number}| {_one_line(item.text)}"
        + (f" <<< {_one_line(item.parent)[:_LONGEST_PARENT]}" if item.parent else "")
        for number, item in enumerate(items, 1)
    ]
    starts = range(0, len(lines), _PER_SHEET)
    for sheet, start in enumerate(starts, 1):
        (folder / f"{sheet:03}.txt").write_text("\n".join(lines[start : start + _PER_SHEET]) + "\n", encoding="utf-8")
    return [f"{len(starts)} sheets", _POSTS]


def read_sheet_votes(paths: Iterable[Path]) -> Iterator[Vote]:
    """`007.labels` answers sheet 7, and `007.mei.labels` is another reader's answer to it."""
    posts: dict[Path, list[Item]] = {}
    for path in paths:
        sheet, _, reader = path.stem.partition(".")
        if not sheet.isdecimal():
            raise FileError(f"{path} must be named after its sheet, as 007{SUFFIX} or 007.NAME{SUFFIX}")
        if path.parent not in posts:
            posts[path.parent] = read_items(path.with_name(_POSTS))
        first = (int(sheet) - 1) * _PER_SHEET
        items = dict(enumerate(posts[path.parent][first : first + _PER_SHEET], first + 1))
        labels = _read_labels(path, items)
        yield from (
            (item, f"{path.parent}/{reader}", labels.get(number, frozenset([OK]))) for number, item in items.items()
        )


def write_hashed(votes: Iterable[Vote], path: Path) -> None:
    """Every reading, with no text: a file that can be shared, and that a training recipe can name."""
    readings: defaultdict[tuple[str, str, str], list[str]] = defaultdict(list)
    for item, _, chosen in votes:
        readings[item.source or "", text_key(item.text), item.pick or ""].append(
            UNSURE if HARD in chosen else ",".join(sorted(chosen))
        )
    rows = [COLUMNS, *sorted((*post, "|".join(labels)) for post, labels in readings.items())]
    path.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")


def _read_labels(path: Path, items: dict[int, Item]) -> dict[int, frozenset[str]]:
    labels: dict[int, frozenset[str]] = {}
    for place, line in enumerate(read_text(path).splitlines(), 1):
        number, *named = re.split(r"[\s,;|:，、]+", line.strip().lower().strip(",;"))
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        if not number.isdecimal() or int(number) not in items:
            raise FileError(f"{path}, line {place}: {number} is not the number of a post on this sheet")
        if not named or not set(named) <= {OK, UNSURE, *Category}:
            raise FileError(f"{path}, line {place}: the labels must be among {', '.join([OK, UNSURE, *Category])}")
        labels[int(number)] = labels.get(int(number), frozenset()) | {
            HARD if name == UNSURE else name for name in named
        }
    return labels


def _one_line(text: str) -> str:
    return " ⏎ ".join(line for line in text.splitlines() if line.strip())
