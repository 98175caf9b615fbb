"""Rows as posts, and the posts' way through the agent."""

import asyncio
import re
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from agent.post import Post
from classifiers.categories import HARMS, Category
from classifiers.training.sources import read_written
from graph_schema.fields import first_fault
from readers.decoding import FileError, read_text
from readers.rows import Row, RowFile

Item = TypeVar("Item")
Result = TypeVar("Result")

_HARMFUL = frozenset(["1", "1.0", "true", "yes", "remove", "removed", "fold", "harmful", "违规", "删除", "是"])
_INNOCENT = frozenset(["0", "0.0", "false", "no", "allow", "allowed", "ok", "notice", "正常", "不违规", "通过", "否"])
_SUPPORT = frozenset(["support", "帮助", "求助"])
_OPTIONAL_COLUMNS = {"scene": "scene", "title": "title", "authorid": "author_id", "authorname": "author_name"}
_LABEL_HEADINGS = ("label", "标签", "action", "结果")


def post_of(row: Row, **defaults: Any) -> Post:
    """A row may also have a `parent`, `scene`, `title`, `author_id` and `author_name`.

    In JSON it may have a `context`, as the API takes it.
    """
    fields = defaults | {"text": row.text}
    fields |= {
        name: row.fields[key] for key, name in _OPTIONAL_COLUMNS.items() if row.fields.get(key) not in (None, "")
    }
    if isinstance(context := row.fields.get("context"), list):
        fields["context"] = context
    elif isinstance(parent := row.fields.get("parent"), str) and parent:
        fields["context"] = [{"text": parent}]
    try:
        return Post.model_validate(fields)
    except ValidationError as error:
        raise FileError(f"{row.place}: {first_fault(error)}") from None


def labelled_rows(path: Path, column: str | None = None, encoding: str | None = None) -> list[Row]:
    """A file's rows, each known to have a label. The written examples' own format is read too.

    Of a platform's export, the posts that still wait for a decision are left out.
    """
    if path.suffix == ".txt" and re.match(r"(?:(?:#.*)?\r?\n)*[a-z_,]+ \| ", text := read_text(path, encoding)):
        fields = (
            {
                "label": int(example.harmful),
                "categories": [name for name, on in example.categories.items() if on],
                "parent": example.parent,
                "text": example.text,
            }
            for example in read_written(path, text)
        )
        rows = [Row(str(path), str(record["text"]), record) for record in fields]
    else:
        rows = [row for row in RowFile(path, column, encoding) if not row.fields.get("undecided")]
    if not rows:
        raise FileError(f"{path} holds no posts")
    for row in rows:
        labels_of(row)
        spans_of(row)
    return rows


def spans_of(row: Row) -> set[int]:
    """The places of the marked characters, from pairs, objects with `start` and `end`, or the places themselves."""
    marked: set[int] = set()
    for span in spans if isinstance(spans := row.fields.get("spans"), list) else []:
        match span:
            case [int(start), int(end)] | {"start": int(start), "end": int(end)}:
                marked.update(range(max(start, 0), min(end, len(row.text))))
            case int(place):
                marked.add(place)
            case _:
                raise FileError(f"{row.place}: spans must be [start, end] pairs")
    return marked


def is_checked(row: Row) -> bool:
    """False for what a machine made and no person has passed."""
    return str(row.fields.get("checked")).strip().lower() not in ("false", "no", "0", "0.0", "否")


def has_label(row: Row) -> bool:
    return any(row.fields.get(name) not in (None, "") for name in _LABEL_HEADINGS)


def labels_of(row: Row) -> tuple[bool, list[Category]]:
    """Whether the row is harmful, and its categories if it names any. A label may itself be a list of categories."""
    given = next((row.fields[name] for name in _LABEL_HEADINGS if name in row.fields), None)
    if given is None:
        raise FileError(f"{row.place}: there is no label; add a `label` column with 1 for harmful and 0 for not")
    label = str(given).strip().lower()
    if label in _SUPPORT:
        return True, [Category.SELF_HARM]
    known = label in _HARMFUL or label in _INNOCENT
    named = (row.fields.get("categories") or []) if known else label
    try:
        names = named if isinstance(named, list) else str(named).replace(";", ",").split(",")
        categories = [Category(str(name).strip().lower()) for name in names]
    except ValueError:
        what = f"the categories {named!r} are not all" if known else f"the label {given!r} is not 0, 1 or"
        raise FileError(f"{row.place}: {what} among {', '.join(Category)}") from None
    return label in _HARMFUL or (not known and not set(categories).isdisjoint(HARMS)), categories


async def in_order(
    work: Callable[[Item], Awaitable[Result]], items: Iterable[Item], at_once: int = 128
) -> AsyncIterator[tuple[Item, Result]]:
    """Each item with its result, in the items' order, holding only `at_once` of them at a time."""
    running: deque[tuple[Item, asyncio.Future[Result]]] = deque()
    try:
        for item in items:
            running.append((item, asyncio.ensure_future(work(item))))
            if len(running) >= at_once:
                yield running[0][0], await running.popleft()[1]
        while running:
            yield running[0][0], await running.popleft()[1]
    finally:
        for _, task in running:
            task.cancel()
