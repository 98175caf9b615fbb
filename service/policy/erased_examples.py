"""Take erased posts out of the policies into which an admin copied them."""

import json
import re
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, delete, select, update

from graph_schema.policy import COMMON
from graph_schema.starter import text_digest
from service.access.callers import Caller
from service.policy.communities import lock
from service.policy.versions import change_policy
from service.storage.decision_rows import DecisionRow
from service.storage.tables import policies, vectors

# The console joins a sample's lines, so texts are compared without what Python or JavaScript takes for a space.
_SPACE = re.compile(r"[\s\ufeff]+")


def erase_examples(connection: Connection, by: Caller, posts: Iterable[DecisionRow]) -> None:
    """Rewrite every version of the common policy and of the posts' communities' policies."""
    first_posted: dict[str, float] = {}
    owners = set()
    for post in posts:
        if post.text:
            key = _SPACE.sub("", post.text)
            first_posted[key] = min(post.created_at, first_posted.get(key, post.created_at))
            owners |= {COMMON, post.community}
    with_policies = select(policies.c.community).where(policies.c.community.in_(owners)).distinct()
    for owner in sorted(connection.scalars(with_policies)):
        lock(connection, owner)
        if erased := _rewrite_versions(connection, owner, first_posted):
            connection.execute(delete(vectors).where(vectors.c.digest.in_([text_digest(text) for text in erased])))
            # Workers reload a policy only when it has a new version.
            change_policy(connection, by, owner, "removed erased posts from the examples", lambda policy: policy)


def _rewrite_versions(connection: Connection, owner: str, first_posted: dict[str, float]) -> set[str]:
    """Returns the texts that were removed.

    An example that is older than the post stays. Otherwise a member could empty a rule by posting its examples and
    asking to be erased.
    """
    first_saved: dict[str, float] = {}
    erased: set[str] = set()
    history = select(policies.c.version, policies.c.created_at).filter_by(community=owner).order_by(policies.c.version)
    for version, saved_at in connection.execute(history).all():
        row = {"community": owner, "version": version}
        policy = json.loads(connection.execute(select(policies.c.policy_json).filter_by(**row)).scalar_one())
        copied = set()
        for text in _examples(policy):
            key = _SPACE.sub("", text)
            if key in first_posted and first_posted[key] <= first_saved.setdefault(key, saved_at):
                copied.add(text)
        if copied:
            _remove(policy, copied)
            rewritten = json.dumps(policy, ensure_ascii=False, separators=(",", ":"))
            connection.execute(update(policies).filter_by(**row).values(policy_json=rewritten))
            erased |= copied
    return erased


def _sides(policy: dict[str, Any]) -> list[list[str]]:
    return [side for rule in policy.get("principles", []) for side in rule.get("examples", {}).values()]


def _examples(policy: dict[str, Any]) -> list[str]:
    return [*(text for side in _sides(policy) for text in side), *(case["text"] for case in policy.get("cases", []))]


def _remove(policy: dict[str, Any], texts: set[str]) -> None:
    for side in _sides(policy):
        side[:] = [text for text in side if text not in texts]
    policy["cases"] = [case for case in policy.get("cases", []) if case["text"] not in texts]
