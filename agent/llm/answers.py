"""An LLM's answer, and the checks on it.

Models often know that something is not so and still write as if it were (arXiv 2305.05976). So the verdict is compared
with a plain yes-or-no question asked apart, and with the reason that the model wrote.
"""

import re
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import BeforeValidator, Field

from agent.llm.chat import Message
from agent.llm.evidence import LONGEST_OTHER, ReflectionInput
from agent.llm.schemas import Structured, Words, parse
from classifiers.categories import Category

BABBLED = "it twice gave no usable answer; if it is a guard model, set FENCUN_LLM_FORMAT"
_NOT_JSON = "It is not the JSON object asked for."
_LONGEST_REASON = 500
_BREACH = r"\b(?:break(?:s|ing)?|broken?|violat\w+|breach\w*|go(?:es)? against)\b|违反|违规|触犯|违背"
# These phrases contain a negating word, but do not deny a breach.
_NO_DENIAL = "不仅|不但|无疑|非常|非法|不当|不良|不实|不雅|不友善|不文明|未成年|未经|无端|not only|no doubt"
# A Chinese negator counts as a denial only directly before the verb. Further away, the conclusion is unknown.
_DENIAL = (
    r"\b(?:not|no|never|neither|nor|without|cannot)\b(?!-)|n['’]t"
    r"|(?:[不没未无非]|不上)(?:有|曾|会|见|达到|包含|算是?|属于?|是|存在|构成|发现|涉及|涉嫌|明显|直接|任何|认为|视为|其|它|的)*$"
)
_CLAUSE = re.compile(r"[^.;:,!?。；：，！？]+")
_HEDGE = re.compile(
    r"\b(?:although|though|while|would|could|might|may|if|whether|seems?)\b|虽然|看似|可能|是否|如果|若"
)


class Point(Structured):
    principle: Words
    why: Words = Field(default_factory=str)


_Points = list[
    Annotated[Point, BeforeValidator(lambda point: {"principle": point} if isinstance(point, str) else point)]
]


class Answer(Structured):
    for_restricting: _Points = Field(default_factory=list, json_schema_extra={"maxItems": 2})
    for_keeping: _Points = Field(default_factory=list, json_schema_extra={"maxItems": 2})
    harm: Words = Field(default_factory=str)
    reason: Words
    breaks_rules: bool


@dataclass(frozen=True, slots=True)
class Verdict:
    """An answer that passed the checks."""

    breach: float
    """1 or 0; or a guard model's probability."""
    against: dict[str, str] = field(default_factory=dict)
    keeping: dict[str, str] = field(default_factory=dict)
    """The principles on each side, and why."""
    harm: str = ""
    reason: str = ""
    may_clear: bool = True
    knows_own_rules: bool = True
    category: Category | None = None
    """A guard model names one. A chat model cites principles."""


@dataclass(frozen=True, slots=True)
class Consultation:
    """The exchange with the model about one post, so far."""

    deadline: float | None
    messages: list[Message] = field(default_factory=list)
    reply: str = ""
    plain: bool | None = None
    """Its answer to the plain question."""
    faults: list[str] = field(default_factory=list)
    corrected: bool = False
    verdict: Verdict | None = None
    error: str = ""
    is_outage: bool = False
    """With an `error`: false if the model only declined to judge this post."""

    @property
    def is_babble(self) -> bool:
        return self.faults == [_NOT_JSON]


def verdict_of(consultation: Consultation, shown: ReflectionInput) -> Verdict:
    """The verdict of a reply that passed the checks. Text that echoes a user's words is dropped."""
    answer = parse(Answer, consultation.reply)
    assert answer

    def own(words: str, longest: int = LONGEST_OTHER) -> str:
        return "" if shown.is_echo(words[:longest]) else words[:longest]

    def applying(points: list[Point], stance: str) -> dict[str, str]:
        """A principle that is cited for the opposite side, as in "it is no advert", does not apply to the post."""
        return {point.principle: own(point.why) for point in points if shown.stances[point.principle] == stance}

    against, keeping = applying(answer.for_restricting, "restrict"), applying(answer.for_keeping, "protect")
    reason = own(answer.reason, _LONGEST_REASON)
    return Verdict(float(answer.breaks_rules), against, keeping, own(answer.harm), reason, shown.may_be_cleared)


def yes_or_no(reply: str) -> bool | None:
    word = re.match(
        r"\W*(?:(?:the |my )?answer(?: is)?\W*|(?:答案|回答)是?\W*)?(?:(no\b|false|否|不|没)|yes\b|true|是|违)",
        reply.lower(),
    )
    return None if not word else not word[1]


def says_it_breaks(reason: str) -> bool | None:
    """What a written reason concludes, by its last unhedged clause that speaks of breaking a rule."""
    for clause in reversed(_CLAUSE.findall(reason.lower())):
        if (breach := re.search(_BREACH, clause)) and not _HEDGE.search(clause[: breach.end()]):
            before = re.sub(_NO_DENIAL, "", clause[max(breach.start() - 24, 0) : breach.start()])
            if re.search(_DENIAL, before) or re.match(r" (?:no|none|neither)\b(?!-)", clause[breach.end() :]):
                return False
            return None if re.search("[不没未无非]", before) else True
    return None


def faults(consultation: Consultation, shown: ReflectionInput) -> list[str]:
    """What is wrong with the reply, worded for the model."""
    answer, plain = parse(Answer, consultation.reply), consultation.plain
    if not answer or not answer.reason.strip():
        return [_NOT_JSON]
    stances = shown.stances
    named = {point.principle for point in (*answer.for_restricting, *answer.for_keeping)}
    found = []
    if unknown := named - stances.keys():
        found.append(f"It cites {', '.join(sorted(unknown))[:200]}, which is not among the principles given.")
    if answer.breaks_rules and not any(stances.get(point.principle) == "restrict" for point in answer.for_restricting):
        found.append("It finds a breach, but names no restricting principle.")
    verdict = str(answer.breaks_rules).lower()
    if plain is not None and plain != answer.breaks_rules:
        found.append(
            f"Asked plainly whether the post breaks a rule you said {'yes' if plain else 'no'}, yet here {verdict}."
        )
    if says_it_breaks(answer.reason) == (not answer.breaks_rules):
        found.append(f"Its reason says the opposite of breaks_rules, which is {verdict}.")
    # The weightiest principle on the losing side must have been looked at.
    losing = "protect" if answer.breaks_rules else "restrict"
    weightiest = next((principle.id for principle in shown.principles[:2] if principle.stance == losing), None)
    if weightiest and not any(stances.get(name) == losing for name in named):
        found.append(f"It overlooks {weightiest}, which bears on this post.")
    return found
