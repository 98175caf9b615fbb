"""`fencun doctor`."""

import typer


def doctor(context: typer.Context) -> None:
    """Check each configured part, and say how to mend what is wrong. The exit status is 1 if a part failed."""
    import asyncio
    import logging

    from service.commands.shared import printable, settings_of
    from service.monitoring.checks import examine

    logging.disable()  # each fault is told once, below

    async def run() -> bool:
        failed = False
        async for one in examine(settings_of(context)):
            print(f"{one.state:9}{one.part:10}{printable(one.found)}", flush=True)
            if one.remedy:
                print(f"{'':19}{one.remedy}")
            failed |= one.state == "failed"
        return failed

    raise typer.Exit(int(asyncio.run(run())))
