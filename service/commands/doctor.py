"""`fencun doctor`."""

import typer


def doctor(context: typer.Context) -> None:
    """Check each configured part, and say how to mend what is wrong. The exit status is 1 if a part failed."""
    import asyncio
    import logging

    from service.commands.shared import printable, settings_of
    from service.monitoring.checks import examine

    logging.disable()  # each fault is printed once, below

    async def run() -> bool:
        failed = False
        async for diagnosis in examine(settings_of(context)):
            print(f"{diagnosis.state:9}{diagnosis.part:10}{printable(diagnosis.found)}", flush=True)
            if diagnosis.remedy:
                print(f"{'':19}{diagnosis.remedy}")
            failed |= diagnosis.state == "failed"
        return failed

    raise typer.Exit(int(asyncio.run(run())))
