"""Keys and logins."""

from pydantic import BaseModel

from graph_schema.fields import Name
from service.access import keys, users
from service.access.callers import Role
from service.http.routing import Parts, Who, router_for

admin = router_for(Role.ADMIN, "Access")
routers = [admin]


class Secret(BaseModel):
    secret: str
    """Shown this once."""


@admin.get("/keys")
async def list_keys(parts: Parts) -> list[keys.Key]:
    return await parts.database.read(keys.list_keys)


@admin.post("/keys", status_code=201)
async def create_key(key: keys.NewKey, parts: Parts, who: Who) -> Secret:
    return Secret(secret=await parts.database.write(keys.create_key, who, key))


@admin.delete("/keys/{key_id}", status_code=204)
async def revoke_key(key_id: Name, parts: Parts, who: Who) -> None:
    """It stops working within a second."""
    await parts.database.write(keys.revoke_key, who, key_id)


@admin.get("/users")
async def list_users(parts: Parts) -> list[users.User]:
    return await parts.database.read(users.list_users)


@admin.post("/users", status_code=201)
async def create_user(user: users.NewUser, parts: Parts, who: Who) -> Secret:
    """Make a login for the console, and answer with its password."""
    return Secret(secret=await parts.database.write(users.create_user, who, user))


@admin.delete("/users/{name}", status_code=204)
async def delete_user(name: Name, parts: Parts, who: Who) -> None:
    await parts.database.write(users.delete_user, who, name)
