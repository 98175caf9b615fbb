"""`fencun check`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from service.commands.options import Column, Community, Encoding, Model


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"


def check(
    context: typer.Context,
    text: Annotated[str | None, typer.Argument(help="One post. With neither this nor --file, stdin is read.")] = None,
    file: Annotated[
        Path | None, typer.Option(help="A table, JSON Lines, one post a line, or a platform's export.")
    ] = None,
    column: Column = None,
    output: Annotated[Format, typer.Option("--format", help="jsonl is one decision a line, in order.")] = Format.TABLE,
    encoding: Encoding = None,
    community: Community = "default",
    scene: Annotated[str | None, typer.Option(help="Such as gaming.")] = None,
    model: Model = None,
    report: Annotated[
        Path | None, typer.Option(help="Also write an HTML report of what would be done, and why.")
    ] = None,
) -> None:
    """Moderate a post or a file of posts, with no server. Nothing is stored."""
    if text is not None and file:
        raise typer.BadParameter("give a text or --file, not both")
    if text is None and not file and sys.stdin.isatty():
        raise typer.BadParameter("give a text, --file, or posts on stdin")
    if report and (not report.parent.is_dir() or report.is_dir() or (file and report.resolve() == file.resolve())):
        raise typer.BadParameter("--report must be another file than --file, in a folder that exists")
    from readers.rows import Row
    from service.commands.check_run import check_rows, rows_from
    from service.commands.shared import settings_of

    settings, shared = settings_of(context, model=model), {"community": community, "scene": scene}
    if text is not None and text != "-":
        check_rows(settings, [Row("the post", text, {})], output, shared, report, alone=True)
    else:
        with rows_from(file, column, encoding) as rows:
            check_rows(settings, rows, output, shared, report)
