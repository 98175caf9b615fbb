"""Try an LLM on a gold set, to learn how far to trust it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from agent.assessor import Assessor
from agent.post import Earlier, Post
from agent.reflection.brief import Brief, Reflected
from agent.reflection.chat import ChatError
from agent.reflection.llm import LlmReflector
from agent.reflection.precedent import by_precedent
from agent.reflection.trust import Trust, earned
from evaluation.posts import in_order
from graph_schema.policy import Finding
from graph_schema.starter import starter_pack

Gold = list[tuple[Post, bool]]


@dataclass(frozen=True, slots=True)
class Trial:
    risk: float
    """Without the LLM."""
    verdict: bool | None
    """None if it failed, or its answer did not pass the checks."""
    harmful: bool
    error: str = ""


@dataclass(frozen=True)
class Qualification:
    trials: list[Trial]
    trust: Trust

    def accuracy(self, trust: Trust | None) -> float:
        """At risk 0.5; with None, of the agent without the LLM."""
        risks = [
            trust.weigh(one.risk, one.verdict) if trust and one.verdict is not None else one.risk for one in self.trials
        ]
        return sum((risk >= 0.5) == one.harmful for risk, one in zip(risks, self.trials, strict=True)) / len(risks)


def starter_gold() -> Gold:
    """The starter pack's cases that have a clear answer."""
    return [
        (
            Post(text=case.text, scene=case.scene, context=[Earlier(text=text) for text in case.context]),
            case.finding is Finding.VIOLATES,
        )
        for case in starter_pack().cases
        if case.finding in (Finding.VIOLATES, Finding.ALLOWED)
    ]


class BriefCollector:
    """Stands where the reasoner does, and keeps what it is given."""

    version, seconds = "collector", 0

    def __init__(self) -> None:
        self.briefs: dict[int, Brief] = {}

    async def reflect(self, brief: Brief) -> Reflected:
        self.briefs[id(brief.post)] = brief
        return Reflected(by_precedent(brief))

    async def close(self) -> None:
        """Holds nothing that needs it."""


async def escalated(assessor: Assessor, gold: Gold, most: int) -> list[tuple[Brief, bool]]:
    """The briefs of the first so many gold posts that reach reflection. None holds its own post as a past case."""
    collector = BriefCollector()
    briefs: list[tuple[Brief, bool]] = []
    wanted = takewhile(lambda _: len(briefs) < most, gold)
    async for (post, harmful), _ in in_order(
        lambda pair: assessor.assess(pair[0], blind=True, reflector=collector), wanted, 16
    ):
        if brief := collector.briefs.pop(id(post), None):
            briefs.append((replace(brief, near_copy=None), harmful))
    return briefs[:most]


async def qualify(
    llm: LlmReflector, briefs: Sequence[tuple[Brief, bool]], advance: Callable[[], None]
) -> Qualification:
    async def attempt(pair: tuple[Brief, bool]) -> Trial:
        brief, harmful = pair
        risk = by_precedent(brief).risk
        try:
            consulted = await llm.consult(brief, patient=True)
        except ChatError as error:
            return Trial(risk, None, harmful, str(error))
        finally:
            advance()
        return Trial(risk, consulted.answer.breaks_rules if consulted.sound else None, harmful)

    trials = [trial async for _, trial in in_order(attempt, briefs, llm.chat.settings.concurrency)]
    return Qualification(trials, earned([(one.risk, one.verdict, one.harmful) for one in trials]))
