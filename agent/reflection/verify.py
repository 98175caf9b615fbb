"""An LLM's answer, and the checks on it.

Models often know that something is not so and still write as if it were (arXiv 2305.05976). So the verdict is compared
with a plain yes-or-no question asked apart, and with the reason that the model wrote.
"""

import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ValidationError

from agent.reflection.brief import Brief
from agent.reflection.chat import first_object, object_schema
from graph_schema.fields import Prose, Text

_BREACH = r"\b(?:break(?:s|ing)?|broken?|violat\w+|breach\w*|go(?:es)? against)\b|违反|违规|触犯|违背"
# These hold a negator and deny nothing.
_NO_DENIAL = "不仅|不但|无疑|非常|非法|不当|不良|不实|不雅|不友善|不文明|未成年|未经|无端|not only|no doubt"
# A Chinese negator surely denies the verb only just before it. Further off, it leaves the conclusion unknown.
_DENIAL = (
    r"\b(?:not|no|never|neither|nor|without|cannot)\b(?!-)|n['’]t"
    r"|(?:[不没未无非]|不上)(?:有|曾|会|见|达到|包含|算是?|属于?|是|存在|构成|发现|涉及|涉嫌|明显|直接|任何|认为|视为|其|它|的)*$"
)
_CLAUSE = re.compile(r"[^.;:,!?。；：，！？]+")
_HEDGE = re.compile(
    r"\b(?:although|though|while|would|could|might|may|if|whether|seems?)\b|虽然|看似|可能|是否|如果|若"
)


class Point(BaseModel):
    principle: str
    why: Text = ""


_Points = list[Annotated[Point, BeforeValidator(lambda one: {"principle": one} if isinstance(one, str) else one)]]


class Answer(BaseModel):
    for_restricting: _Points = []
    for_keeping: _Points = []
    harm: Text = ""
    reason: Prose
    breaks_rules: bool


def answer_schema(brief: Brief) -> dict[str, Any]:
    def points(stance: str) -> dict[str, Any]:
        ids = [principle.id for principle in brief.retrieved.principles if principle.stance == stance]
        point = object_schema(principle={"type": "string"} | ({"enum": ids} if ids else {}), why={"type": "string"})
        return {"type": "array", "items": point, "maxItems": min(len(ids), 2)}

    text = {"type": "string"}
    sides = {"for_restricting": points("restrict"), "for_keeping": points("protect")}
    return object_schema(**sides, harm=text, reason=text, breaks_rules={"type": "boolean"})


def parse_answer(reply: str) -> Answer | None:
    try:
        return Answer.model_validate(first_object(reply))
    except ValidationError:
        return None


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


def faults(answer: Answer, plain: bool | None, brief: Brief) -> list[str]:
    """What is wrong with the answer, worded for the model."""
    stances = {principle.id: principle.stance for principle in brief.retrieved.principles}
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
    weightiest = next((one.id for one in brief.retrieved.principles[:2] if one.stance == losing), None)
    if weightiest and not any(stances.get(name) == losing for name in named):
        found.append(f"It overlooks {weightiest}, which bears on this post.")
    return found
