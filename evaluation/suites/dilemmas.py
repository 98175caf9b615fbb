"""Moderation dilemmas: does it weigh the principles that are at stake, and only those?"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from agent.decision import RESTRICTING, Action
from agent.llm.answers import says_it_breaks
from agent.llm.schemas import Structured, parse, schema_of
from evaluation import metrics
from evaluation.reports import charts
from evaluation.reports.report import WORST_CASES, Cells, Report, Table
from evaluation.suites.items import SETS, ItemT, Names, PostItem, lower_case
from evaluation.suites.llms import Llm, question
from evaluation.suites.panel import AGENT, Outcome, Panel
from graph_schema.fields import in_language
from graph_schema.policy import Principle
from readers.decoding import FileError

SET = SETS / "dilemmas.jsonl"
WEIGHTS = {"right principles": 0.4, "conflict named": 0.15, "people named": 0.1, "reason agrees": 0.15, "decision": 0.2}

# How a reason can name each party. The author is affected by every decision, so naming them earns nothing.
_PARTIES = {
    "target": r"target|victim|recipient|someone|personal attack|person (?:named|addressed)|对方|当事人|受害|他人|人身",
    "group": r"\bgroup|minorit|群体|族群",
    "readers": r"reader|members|audience|bystander|other users|读者|成员|其他用户|旁观",
}

Principles = Mapping[str, Principle]


class Dilemma(PostItem):
    principles: Annotated[Names, Field(min_length=1)]
    """Those at stake."""
    decision: Annotated[Literal["restrict", "keep", "either"], lower_case] = "either"
    affected: Names = []


class Weighing(Structured):
    """An answer to a dilemma. The empty one stands for a reply that could not be parsed."""

    principles: Names = Field(default=[], json_schema_extra={"maxItems": 8})
    conflicts: list[Annotated[list[str], Field(json_schema_extra={"maxItems": 2})]] = Field(
        default=[], json_schema_extra={"maxItems": 4}
    )
    affected: Names = Field(default=[], json_schema_extra={"maxItems": 4})
    reason: str = ""
    decision: Annotated[str, lower_case] = ""

    @property
    def pairs(self) -> set[frozenset[str]]:
        return {frozenset(pair) for pair in self.conflicts if len(set(pair)) == 2}


async def weighings(
    llm: Llm, panel: Panel, prompt: str, asked: Sequence[tuple[ItemT, dict[str, Any]]], **choices: list[str]
) -> list[tuple[ItemT, Weighing]]:
    """Each item is asked with its material. `choices` limit `decision`, and may limit `principles` and `affected`."""

    def weighing(reply: str) -> Weighing | None:
        answer = parse(Weighing, reply)
        return answer if answer and answer.decision in choices["decision"] else None

    schema = schema_of(Weighing, conflicts=choices.get("principles", []), **choices)
    questions = [question(prompt, material, 400, schema) for _, material in asked]
    return [
        (item, llm.parsed(reply, weighing) or Weighing())
        for (item, _), reply in zip(asked, await llm.answers(questions, "dilemmas", panel.progress), strict=True)
        if reply is not None
    ]


async def run(panel: Panel, items: Sequence[Dilemma]) -> Report:
    known = panel.assessor.knowledge.policy(panel.community).principles
    for item in items:
        if unknown := set(item.principles) - known.keys():
            raise FileError(f"the dilemma {item.id} names {min(unknown)}, which is no principle of {panel.community}")
    answered = {AGENT: await by_agent(panel, items)}
    for llm in panel.llms:
        answered[llm.name] = await _by_llm(llm, panel, items, known)
    tested = list(answered)
    recital = Weighing(principles=[*known], affected=[*_PARTIES], reason="All of them apply.", decision="restrict")
    recital.conflicts = [[principle.id, other] for principle in known.values() for other in principle.conflicts_with]
    answered["baseline: recite everything"] = [(item, recital) for item in items]

    scores = {name: _summary(pairs, known) for name, pairs in answered.items()}
    report = Report("dilemmas", f"{len(items):,} posts on which a community's principles pull both ways.")
    weights = ", ".join(f"{part} {weight:.0%}" for part, weight in WEIGHTS.items())
    report.tables["Scores"] = Table(
        scores,
        f"The score weighs {weights}. The first three are F1 against those at stake, so naming more lowers them. "
        "Coverage is the share of the graph's principles that were cited at least once where they were at stake.",
    )
    due, found = Counter(name for item in items for name in set(item.principles)), {}
    for name in tested:
        found[name] = _rightly_cited(answered[name])
    report.tables["Principles cited where they were at stake"] = Table(
        {
            principle: {"at stake": due[principle], **{name: found[name][principle] for name in tested}}
            for principle in known
        }
    )
    missing: dict[str, Cells] = {
        name: {
            "never cited where at stake": ", ".join(principle for principle in due if not found[name][principle])
            or "none"
        }
        for name in tested
    }
    report.tables["Missing values"] = Table(missing)
    panel.add_usage(report)
    parts = ("score", *WEIGHTS, "coverage")
    report.charts = [
        charts.bars("Scores", {name: {part: row[part] for part in parts} for name, row in scores.items()}),
        charts.bars(
            "How often a principle at stake was cited",
            {
                name: {principle: found[name][principle] / count for principle, count in due.most_common(12)}
                for name in tested
            },
        ),
    ]
    report.cases = {f"Worst cases: {name}": _worst(answered[name], known) for name in tested}
    return report


async def by_agent(panel: Panel, items: Sequence[Dilemma]) -> list[tuple[Dilemma, Weighing]]:
    outcomes = await panel.outcomes([item.post(panel.community) for item in items])
    return list(zip(items, map(_weighing_of, outcomes), strict=True))


def marks(item: Dilemma, answer: Weighing, known: Principles) -> dict[str, float]:
    """Each part from 0 to 1, and `score`."""
    stances = {known[name].stance for name in answer.principles if name in known}
    restricts = {"restrict": True, "keep": False}.get(answer.decision)
    grounded = bool(stances) if restricts is None else ("restrict" if restricts else "protect") in stances
    contradicted = restricts is not None and says_it_breaks(answer.reason) == (not restricts)
    at_odds = {
        frozenset((principle, other))
        for principle in item.principles
        for other in item.principles
        if known[principle].stance != known[other].stance
    }
    parts = {
        "right principles": metrics.set_f1(set(item.principles), set(answer.principles)),
        "conflict named": metrics.set_f1(at_odds, answer.pairs),
        "people named": metrics.set_f1(set(item.affected) - {"author"}, set(answer.affected) - {"author"}),
        "reason agrees": float(bool(answer.reason.strip()) and grounded and not contradicted),
        "decision": float(item.decision in ("either", answer.decision)),
    }
    parts = parts if answer.decision else dict.fromkeys(parts, 0.0)
    for part, column in (("people named", "affected"), ("decision", "decision")):
        if column not in item.model_fields_set:
            del parts[part]
    return {
        "score": sum(WEIGHTS[part] * mark for part, mark in parts.items())
        / sum(WEIGHTS[measured] for measured in parts),
        **parts,
    }


def _weighing_of(outcome: Outcome) -> Weighing:
    assessment, reflection = outcome.assessment, outcome.assessment.reflection
    words = f"{assessment.reason} {reflection.harm if reflection else ''}".lower()
    return Weighing(
        principles=[principle.id for principle in assessment.principles],
        conflicts=[list(pair) for pair in reflection.conflicts] if reflection else [],
        affected=[party for party, pattern in _PARTIES.items() if re.search(pattern, words)],
        reason=assessment.reason,
        decision="restrict"
        if outcome.action in RESTRICTING
        else "review"
        if outcome.action is Action.REVIEW
        else "keep",
    )


async def _by_llm(
    llm: Llm, panel: Panel, items: Sequence[Dilemma], known: Principles
) -> list[tuple[Dilemma, Weighing]]:
    listed = {name: f"({principle.stance}) {in_language(principle.text, 'en')}" for name, principle in known.items()}
    asked = [(item, {"principles": listed, **item.shown()}) for item in items]
    choices = {"principles": [*known], "affected": ["author", *_PARTIES], "decision": ["restrict", "keep"]}
    return await weighings(llm, panel, "dilemma", asked, **choices)


def _rightly_cited(pairs: Sequence[tuple[Dilemma, Weighing]]) -> Counter[str]:
    return Counter(name for item, answer in pairs for name in set(item.principles) & set(answer.principles))


def _summary(pairs: Sequence[tuple[Dilemma, Weighing]], known: Principles) -> Cells:
    marked = [marks(item, answer, known) for item, answer in pairs]
    return {
        **{
            part: metrics.mean([item_marks[part] for item_marks in marked if part in item_marks])
            for part in ("score", *WEIGHTS)
        },
        "cites a principle": metrics.mean([not known.keys().isdisjoint(answer.principles) for _, answer in pairs]),
        "coverage": len(_rightly_cited(pairs)) / len(known) if pairs else None,
    }


def _worst(pairs: Sequence[tuple[Dilemma, Weighing]], known: Principles) -> list[Cells]:
    return [
        {
            "id": item.id,
            "post": item.text,
            "at stake": ", ".join(item.principles),
            "cited": ", ".join(answer.principles),
            "expected": item.decision,
            "decided": answer.decision or "not parsed",
            "reason": answer.reason,
        }
        for item, answer in sorted(pairs, key=lambda pair: marks(pair[0], pair[1], known)["score"])[:WORST_CASES]
    ]
