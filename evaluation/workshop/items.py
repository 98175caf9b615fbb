"""What flows through the workshop."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ValidationError

from agent.post import Earlier, Post
from classifiers.categories import Category
from classifiers.identifiers import mask_identifiers
from evaluation.posts import has_label, is_checked, labels_of, post_of
from graph_schema.fields import Name, Text, first_fault
from readers.decoding import FileError
from readers.rows import Row, RowFile

_HEADINGS = {
    "thread": ("thread", "threadid", "主题"),
    "author": ("author", "authorid", "user", "作者", "用户"),
    "time": ("time", "createdat", "timestamp", "date", "时间", "发布时间"),
    "source": ("source",),
    "origin": ("origin",),
    "pick": ("pick",),
    "labelled_by": ("labelledby",),
    "rejected": ("rejected",),
    "support": ("support",),
}


def _year_first(value: Any) -> Any:
    """2024/3/5 8:01 is as plain as ISO 8601. 01/02/2024 is not, and is refused."""
    for shape in ("%Y/%m/%d %H:%M:%S", "%Y/%m/%d %H:%M", "%Y/%m/%d", "%Y年%m月%d日 %H:%M", "%Y年%m月%d日"):
        with suppress(ValueError):
            return datetime.strptime(str(value).strip(), shape)
    return value


class Item(BaseModel):
    text: Text
    parent: Text = ""
    thread: Name | None = None
    author: Name | None = None
    time: (
        Annotated[
            datetime,
            BeforeValidator(_year_first),
            AfterValidator(lambda at: at if at.tzinfo else at.replace(tzinfo=UTC)),
        ]
        | None
    ) = None
    source: str | None = None
    label: int | None = None
    categories: list[Category] = []
    support: bool = False
    """A reviewer offered its author support. The category of self-harm also covers urging others to it."""
    labelled_by: str | None = None
    checked: bool = True
    """False for what a machine made, until a person passes it."""
    origin: Text | None = None
    """The post that this one was made from. The two never part in a split."""
    pick: str | None = None
    """Why `fencun data pick` chose it."""
    rejected: int | None = None
    """The label that the agent gave, where a human overruled it."""

    @property
    def id(self) -> str:
        return hashlib.sha256(f"{self.parent}\n{self.text}".encode()).hexdigest()[:16]

    @property
    def post(self) -> Post:
        return Post(text=self.text, context=[Earlier(text=self.parent)] if self.parent else [])

    def masked(self, mask: Callable[[str], str] = mask_identifiers) -> "Item":
        """With no contact details, and a pseudonym for its author."""
        texts = {"text": mask(self.text), "parent": mask(self.parent), "origin": self.origin and mask(self.origin)}
        return self.model_copy(update={**texts, "author": self.author and Item(text=self.author).id[:8]})


def read_items(path: Path, column: str | None = None, encoding: str | None = None) -> list[Item]:
    return [_item(row) for row in RowFile(path, column, encoding)]


def write_lines(path: Path, rows: Iterable[BaseModel | dict[str, Any]]) -> int:
    """The file appears whole or not at all."""
    lines = list(_lines(rows))
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.part")
    partial.write_text("".join(lines), encoding="utf-8")
    partial.replace(path)
    return len(lines)


def _lines(rows: Iterable[BaseModel | dict[str, Any]]) -> Iterator[str]:
    for row in rows:
        content = row.model_dump(mode="json", exclude_defaults=True) if isinstance(row, BaseModel) else row
        yield json.dumps(content, ensure_ascii=False) + "\n"


def _item(row: Row) -> Item:
    post = post_of(row)
    fields = {
        name: row.fields[heading]
        for name, headings in _HEADINGS.items()
        for heading in reversed(headings)
        if row.fields.get(heading) not in (None, "")
    }
    if has_label(row):
        harmful, fields["categories"] = labels_of(row)
        fields["label"] = int(harmful)
    try:
        return Item(text=post.text, parent=post.parent, checked=is_checked(row), **fields)
    except ValidationError as error:
        hint = "; write it year first, as 2026-03-05 08:01" if error.errors()[0]["loc"][0] == "time" else ""
        raise FileError(f"{row.place}: {first_fault(error)}{hint}") from None
