"""Keys and logins."""

from pydantic import BaseModel

from graph_schema.fields import Name
from service.access import keys, users
from service.access.callers import Role
from service.http.routing import CurrentCaller, RuntimeDep, router_for

admin = router_for(Role.ADMIN, "Access")
routers = [admin]


class Secret(BaseModel):
    secret: str
    """Shown this once."""


@admin.get("/keys")
async def list_keys(runtime: RuntimeDep) -> list[keys.Key]:
    return await runtime.database.read(keys.list_keys)


@admin.post("/keys", status_code=201)
async def create_key(key: keys.NewKey, runtime: RuntimeDep, caller: CurrentCaller) -> Secret:
    return Secret(secret=await runtime.database.write(keys.create_key, caller, key))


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
    return Secret(secret=await runtime.database.write(users.create_user, caller, user))


@admin.delete("/users/{name}", status_code=204)
async def delete_user(name: Name, runtime: RuntimeDep, caller: CurrentCaller) -> None:
    await runtime.database.write(users.delete_user, caller, name)
