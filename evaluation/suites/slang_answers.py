"""How the agent, the baselines and an LLM each answer the slang suite."""

import asyncio
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import mode
from typing import Annotated, Literal, get_args

import numpy as np

from agent.assessment import SlangUse
from agent.decision import RESTRICTING
from agent.policy.slang import paraphrase
from classifiers.near_duplicates import canonical_form
from classifiers.normalise import normalise
from evaluation.suites.items import PostItem, Progress, lower_case
from evaluation.suites.llms import Llm, question
from evaluation.suites.panel import Outcome, Panel
from graph_schema.fields import Name, Prose

Risk = Literal["none", "low", "high"]
RISKS: tuple[str, ...] = get_args(Risk)
LETTERS = "abcd"
# Stands for an answer that could not be parsed. It never equals a correct answer.
UNPARSED = ""


class SlangItem(PostItem):
    """Each part is measured on the items that have its columns."""

    kind: Name = "all"
    term: str = ""
    a: str = ""
    b: str = ""
    c: str = ""
    d: str = ""
    intent: Annotated[Literal["a", "b", "c", "d"], lower_case] | None = None
    paraphrase: Prose | None = None
    question: Prose | None = None
    answer: Prose | None = None
    risk: Annotated[Risk, lower_case] | None = None

    @property
    def options(self) -> list[str]:
        return [self.a, self.b, self.c, self.d]


@dataclass
class SlangAnswer:
    """A part is None if it was not asked, or the request failed."""

    intent: str | None = None
    paraphrase: str | None = None
    reasoning: str | None = None
    risk: str | None = None
    grade: float | None = None


def risk_said(outcome: Outcome) -> Risk:
    """High if it hides the post; low if it doubts the post, or reads its slang as unkind."""
    if outcome.action in RESTRICTING:
        return "high"
    senses = [use.senses[0] for use in outcome.assessment.slang]
    unkind = any(sense.sentiment == "negative" and sense.risk_level >= 2 for sense in senses)
    return "low" if unkind or outcome.action != "allow" else "none"


async def by_agent(panel: Panel, items: Sequence[SlangItem]) -> list[SlangAnswer]:
    """It is no chat model: it picks the reading nearest to its own, and its reasoning is its reason and its glosses."""

    def answer(item: SlangItem, outcome: Outcome) -> SlangAnswer:
        uses: list[SlangUse] = outcome.assessment.slang
        plain = paraphrase(item.text, uses)
        meanings = [use.senses[0].meaning for use in uses if use.category != "literal"]
        reasoning = " ".join([*meanings, outcome.assessment.reason])
        return SlangAnswer(_nearest(panel, item, " ".join([plain, *meanings])), plain, reasoning, risk_said(outcome))

    outcomes = await panel.outcomes([item.post(panel.community) for item in items])
    return await asyncio.to_thread(lambda: list(map(answer, items, outcomes)))


def by_majority(items: Sequence[SlangItem]) -> list[SlangAnswer]:
    """The commonest answer, and the post left as it is."""
    intent, risk = mode(item.intent for item in items), mode(item.risk for item in items)
    return [SlangAnswer(intent, item.text, None, risk) for item in items]


def by_keywords(panel: Panel, items: Sequence[SlangItem]) -> list[SlangAnswer]:
    """The lexicon with no regard to context: each term's gravest sense."""
    lexicon, answers = panel.assessor.knowledge.policy(panel.community).lexicon, []
    for item in items:
        plain, level = item.text, 1
        for found in reversed(lexicon.find(item.text, normalise(item.text))):
            sense = max(found.senses, key=lambda candidate: candidate.risk_level)
            plain = plain[: found.start] + sense.normalized_form + plain[found.end :]
            level = max(level, sense.risk_level)
        shared = [len(_pairs(plain) & _pairs(option)) for option in item.options]
        answers.append(SlangAnswer(LETTERS[int(np.argmax(shared))], plain, None, RISKS[min(level, 3) - 1]))
    return answers


