"""Whose policy applies, for software that cannot always name a community."""

from agent.post import DEFAULT_COMMUNITY
from service.access.callers import Caller


def community_for(caller: Caller, named: str | None) -> str:
    """The one named, or the only one that the key is limited to, or else the default."""
    community = named or (caller.communities[0] if len(caller.communities) == 1 else DEFAULT_COMMUNITY)
    caller.check_community(community)
    return community
