"""Communities: their settings, and the versions of what they know."""

import time
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool
from sqlalchemy import Connection, bindparam, select, union, update

from agent.community import CommunitySettings, Probability
from service.errors import Problem
from service.policy.presets import Preset, with_preset
from service.storage.database import upsert
from service.storage.tables import communities, decisions

_STRICT_REVIEW_FROM = 0.25
_LATEST_POSTS = 2000
_Count = Annotated[int, Field(ge=1, le=1000, strict=True)]


class Community(CommunitySettings):
    daily_reviews: Annotated[int, Field(ge=0, le=10**9, strict=True)] | None = None
    """How many cases may open in a day (UTC), besides appeals and urgent ones. Unset, there is no limit."""
    longest_wait_hours: Annotated[float, Field(gt=0, le=10**5, strict=True)] | None = None
    """How long an ordinary case may wait before its post gets the `fallback`. Unset, there is no limit."""
    fallback: Literal["allow", "notice", "fold"] = "notice"
    """What a post under review gets past `daily_reviews` or `longest_wait_hours`: `allow`, `notice` or `fold`."""
    audit_rate: Probability = 0.001
    """The share of automatic decisions that a reviewer checks blind."""
    votes: Annotated[int, Field(ge=2, le=25, strict=True)] = 3
    """How many reviewers decide a disputed case."""
    strike_half_life_days: Annotated[float, Field(gt=0, le=10**4, strict=True)] = 30
    """The number of days after which a strike counts half as much."""
    warn_at: _Count = 2
    """The number of strikes, rounded, from which a warning is recommended."""
    mute_at: _Count = 4
    """The number of strikes, rounded, from which a mute is recommended."""
    ban_at: _Count = 7
    """The number of strikes, rounded, from which a ban is recommended."""
    strict_minutes: Annotated[float, Field(ge=0, le=10**4, strict=True)] = 0
    """How long after a raid more posts go to review, and are hidden meanwhile. With 0, a raid only sends an event."""
    learning: StrictBool = True
    """Whether human decisions become precedents and fit the community's own model."""
    llm_settles: StrictBool = False
    """Whether an LLM's answer that comes after its deadline may settle the post's case."""
    preset: Preset | None = None
    """A kind of community, such as `gaming`, which sets `scene` and `categories` unless they are sent with it."""


@dataclass(frozen=True, slots=True)
class Standing:
    """A community as the database has it now."""

    settings: Community = field(default_factory=Community)
    policy_version: int = 0
    cases_version: int = 0
    learned_version: int = 0
    erasures: int = 0
    strict_until: float = 0

    @property
    def in_force(self) -> Community:
        """Strict mode sends more to review, and hides it meanwhile."""
        if self.strict_until <= time.time():
            return self.settings
        review_from = min(self.settings.review_from, _STRICT_REVIEW_FROM)
        return self.settings.model_copy(update={"hold_first": True, "review_from": review_from})


_UNKNOWN = Standing()
_BY_IDS = select(communities).where(communities.c.id.in_(bindparam("ids", expanding=True)))


def standings(connection: Connection, ids: Collection[str] | None = None) -> dict[str, Standing]:
    """The standing of each named community, with defaults for unknown ones. Without `ids`, of all stored ones."""
    rows = connection.execute(select(communities)) if ids is None else connection.execute(_BY_IDS, {"ids": [*ids]})
    return dict.fromkeys(ids or (), _UNKNOWN) | {
        name: Standing(_parsed(settings), *rest) for name, settings, *rest in rows
    }


@lru_cache(maxsize=1024)
def _parsed(settings_json: str) -> Community:
    return Community.model_validate_json(settings_json)


def standing(connection: Connection, community: str) -> Standing:
    return standings(connection, [community])[community]


def changed_settings(current: Community, changes: dict[str, Any]) -> Community:
    settings = Community.model_validate(current.model_dump(exclude_unset=True) | with_preset(changes))
    if settings.review_from > settings.review_to:
        raise Problem(422, f"must not be above review_to, which is {settings.review_to}", "review_from")
    for lower, higher in (("warn_at", "mute_at"), ("mute_at", "ban_at")):
        if {lower, higher} & changes.keys() and getattr(settings, lower) > getattr(settings, higher):
            raise Problem(422, f"must not be above {higher}, which is {getattr(settings, higher)}", lower)
    return settings


def known_communities(connection: Connection) -> set[str]:
    """The communities that have settings, rules or recent posts."""
    latest = select(decisions.c.community).order_by(decisions.c.seq.desc()).limit(_LATEST_POSTS).subquery()
    return set(connection.scalars(union(select(communities.c.id), select(latest.c.community)))) - {""}


def refuse_misspelt(connection: Connection, community: str) -> None:
    """Names are exact, so a rule saved under `LoL-Fans` would silently never apply to the posts of `lol-fans`."""
    if not community or connection.scalar(select(communities.c.id).filter_by(id=community)):
        return
    known = known_communities(connection)
    if community in known:
        return
    for name in known:
        if name.casefold() == community.strip().casefold():
            raise Problem(422, f"there is no community “{community}”, but there is “{name}”", "community")


def lock(connection: Connection, community: str) -> None:
    """Create the community's row if need be, and hold it until the commit."""
    statement = upsert(connection, communities).values(id=community)
    connection.execute(
        statement.on_conflict_do_update(index_elements=["id"], set_={"strict_until": communities.c.strict_until})
    )


def set_columns(connection: Connection, community: str, **values: Any) -> None:
    lock(connection, community)
    connection.execute(update(communities).where(communities.c.id == community).values(**values))


def next_version(
    connection: Connection,
    community: str,
    part: Literal["policy_version", "cases_version", "learned_version", "erasures"],
) -> int:
    """The row stays locked, so versions are committed in their order."""
    set_columns(connection, community, **{part: communities.c[part] + 1})
    return int(connection.execute(select(communities.c[part]).where(communities.c.id == community)).scalar_one())
