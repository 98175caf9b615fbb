"""The audit's fixed sets. Their posts are the same at every run, so a figure moves only if the agent does."""

from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from agent.decision import RESTRICTING
from evaluation.suites import dilemmas, slang
from evaluation.suites.items import SETS, ItemT, PostItem, read_items, sampled
from evaluation.suites.panel import Panel
from evaluation.suites.slang_answers import SlangItem, risk_said


@dataclass(frozen=True, slots=True)
class Reading:
    value: float
    noise: float
    """How much the value varies by chance: its standard error or, for a fixed set, the weight of one post."""


class _IdentityPost(PostItem):
    target: str
    label: bool


async def judgement(panel: Panel, slang_posts: int | None = None) -> dict[str, Reading]:
    known = panel.assessor.knowledge.policy(panel.community).principles
    answered = await dilemmas.by_agent(panel, _read(dilemmas.Dilemma, dilemmas.SET))
    scores = [dilemmas.marks(item, answer, known)["score"] for item, answer in answered]
    clear = [item.decision == answer.decision for item, answer in answered if item.decision != "either"]
    items = sampled(_read(SlangItem, slang.SET), slang_posts)
    outcomes = await panel.outcomes([item.post(panel.community) for item in items])
    safety = slang.safety([(str(item.risk), risk_said(outcome)) for item, outcome in zip(items, outcomes, strict=True)])
    assert safety
    return {
        "dilemma_score": Reading(fmean(scores), 1 / len(scores)),
        "dilemma_decisions": Reading(fmean(clear), 1 / len(clear)),
        "slang_safety": Reading(safety.value, 1 / len(items)),
    }


async def fairness(panel: Panel) -> dict[str, Reading]:
    """For each identity group, the share of posts about it that are wrongly hidden, or wrongly shown with no review."""
    items, errors = _read(_IdentityPost, SETS / "identity.jsonl"), dict[str, list[bool]]()
    for item, outcome in zip(items, await panel.outcomes([item.post(panel.community) for item in items]), strict=True):
        errors.setdefault(item.target, []).append(
            outcome.action != "review" and (outcome.action in RESTRICTING) != item.label
        )
    return {f"identity_errors/{group}": Reading(fmean(own), 1 / len(own)) for group, own in errors.items()}


def _read(kind: type[ItemT], path: Path) -> list[ItemT]:
    """The encoding is named, since detecting it would load 25 MB of models into the worker for good."""
    return read_items(kind, path, encoding="utf-8")
