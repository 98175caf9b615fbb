"""What commands share."""

import tempfile
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer
from pydantic import ValidationError
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from sqlalchemy import Connection

from classifiers.folder import ModelError
from classifiers.training.recipe import RecipeError
from graph_schema.fields import first_fault
from graph_schema.graph import GraphUnavailable
from graph_schema.policy_file import PolicyError
from graph_schema.slang import Entry
from graph_schema.starter import starter_slang
from readers.decoding import FileError
from service.errors import Problem, SetupError
from service.policy.versions import in_force
from service.settings import Settings, load_settings
from service.storage.database import is_new, open_database

if TYPE_CHECKING:
    from service.runtime import Runtime

# Nothing that is printed is read as markup: much of it is users' text.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True, soft_wrap=True)


def one_line(error: Exception) -> str:
    """The message for an error that the user can act on. Any other error is raised again."""
    if isinstance(error, SetupError | Problem | RecipeError | ModelError | FileError | PolicyError):
        return str(error)
    if isinstance(error, GraphUnavailable):
        return f"Neo4j does not answer: {str(error).splitlines()[0]}"
    if isinstance(error, ValidationError):
        return first_fault(error)
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    raise error


def settings_of(context: typer.Context, **flags: Any) -> Settings:
    return load_settings(context.find_root().obj, **flags)


@contextmanager
def transaction(context: typer.Context, *, writes: bool = True) -> Iterator[Connection]:
    with closing(open_database(settings_of(context))) as database, database.transaction(writes=writes) as connection:
        yield connection


def slang_of(context: typer.Context, community: str) -> list[Entry]:
    """The lexicon, with the community's own entries in place of those for the same terms."""
    with transaction(context, writes=False) as connection:
        own = {entry.term: entry for entry in in_force(connection, community).slang}
    return [*(entry for entry in starter_slang() if entry.term not in own), *own.values()]


@asynccontextmanager
async def borrowed_runtime(settings: Settings) -> AsyncIterator["Runtime"]:
    """The agent as configured, with the stored rules if there are any. It leaves no database or cache entry behind."""
    from service.runtime import open_runtime

    with tempfile.TemporaryDirectory() as scratch:
        changes: dict[str, Any] = {"redis_url": None, "neo4j_url": None}
        if is_new(settings):
            changes["data_dir"] = Path(scratch)
        async with open_runtime(settings.model_copy(update=changes)) as runtime:
            yield runtime


def progress_bar() -> Progress:
    """On stderr, and only at a terminal."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=err, transient=True, redirect_stdout=out.is_terminal, disable=not err.is_terminal)


def print_table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    table = Table(*headings, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(printable("" if cell is None else str(cell)) for cell in row))
    (out if out.is_terminal else Console(markup=False, emoji=False, width=400)).print(table)


def printable(text: str) -> str:
    """The text on one line, with no terminal control characters."""
    return "".join(char if char.isprintable() else " " for char in text)
