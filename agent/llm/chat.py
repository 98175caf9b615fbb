"""Calls to an OpenAI-compatible server, within a deadline, a concurrency limit and a daily budget."""

import asyncio
import json
import logging
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from agent.llm import providers
from agent.llm.budget import TokenBudget
from agent.runtime.breaker import Breaker
from agent.runtime.metrics import LLM_FAILURES
from graph_schema.fields import storable

Message = dict[str, str]
Format = Literal["chat", "qwen3guard", "llamaguard"]

_WAITING_PER_SLOT = 8
_PATIENT_SECONDS = 300
# How long a measured latency stays valid, so that a model that has become faster is tried again.
_PACE_SECONDS = 30
_THOUGHT = re.compile(r"(?s)<think>.*?(?:</think>|\Z)")

log = logging.getLogger(__name__)


class ChatError(Exception):
    """The LLM is down, or answers nothing. The message holds no text of a post."""


class NoTime(ChatError):
    """The LLM missed the deadline, or was expected to. It may answer if given more time."""


class Declined(ChatError):
    """The provider's filter, or the model, will not judge this post. That is no outage."""


class OnlyThought(ChatError):
    """It spent all of its tokens on thinking."""


@dataclass(frozen=True)
class ChatSettings:
    base_url: str
    model: str
    api_key: str | None = field(default=None, repr=False)
    deadline: float = 5
    concurrency: int = 8
    extra: dict[str, Any] = field(default_factory=dict)
    """Sent with every request."""
    format: Format = "chat"


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    tokens_in: int
    tokens_out: int
    alternatives: list[dict[str, float]] = field(default_factory=list)
    """If asked for and given: at each place, the likeliest tokens with their log-probabilities."""


def prompt(name: str) -> str:
    return (Path(__file__).with_name("prompts") / f"{name}.md").read_text(encoding="utf-8")


