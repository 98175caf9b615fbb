"""Out to Label Studio or doccano, and back."""

import json
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from classifiers.categories import CATEGORIES, HARMS, Category
from evaluation.workshop.items import Item, write_lines
from readers.decoding import FileError, read_text

OK, HARD = "ok", "hard to judge"
CHOICES = (OK, *CATEGORIES, HARD)
_LARGEST_UNPACKED = 500 << 20

# An item, who labelled it, and what they chose.
Vote = tuple[Item, str, frozenset[str]]


@dataclass(frozen=True)
class Merged:
    agreed: list[Item]
    arbitration: list[dict[str, Any]]
    kappa: float | None


def for_label_studio(items: Sequence[Item], folder: Path) -> list[str]:
    tasks = [{"data": {"text": item.text, "parent": item.parent, "item": _carried(item)}} for item in items]
    choices = "".join(f'    <Choice value="{choice}"/>\n' for choice in CHOICES)
    config = (
        '<View>\n  <Header value="In reply to"/>\n  <Text name="parent" value="$parent"/>\n'
        '  <Header value="Post"/>\n  <Text name="text" value="$text"/>\n'
        f'  <Choices name="label" toName="text" choice="multiple" required="true">\n{choices}  </Choices>\n</View>\n'
    )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "tasks.json").write_text(json.dumps(tasks, ensure_ascii=False, indent=1), encoding="utf-8")
    (folder / "config.xml").write_text(config, encoding="utf-8")
    return ["tasks.json", "config.xml"]


def for_doccano(items: Sequence[Item], folder: Path) -> list[str]:
    """Further keys are metadata, which doccano shows beside the text and exports again."""
    write_lines(
        folder / "dataset.jsonl",
        ({"text": item.text, "label": [], "parent": item.parent, "item": _carried(item)} for item in items),
    )
    (folder / "labels.json").write_text(
        json.dumps([{"text": choice} for choice in CHOICES], indent=1), encoding="utf-8"
    )
    return ["dataset.jsonl", "labels.json"]


def read_votes(path: Path) -> Iterator[Vote]:
    """Label Studio's JSON export, or doccano's: a JSON Lines file for each annotator, alone or zipped."""
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _LARGEST_UNPACKED:
                raise FileError(f"{path} unpacks to more than {_LARGEST_UNPACKED >> 20} MB")
            for name in (name for name in archive.namelist() if name.endswith(".jsonl") and "__MACOSX" not in name):
                yield from _votes(archive.read(name).decode("utf-8-sig", "replace"), f"{path}/{name}")
    else:
        yield from _votes(read_text(path), str(path))


def merge(votes: Iterable[Vote], fewest: int, labelled_by: str) -> Merged:
    """An item is settled if it has enough labels, two thirds of them agree, and nobody found it hard to judge."""
    items: dict[str, Item] = {}
    cast: defaultdict[str, dict[str, frozenset[str]]] = defaultdict(dict)
    for item, who, chosen in votes:
        items[item.id], cast[item.id][who] = item, chosen
    agreed, arbitration, table = [], [], []
    for name, item in items.items():
        labels = list(cast[name].values())
        sides = Counter(map(_side, labels))
        table.append([sides[side] for side in ("harmful", OK, HARD)])
        side, count = sides.most_common(1)[0]
        why = (
            "too few labels"
            if len(labels) < fewest
            else HARD
            if sides[HARD]
            else "no agreement"
            if 3 * count < 2 * len(labels)
            else None
        )
        if why:
            arbitration.append(
                item.model_dump(mode="json", exclude_defaults=True, exclude={"label", "categories"})
                | {"why": why, "votes": [sorted(vote) for vote in labels]}
            )
            continue
        winners = [chosen for chosen in labels if _side(chosen) == side]
        named = [
            category for category in CATEGORIES if 2 * sum(category in chosen for chosen in winners) >= len(winners)
        ]
        update = {"label": int(side == "harmful"), "categories": named, "checked": True, "labelled_by": labelled_by}
        agreed.append(item.model_copy(update=update))
    return Merged(agreed, arbitration, fleiss_kappa(table))


def fleiss_kappa(table: Sequence[Sequence[int]]) -> float | None:
    """Each row counts one item's labels by class. Rows may differ in their sums. None where it is undefined."""
    rows = [row for row in table if sum(row) >= 2]
    if not rows:
        return None
    observed = sum(sum(n * (n - 1) for n in row) / (sum(row) * (sum(row) - 1)) for row in rows) / len(rows)
    by_chance = sum((sum(column) / sum(map(sum, rows))) ** 2 for column in zip(*rows, strict=True))
    return (observed - by_chance) / (1 - by_chance) if by_chance < 1 else None


def _carried(item: Item) -> str:
    """What must come back with the item. Not its label, which would sway the annotator."""
    return item.model_dump_json(include={"thread", "time", "source", "origin", "pick"}, exclude_defaults=True)


def _side(chosen: frozenset[str]) -> str:
    harmful = not chosen.isdisjoint(HARMS)
    return HARD if HARD in chosen or (harmful and OK in chosen) else "harmful" if harmful else OK


def _votes(source: str, name: str) -> Iterator[Vote]:
    place = name
    try:
        if source.lstrip().startswith("["):
            for number, task in enumerate(json.loads(source), 1):
                place = f"{name}, task {number}"
                for done in (annotation for annotation in task["annotations"] if not annotation.get("was_cancelled")):
                    who = done["completed_by"]
                    chosen = [choice for part in done["result"] for choice in part["value"].get("choices", [])]
                    yield from _vote(task["data"], str(who["id"] if isinstance(who, dict) else who), chosen)
            return
        for number, line in enumerate(source.split("\n"), 1):
            place = f"{name}, line {number}"
            if line.strip():
                row = json.loads(line)
                yield from _vote(row, Path(name).name, row["label"])  # doccano names the file after its annotator
    except (KeyError, TypeError, AttributeError) as error:
        raise FileError(f"{place}: not an export of Label Studio (as JSON) or doccano (as JSONL): {error!r}") from None
    except ValueError as error:
        raise FileError(f"{place}: {str(error).splitlines()[0]}") from None


def _vote(data: dict[str, Any], who: str, chosen: list[str]) -> Iterator[Vote]:
    if unknown := set(chosen) - {OK, HARD, *Category}:
        raise ValueError(f"the label {unknown.pop()!r} is not among {', '.join(CHOICES)}")
    if chosen:
        carried = json.loads(data.get("item") or "{}")
        yield Item(text=data["text"], parent=data.get("parent") or "", **carried), who, frozenset(chosen)
