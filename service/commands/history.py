"""`fencun history`."""

from pathlib import Path
from typing import Annotated

import typer

from service.commands.options import Column, Community, Encoding

history = typer.Typer(no_args_is_help=True, help="Bring a community's past decisions along.")


@history.command("import")
def import_(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="Posts with a `label` or `action`, and perhaps `id` and `author_id`.")],
    community: Community = "default",
    precedents: Annotated[bool, typer.Option(help="Also learn from them, as from reviewers' decisions.")] = False,
    column: Column = None,
    encoding: Encoding = None,
) -> None:
    """Record past decisions beside what the agent would have said. No case, strike or webhook follows."""
    import asyncio

    from evaluation.posts import labelled_rows
    from service.access.callers import COMMAND_LINE
    from service.commands.shared import progress_bar, settings_of
    from service.records.history import Imported, import_history, past_decision
    from service.runtime import open_runtime

    past = [past_decision(row, community) for row in labelled_rows(file, column, encoding)]

    async def run() -> Imported:
        async with open_runtime(settings_of(context).model_copy(update={"redis_url": None})) as runtime:
            with progress_bar() as progress:
                task = progress.add_task("Importing", total=len(past))
                return await import_history(
                    runtime, COMMAND_LINE, community, past, precedents, lambda count: progress.advance(task, count)
                )

    done = asyncio.run(run())
    print(f"Imported {done.new:,} decisions; {len(past) - done.new:,} were already there.")
    if done.new:
        print(f"At risk 0.5 the agent agreed with {done.agreed / done.new:.1%} of them.")
    if done.fit and done.fit["used"]:
        losses = f"{done.fit['classifier_loss']:.3f} to {done.fit['learned_loss']:.3f}"
        print(f"The community's own model is in use: on held-out decisions it cut the log loss from {losses}.")
    elif done.fit:
        print("They are precedents now. A model of the community's own does not yet beat the classifier.")


@history.command()
def suggestions(
    context: typer.Context, community: Annotated[str | None, typer.Option(help="Default: all.")] = None
) -> None:
    """Print the scores suggested through Perspective's API, as JSON Lines that `fencun train` reads."""
    import json

    from service.commands.shared import transaction
    from service.compat.suggestions import feedback

    with transaction(context, writes=False) as connection:
        rows = feedback(connection, community)
    for row in rows:
        print(json.dumps(row, ensure_ascii=False))
