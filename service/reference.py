"""Prints docs/reference.md, so that the manual cannot drift from the settings, commands and routes."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

import typer
from pydantic import BaseModel

from service.app import create_app
from service.cli import app
from service.policy.communities import Community
from service.settings import Settings

_HEAD = """# Reference

`scripts/reference` makes this page from the code. A running service describes every request and answer at `/docs`,
and `fencun COMMAND --help` describes every option."""


def reference() -> str:
    routes = (
        (f"`{method.upper()} {path}`", route.get("x-role", "none"), route.get("description", route["summary"]))
        for path, methods in create_app(Settings.model_construct()).openapi()["paths"].items()
        for method, route in methods.items()
    )
    settings = ((f"`FENCUN_{name.upper()}`", *rest) for name, *rest in _fields(Settings))
    community = ((f"`{name}`", *rest) for name, *rest in _fields(Community))
    sections = [
        _table("Settings", ("Variable", "Default", "Meaning"), settings),
        _table("Community settings", ("Setting", "Default", "Meaning"), community),
        _table("Commands", ("Command", "Does"), _commands(typer.main.get_command(app), "fencun")),
        _table("Routes", ("Route", "Role", "Does"), routes),
    ]
    return "\n\n".join([_HEAD, *sections]) + "\n"


def _fields(model: type[BaseModel]) -> Iterator[tuple[str, str, str]]:
    for name, field in model.model_fields.items():
        unset = field.default_factory or field.default in (None, {}, [])
        yield name, "" if unset else f"`{json.dumps(field.default).strip(chr(34))}`", field.description or ""


def _commands(command: Any, name: str) -> Iterator[tuple[str, str]]:
    if not hasattr(command, "commands"):
        yield f"`{name}`", command.help or ""
    for word, below in getattr(command, "commands", {}).items():
        yield from _commands(below, f"{name} {word}")


def _table(title: str, headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = (headings, ("---",) * len(headings), *rows)
    cells = ((" ".join(cell.split()).replace("|", r"\|") for cell in line) for line in lines)
    return f"## {title}\n\n" + "\n".join(f"| {' | '.join(line)} |" for line in cells)


if __name__ == "__main__":
    print(reference(), end="")
