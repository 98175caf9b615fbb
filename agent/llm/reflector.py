"""Put a post to the configured model."""

import asyncio
import hashlib
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from agent.llm import guards
from agent.llm.answers import Answer, Consultation, yes_or_no
from agent.llm.chat import Chat, ChatError, Declined, Message, OnlyThought, framed, prompt
from agent.llm.evidence import ReflectionInput, gives_orders
from agent.llm.schemas import schema_of
from agent.llm.trust import Trust
from agent.post import Post

_ANSWER_TOKENS, _PLAIN_TOKENS = 500, 8


class LlmReflector:
    def __init__(self, chat: Chat, trust: Trust) -> None:
        self.chat, self.trust = chat, trust
        self._reflect, self._ask, self._correct = prompt("reflect"), prompt("ask"), prompt("correct")
        fixed = self._reflect + self._ask + self._correct + repr(chat.settings)
        self._fixed = hashlib.sha256(fixed.encode()).hexdigest()[:8]

    @property
    def version(self) -> str:
        """Changes whenever the same post could get another answer."""
        return f"{self._fixed}/{self.trust!r}"

    @property
    def reads_rules(self) -> bool:
        """A guard model knows only its own categories."""
        return self.chat.settings.format == "chat"

    def may_be_asked(self, post: Post) -> bool:
        return self.trust.is_worth_asking and not gives_orders(post.utterance)

    async def ask(self, shown: ReflectionInput, *, patient: bool) -> Consultation:
        begun = Consultation(None if patient else time.monotonic() + self.chat.settings.deadline)
        ask = self._ask_a_chat_model if self.reads_rules else self._ask_a_guard
        return await self._within_a_turn(begun, lambda: ask(begun, shown))

    async def correct(self, faulty: Consultation, shown: ReflectionInput) -> Consultation:
        correction = self._correct.format(faults="\n".join(f"- {fault}" for fault in faulty.faults))
        messages = [
            *faulty.messages,
            {"role": "assistant", "content": faulty.reply[:3000]},
            {"role": "user", "content": correction},
        ]
        again = replace(faulty, corrected=True)

        async def ask() -> Consultation:
            return replace(again, reply=await self._answer(messages, shown))

        return await self._within_a_turn(again, ask)

    async def _within_a_turn(self, so_far: Consultation, ask: Callable[[], Awaitable[Consultation]]) -> Consultation:
        try:
            async with self.chat.turn(so_far.deadline):
                return await ask()
        except ChatError as error:
            return replace(so_far, error=str(error), is_outage=not isinstance(error, Declined))

    async def _ask_a_chat_model(self, begun: Consultation, shown: ReflectionInput) -> Consultation:
        """Two calls at once: one for a reasoned answer, and a short one for a plain yes or no."""
        evidence = shown.as_json()
        messages = framed(self._reflect, evidence)
        rules = [principle["text"] for principle in evidence.get("principles", ()) if principle["stance"] == "restrict"]
        question = {"rules": rules, "context": evidence.get("context", [])[-1:], "post": evidence["post"]}
        plain = asyncio.create_task(self._plain_answer(framed(self._ask, question)))
        try:
            return replace(begun, messages=messages, reply=await self._answer(messages, shown), plain=await plain)
        finally:
            plain.cancel()
            await asyncio.gather(plain, return_exceptions=True)

    async def _ask_a_guard(self, begun: Consultation, shown: ReflectionInput) -> Consultation:
        reply = await self.chat.complete(guards.guard_messages(shown), guards.MOST_TOKENS, logprobs=True)
        return replace(begun, verdict=guards.guard_verdict(self.chat.settings.format, reply, shown))

    async def _answer(self, messages: list[Message], shown: ReflectionInput) -> str:
        schema = schema_of(Answer, principle=[principle.id for principle in shown.principles])
        return await self.chat.say(messages, _ANSWER_TOKENS, schema)

    async def _plain_answer(self, question: list[Message]) -> bool | None:
        """None if the model spent this call's few tokens on thinking. The reasoned answer is then checked alone."""
        with suppress(OnlyThought):
            return yes_or_no(await self.chat.say(question, _PLAIN_TOKENS))
        return None
