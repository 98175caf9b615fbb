"""Ablations on one community's labelled posts, whose labels stand in for reviewers."""

import random
from pathlib import Path

import numpy as np

from agent.assessment import Assessment
from agent.llm.answers import Verdict
from agent.llm.trust import earned
from agent.planner import is_grave
from agent.post import DEFAULT_COMMUNITY, Post
from classifiers.community_model import Lesson, fit
from classifiers.odds import logit, sigmoid
from evaluation import metrics
from evaluation.metrics import Flags, Floats
from evaluation.posts import labelled_rows, labels_of, post_of
from graph_schema.policy import Case, Finding
from loadtests.studies.bench import assess_all, fresh_agent, remembering_classifier
from service.policy.learning import anchors

_STEPS = (0, 300, 1000)
_GOLD = 150


async def study(path: Path, chart: Path | None) -> None:
    rows = labelled_rows(path)
    random.Random(0).shuffle(rows)
    posts, harmful = [post_of(row) for row in rows], np.array([labels_of(row)[0] for row in rows])
    classifier = remembering_classifier()
    agent = await fresh_agent(classifier)
    start = await assess_all(agent, posts)
    _compare(
        "Slang senses, all posts",
        harmful,
        _risks(await assess_all(await fresh_agent(classifier, []), posts)),
        _risks(start),
    )
    _reflection("Reflection with the starter pack", harmful, start)
    _simulated_llm(harmful, start)

    # The stream is the first posts; the rest are never taught.
    unseen, truth, curve = posts[_STEPS[-1] :], harmful[_STEPS[-1] :], []
    held = agent.knowledge.state_to_change(DEFAULT_COMMUNITY)
    outputs = [classifier.pooled_output(classifier.screen(post.text, post.parent)) for post in posts[: _STEPS[-1]]]
    for taught in _STEPS:
        lessons = [
            Lesson(post.text, classifier.embed(post.text), pooled, one.first.risk, bool(label))
            for post, pooled, one, label in zip(posts[:taught], outputs, start, harmful, strict=False)
        ]
        cases = [(_case(at, posts[at], lesson.harmful), lesson.vector) for at, lesson in enumerate(lessons)]
        await agent.knowledge.change_precedents(DEFAULT_COMMUNITY, cases, [])
        if taught == _STEPS[-1]:
            held.model = None
            _reflection(f"Reflection with {taught} precedents, no model", truth, await assess_all(agent, unseen))
        held.model = fit([*lessons, *anchors(classifier, [])], classifier.features)[0] if taught else None
        assessed = await assess_all(agent, unseen)
        risk = _risks(assessed)
        review = (risk >= 0.4) & (risk <= 0.6)
        curve.append(
            (metrics.auc(truth, risk), float((((risk >= 0.5) != truth) & ~review).mean()), float(review.mean()))
        )
        print(f"After {taught}: AUC {curve[-1][0]:.3f}, wrong unreviewed {curve[-1][1]:.3f}, review {curve[-1][2]:.3f}")
    _compare(f"Learning from {_STEPS[-1]}, unseen posts", truth, _risks(start)[_STEPS[-1] :], risk)
    grave = truth & np.array([is_grave(one.first) for one in assessed])
    missed = [(risks[grave] < 0.4).sum() for risks in (_risks(start)[_STEPS[-1] :], risk)]
    print(f"Of {grave.sum()} grave posts, missed before learning {missed[0]}, and after {missed[1]}")
    if chart:
        _draw(curve, chart)


def _case(number: int, post: Post, harmful: bool) -> Case:
    finding = Finding.VIOLATES if harmful else Finding.ALLOWED
    return Case(id=f"p-{number}", text=post.text, context=[one.text for one in post.context], finding=finding)


def _risks(assessments: list[Assessment]) -> Floats:
    return np.array([one.risk for one in assessments])


def _reflection(title: str, harmful: Flags, assessments: list[Assessment]) -> None:
    escalated = np.array([one.reflection is not None for one in assessments])
    first = np.array([one.first.risk for one in assessments])
    _compare(f"{title}, escalated posts", harmful[escalated], first[escalated], _risks(assessments)[escalated])


def _simulated_llm(harmful: Flags, assessments: list[Assessment]) -> None:
    """Its verdict is right nine times in ten, at random. It is qualified on some posts and measured on the others."""
    escalated = np.array([one.reflection is not None for one in assessments])
    truth, risk = harmful[escalated], _risks(assessments)[escalated]
    said = truth == (np.random.default_rng(0).random(len(truth)) < 0.9)
    trust = earned(list(zip(risk[:_GOLD].tolist(), said.tolist(), truth.tolist(), strict=False)))
    weighed = np.array(
        [
            sigmoid(logit(before) + trust.log_odds(Verdict(breach), before))
            for before, breach in zip(risk, said, strict=True)
        ]
    )
    _compare(f"A simulated LLM of weight {trust.weight}, escalated posts", truth[_GOLD:], risk[_GOLD:], weighed[_GOLD:])


def _compare(title: str, harmful: Flags, before: Floats, after: Floats) -> None:
    print(f"{title} ({len(harmful)})")
    for name, measure in (
        ("AUC", metrics.auc),
        ("accuracy", lambda truth, risk: float(((risk >= 0.5) == truth).mean())),
    ):
        gain = metrics.resampled(
            lambda at, of=measure: of(harmful[at], after[at]) - of(harmful[at], before[at]),  # type: ignore[misc]
            len(harmful),
        )
        print(f"  {name}: {measure(harmful, before):.3f} → {measure(harmful, after):.3f}, gain {gain}")


def _draw(curve: list[tuple[float, float, float]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure((10, 3), layout="constrained")
    titles = ("AUC", "Wrong, and not sent to review", "Sent to review")
    for at, (title, values) in enumerate(zip(titles, zip(*curve, strict=True), strict=True), 1):
        axes = figure.add_subplot(1, 3, at, title=title, xlabel="Human decisions so far")
        axes.plot(_STEPS, values, "o-", color="#a8342a", label="Learning on")
        axes.axhline(values[0], linestyle="--", color="#625e57", label="Learning off")
        axes.set_ylim(None if at == 1 else 0, max(values) * (1.01 if at == 1 else 1.15))
    figure.axes[0].legend(frameon=False)
    figure.savefig(path, dpi=110)
