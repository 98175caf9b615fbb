"""Calls to an OpenAI-compatible server, within a deadline, a concurrency limit and a daily budget."""

import asyncio
import json
import logging
import re
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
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
_LATENCY_VALID_SECONDS = 30  # then a model that was too slow is tried again
# Some chat templates write the opening tag themselves.
_THOUGHT = re.compile(r"(?s)\A.*</think>|<think>.*")

log = logging.getLogger(__name__)


class ChatError(Exception):
    """The LLM is down, late or unusable. The message reads "fault" or "fault; cure", and holds no text of a post."""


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
        self._latencies: deque[float] = deque(maxlen=2)
        self._waiting, self._measured_at = 0, 0.0
        self._refused: set[str] = set()
        self.is_down = False
        """Whether the last call failed for a reason other than a timeout."""

    @asynccontextmanager
    async def turn(self, deadline: float | None) -> AsyncIterator[None]:
        """Calls that share one slot, and must end by a time on the monotonic clock.

        Background work passes no deadline. Its calls get several minutes, and bypass the circuit breaker.
        """
        if self.budget.is_spent:
            raise ChatError("today's FENCUN_LLM_DAILY_TOKENS are spent")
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
            # A call that lost much of its time in our own queue says nothing about the LLM.
            if (seconds := time.monotonic() - started) >= 0.9 * self.settings.deadline:
                self._note_latency(seconds)
                self._failed("it missed the deadline")
            raise ChatError("it missed the deadline") from None
        except ChatError as error:
            self.is_down = True
            self._failed(str(error))
            raise
        else:
            self._breaker.worked()
            self._note_latency(time.monotonic() - started)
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
            return self._read(reply, messages, wants_json=bool(schema))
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
                cure = providers.cure_for(error.message)
                raise ChatError(f"it refused the request with {cause}" + (f"; {cure}" if cure else "")) from None
        except openai.OpenAIError as error:
            raise ChatError(type(error).__name__) from None
        except (AttributeError, IndexError, TypeError, ValueError):  # the client does not validate replies
            raise ChatError("its reply is not a chat completion") from None
        self._refused |= refused
        # Not `self.complete`, or a subclass that records calls would see this one twice.
        return await Chat.complete(self, messages, most_tokens, schema, logprobs=logprobs)

    async def close(self) -> None:
        await self._client.close()

    async def _take_slot(self, deadline: float | None) -> None:
        """Wait for a free slot, for as long as the call could still finish in time."""
        if deadline is None:
            await self._slots.acquire()
            return
        if self._time_to_spare(deadline) > 0 and self._waiting < self.settings.concurrency * _WAITING_PER_SLOT:
            self._waiting += 1
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._time_to_spare(deadline)):
                        await self._slots.acquire()
                    if self._time_to_spare(deadline) > 0:  # the calls ahead have just shown its latency
                        return
                    self._slots.release()
            finally:
                self._waiting -= 1
        raise ChatError("it could not answer before the deadline")

    def _time_to_spare(self, deadline: float) -> float:
        """Goes by the quicker of the last two turns, so that one straggler does not switch the LLM off."""
        now = time.monotonic()
        latency = min(self._latencies, default=0) if now - self._measured_at < _LATENCY_VALID_SECONDS else 0
        return deadline - now - latency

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

    def _read(self, reply: Any, messages: list[Message], *, wants_json: bool) -> Reply:
        choice = reply.choices[0]
        content = storable(str(choice.message.content or ""))
        tokens = int(reply.usage.total_tokens) if reply.usage else _estimate([messages, content])
        written = int((reply.usage and reply.usage.completion_tokens) or min(len(content.encode()) // 4, tokens))
        self.budget.spend(tokens)
        if choice.message.refusal or choice.finish_reason == "content_filter":
            raise Declined("it declined to judge the post")
        text = _THOUGHT.sub("", content).strip()
        thought = text != content.strip() or any(
            getattr(choice.message, name, None) for name in ("reasoning", "reasoning_content")
        )
        # The short answers may run on past their limit, but a JSON object that is cut off or never begun is lost.
        if choice.finish_reason == "length" and (not text or (wants_json and (thought or "{" not in text))):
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

    def _note_latency(self, seconds: float) -> None:
        self._latencies.append(seconds)
        self._measured_at = time.monotonic()

    def _failed(self, cause: str) -> None:
        self._breaker.failed()
        LLM_FAILURES.inc()
        log.warning("the LLM failed: %s", cause)


def _estimate(content: object) -> int:
    """Tokens, where the server does not count them."""
    return len(json.dumps(content)) // 4
