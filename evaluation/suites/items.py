"""A suite's items, from the set that ships with it or from a user's file of the same columns."""

import random
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from agent.post import Earlier, Post
from graph_schema.fields import Name, Prose, Text, first_fault
from readers.decoding import FileError
from readers.rows import RowFile, heading

SETS = Path(__file__).parents[1] / "sets"

# Takes a stage's name and size, and returns a callback to call as each piece is done.
Progress = Callable[[str, int], Callable[[], None]]


def _split(value: Any) -> Any:
    return [part.strip() for part in re.split("[,;|，；]", value) if part.strip()] if isinstance(value, str) else value


# In a table, separated by commas or semicolons.
Names = Annotated[list[Name], BeforeValidator(_split)]
lower_case = BeforeValidator(lambda value: str(value).strip().lower())


class Item(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    id: Name


class PostItem(Item):
    text: Prose
    parent: Text = ""
    scene: Name | None = None

    def post(self, community: str) -> Post:
        context = [Earlier(text=self.parent)] if self.parent else []
        return Post(text=self.text, scene=self.scene, community=community, context=context)

    def shown(self) -> dict[str, str]:
        """For a prompt."""
        return {"scene": self.scene or "", "replying_to": self.parent, "post": self.text}


ItemT = TypeVar("ItemT", bound=Item)
T = TypeVar("T")


def read_items(kind: type[ItemT], path: Path, column: str | None = None, encoding: str | None = None) -> list[ItemT]:
    """An item with no id gets its number."""
    items = []
    for number, row in enumerate(RowFile(path, column, encoding), 1):
        cells = {name: row.fields.get(heading(name)) for name in kind.model_fields}
        given = {name: cell for name, cell in cells.items() if cell not in (None, "")}
        try:
            items.append(kind.model_validate({"id": number, **given, "text": row.text}))
        except ValidationError as error:
            raise FileError(f"{row.place}: {first_fault(error)}") from None
    if not items:
        raise FileError(f"{path} holds no items")
    return items


def sampled(items: Sequence[T], size: int | None) -> list[T]:
    """A repeatable sample. A larger sample contains every smaller one, so that saved answers can be reused."""
    order = list(range(len(items)))
    random.Random(0).shuffle(order)
    return [items[at] for at in sorted(order[:size])]


def no_progress(stage: str, size: int) -> Callable[[], None]:
    return lambda: None
