"""`fencun policy` and `fencun graph`."""

from pathlib import Path
from typing import Annotated

import typer

from service.access.callers import COMMAND_LINE
from service.commands.options import Encoding, Owner

policy = typer.Typer(no_args_is_help=True, help="Import, export and roll back a community's rules.")
graph = typer.Typer(no_args_is_help=True, help="Look after the graph in Neo4j.")


@policy.command("import")
def import_(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A rulebook (md, txt, html, docx, pdf), or a policy (yaml).")],
    owner: Owner = "",
    out: Annotated[Path | None, typer.Option(help="Where a rulebook's draft goes. Default: NAME.draft.yaml.")] = None,
    replace: Annotated[bool, typer.Option(help="Drop what the policy file does not hold.")] = False,
    encoding: Encoding = None,
) -> None:
    """A rulebook becomes a draft for you to read. A policy file, such as that draft, goes into force."""
    import asyncio
    import shlex

    from service.commands.shared import settings_of
    from service.policy.importing import import_policy_file, write_draft

    if file.suffix.lower() not in (".yaml", ".yml"):
        draft = out or Path(f"{file.stem}.draft.yaml")
        _, count, warnings = asyncio.run(write_draft(settings_of(context), file, encoding, owner, draft))
        command = shlex.join(["fencun", "policy", "import", str(draft), *(["--community", owner] if owner else [])])
        print(f"Drafted {count} principles in {draft}. Nothing is in force yet.", *warnings, sep="\n  ! ")
        print(f"Read and edit it, then approve it with: {command}")
        return
    version, warnings = asyncio.run(import_policy_file(settings_of(context), file, encoding, owner, replace=replace))
    print(f"Version {version} is in force.", *warnings, sep="\n  ! ")


@policy.command()
def export(
    context: typer.Context,
    owner: Owner = "",
    version: Annotated[int | None, typer.Option(min=0, max=2**31 - 1, help="Default: the latest.")] = None,
    starter: Annotated[bool, typer.Option(help="Include the starter pack and the common rules.")] = False,
) -> None:
    """Print a policy as YAML that `import` reads back."""
    from graph_schema.policy_file import dump_policy
    from service.commands.shared import transaction
    from service.policy.versions import beneath, read_policy

    with transaction(context, writes=False) as connection:
        own = read_policy(connection, owner, version)
        whole = beneath(connection, owner).overlaid(own) if starter else own
    print(dump_policy(whole), end="")


@policy.command()
def versions(context: typer.Context, owner: Owner = "") -> None:
    """List a policy's versions."""
    from service.commands.shared import print_table, transaction
    from service.policy.versions import list_versions

    with transaction(context, writes=False) as connection:
        rows = [
            (saved.version, f"{saved.created_at:%Y-%m-%d %H:%M}", saved.actor, saved.note)
            for saved in list_versions(connection, owner)
        ]
    print_table(("version", "UTC", "by", "change"), rows)


@policy.command()
def rollback(
    context: typer.Context, version: Annotated[int, typer.Argument(min=0, max=2**31 - 1)], owner: Owner = ""
) -> None:
    """Make a new version that equals an earlier one."""
    from service.commands.shared import transaction
    from service.policy.versions import roll_back

    with transaction(context) as connection:
        new = roll_back(connection, COMMAND_LINE, owner, version)
    print(f"Version {new} is in force, and equals version {version}.")


@graph.command()
def sync(context: typer.Context) -> None:
    """Wipe Fencun's nodes from Neo4j and rebuild them from the database."""
    import asyncio

    from service.commands.shared import settings_of
    from service.runtime import open_runtime

    settings = settings_of(context)
    if not settings.neo4j_url:
        print("FENCUN_NEO4J_URL is not set. The graph in the process is rebuilt at every start, and needs no sync.")
        return

    async def run() -> int:
        async with open_runtime(settings) as runtime:
            return await runtime.policy_sync.rebuild_graph()

    print(f"Rebuilt the common pack and {asyncio.run(run()) - 1} communities.")
