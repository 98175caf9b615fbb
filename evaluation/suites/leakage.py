"""Whether a suite's posts were among those that the model or the agent learned from."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from classifiers.near_duplicates import NearCopies
from classifiers.training.recipe import WRITTEN
from classifiers.training.sources import read_written
from evaluation.reports.report import Cells
from evaluation.suites.items import PostItem
from graph_schema.starter import starter_pack, starter_slang
from readers.rows import RowFile


def learned_from(files: Sequence[Path]) -> Iterator[tuple[str, str]]:
    """Each text with its source: all that ships with Fencun, and the user's training files."""
    for path in files:
        yield from ((row.place, row.text) for row in RowFile(path))
    for path in sorted((WRITTEN / "train").rglob("*.txt")):
        yield from ((path.name, example.text) for example in read_written(path))
    for entry in starter_slang():
        examples = (text for sense in entry.senses for texts in sense.examples.values() for text in texts)
        yield from ((f"the lexicon's {entry.term}", text) for text in examples)
    yield from (("the starter pack", case.text) for case in starter_pack().cases)


def leaks(items: Sequence[PostItem], texts: Iterable[tuple[str, str]]) -> list[Cells]:
    """The items that have a near-copy among the texts."""
    index, found = NearCopies(), dict[int, Cells]()
    for at, item in enumerate(items):
        index.add(str(at), item.text)
    for source, text in texts:
        for at in map(int, index.find(text)):
            found.setdefault(at, {"id": items[at].id, "post": items[at].text, "near-copy": text, "in": source})
    return list(found.values())
