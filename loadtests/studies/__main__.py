import asyncio
from pathlib import Path

import typer

from loadtests.studies import community, own_sets, quality

app = typer.Typer(no_args_is_help=True, add_completion=False)


@app.command("community")
def community_(file: Path, chart: Path | None = None) -> None:
    """On one community's labelled posts: what slang, reflection, an LLM and learning add."""
    asyncio.run(community.study(file, chart))


@app.command("own-sets")
def own_sets_(folder: Path) -> None:
    """Own rules, slang senses and the retrieval of passages. The folder holds the real posts."""
    asyncio.run(own_sets.study(folder))


@app.command("quality")
def quality_(folder: Path, rows: int = 1000) -> None:
    """Through `/moderate/batch`, on the test sets in this folder. `rows` is the most of a public set that are read."""
    quality.study(folder, rows)


app()
