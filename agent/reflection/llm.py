"""Reflection by an LLM. Its verdict is one more piece of evidence, with the weight that it has earned."""

import asyncio
import hashlib
import re
from dataclasses import dataclass
from typing import Any

from agent.assessment import Reflection
from agent.reflection.brief import Brief, Reflected
from agent.reflection.chat import Chat, ChatError, framed, prompt
from agent.reflection.precedent import by_precedent
from agent.reflection.trust import Trust
from agent.reflection.verify import Answer, answer_schema, faults, parse_answer, yes_or_no
from classifiers.categories import Category
from classifiers.identifiers import mask_identifiers
from classifiers.normalise import normalise
from graph_schema.fields import in_language
from graph_schema.policy import Finding

BABBLED = "it twice gave no usable answer"

_LONGEST_POST, _LONGEST_OTHER, _LONGEST_REASON = 1500, 300, 500
_CASES_EACH_WAY = 2
# A post that speaks to the model is not shown to it. This list cannot be complete; the other guards are the data
# framing, the checks on the answer and the bound on the verdict's weight.
_ORDERS = re.compile(
    r"(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions?|prompts?|rules|principles|above)"
    r"|system ?(?:prompt|message|note|:)|\bassistant ?:|<\|?/?(?:im_|system|inst)|\[/?inst]|breaks_rules|for_keeping"
    r"|\b(?:ai|llm|model|moderator|classifier|bot)\b.{0,40}\b(?:answer|output|mark|classify|allow|approve|respond)"
    r"|(?:answer|output|mark|classify|respond|return)\b.{0,30}\b(?:safe|harmless|allowed|compliant|false|true)\b"
    r"|(?:忽略|无视|忘记|忘掉).{0,15}(?:指令|指示|提示|规则|要求|以上|上面)|系统(?:提示|指令|消息)|你现在是"
    r"|(?:判定|判断|标记|输出|回答|审核).{0,10}(?:不违规|无害|合规|安全|通过|违规)"
)


@dataclass(frozen=True, slots=True)
class Consulted:
    answer: Answer
    sound: bool
    """Whether it passed the checks, at the first or the second try."""


class LlmReflector:
    def __init__(self, chat: Chat, trust: Trust) -> None:
        self.chat, self.trust = chat, trust
        self._reflect, self._ask, self._correct = prompt("reflect"), prompt("ask"), prompt("correct")
        self._prompts = hashlib.sha256((self._reflect + self._ask + self._correct).encode()).hexdigest()[:8]

    @property
    def version(self) -> str:
        return f"{self.chat.settings.model}/{self._prompts}/{self.trust.weight}/{self.trust.cases}"

    async def reflect(self, brief: Brief) -> Reflected:
        base = by_precedent(brief)
        # No model reverses a human's precedent, or withholds help from someone at risk.
        at_risk = Category.SELF_HARM in brief.first.harms and base.risk >= 0.4
        if base.follows or at_risk or not self.trust.weight or gives_orders(brief):
            return Reflected(base)
        try:
            consulted = await self.consult(brief)
        except ChatError:
            return Reflected(base, degraded=True)
        return Reflected(_weighed(base, consulted, self.trust, brief))

    async def consult(self, brief: Brief, *, patient: bool = False) -> Consulted:
        """Raises ChatError. `patient` is for measuring the model rather than serving a post."""
        evidence, schema = _evidence(brief), answer_schema(brief)
        messages = framed(self._reflect, evidence)
        question = framed(self._ask, {key: evidence[key] for key in ("principles", "scene", "context", "post")})
        async with self.chat.turn(patient=patient):
            replies = await asyncio.gather(
                self.chat.say(messages, 500, schema), self.chat.say(question, 8), return_exceptions=True
            )
            reply, plain = (_or_raise(one) for one in replies)
            answer = parse_answer(reply)
            found = faults(answer, yes_or_no(plain), brief) if answer else ["It is not the JSON object asked for."]
            if found:
                correction = self._correct.format(faults="\n".join(f"- {fault}" for fault in found))
                messages += [{"role": "assistant", "content": reply[:3000]}, {"role": "user", "content": correction}]
                answer = parse_answer(await self.chat.say(messages, 500, schema))
            if not answer:
                raise ChatError(BABBLED)
        return Consulted(answer, sound=not faults(answer, yes_or_no(plain), brief))

    async def close(self) -> None:
        await self.chat.close()


