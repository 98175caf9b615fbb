"""`fencun serve` and `fencun demo`."""

from typing import Annotated

import typer

Host = Annotated[str | None, typer.Option(help="Default: 127.0.0.1.")]
Port = Annotated[int | None, typer.Option(help="0 takes any free one. Default: 8000.")]


def serve(
    context: typer.Context,
    host: Host = None,
    port: Port = None,
    workers: Annotated[int | None, typer.Option(help="Processes. Default: 1.")] = None,
) -> None:
    """Run the service. The first start makes the database, an admin login and a platform key."""
    from service import server
    from service.commands.shared import settings_of

    server.serve(settings_of(context, host=host, port=port, workers=workers))


def demo(context: typer.Context, host: Host = None, port: Port = None) -> None:
    """Run a throwaway instance with sample traffic, to see the console at work."""
    from service.commands.shared import settings_of
    from service.console.demo import run_demo

    run_demo(settings_of(context, host=host, port=port))
