"""A bound on the work that may wait in one worker."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from agent.post import Post
from service.errors import Problem
from service.watching.meters import WAITING

# In characters, with each post counted as a little longer than it is: a minute or two of work at the worst.
_MOST_WAITING = 1_000_000
_CROWDED = 400_000
_PER_POST = 150


class Admission:
    def __init__(self) -> None:
        self._waiting = 0

    @contextmanager
    def of(self, posts: Sequence[Post]) -> Iterator[bool]:
        """Yields whether so much is ahead that reflection should be shed.

        One request of any allowed size is let in while there is room at all.
        """
        if self._waiting >= _MOST_WAITING:
            raise Problem(503, "too many posts are waiting; send this again shortly", retry_after=1)
        crowded = self._waiting >= _CROWDED
        size = sum(_PER_POST + len(post.text) + sum(len(one.text) for one in post.context) for post in posts)
        self._waiting += size
        WAITING.inc(len(posts))
        try:
            yield crowded
        finally:
            self._waiting -= size
            WAITING.dec(len(posts))
