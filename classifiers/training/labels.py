"""Labels for real posts. The posts are other people's, so a label file names each by a hash of its text."""

import csv
import hashlib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from statistics import fmean
from typing import Any

from pydantic import BaseModel

from classifiers.categories import HARMS
from classifiers.training.examples import Example, fully_labelled, held_out
from classifiers.training.recipe import RecipeError, read_lines

UNSURE = "unsure"
COLUMNS = ("source", "sha256", "pick", "labels")
# A random post teaches little, but only random posts show what real traffic is like.
_HELD_OUT_OF_RANDOM, _HELD_OUT_OF_PICKED = 0.7, 0.12


class _Post(BaseModel):
    text: str
    lang: str


def text_key(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


@lru_cache(maxsize=16)
def read_labels(path: Path, data: Path) -> list[tuple[dict[str, Any], Example]]:
    """Each post as an example, with the fields that a recipe can choose by. The format is in labels/README.md."""
    posts: dict[str, dict[str, dict[str, Any]]] = {}
    rows = []
    with path.open(encoding="utf-8-sig", newline="") as file:
        for number, row in enumerate(csv.DictReader(file, delimiter="\t"), 2):
            try:
                source, key, pick, labels = (row[column] for column in COLUMNS)
                if source not in posts:
                    posts[source] = {text_key(post["text"]): post for post in read_posts(data, source)}
                post = posts[source][key]
                example = _example(post, pick, labels)
            except (KeyError, AttributeError, ValueError) as error:
                raise RecipeError(f"{path}, line {number}: no such column, post or label: {error}") from None
            verdict = "harmful" if example.risk == 1 else "fine" if example.risk == 0 else UNSURE
            rows.append(({"source": source, "pick": pick, "lang": post["lang"], "verdict": verdict}, example))
    return rows


def read_posts(
    data: Path, source: str = "*", folders: tuple[str, ...] = ("unlabelled", "train")
) -> Iterator[dict[str, Any]]:
    for folder in folders:
        for path in sorted((data / folder).glob(f"{source}.jsonl*")):
            yield from read_lines(path, _Post)


def is_held_out(post: dict[str, Any], pick: str) -> bool:
    """By thread: the answers to one post stay on one side."""
    return held_out(
        post.get("parent") or post["text"], _HELD_OUT_OF_RANDOM if pick == "random" else _HELD_OUT_OF_PICKED
    )


def _example(post: dict[str, Any], pick: str, labels: str) -> Example:
    """Several readings are averaged. Swearing was not labelled, and an unsure reading names no category."""
    readings = labels.split("|")
    sure = [fully_labelled(reading.split(",")) for reading in readings if UNSURE not in reading]
    risk = fmean([risk for risk, _ in sure] + [0.5] * (len(readings) - len(sure)))
    categories = {harm: risk * any(named[harm] for _, named in sure) for harm in HARMS}
    if risk and not any(categories.values()):
        categories = {}
    return Example(post["text"], risk, categories, post.get("parent") or "", dev=is_held_out(post, pick))
