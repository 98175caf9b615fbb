"""Prints docs/reference.md, so that the manual cannot drift from the settings, commands, routes and metrics."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

import typer
from pydantic import BaseModel
from sqlalchemy import NullPool, create_engine

from agent.runtime.metrics import REGISTRY
from evaluation.alignment import Reading
from service.app import create_app
from service.auditing.history import add_run
from service.cli import app
from service.monitoring.recorded import database_up, recorded
from service.policy.communities import Community
from service.policy.presets import PRESETS
from service.settings import Settings
from service.storage.tables import metadata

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
        _table("Presets", ("Preset", "`scene`", "`categories`"), _presets()),
        _table("Commands", ("Command", "Does"), _commands(typer.main.get_command(app), "fencun")),
        _table("Routes", ("Route", "Role", "Does"), routes),
        _table("Metrics", ("Metric", "Type", "Meaning"), sorted(_metrics())),
    ]
    return "\n\n".join([_HEAD, *sections]) + "\n"


def _fields(model: type[BaseModel]) -> Iterator[tuple[str, str, str]]:
    for name, field in model.model_fields.items():
        unset = field.default_factory or field.default in (None, {}, [])
        yield name, "" if unset else f"`{json.dumps(field.default).strip(chr(34))}`", field.description or ""


def _presets() -> Iterator[tuple[str, str, str]]:
    for name, sets in PRESETS.items():
        actions = ", ".join(f"`{category}: {action}`" for category, action in sets["categories"].items())
        yield f"`{name}`", f"`{sets['scene']}`" if sets["scene"] else "", actions


def _metrics() -> Iterator[tuple[str, str, str]]:
    """The gauges are read from a scratch database. It holds an audit run, since one gauge is absent until then."""
    engine = create_engine("sqlite://", poolclass=NullPool)
    with engine.begin() as connection:
        metadata.create_all(connection)
        add_run(connection, "any", {"any": Reading(0, 0)})
        collectors = REGISTRY, database_up(True), recorded(connection)
    for family in (family for collector in collectors for family in collector.collect()):
        yield f"`{family.name}{'_total' if family.type == 'counter' else ''}`", family.type, family.documentation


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
