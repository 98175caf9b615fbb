"""Try an LLM on a gold set, to learn how far to trust it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from agent.assessor import Assessor
from agent.fusion import risk_of
from agent.graph import is_for_llm
from agent.llm.answers import BABBLED, Verdict
from agent.llm.chat import Chat
from agent.llm.evidence import gives_orders
from agent.llm.reflector import LlmReflector
from agent.llm.trust import Trust, earned
from agent.post import Earlier, Post
from classifiers.odds import logit, sigmoid
from evaluation.posts import in_order
from graph_schema.policy import Finding
from graph_schema.starter import starter_pack

Gold = list[tuple[Post, bool]]


@dataclass(frozen=True, slots=True)
class Doubtful:
    """A gold post that reaches the LLM."""

    post: Post
    harmful: bool
    risk: float
    """Without the LLM."""


@dataclass(frozen=True, slots=True)
class Trial:
    case: Doubtful
    verdict: Verdict | None
    """None if it failed or declined, or its answer did not pass the checks."""
    seconds: float
    error: str
    is_outage: bool


@dataclass(frozen=True)
class Qualification:
    trials: list[Trial]
    trust: Trust

    def accuracy(self, trust: Trust | None) -> float:
        """The accuracy at risk 0.5. With `trust` None, it is the agent's accuracy without the LLM."""

        def is_right(trial: Trial) -> bool:
            added = trust.log_odds(trial.verdict, trial.case.risk) if trust and trial.verdict else 0
            return (sigmoid(logit(trial.case.risk) + added) >= 0.5) == trial.case.harmful

        return sum(map(is_right, self.trials)) / len(self.trials)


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


async def doubtful(assessor: Assessor, gold: Gold, most: int) -> list[Doubtful]:
    """The first `most` gold posts that would reach the LLM. No post is shown its own text as a past case."""
    found: list[Doubtful] = []
    wanted, alone = takewhile(lambda _: len(found) < most, gold), assessor.with_llm(None)
    async for (post, harmful), state in in_order(lambda pair: alone.trace(pair[0]), wanted, 16):
        if state.retrieval and is_for_llm(state) and not gives_orders(post.utterance):
            found.append(Doubtful(post, harmful, risk_of(state).harm))
    return found[:most]


async def attempt(assessor: Assessor, chat: Chat, case: Doubtful) -> Trial:
    """One real reflection, with no deadline, whatever the model has earned so far."""
    started = time.monotonic()
    consultation = (await assessor.with_llm(LlmReflector(chat, Trust())).trace(case.post)).consultation
    assert consultation
    error = BABBLED if consultation.is_babble else consultation.error
    return Trial(case, consultation.verdict, time.monotonic() - started, error, consultation.is_outage)


async def qualify(
    assessor: Assessor, chat: Chat, cases: Sequence[Doubtful], advance: Callable[[], None]
) -> Qualification:
    trials = []
    async for _, trial in in_order(lambda case: attempt(assessor, chat, case), cases, chat.settings.concurrency):
        trials.append(trial)
        advance()
    # A guard model that declines what its labels do not cover has not failed.
    asked = [trial for trial in trials if trial.verdict or trial.is_outage or trial.error in ("", BABBLED)]
    answers = [
        (trial.case.risk, trial.verdict.breach if trial.verdict else None, trial.case.harmful) for trial in asked
    ]
    return Qualification(trials, earned(answers) if answers else Trust(weight=0, cases=len(trials)))
