"""Text that has been rewritten, and still knows where each of its characters came from."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str = ""


@dataclass(frozen=True, slots=True)
class MappedText:
    """Its character `i` stands for `original[starts[i]:ends[i]]`."""

    text: str
    starts: list[int]
    ends: list[int]

    @classmethod
    def of(cls, original: str) -> Self:
        return cls(original, list(range(len(original))), list(range(1, len(original) + 1)))

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        return self.starts[start], self.ends[end - 1]

    def edited(self, edits: Iterable[Edit]) -> "MappedText":
        """The edits come in order, do not overlap, and each replaces at least one character."""
        pieces: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        done = 0
        for start, end, new in edits:
            if new == self.text[start:end]:
                continue
            pieces += (self.text[done:start], new)
            if len(new) == end - start:
                starts += self.starts[done:end]
                ends += self.ends[done:end]
            else:
                starts += self.starts[done:start] + [self.starts[start]] * len(new)
                ends += self.ends[done:start] + [self.ends[end - 1]] * len(new)
            done = end
        if not pieces:
            return self
        return MappedText("".join(pieces) + self.text[done:], starts + self.starts[done:], ends + self.ends[done:])

    def sub(self, pattern: re.Pattern[str], rewrite: Callable[[str], str]) -> "MappedText":
        return self.edited(Edit(*match.span(), rewrite(match[0])) for match in pattern.finditer(self.text))