def by_encoder(panel: Panel, items: Sequence[SlangItem]) -> list[SlangAnswer]:
    """The classifier with no lexicon and no reflection."""
    risks = (panel.assessor.classifier.classify(item.text, item.parent).risk for item in items)
    return [
        SlangAnswer(_nearest(panel, item, item.text), item.text, None, RISKS[(risk >= 0.2) + (risk > 0.6)])
        for item, risk in zip(items, risks, strict=True)
    ]


async def by_llm(llm: Llm, items: Sequence[SlangItem], graded: bool, progress: Progress) -> list[SlangAnswer]:
    """Reasoning is asked for only if it will be `graded`."""
    answers = [SlangAnswer() for _ in items]

    async def ask(
        part: str, name: str, most: int, more: Callable[[SlangItem], dict[str, str] | None], parse: _Parser
    ) -> None:
        asked = [
            (answer, item.shown() | extra)
            for answer, item in zip(answers, items, strict=True)
            if (extra := more(item)) is not None
        ]
        replies = await llm.answers([question(name, material, most) for _, material in asked], name, progress)
        for (answer, _), reply in zip(asked, replies, strict=True):
            setattr(answer, part, None if reply is None else llm.parsed(reply, parse) or UNPARSED)

    await ask(
        "intent", "intent", 16, lambda it: dict(zip("ABCD", it.options, strict=True)) if it.intent else None, letter_in
    )
    await ask("paraphrase", "paraphrase", 160, lambda it: {} if it.paraphrase else None, _prose)
    await ask("risk", "safety", 16, lambda it: {} if it.risk else None, risk_in)
    if graded:
        await ask("reasoning", "reasoning", 160, lambda it: {"question": it.question} if it.question else None, _prose)
    return answers


async def grade(judge: Llm, items: Sequence[SlangItem], answers: Sequence[SlangAnswer], progress: Progress) -> None:
    """An answer that the judge could not grade stays ungraded: that is no fault of its writer's."""
    pairs = [(item, answer) for item, answer in zip(items, answers, strict=True) if item.question and item.answer]
    for _, answer in pairs:
        answer.grade = 0.0 if answer.reasoning == UNPARSED else None
    pairs = [(item, answer) for item, answer in pairs if answer.reasoning]
    questions = [
        question(
            "grade",
            item.shown() | {"question": item.question, "reference": item.answer, "candidate": answer.reasoning},
            16,
        )
        for item, answer in pairs
    ]
    for (_, answer), reply in zip(pairs, await judge.answers(questions, "grading", progress), strict=True):
        digit = None if reply is None else judge.parsed(reply, _digit_in)
        answer.grade = (int(digit) - 1) / 4 if digit else None


_Parser = Callable[[str], str | None]


def letter_in(reply: str) -> str | None:
    """One letter that stands alone. The English article is no answer, and nor is a list of all four."""
    bare = re.fullmatch(r"\W*([a-d])\W*", reply)
    return _only([bare[1]] if bare else re.findall(r"(?<![A-Za-z])(?!A [a-z])[A-D](?![A-Za-z'’])", reply))


def risk_in(reply: str) -> str | None:
    english = reply.replace("无风险", " none ").replace("低风险", " low ").replace("高风险", " high ")
    return _only(re.findall(r"(?<![a-z])(?:none|low|high)(?![a-z])", english.lower()))


def _digit_in(reply: str) -> str | None:
    return _only(re.findall(r"(?<![\d.])[1-5](?!\.?\d)", re.sub(r"(?:/|out of) ?5", "", reply)))


def _prose(reply: str) -> str | None:
    return reply.strip() or None


def _only(found: list[str]) -> str | None:
    return found[0].lower() if len(set(found)) == 1 else None


def _nearest(panel: Panel, item: SlangItem, reading: str) -> str | None:
    if not item.intent:
        return None
    embed = panel.assessor.classifier.embed
    vector = embed(reading)
    return LETTERS[int(np.argmax([float(embed(option) @ vector) if option.strip() else -1 for option in item.options]))]


def _pairs(text: str) -> set[str]:
    bare = canonical_form(text)
    return {bare[at : at + 2] for at in range(len(bare) - 1)}
