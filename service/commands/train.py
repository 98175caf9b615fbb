"""`fencun train`."""

from pathlib import Path
from typing import Annotated

import typer

from service.commands.options import Column, Encoding


def train(
    context: typer.Context,
    out: Annotated[Path, typer.Option(help="The model folder to make, for FENCUN_MODEL.")],
    files: Annotated[list[Path] | None, typer.Argument(help="Posts with a `label`, to adapt a model to.")] = None,
    unlabelled: Annotated[list[Path] | None, typer.Option(help="The community's posts, as a warm-up.")] = None,
    base: Annotated[
        str | None, typer.Option(help="The model to adapt, by default the one in use; or to start a recipe from.")
    ] = None,
    epochs: Annotated[int, typer.Option(min=1)] = 3,
    learning_rate: Annotated[float, typer.Option(min=1e-7, max=1e-2)] = 5e-5,
    data: Annotated[
        Path | None, typer.Option(help="Build a model from a recipe instead, on the public data here.")
    ] = None,
    recipe: Annotated[Path | None, typer.Option(help="Default: the bundled model's.")] = None,
    column: Column = None,
    encoding: Encoding = None,
) -> None:
    """Adapt the model to your labels, or build one from a recipe. Run it again to resume."""
    if bool(files) == bool(data):
        raise typer.BadParameter("give labelled files to adapt a model to, or --data to build one from a recipe")
    for name in ("unlabelled", "epochs", "learning_rate") if data else ("recipe",):
        if (source := context.get_parameter_source(name)) and source.name != "DEFAULT":
            raise typer.BadParameter(f"--{name.replace('_', '-')} has no use {'with' if data else 'without'} --data")
    from service.commands import train_run
    from service.commands.shared import settings_of

    if data:
        train_run.build_model(recipe, data, base, out)
    else:
        model = settings_of(context, model=base).model
        train_run.adapt_model(model, files or [], unlabelled or [], out, epochs, learning_rate, column, encoding)
    print(f"The model is in {out}. Use it with FENCUN_MODEL={out.resolve()}")
