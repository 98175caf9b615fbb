"""Asking LLMs for a suite. Every answer goes into a journal, from which a stopped run resumes."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from agent.llm.chat import Chat, ChatError, ChatSettings, Message, Reply, framed
from evaluation.posts import in_order
from evaluation.reports.report import Cells
from evaluation.suites.items import Progress

T = TypeVar("T")

_GIVE_UP_AFTER = 10
# Quality is measured here, not speed, so the deadline of a served post does not apply.
_DEADLINE_SECONDS = 300


@dataclass(frozen=True)
class Question:
    messages: list[Message]
    most_tokens: int
    schema: dict[str, Any] | None = None


@dataclass(frozen=True)
class Candidate:
    name: str
    settings: ChatSettings
    price: tuple[float, float] | None = None
    """Of a million tokens in, and of a million out."""


def instructions(name: str) -> str:
    return (Path(__file__).with_name("prompts") / f"{name}.md").read_text(encoding="utf-8").strip()


def question(name: str, material: dict[str, Any], most_tokens: int, schema: dict[str, Any] | None = None) -> Question:
    return Question(framed(instructions(name), material), most_tokens, schema)


class Journal:
    """One JSON object a line: the model, the prompt, the reply and its tokens."""

    def __init__(self, path: Path) -> None:
        self._path, self.replies = path, dict[str, Reply]()
        content = path.read_bytes() if path.exists() else b""
        for line in content.splitlines():
            with suppress(ValueError, KeyError, TypeError):  # a line that was cut short is asked again
                entry = json.loads(line)
                self.replies[entry["key"]] = Reply(**entry["reply"])
        self._unended = bool(content) and not content.endswith(b"\n")

    def add(self, key: str, model: str, messages: list[Message], reply: Reply) -> None:
        self.replies[key] = reply
        line = json.dumps({"key": key, "model": model, "prompt": messages, "reply": asdict(reply)}, ensure_ascii=False)
        with self._path.open("a", encoding="utf-8") as file:
            file.write("\n" * self._unended + line + "\n")
        self._unended = False


class Llm(Chat):
    """A candidate under test. Its tokens do not count against the service's daily budget."""

    def __init__(self, candidate: Candidate, journal: Journal) -> None:
        super().__init__(replace(candidate.settings, deadline=_DEADLINE_SECONDS))
        self.name, self._price, self._journal = candidate.name, candidate.price, journal
        self._used: dict[str, Reply] = {}
        self._failed_in_a_row = 0
        self.failures: Counter[str] = Counter()
        self.unparsed = 0

    @property
    def tokens(self) -> tuple[int, int]:
        """In and out, for all of this report's answers, whichever run fetched them."""
        return sum(reply.tokens_in for reply in self._used.values()), sum(
            reply.tokens_out for reply in self._used.values()
        )

    @property
    def cost(self) -> float | None:
        return (self.tokens[0] * self._price[0] + self.tokens[1] * self._price[1]) / 1e6 if self._price else None

    def usage(self) -> Cells:
        counts = {"answers": len(self._used), "not parsed": self.unparsed, "failed": self.failures.total()}
        return {**counts, "tokens in": self.tokens[0], "tokens out": self.tokens[1], "cost": self.cost}

    async def answers(self, questions: Sequence[Question], stage: str, progress: Progress) -> list[str | None]:
        """None for a request that failed even when retried."""
        advance = progress(f"{self.name}: {stage}", len(questions))

        async def ask(request: Question) -> str | None:
            try:
                async with self.turn(None):
                    return await self.say(request.messages, request.most_tokens, request.schema)
            except ChatError as error:
                self.failures[str(error)] += 1
                return None
            finally:
                advance()

        return [reply async for _, reply in in_order(ask, questions, self.settings.concurrency)]

    def parsed(self, reply: str, parse: Callable[[str], T | None]) -> T | None:
        value = parse(reply)
        self.unparsed += value is None
        return value

    async def complete(
        self, messages: list[Message], most_tokens: int, schema: dict[str, Any] | None = None, *, logprobs: bool = False
    ) -> Reply:
        asked = [self.settings.base_url, self.settings.model, messages, most_tokens, schema]
        key = hashlib.sha256(json.dumps(asked).encode()).hexdigest()[:24]
        if key not in self._journal.replies:
            if self._failed_in_a_row >= _GIVE_UP_AFTER:
                raise ChatError("it kept failing, and was given up on")
            try:
                self._journal.add(
                    key, self.name, messages, await super().complete(messages, most_tokens, schema, logprobs=logprobs)
                )
            except ChatError:
                self._failed_in_a_row += 1
                raise
            self._failed_in_a_row = 0
        self._used[key] = self._journal.replies[key]
        return self._used[key]
