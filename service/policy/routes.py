"""Rules, lists, settings and their versions."""

from typing import Annotated, Any

from fastapi import Path
from pydantic import BaseModel, ConfigDict, Field

from graph_schema.fields import Name, Record, Slug
from graph_schema.policy import COMMON, FixedList, NamedList, Policy, Principle, Rule
from graph_schema.slang import Entry, Senses
from service.access.callers import Caller, Role
from service.http.routing import Parts, Who, router_for
from service.policy import communities, versions
from service.policy.communities import Community
from service.runtime import Runtime

admin, anyone = router_for(Role.ADMIN, "Policy"), router_for(None, "Policy")
routers = [admin, anyone]

EntryId = Annotated[Slug, Path(alias="id")]
NameId = Annotated[Name, Path(alias="id")]


class _Owned(Record):
    community: Name | None = None
    """Unset, it holds in every community."""


class RuleRequest(Rule, _Owned):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {
                    "title": "No ticket resale",
                    "text": "Do not offer tickets for sale here.",
                    "stance": "restrict",
                    "community": "concert-fans",
                    "examples": {
                        "violating": [
                            "Selling two tickets for Friday, DM me",
                            "出两张周六的内场票，价格私聊",
                            "Spare pass, 80 or best offer",
                        ],
                        "allowed": ["Got my tickets for Friday!", "官网几点开票？", "Is the balcony worth the price?"],
                    },
                }
            ]
        }
    )

    def as_policy(self, name: str) -> Policy:
        return Policy(principles=[Principle(id=name, **self.model_dump(exclude={"community"}))])


class ListRequest(FixedList, _Owned):
    def as_policy(self, name: str) -> Policy:
        return Policy(lists=[NamedList(id=name, **self.model_dump(exclude={"community"}))])


class SlangRequest(Senses, _Owned):
    pass


class Rollback(_Owned):
    version: Annotated[int, Field(ge=0, lt=2**31, strict=True)]


class Saved(BaseModel):
    version: int
    """Of the community's policy, or of the common one."""


@anyone.get("/principles")
async def list_principles(parts: Parts, who: Who, community: Name | None = None) -> list[Principle]:
    """Those in force: the starter pack's, the common ones, and the community's own."""
    if community:
        who.check_community(community)
    return (await parts.database.read(versions.in_force, community or COMMON)).principles


@admin.put("/principles/{id}")
async def put_principle(name: EntryId, rule: RuleRequest, parts: Parts, who: Who) -> Saved:
    """In force for the next post. With three examples each way it finds new wordings, with no training."""
    return await _overlay(parts, who, rule.community, f"set {name}", rule.as_policy(name))


@admin.delete("/principles/{id}")
async def delete_principle(name: EntryId, parts: Parts, who: Who, community: Name | None = None) -> Saved:
    return Saved(
        version=await parts.database.write(versions.remove_entry, who, community or COMMON, "principles", name)
    )


@admin.put("/lists/{id}")
async def put_list(name: EntryId, fixed: ListRequest, parts: Parts, who: Who) -> Saved:
    """Words, domains and RE2 patterns with a fixed action."""
    return await _overlay(parts, who, fixed.community, f"set {name}", fixed.as_policy(name))


@admin.delete("/lists/{id}")
async def delete_list(name: EntryId, parts: Parts, who: Who, community: Name | None = None) -> Saved:
    return Saved(version=await parts.database.write(versions.remove_entry, who, community or COMMON, "lists", name))


@admin.put("/slang/{id:path}")
async def put_slang(term: NameId, senses: SlangRequest, parts: Parts, who: Who) -> Saved:
    """Add a term, or stand in place of the lexicon's entry for it. In force for the next post."""
    entry = Entry(term=term, **senses.model_dump(exclude={"community"}))
    return await _overlay(parts, who, senses.community, f"set {term}", Policy(slang=[entry]))


@admin.delete("/slang/{id:path}")
async def delete_slang(term: NameId, parts: Parts, who: Who, community: Name | None = None) -> Saved:
    return Saved(version=await parts.database.write(versions.remove_entry, who, community or COMMON, "slang", term))


@admin.get("/policy")
async def get_policy(parts: Parts, community: Name | None = None) -> Policy:
    """What the community has laid down itself."""
    return await parts.database.read(versions.read_policy, community or COMMON)


@admin.get("/policy/versions")
async def list_versions(parts: Parts, community: Name | None = None) -> list[versions.PolicyVersion]:
    return await parts.database.read(versions.list_versions, community or COMMON)


@admin.post("/policy/rollback")
async def roll_back(rollback: Rollback, parts: Parts, who: Who) -> Saved:
    """Make a new version that equals an earlier one. Version 0 is the empty policy."""
    owner = rollback.community or COMMON
    return Saved(version=await parts.database.write(versions.roll_back, who, owner, rollback.version))


@anyone.get("/communities/{id:path}")
async def get_community(name: NameId, parts: Parts, who: Who) -> Community:
    who.check_community(name)
    return (await parts.database.read(communities.standing, name)).settings


@admin.put("/communities/{id:path}")
async def put_community(name: NameId, settings: Community, parts: Parts, who: Who) -> Community:
    """Settings that are left out stay as they are."""
    changes: dict[str, Any] = settings.model_dump(exclude_unset=True)
    return await parts.database.write(communities.change_settings, who, name, changes)


async def _overlay(runtime: Runtime, by: Caller, community: str | None, note: str, addition: Policy) -> Saved:
    owner = community or COMMON
    version = await runtime.database.write(versions.change_policy, by, owner, note, lambda own: own.overlaid(addition))
    # Embed the examples now, so that the next post does not wait for that.
    await runtime.librarian.catch_up_with(owner)
    return Saved(version=version)
