"""Keys and logins."""

from pydantic import BaseModel

from graph_schema.fields import Name
from service.access import keys, users
from service.access.callers import Role
from service.access.grants import Grant, Limits
from service.http.routing import CurrentCaller, RuntimeDep, router_for
from service.policy.communities import known_communities
from service.runtime import Runtime

admin = router_for(Role.ADMIN, "Access")
routers = [admin]


class Granted(BaseModel):
    unknown_communities: list[str] = []
    """Granted communities that have no settings, rules or recent posts, and so may be misspelt."""


class Secret(Granted):
    secret: str
    """Shown this once."""


@admin.get("/keys")
async def list_keys(runtime: RuntimeDep) -> list[keys.Key]:
    return await runtime.database.read(keys.list_keys)


@admin.post("/keys", status_code=201)
async def create_key(key: keys.NewKey, runtime: RuntimeDep, caller: CurrentCaller) -> Secret:
    secret = await runtime.database.write(keys.create_key, caller, key)
    return Secret(secret=secret, unknown_communities=await _unknown(runtime, key))


@admin.delete("/keys/{key_id}", status_code=204)
async def revoke_key(key_id: Name, runtime: RuntimeDep, caller: CurrentCaller) -> None:
    """It stops working within a second."""
    await runtime.database.write(keys.revoke_key, caller, key_id)


@admin.get("/users")
async def list_users(runtime: RuntimeDep) -> list[users.User]:
    return await runtime.database.read(users.list_users)


@admin.post("/users", status_code=201)
async def create_user(user: users.NewUser, runtime: RuntimeDep, caller: CurrentCaller) -> Secret:
    """Make a login for the console, and answer with its password."""
    secret = await runtime.database.write(users.create_user, caller, user)
    return Secret(secret=secret, unknown_communities=await _unknown(runtime, user))


@admin.patch("/users/{name}")
async def change_user(name: Name, limits: Limits, runtime: RuntimeDep, caller: CurrentCaller) -> Granted:
    """Change the communities that a login is limited to."""
    await runtime.database.write(users.set_communities, caller, name, limits.communities)
    return Granted(unknown_communities=await _unknown(runtime, limits))


@admin.post("/users/{name}/password")
async def reset_password(name: Name, runtime: RuntimeDep, caller: CurrentCaller) -> Secret:
    """Give a login a new password, and sign it out everywhere."""
    password = users.new_password()
    await runtime.database.write(users.set_password, caller, name, password)
    return Secret(secret=password)


@admin.delete("/users/{name}", status_code=204)
async def delete_user(name: Name, runtime: RuntimeDep, caller: CurrentCaller) -> None:
    await runtime.database.write(users.delete_user, caller, name)


async def _unknown(runtime: Runtime, limits: Limits | Grant) -> list[str]:
    known = await runtime.database.read(known_communities) if limits.communities else set()
    return [name for name in limits.communities if name not in known]
