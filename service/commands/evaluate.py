"""`fencun eval`."""

from pathlib import Path
from typing import Annotated

import typer

from service.commands.options import Column, Community, Encoding, Model

evaluate = typer.Typer(no_args_is_help=True, help="Measure the agent.")


@evaluate.command()
def classifier(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(help="Posts with a `label` of 1 or 0, and perhaps `categories`.")],
    out: Annotated[Path | None, typer.Option(help="A folder for report.json.")] = None,
    sample: Annotated[int | None, typer.Option(min=1, help="Measure on this many rows of each file.")] = None,
    column: Column = None,
    encoding: Encoding = None,
    community: Community = "default",
    model: Model = None,
) -> None:
    """Accuracy, AUC, calibration and errors by group, through the whole agent, with 95% intervals."""
    import asyncio
    import json
    import random
    from dataclasses import asdict

    from evaluation.classifier_suite import Report, report
    from evaluation.posts import labelled_rows
    from service.commands.checking import count_posts, decisions_on
    from service.commands.shared import borrowed_runtime, print_table, settings_of

    shared = {"community": community}
    sets = {str(path): labelled_rows(path, column, encoding) for path in files}
    sets = {name: random.Random(0).sample(rows, min(sample or len(rows), len(rows))) for name, rows in sets.items()}
    totals = {name: count_posts(rows, shared) for name, rows in sets.items()}
    if out:
        out.mkdir(parents=True, exist_ok=True)

    async def run() -> dict[str, Report]:
        reports = {}
        async with borrowed_runtime(settings_of(context, model=model)) as runtime:
            for name, rows in sets.items():
                reports[name] = made = report(
                    [pair async for pair in decisions_on(runtime, rows, totals[name], shared)]
                )
                print_table((name, ""), (pair for pair in made.overall.items() if pair[1] is not None))
                for title, table in made.by.items():
                    print()
                    print_table(
                        (title, *next(iter(table.values()))), ((key, *row.values()) for key, row in table.items())
                    )
                print()
        return reports

    reports = asyncio.run(run())
    if out:
        content = json.dumps({name: asdict(made) for name, made in reports.items()}, ensure_ascii=False, indent=1)
        (out / "report.json").write_text(content, encoding="utf-8")
