"""`fencun db`."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from service.errors import SetupError

if TYPE_CHECKING:
    from service.storage.database import Database

database = typer.Typer(no_args_is_help=True, help="Back up, restore and move the database.")


@database.command()
def backup(context: typer.Context, file: Path) -> None:
    """Write all of the database to a new file. The service may keep running."""
    from service.storage.backup import back_up

    with closing(_existing(context)) as source:
        print(f"Backed up {_summary(back_up(source, file))} to {file}.")


@database.command()
def restore(context: typer.Context, file: Path) -> None:
    """Fill the configured database, which must be new, from a backup. Stop the service first."""
    import asyncio

    from service.commands.shared import settings_of
    from service.runtime import open_runtime
    from service.storage.backup import copy_tables, opened_backup
    from service.storage.database import open_database

    settings = settings_of(context)
    with opened_backup(file) as source, closing(open_database(settings)) as target:
        print(f"Restored {_summary(copy_tables(source, target))}.", flush=True)

    async def forget_what_came_after() -> None:
        async with open_runtime(settings) as runtime:
            if settings.neo4j_url:
                await runtime.policy_sync.rebuild_graph()
            if not await runtime.assessor.cache.clear(""):
                raise SetupError("Redis does not answer; empty it before you start the service")

    if settings.redis_url or settings.neo4j_url:
        asyncio.run(forget_what_came_after())


@database.command()
def copy(
    context: typer.Context,
    target: Annotated[str, typer.Argument(help="Such as postgresql://user@host/fencun. PGPASSWORD is read.")],
) -> None:
    """Copy the configured database into a new one, such as SQLite into PostgreSQL. Stop the service first."""
    from service.storage.backup import copy_tables
    from service.storage.database import open_at

    with closing(_existing(context)) as source, closing(open_at(target, "the target")) as new:
        print(f"Copied {_summary(copy_tables(source, new))}. Now set FENCUN_DATABASE_URL to the target.")


def _existing(context: typer.Context) -> "Database":
    from service.commands.shared import settings_of
    from service.storage.database import is_new, open_database, sqlite_path

    settings = settings_of(context)
    if is_new(settings):
        raise SetupError(f"there is no database at {sqlite_path(settings)}; set FENCUN_DATA_DIR or FENCUN_DATABASE_URL")
    return open_database(settings)


def _summary(rows: dict[str, int]) -> str:
    return f"{sum(rows.values()):,} rows ({rows['decisions']:,} decisions, {rows['precedents']:,} precedents)"
