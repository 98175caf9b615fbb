"""A bound on the work that may wait in one worker, shared fairly."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from agent.post import Post
from agent.runtime.fair_threads import TENANT
from service.errors import Problem
from service.monitoring.metrics import WAITING

# In characters, with each post counted as a little longer than it is. A full queue is some 1,500 everyday posts,
# which a worker must be able to finish before their clients give up, and within the 30 s that it drains for.
_MOST_WAITING = 300_000
_CROWDED = 150_000
_PER_POST, _PARENT_READ = 150, 400
# A full queue still admits callers who have less than this waiting, up to a hard limit.
_SMALL_SHARE, _HARD_LIMIT = _MOST_WAITING // 10, 20 * _MOST_WAITING


class LoadShedder:
    def __init__(self) -> None:
        # Characters waiting, counted apart for long and short posts: in total, per key, and per key and community.
        self._waiting: Counter[tuple[bool] | tuple[bool, str] | tuple[bool, str, str]] = Counter()

    @contextmanager
    def admit(self, posts: Sequence[Post]) -> Iterator[bool]:
        """Yields whether the queue is so long that reflection should be skipped.

        One request of any allowed size is let in while there is room at all.
        """
        key, waiting, sizes = TENANT.get()[0], self._waiting, type(self._waiting)()
        for post in posts:
            line = post.is_long
            light = waiting[line, key, post.community] < _SMALL_SHARE and waiting[line, key] < _HARD_LIMIT // 2
            if waiting[line,] >= (_HARD_LIMIT if light else _MOST_WAITING):
                raise Problem(503, "too many posts are waiting; send this again shortly", retry_after=1)
            read = _PER_POST + len(post.lead_in + post.with_title) + len(post.parent[:_PARENT_READ])
            sizes.update(dict.fromkeys([(line,), (line, key), (line, key, post.community)], read))
        crowded = any(waiting[post.is_long,] >= _CROWDED for post in posts)
        self._waiting += sizes
        WAITING.inc(len(posts))
        try:
            yield crowded
        finally:
            self._waiting -= sizes
            WAITING.dec(len(posts))
