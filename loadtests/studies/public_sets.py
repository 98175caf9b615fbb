"""The model card's figures: the whole agent with no LLM, on public test sets and the held-out written examples."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from agent.assessor import Assessor
from agent.community import CommunitySettings
from agent.planner import decide, plan
from classifiers.cascade import Classifier
from classifiers.folder import BUNDLE
from classifiers.training.recipe import WRITTEN
from evaluation import metrics
from evaluation.metrics import Flags, Floats
from evaluation.posts import labelled_rows, labels_of, post_of
from evaluation.reports.report import Cells
from evaluation.suites.classifier import measure
from loadtests.studies.bench import assess_all, fresh_agent
from readers.rows import Row

_SETS = (
    *("cold", "toxicn", "chineseharm", "psysuicide", "hatecheck", "hatecheck_zh", "hatecheck_de", "hatecheck_es"),
    *("openai_moderation", "toxic_spans", "everyday_zh", "everyday_en"),
)
_HARD_TO_EVERYDAY = 1 / 9


@dataclass(frozen=True)
class _Measured:
    rows: list[Row]
    harmful: Flags
    risk: Floats
    settled: Flags
    """By the screen."""


async def study(folder: Path, most: int) -> None:
    """`most` is the most rows of a hard set that are read."""
    agent = await fresh_agent(Classifier(BUNDLE))
    sets = {name: await _run(agent, name, _rows(folder, name, most)) for name in _SETS}
    for language, hard in (("zh", "cold"), ("en", "hatecheck")):
        _calibration(language, sets[f"everyday_{language}"], sets[hard])

    plain = await _run(agent, "toxicloak_plain", _rows(folder, "toxicloak_plain", most))
    for name in ("toxicloak_homophone", "toxicloak_emoji"):
        disguised, caught = await _run(agent, name, _rows(folder, name, most)), plain.harmful & (plain.risk >= 0.5)
        print(f"  catches kept: {metrics.share(disguised.risk[caught] >= 0.5)}")

    for language in ("zh", "en"):
        rows = [row for path in sorted(WRITTEN.glob(f"test/{language}-*.txt")) for row in labelled_rows(path)]
        sets[f"written_{language}"] = await _run(agent, f"written_{language}", rows, by="category")
    for name, one in sets.items():
        if one.harmful.any():
            print(f"Recall lost to the screen, {name}: {_lost_to_screen(agent.classifier, one):.4f}")


def _rows(folder: Path, name: str, most: int) -> list[Row]:
    """HateCheck's `target_*` rows abuse others than protected groups. It calls them innocent, and our rules do not."""
    rows = labelled_rows(folder / f"{name}.jsonl")
    kept = [row for row in rows if not str(row.fields.get("functionality")).startswith("target_")]
    kept.sort(key=lambda row: row.fields.get("pairid", 0))  # so that ToxiCloakCN's files give the same posts
    if name.startswith("everyday") or len(kept) <= most:
        return kept
    return [kept[at] for at in np.random.default_rng(0).choice(len(kept), most, replace=False)]


async def _run(agent: Assessor, name: str, rows: list[Row], by: str = "identity group") -> _Measured:
    assessments, settings = await assess_all(agent, [post_of(row) for row in rows]), CommunitySettings()
    decisions = [decide(one, plan(one, settings), settings) for one in assessments]
    overall, groups = measure(list(zip(rows, decisions, strict=True)))
    print(f"{name}: {_line(overall)}", flush=True)
    for group, cells in groups.get(by, {}).items():
        print(f"  {group}: {_line(cells)}")
    return _Measured(
        rows,
        np.array([labels_of(row)[0] for row in rows]),
        np.array([one.risk for one in assessments]),
        np.array([one.first.stage == "screen" for one in assessments]),
    )


def _line(cells: Cells) -> str:
    return "; ".join(f"{name} {figure}" for name, figure in cells.items() if figure is not None)


def _calibration(language: str, everyday: _Measured, hard: _Measured) -> None:
    some = np.random.default_rng(0).choice(len(hard.rows), int(len(everyday.rows) * _HARD_TO_EVERYDAY), replace=False)
    error = metrics.calibration_error(
        np.concatenate([everyday.harmful, hard.harmful[some]]), np.concatenate([everyday.risk, hard.risk[some]])
    )
    print(f"{language}: calibration error on nine everyday posts to one hard one {error:.3f}")
    print(f"{language}: the screen settles {everyday.settled.mean():.2f} of everyday posts")


def _lost_to_screen(classifier: Classifier, measured: _Measured) -> float:
    """The share of the harmful posts that the screen settled and the encoder would have caught."""
    posts = [post_of(measured.rows[at]) for at in np.flatnonzero(measured.harmful & measured.settled)]
    risks = [classifier.judge(classifier.screen(post.text, post.parent, settle=False)).risk for post in posts]
    return sum(risk >= 0.5 for risk in risks) / int(measured.harmful.sum())
