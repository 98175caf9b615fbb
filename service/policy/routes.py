"""Rules, lists, settings and their versions."""

from typing import Annotated, Any

from fastapi import Header, Path
from pydantic import BaseModel, ConfigDict, Field

from graph_schema.fields import Name, Record, Slug
from graph_schema.policy import COMMON, FixedList, NamedList, Policy, Principle, Rule
from graph_schema.slang import Entry, Senses
from graph_schema.typed_entries import CommunityName, DomainEntries, OneTerm, WordEntries
from service.access.callers import Caller, Role
from service.errors import Problem
from service.http.routing import CurrentCaller, RuntimeDep, router_for
from service.policy import communities, versions
from service.policy.communities import Community
from service.policy.rule_checks import RuleCheck, checked_rule
from service.policy.settings import change_settings
from service.runtime import Runtime

admin, anyone = router_for(Role.ADMIN, "Policy"), router_for(None, "Policy")
routers = [admin, anyone]

EntryId = Annotated[Slug, Path(alias="id")]
# With `If-None-Match: *`, an entry that exists is not replaced.
OnlyNew = Annotated[str | None, Header(alias="if-none-match")]
NameId = Annotated[Name, Path(alias="id")]


class _Owned(Record):
    community: CommunityName | None = None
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
    words: Annotated[WordEntries, Field(max_length=100_000)] = []
    domains: Annotated[DomainEntries, Field(max_length=100_000)] = []

    def as_policy(self, name: str) -> Policy:
        return Policy(lists=[NamedList(id=name, **self.model_dump(exclude={"community"}))])


class SlangRequest(Senses, _Owned):
    variants: Annotated[WordEntries, Field(max_length=50)] = []


class Rollback(_Owned):
    version: Annotated[int, Field(ge=0, lt=2**31, strict=True)]


class Saved(BaseModel):
    version: int
    """Of the community's policy, or of the common one."""


class SavedRule(RuleCheck, Saved):
    pass


@anyone.get("/principles")
async def list_principles(runtime: RuntimeDep, caller: CurrentCaller, community: Name | None = None) -> list[Principle]:
    """Those in force: the starter pack's, the common ones, and the community's own."""
    if community:
        caller.check_community(community)
    return (await runtime.database.read(versions.in_force, community or COMMON)).principles


@admin.put("/principles/{id}")
async def put_principle(
    name: EntryId, rule: RuleRequest, runtime: RuntimeDep, caller: CurrentCaller, only_new: OnlyNew = None
) -> SavedRule:
    """In force for the next post. With three examples each way it finds new wordings, with no training."""
    checked, check = await checked_rule(runtime, rule.community, rule.as_policy(name).principles[0])
    saved = await _overlay(runtime, caller, rule.community, f"set {name}", Policy(principles=[checked]), only_new)
    return SavedRule(version=saved.version, **dict(check))


@admin.delete("/principles/{id}")
async def delete_principle(
    name: EntryId, runtime: RuntimeDep, caller: CurrentCaller, community: Name | None = None
) -> Saved:
    return Saved(
        version=await runtime.database.write(versions.remove_entry, caller, community or COMMON, "principles", name)
    )


@admin.put("/lists/{id}")
async def put_list(
    name: EntryId, fixed: ListRequest, runtime: RuntimeDep, caller: CurrentCaller, only_new: OnlyNew = None
) -> Saved:
    """Words, domains and RE2 patterns with a fixed action."""
    return await _overlay(runtime, caller, fixed.community, f"set {name}", fixed.as_policy(name), only_new)


@admin.delete("/lists/{id}")
async def delete_list(
    name: EntryId, runtime: RuntimeDep, caller: CurrentCaller, community: Name | None = None
) -> Saved:
    return Saved(
        version=await runtime.database.write(versions.remove_entry, caller, community or COMMON, "lists", name)
    )


@admin.put("/slang/{id:path}")
async def put_slang(
    term: Annotated[OneTerm, Path(alias="id")], senses: SlangRequest, runtime: RuntimeDep, caller: CurrentCaller
) -> Saved:
    """Add a term, or stand in place of the lexicon's entry for it. In force for the next post."""
    entry = Entry(term=term, **senses.model_dump(exclude={"community"}))
    return await _overlay(runtime, caller, senses.community, f"set {term}", Policy(slang=[entry]))


@admin.delete("/slang/{id:path}")
async def delete_slang(
    term: NameId, runtime: RuntimeDep, caller: CurrentCaller, community: Name | None = None
) -> Saved:
    return Saved(
        version=await runtime.database.write(versions.remove_entry, caller, community or COMMON, "slang", term)
    )


@admin.get("/policy")
async def get_policy(runtime: RuntimeDep, community: Name | None = None) -> Policy:
    """What the community has laid down itself."""
    return await runtime.database.read(versions.read_policy, community or COMMON)


@admin.get("/policy/versions")
async def list_versions(runtime: RuntimeDep, community: Name | None = None) -> list[versions.PolicyVersion]:
    return await runtime.database.read(versions.list_versions, community or COMMON)


@admin.post("/policy/rollback")
async def roll_back(rollback: Rollback, runtime: RuntimeDep, caller: CurrentCaller) -> Saved:
    """Make a new version that equals an earlier one. Version 0 is the empty policy."""
    owner = rollback.community or COMMON
    return Saved(version=await runtime.database.write(versions.roll_back, caller, owner, rollback.version))


@anyone.get("/communities/{id:path}")
async def get_community(name: NameId, runtime: RuntimeDep, caller: CurrentCaller) -> Community:
    caller.check_community(name)
    return (await runtime.database.read(communities.standing, name)).settings


@admin.put("/communities/{id:path}")
async def put_community(
    name: Annotated[CommunityName, Path(alias="id")], settings: Community, runtime: RuntimeDep, caller: CurrentCaller
) -> Community:
    """Settings that are left out stay as they are."""
    changes: dict[str, Any] = settings.model_dump(mode="json", exclude_unset=True)
    return await runtime.database.write(change_settings, caller, name, changes)


async def _overlay(
    runtime: Runtime, by: Caller, community: str | None, note: str, addition: Policy, only_new: str | None = None
) -> Saved:
    def overlaid(own: Policy) -> Policy:
        for part in ("principles", "lists") if only_new == "*" else ():
            if {entry.id for entry in getattr(own, part)} & {entry.id for entry in getattr(addition, part)}:
                raise Problem(412, "that id is taken", "id")
        return own.overlaid(addition)

    owner = community or COMMON
    version = await runtime.database.write(versions.change_policy, by, owner, note, overlaid)
    # Embed the examples now, so that the next post does not wait for that.
    await runtime.policy_sync.catch_up_with(owner)
    return Saved(version=version)
