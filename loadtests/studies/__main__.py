import asyncio
from pathlib import Path

import typer

from loadtests.studies import community, own_sets, public_sets, senses

app = typer.Typer(no_args_is_help=True, add_completion=False)


@app.command("community")
def community_(file: Path, chart: Path | None = None) -> None:
    """On one community's labelled posts: what slang, reflection, an LLM and learning add."""
    asyncio.run(community.study(file, chart))


@app.command("own-sets")
def own_sets_() -> None:
    """On the held-out sets that ship with Fencun: own rules, slang senses, and retrieval of passages and cases."""
    asyncio.run(own_sets.study())


@app.command("public-sets")
def public_sets_(folder: Path, rows: int = 1000) -> None:
    """On the public test sets in this folder: the model card's figures."""
    asyncio.run(public_sets.study(folder, rows))


@app.command("sense-weights")
def sense_weights() -> None:
    """Fit the weights in agent/slang.py, on the development sentences."""
    senses.fit_weights()


app()
