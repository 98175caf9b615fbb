"""Floods and raids, as one worker sees them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from cachetools import TTLCache

from classifiers.near_duplicates import copy_key
from service.posts import PostRequest

_WINDOW_SECONDS = 60
_AUTHOR_POSTS, _COPIES, _RISKY_IN_THREAD = 20, 10, 15
_RISKY = 0.4
_NEW_ACCOUNT = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Pressure:
    weight: float = 0
    """Counts as this many strikes for the planner, so it hardens a doubtful call and leaves a harmless post alone."""
    raid: str | None = None
    """`copies` or `thread`, set only on the post that reaches the raid threshold."""


See = Callable[[int, PostRequest, float], Pressure]


class FloodWatch:
    def __init__(self) -> None:
        self._counts: TTLCache[tuple[str, str, str], list[int]] = TTLCache(100_000, _WINDOW_SECONDS)

    def each_once(self) -> See:
        """A counter for one transaction. It counts each post once, by its index, even if the transaction is retried."""
        seen: dict[int, Pressure] = {}
        return lambda at, post, risk: seen.get(at) or seen.setdefault(at, self._see(post, risk))

    def _see(self, post: PostRequest, risk: float) -> Pressure:
        risky = risk >= _RISKY
        by_author = self._count(post.community, "author", post.author_id)
        copies = self._count(post.community, "copies", copy_key(post.with_title) if risky and post.store else None)
        in_thread = self._count(post.community, "thread", post.thread_id if risky else None)
        weight = 2.0 * ((by_author >= _AUTHOR_POSTS) + (copies >= _COPIES) + (in_thread >= _RISKY_IN_THREAD))
        created = post.author_created_at
        if weight and created and created.replace(tzinfo=created.tzinfo or UTC) > datetime.now(UTC) - _NEW_ACCOUNT:
            weight += 1
        return Pressure(weight, "copies" if copies == _COPIES else "thread" if in_thread == _RISKY_IN_THREAD else None)

    def _count(self, community: str, kind: str, name: str | None) -> int:
        if name is None:
            return 0
        # Changed in place, so that the window runs from the first sighting.
        tally = self._counts.setdefault((community, kind, name), [0])
        tally[0] += 1
        return tally[0]
