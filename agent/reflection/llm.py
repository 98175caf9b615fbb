"""Reflection by an LLM. Its verdict is one more piece of evidence, with the weight that it has earned."""

import asyncio
import hashlib
import re
from dataclasses import dataclass
from typing import Any

from agent.assessment import Reflection
from agent.planner import is_at_risk
from agent.reflection.brief import Brief, Reflected
from agent.reflection.chat import Chat, ChatError, framed, prompt
from agent.reflection.precedent import by_precedent
from agent.reflection.trust import Trust
from agent.reflection.verify import Answer, answer_schema, faults, parse_answer, yes_or_no
from classifiers.categories import Category
from classifiers.evidence import NOTABLE
from classifiers.identifiers import mask_identifiers
from classifiers.normalise import normalise
from graph_schema.fields import in_language
from graph_schema.policy import Finding, Principle

BABBLED = "it twice gave no usable answer"

_LONGEST_POST, _LONGEST_OTHER, _LONGEST_REASON = 1500, 300, 500
_CASES_EACH_WAY, _EXAMPLES_EACH_WAY = 2, 3
_CLEAR_BREACH = 0.6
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

    @property
    def seconds(self) -> float:
        return self.chat.settings.deadline

    async def reflect(self, brief: Brief) -> Reflected:
        base = by_precedent(brief)
        # No model reverses a human's precedent, or withholds help from someone at risk.
        if base.follows or is_at_risk(brief.first, base.risk) or not self.trust.weight or gives_orders(brief):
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

    def examples(rule: Principle) -> dict[str, list[str]]:
        sides = {side: others(texts[:_EXAMPLES_EACH_WAY]) for side, texts in rule.examples}
        shown = min(map(len, sides.values()))
        return {side: texts[:shown] for side, texts in sides.items() if shown}

    # As many cases that broke no rule as cases that did: models lean towards what they are shown more of.
    allowed = [found.case for found in brief.retrieved.cases if found.case.finding is Finding.ALLOWED]
    broke = [found.case for found in brief.retrieved.cases if found.case.finding is Finding.VIOLATES]
    pairs = list(zip(broke, allowed, strict=False))[:_CASES_EACH_WAY]
    # Of a long post, the part around what the classifier marked.
    marked = len(mask_identifiers(text[: first.spans[0].start])) if first.spans and len(text) > _LONGEST_POST else 0
    start = max(marked - _LONGEST_POST // 2, 0)
    return {
        "principles": [
            {"id": one.id, "stance": one.stance, "text": mask_identifiers(in_language(one.text, language))}
            | examples(one)
            for one in brief.retrieved.principles
        ],
        "conflicts": brief.retrieved.conflicts,
        "rulebook_passages": [mask_identifiers(found.passage.text)[:600] for found in brief.retrieved.passages],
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


def _least_risk(base: Reflection, brief: Brief) -> float:
    """It cannot clear a post of which it saw only a part, nor vouch for a language that we have not measured."""
    if len(brief.post.text) > _LONGEST_POST:
        return base.risk
    return 0 if brief.first.language_supported else min(base.risk, NOTABLE)


def _is_graver(against: list[str], base: Reflection, brief: Brief) -> bool:
    """The first principle can name the action. So of a clear breach it gives way only to a threat, from a mild rule."""
    known = brief.in_force.principles
    mild = any(known[name].action in ("notice", "fold") for name in base.principles[:1] if name in known)
    return mild and against[:1] == [brief.in_force.default_for(Category.THREAT).id]


def _weighed(base: Reflection, consulted: Consulted, trust: Trust, brief: Brief) -> Reflection:
    answer = consulted.answer
    if not consulted.sound:  # a human decides, unless even a sound answer could not have saved or moved the post
        in_doubt = trust.may_move(base.risk) and trust.weigh(base.risk, False) <= _CLEAR_BREACH
        return base.model_copy(update={"reasoner": "llm", "needs_human": in_doubt})
    risk = max(trust.weigh(base.risk, answer.breaks_rules), _least_risk(base, brief))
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
        deciding = base.principles[:1] if base.risk > _CLEAR_BREACH and not _is_graver(against, base, brief) else []
        cited = list(dict.fromkeys(deciding + against + keeping if answer.breaks_rules else keeping + against))
        conflicts = [pair for pair in brief.retrieved.conflicts if set(pair) <= set(cited)]
        update |= {
            "reason": answer.reason[:_LONGEST_REASON],
            "principles": cited or base.principles,
            "conflicts": conflicts,
        }
    return base.model_copy(update=update)
