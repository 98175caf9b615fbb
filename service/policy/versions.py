"""Each change to a policy is a new version, kept whole."""

import time
from collections.abc import Callable
from datetime import datetime

from pydantic import BaseModel, ValidationError
from sqlalchemy import Connection, insert, select

from graph_schema.policy import COMMON, Policy, drafted_from
from graph_schema.starter import starter_pack
from service.access.callers import Caller
from service.errors import Problem
from service.policy.communities import lock, next_version, refuse_misspelt
from service.storage.audit import audit
from service.storage.tables import policies


class PolicyVersion(BaseModel):
    version: int
    note: str
    actor: str
    created_at: datetime


def read_policy(connection: Connection, owner: str, version: int | None = None) -> Policy:
    """The latest, unless a version is named. Version 0 is the empty policy."""
    query = select(policies.c.policy_json).where(policies.c.community == owner).order_by(policies.c.version.desc())
    stored = connection.scalar((query if version is None else query.where(policies.c.version == version)).limit(1))
    if version and not stored:
        raise Problem(404, f"there is no version {version}", "version")
    return Policy.model_validate_json(stored) if stored else Policy()


def beneath(connection: Connection, owner: str) -> Policy:
    """What the owner's policy may refer to, and override."""
    return starter_pack() if owner == COMMON else starter_pack().overlaid(read_policy(connection, COMMON))


def in_force(connection: Connection, owner: str) -> Policy:
    return beneath(connection, owner).overlaid(read_policy(connection, owner))


def checked(connection: Connection, owner: str, changed: Policy) -> Policy:
    """The changed policy, validated: it must be within the limits and add no dangling reference."""
    try:
        policy = Policy.model_validate_json(changed.model_dump_json(exclude_defaults=True))
    except ValidationError as error:
        raise Problem(422, error.errors()[0]["msg"], str(error.errors()[0]["loc"][0])) from None
    # An edge to a common principle that has since gone does no harm, and must not block other changes.
    below = beneath(connection, owner)
    known = _faults(read_policy(connection, owner), below)
    for fault, field in _faults(policy, below).items():
        if fault not in known:
            raise Problem(422, fault, field)
    return policy


def _faults(policy: Policy, below: Policy) -> dict[str, str]:
    return {
        f"{fault} (in {getattr(policy, str(part))[index].id})": str(field)
        for (part, index, field), fault in policy.faults(below)
    }


def change_policy(connection: Connection, by: Caller, owner: str, note: str, change: Callable[[Policy], Policy]) -> int:
    """Returns the new version."""
    refuse_misspelt(connection, owner)
    lock(connection, owner)
    stored = checked(connection, owner, change(read_policy(connection, owner))).model_dump_json(exclude_defaults=True)
    version = next_version(connection, owner, "policy_version")
    row = {"community": owner, "version": version, "policy_json": stored, "note": note, "actor": by.id}
    connection.execute(insert(policies).values(**row, created_at=time.time()))
    audit(connection, by.id, "policy.changed", f"version {version}", owner, note=note)
    return version


def remove_entry(connection: Connection, by: Caller, owner: str, part: str, name: str) -> int:
    """Take an entry out, with the edges that lead to it."""

    def change(policy: Policy) -> Policy:
        if all(entry.id != name for entry in getattr(policy, part)):
            raise Problem(404, f"{f'the community {owner}' if owner else 'the common policy'} has no {name} of its own")
        return _without(policy, part, {name}, beneath(connection, owner))

    return change_policy(connection, by, owner, f"removed {name}", change)


def merged(connection: Connection, owner: str, old: Policy, new: Policy) -> Policy:
    """A new edition of a rulebook takes away the rules that it no longer holds, and the concepts made for them."""
    stale = {
        rule.id for rule in old.principles if any(drafted_from(document.id, rule.id) for document in new.documents)
    }
    stale -= {rule.id for rule in new.principles}
    below = beneath(connection, owner)
    policy = _without(old.overlaid(new), "principles", stale, below)
    return _without(policy, "concepts", stale - {name for rule in policy.principles for name in rule.concepts}, below)


def _without(policy: Policy, part: str, names: set[str], below: Policy) -> Policy:
    rest = policy.model_copy(update={part: [entry for entry in getattr(policy, part) if entry.id not in names]})
    return rest.without_edges_to(names - {rule.id for rule in below.principles}) if part == "principles" else rest


def roll_back(connection: Connection, by: Caller, owner: str, version: int) -> int:
    earlier = read_policy(connection, owner, version)
    return change_policy(connection, by, owner, f"rolled back to version {version}", lambda _: earlier)


def list_versions(connection: Connection, owner: str) -> list[PolicyVersion]:
    columns = (policies.c[name] for name in PolicyVersion.model_fields)
    query = select(*columns).where(policies.c.community == owner).order_by(policies.c.version.desc())
    return [PolicyVersion(**row) for row in connection.execute(query).mappings()]