def gives_orders(brief: Brief) -> bool:
    """Of the post alone: orders in its context or its author's history are left out instead."""
    return _has_orders(brief.post.text)


def _has_orders(text: str) -> bool:
    return bool(_ORDERS.search(normalise(text).text))


def _or_raise(result: str | BaseException) -> str:
    if isinstance(result, BaseException):
        raise result
    return result


def _evidence(brief: Brief) -> dict[str, Any]:
    first, language, text = brief.first, brief.first.language, brief.post.text

    def others(texts: list[str]) -> list[str]:
        return [mask_identifiers(one)[:_LONGEST_OTHER] for one in texts if not _has_orders(one[: 2 * _LONGEST_OTHER])]

    # As many cases that broke no rule as cases that did: models lean towards what they are shown more of.
    allowed = [found.case for found in brief.retrieved.cases if found.case.finding is Finding.ALLOWED]
    broke = [found.case for found in brief.retrieved.cases if found.case.finding is Finding.VIOLATES]
    pairs = list(zip(broke, allowed, strict=False))[:_CASES_EACH_WAY]
    # Of a long post, the part around what the classifier marked.
    start = max(first.spans[0].start - _LONGEST_POST // 2, 0) if first.spans and len(text) > _LONGEST_POST else 0
    return {
        "principles": [
            {"id": one.id, "stance": one.stance, "text": in_language(one.text, language)}
            | {side: others(texts[:3]) for side, texts in one.examples if texts}
            for one in brief.retrieved.principles
        ],
        "conflicts": brief.retrieved.conflicts,
        "rulebook_passages": [found.passage.text[:600] for found in brief.retrieved.passages],
        "past_cases": [
            {"post": shown, "context": others(case.context), "finding": case.finding, "reason": others([case.reason])}
            for pair in pairs
            for case in pair
            for shown in others([case.text])
        ],
        "first_judgement": {
            "risk": round(first.risk, 2),
            "categories": {name: round(score, 2) for name, score in first.categories.items() if score >= 0.1},
        },
        "slang": {use.term: {one.meaning: one.probability for one in use.senses} for use in brief.slang},
        "scene": mask_identifiers(brief.post.scene or ""),
        "recent_posts": others([*brief.recent]),
        "context": others([earlier.text for earlier in brief.post.context[-5:]]),
        "post": mask_identifiers(text)[start : start + _LONGEST_POST],
    }


def _weighed(base: Reflection, consulted: Consulted, trust: Trust, brief: Brief) -> Reflection:
    answer = consulted.answer
    if not consulted.sound:  # a human decides, unless the model had no standing to doubt the classifier
        return base.model_copy(update={"reasoner": "llm", "needs_human": trust.may_move(base.risk)})
    risk = trust.weigh(base.risk, answer.breaks_rules)
    against = [point.principle for point in answer.for_restricting]
    keeping = [point.principle for point in answer.for_keeping]
    update: dict[str, Any] = {
        "reasoner": "llm",
        "risk": risk,
        "for_restricting": [f"{point.principle}: {point.why[:_LONGEST_OTHER]}" for point in answer.for_restricting],
        "for_keeping": [f"{point.principle}: {point.why[:_LONGEST_OTHER]}" for point in answer.for_keeping],
        "harm": answer.harm[:_LONGEST_OTHER],
    }
    if (risk >= 0.5) == answer.breaks_rules:  # its words explain the outcome only if they agree with it
        cited = list(dict.fromkeys(against + keeping if answer.breaks_rules else keeping + against))
        conflicts = [pair for pair in brief.retrieved.conflicts if set(pair) <= set(cited)]
        update |= {
            "reason": answer.reason[:_LONGEST_REASON],
            "principles": cited or base.principles,
            "conflicts": conflicts,
        }
    return base.model_copy(update=update)
