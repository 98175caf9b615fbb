"""Calls to an OpenAI-compatible server, within a deadline, a concurrency limit and a daily budget."""

import asyncio
import json
import logging
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from agent.breaker import Breaker
from agent.meters import LLM_FAILURES, LLM_TOKENS
from graph_schema.fields import storable

Message = dict[str, str]
# Adds tokens to today's count, and returns the count.
Ledger = Callable[[int], Awaitable[int]]

_WAITING_PER_SLOT = 8
_PATIENT_SECONDS = 300

log = logging.getLogger(__name__)


class ChatError(Exception):
    """The LLM is slow, down, over its budget or babbling. The message holds no text of a post."""


class _Spent(ChatError):
    """Not a failure of the LLM's."""


@dataclass(frozen=True)
class ChatSettings:
    base_url: str
    model: str
    api_key: str | None = field(default=None, repr=False)
    deadline: float = 5
    concurrency: int = 8
    daily_tokens: int = 0
    """0 for no limit."""


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    tokens_in: int
    tokens_out: int


def prompt(name: str) -> str:
    return (Path(__file__).with_name("prompts") / f"{name}.md").read_text(encoding="utf-8")


def framed(instructions: str, evidence: dict[str, Any]) -> list[Message]:
    # JSON keeps a post inside its string, and escaping "<" keeps it from spelling a chat template's control tokens.
    data = json.dumps(evidence, ensure_ascii=False).replace("<", "\\u003c")
    return [{"role": "system", "content": instructions}, {"role": "user", "content": data}]


async def _uncounted(tokens: int) -> int:
    return 0


class Chat:
    def __init__(self, settings: ChatSettings, ledger: Ledger = _uncounted) -> None:
        import openai  # slow to import, and most installations never need it

        self.settings, self._ledger = settings, ledger
        # Given no key, the client would send this server the OPENAI_API_KEY of the environment.
        self._client = openai.AsyncOpenAI(base_url=settings.base_url, api_key=settings.api_key or "none", max_retries=2)
        self._slots = asyncio.Semaphore(settings.concurrency)
        self._breaker = Breaker(failures=5, seconds=10)
        self._in_line = 0
        # Options are dropped one by one for a server that refuses them.
        self._refused: set[str] = set()

    @asynccontextmanager
    async def turn(self, *, patient: bool = False) -> AsyncIterator[None]:
        """All the calls for one post, which share one place in the line and one deadline.

        A `patient` turn, for work that no request waits on, has minutes, and is tried whatever failed before.
        """
        if self._in_line >= self.settings.concurrency * _WAITING_PER_SLOT:
            raise ChatError("too many posts are waiting for it")
        if not patient and not self._breaker.allows():
            raise ChatError("it has kept failing, and is being left alone")
        self._in_line += 1
        try:
            async with asyncio.timeout(_PATIENT_SECONDS if patient else self.settings.deadline), self._slots:
                if self.settings.daily_tokens and await self._ledger(0) >= self.settings.daily_tokens:
                    raise _Spent("today's token budget is spent")
                yield
        except _Spent:
            raise
        except (ChatError, TimeoutError) as error:
            self._breaker.failed()
            LLM_FAILURES.inc()
            log.warning("the LLM failed: %s", cause := str(error) or "it missed the deadline")
            raise ChatError(cause) from None
        else:
            self._breaker.worked()
        finally:
            self._in_line -= 1

    async def say(self, messages: list[Message], most_tokens: int, schema: dict[str, Any] | None = None) -> str:
        """Call it within a `turn`."""
        reply = await self._complete(messages, most_tokens, schema)
        return re.sub(r"(?s)<think>.*?</think>", "", reply.text).strip()

    async def _complete(self, messages: list[Message], most_tokens: int, schema: dict[str, Any] | None) -> Reply:
        import openai

        options: dict[str, Any] = {"temperature": 0, "max_tokens": most_tokens}
        if schema:
            shape = {"name": "answer", "strict": True, "schema": schema}
            options["response_format"] = {"type": "json_schema", "json_schema": shape}
        options = {name: value for name, value in options.items() if name not in self._refused}
        try:
            reply = await self._client.chat.completions.create(model=self.settings.model, messages=messages, **options)  # type: ignore[arg-type]
            text = storable(str(reply.choices[0].message.content or ""))
            tokens = int(reply.usage.total_tokens) if reply.usage else _estimate([messages, text])
            written = int((reply.usage and reply.usage.completion_tokens) or min(len(text.encode()) // 4, tokens))
        except asyncio.CancelledError:  # past the deadline; the server will bill the call all the same
            await self._spend(_estimate(messages) + most_tokens)
            raise
        except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
            complaint = error.message.replace("json_schema", "response_format")
            if refused := {name for name in options if name in complaint and "context" not in complaint}:
                self._refused |= refused
                return await Chat._complete(self, messages, most_tokens, schema)
            raise ChatError(f"it refused the request with status {error.status_code}") from None
        except openai.OpenAIError as error:
            raise ChatError(type(error).__name__) from None
        except (AttributeError, IndexError, TypeError, ValueError):  # the client does not validate replies
            raise ChatError("its reply is not a chat completion") from None
        await self._spend(tokens)
        return Reply(text, tokens - written, written)

    async def _spend(self, tokens: int) -> None:
        LLM_TOKENS.inc(max(tokens, 0))
        await self._ledger(tokens)

    async def close(self) -> None:
        await self._client.close()


def _estimate(content: object) -> int:
    """Tokens, where the server does not count them."""
    return len(json.dumps(content)) // 4


def first_object(text: str) -> dict[str, Any] | None:
    """The first JSON object in a reply, whatever prose or code fence stands around it."""
    for opening in list(re.finditer(r"\{", text))[:20]:
        try:
            return dict(json.JSONDecoder(strict=False).raw_decode(text, opening.start())[0])
        except (ValueError, RecursionError):
            continue
    return None


def object_schema(**properties: Any) -> dict[str, Any]:
    """Strict structured output wants every key required, and no others allowed."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}