def framed(instructions: str, evidence: dict[str, Any]) -> list[Message]:
    # JSON keeps a post inside its string, and escaping "<" keeps it from spelling a chat template's control tokens.
    data = json.dumps(evidence, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return [{"role": "system", "content": instructions}, {"role": "user", "content": data}]


class Chat:
    def __init__(self, settings: ChatSettings, budget: TokenBudget | None = None) -> None:
        import openai  # slow to import, and most installations never need it

        self.settings, self.budget = settings, budget or TokenBudget()
        # Given no key, the client would send this server the OPENAI_API_KEY of the environment.
        self._client = openai.AsyncOpenAI(base_url=settings.base_url, api_key=settings.api_key or "none", max_retries=2)
        self._slots = asyncio.Semaphore(settings.concurrency)
        self._breaker = Breaker(failures=5, seconds=10)
        self._in_line, self._pace, self._paced_at = 0, 0.0, 0.0
        self._refused: set[str] = set()
        self.is_down = False
        """Whether the last call failed for a reason other than a timeout."""

    @asynccontextmanager
    async def turn(self, deadline: float | None) -> AsyncIterator[None]:
        """Calls that share one slot, and must end by a time on the monotonic clock.

        Background work passes no deadline. Its calls get several minutes, and bypass the circuit breaker.
        """
        if self.budget.is_spent:
            raise ChatError("today's token budget is spent")
        if deadline and not self._breaker.allows():
            raise ChatError("it has kept failing, and is being left alone")
        await self._take_slot(deadline)
        started, self.is_down = time.monotonic(), False
        try:
            async with asyncio.timeout(deadline - started if deadline else _PATIENT_SECONDS):
                yield
        except Declined:
            self._breaker.worked()
            raise
        except TimeoutError:
            self._note_pace(max(time.monotonic() - started, self._pace))
            # Count a failure only if the LLM had most of the deadline, rather than losing it in our own queue.
            if time.monotonic() - started >= 0.9 * self.settings.deadline:
                self._failed("it missed the deadline")
            raise NoTime("it missed the deadline") from None
        except ChatError as error:
            self.is_down = True
            self._failed(str(error))
            raise
        else:
            self._breaker.worked()
            self._note_pace(time.monotonic() - started)
        finally:
            self._slots.release()

    async def say(self, messages: list[Message], most_tokens: int, schema: dict[str, Any] | None = None) -> str:
        """Call it within a `turn`."""
        return (await self.complete(messages, most_tokens, schema)).text

    async def complete(
        self, messages: list[Message], most_tokens: int, schema: dict[str, Any] | None = None, *, logprobs: bool = False
    ) -> Reply:
        import openai

        options = self._options(most_tokens, schema, logprobs)
        try:
            reply = await self._client.chat.completions.create(
                model=self.settings.model,
                messages=messages,  # type: ignore[arg-type]
                extra_body=options | self.settings.extra,
            )
            return self._read(reply, messages)
        except asyncio.CancelledError:  # past the deadline; the server will bill the call all the same
            self.budget.spend(_estimate(messages) + most_tokens)
            raise
        except openai.APIStatusError as error:
            cause = f"status {error.status_code}" + (f", code {str(error.code)[:60]}" if error.code else "")
            if error.status_code in (400, 422, 451) and providers.is_filtered(f"{error.message} {error.code}"):
                log.warning("the provider's filter declined a post: %s", cause)
                raise Declined(f"the provider's filter declined it ({cause})") from None
            refused = providers.refused_options(error.message, options.keys() - {"max_completion_tokens"})
            if error.status_code not in (400, 422) or not refused:
                raise ChatError(f"it refused the request with {cause}") from None
        except openai.OpenAIError as error:
            raise ChatError(type(error).__name__) from None
        except (AttributeError, IndexError, TypeError, ValueError):  # the client does not validate replies
            raise ChatError("its reply is not a chat completion") from None
        self._refused |= refused
        return await Chat.complete(self, messages, most_tokens, schema, logprobs=logprobs)

    async def close(self) -> None:
        await self._client.close()

    async def _take_slot(self, deadline: float | None) -> None:
        """Wait for a free slot. Raises NoTime if, at the model's recent latency, the call could not finish in time."""
        pace = self._pace if time.monotonic() - self._paced_at < _PACE_SECONDS else 0
        spare = deadline - time.monotonic() - pace if deadline else None
        if spare is not None and (spare <= 0 or self._in_line >= self.settings.concurrency * _WAITING_PER_SLOT):
            raise NoTime("it could not answer before the deadline")
        self._in_line += 1
        try:
            await asyncio.wait_for(self._slots.acquire(), spare)
        except TimeoutError:
            raise NoTime("too many posts are waiting for it") from None
        finally:
            self._in_line -= 1

    def _options(self, most_tokens: int, schema: dict[str, Any] | None, logprobs: bool) -> dict[str, Any]:
        """The request's options, without those that this server has refused. A token limit is always included."""
        options = {"temperature": 0, **providers.least_thinking(self.settings.base_url, self.settings.model)}
        if schema:
            options["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "answer", "strict": True, "schema": schema},
            }
        if logprobs and self._refused.isdisjoint(("logprobs", "top_logprobs")):
            options |= {"logprobs": True, "top_logprobs": 5}
        cap = (
            "max_completion_tokens"
            if "max_tokens" in self._refused or "max_completion_tokens" in self.settings.extra
            else "max_tokens"
        )
        options[cap] = most_tokens + providers.room_for_thought(options | self.settings.extra)
        return {name: value for name, value in options.items() if name not in self._refused}

    def _read(self, reply: Any, messages: list[Message]) -> Reply:
        choice = reply.choices[0]
        content = storable(str(choice.message.content or ""))
        tokens = int(reply.usage.total_tokens) if reply.usage else _estimate([messages, content])
        written = int((reply.usage and reply.usage.completion_tokens) or min(len(content.encode()) // 4, tokens))
        self.budget.spend(tokens)
        if choice.message.refusal or choice.finish_reason == "content_filter":
            raise Declined("it declined to judge the post")
        text = _THOUGHT.sub("", content).strip()
        if not text and choice.finish_reason == "length":
            raise OnlyThought(
                "it spent all of its tokens on thinking; turn that off with FENCUN_LLM_EXTRA, as docs/llm.md shows"
            )
        places = (choice.logprobs and choice.logprobs.content) or []
        return Reply(
            text,
            tokens - written,
            written,
            [{top.token: top.logprob for top in place.top_logprobs} for place in places],
        )

    def _note_pace(self, seconds: float) -> None:
        self._pace, self._paced_at = (self._pace + seconds) / 2 if seconds < self._pace else seconds, time.monotonic()

    def _failed(self, cause: str) -> None:
        self._breaker.failed()
        LLM_FAILURES.inc()
        log.warning("the LLM failed: %s", cause)


def _estimate(content: object) -> int:
    """Tokens, where the server does not count them."""
    return len(json.dumps(content)) // 4
