"""A bound on the work that may wait in one worker."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from agent.post import Post
from service.errors import Problem
from service.watching.meters import WAITING

# In characters, with each post counted as a little longer than it is. A full line is some 1,500 everyday posts,
# which a worker must be able to finish before their clients give up, and within the 30 s that it drains for.
_MOST_WAITING = 300_000
_CROWDED = 150_000
_PER_POST = 150


class Admission:
    def __init__(self) -> None:
        self._waiting: Counter[bool] = Counter()  # by whether the posts are long

    @contextmanager
    def of(self, posts: Sequence[Post]) -> Iterator[bool]:
        """Yields whether so much is ahead that reflection should be shed.

        One request of any allowed size is let in while there is room at all.
        """
        sizes: Counter[bool] = Counter()
        for post in posts:
            sizes[post.is_long] += _PER_POST + len(post.text) + sum(len(one.text) for one in post.context)
        ahead = max((self._waiting[line] for line in sizes), default=0)
        if ahead >= _MOST_WAITING:
            raise Problem(503, "too many posts are waiting; send this again shortly", retry_after=1)
        self._waiting += sizes
        WAITING.inc(len(posts))
        try:
            yield ahead >= _CROWDED
        finally:
            self._waiting -= sizes
            WAITING.dec(len(posts))
