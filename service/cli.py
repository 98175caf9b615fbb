"""The `fencun` command."""

import io
import os
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from service.commands import (
    access,
    check,
    connect,
    data,
    database,
    doctor,
    evaluate,
    explain,
    history,
    llm,
    policy,
    serve,
    train,
)

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(check.check)
app.command()(explain.explain)
app.command()(serve.demo)
app.command()(train.train)
app.command()(doctor.doctor)
app.add_typer(connect.connect, name="connect")
app.add_typer(access.keys, name="keys")
app.add_typer(access.users, name="users")
app.add_typer(policy.policy, name="policy")
app.add_typer(policy.graph, name="graph")
app.add_typer(database.database, name="db")
app.add_typer(history.history, name="history")
app.add_typer(data.data, name="data")
app.add_typer(llm.llm, name="llm")
app.add_typer(evaluate.evaluate, name="eval")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"fencun {version('fencun')}")
        raise typer.Exit


@app.callback()
def options(
    context: typer.Context,
    config: Annotated[Path | None, typer.Option(help="A TOML file of settings.")] = None,
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Fencun (分寸): moderation for Chinese and English communities."""
    context.obj = config


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows would otherwise refuse Chinese
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
    except BrokenPipeError:  # as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        from service.commands.shared import one_line

        sys.exit(f"fencun: {one_line(error)}")
