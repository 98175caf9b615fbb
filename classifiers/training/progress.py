"""Telling the caller how far a long stage has come."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Told the stage, and how much of it is done out of how much.
Progress = Callable[[str, int, int], None]


def map_with_progress(
    work: Callable[[Item], Result], items: Sequence[Item], stage: str, progress: Progress
) -> Iterator[Result]:
    with ThreadPoolExecutor(cpu_count()) as threads:
        for done, result in enumerate(threads.map(work, items), 1):
            progress(stage, done, len(items))
            yield result
