"""`fencun keys` and `fencun users`."""

from typing import Annotated

import typer

from service.access.callers import COMMAND_LINE, Role

keys = typer.Typer(no_args_is_help=True, help="Make, list and revoke API keys.")
users = typer.Typer(no_args_is_help=True, help="Make, list and remove logins for the console.")

Limits = Annotated[list[str] | None, typer.Option("--community", help="Limit it to this community; may be repeated.")]


@keys.command("create")
def create_key(
    context: typer.Context,
    role: Annotated[Role, typer.Option()],
    name: Annotated[str, typer.Option()],
    limits: Limits = None,
) -> None:
    """Print a new key. It cannot be shown again."""
    from service.access.keys import NewKey, create_key
    from service.commands.shared import transaction

    with transaction(context) as connection:
        secret = create_key(connection, COMMAND_LINE, NewKey(role=role, name=name, communities=limits or []))
    print(secret)


@keys.command("list")
def list_keys(context: typer.Context) -> None:
    """List keys, without their secrets."""
    from service.access.keys import list_keys
    from service.commands.shared import print_table, transaction

    with transaction(context, writes=False) as connection:
        rows = [
            (
                key.id,
                key.name,
                key.role,
                ", ".join(key.communities) or "all",
                key.created_at.date(),
                key.revoked_at and key.revoked_at.date(),
            )
            for key in list_keys(connection)
        ]
    print_table(("id", "name", "role", "communities", "created", "revoked"), rows)


@keys.command("revoke")
def revoke_key(
    context: typer.Context, key: Annotated[str, typer.Argument(help="Its id, its name, or the key.")]
) -> None:
    """Stop a key from working, within a second."""
    from service.access.keys import revoke_key
    from service.commands.shared import transaction

    with transaction(context) as connection:
        revoke_key(connection, COMMAND_LINE, key)
    print("Revoked.")


@users.command("create")
def create_user(context: typer.Context, name: str, role: Role = Role.REVIEWER, limits: Limits = None) -> None:
    """Make a login, and print its password."""
    from service.access.users import NewUser, create_user
    from service.commands.shared import transaction

    with transaction(context) as connection:
        password = create_user(connection, COMMAND_LINE, NewUser(role=role, name=name, communities=limits or []))
    print(password)


@users.command("list")
def list_users(context: typer.Context) -> None:
    """List logins."""
    from service.access.users import list_users
    from service.commands.shared import print_table, transaction

    with transaction(context, writes=False) as connection:
        rows = [(user.name, user.role, ", ".join(user.communities) or "all") for user in list_users(connection)]
    print_table(("name", "role", "communities"), rows)


@users.command("reset")
def reset_password(context: typer.Context, name: str) -> None:
    """Print a new password for a login, and sign it out everywhere."""
    from service.access.users import new_password, set_password
    from service.commands.shared import transaction

    with transaction(context) as connection:
        set_password(connection, COMMAND_LINE, name, password := new_password())
    print(password)


@users.command("remove")
def remove_user(context: typer.Context, name: str) -> None:
    """Remove a login."""
    from service.access.users import delete_user
    from service.commands.shared import transaction

    with transaction(context) as connection:
        delete_user(connection, COMMAND_LINE, name)
    print("Removed.")
