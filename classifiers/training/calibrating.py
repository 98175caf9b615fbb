"""Fit the classifier's signals to held-out posts, and set how much the screen may settle."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.stats import binomtest

from classifiers.cascade import Classifier
from classifiers.categories import HARMS, URGENT, Category
from classifiers.folder import Calibration
from classifiers.fusion import Signal, Signals, probability_of_harm
from classifiers.linear import logistic_weights
from classifiers.training.examples import Example
from classifiers.training.sources import Pool

MEASURED_LANGUAGES = ("zh", "en")
# The share of the encoder's catches that the screen may settle: of all, and of threats and cries for help apart.
# The held-out posts include many written to be hard, so real traffic loses less. docs/quality.md gives that loss.
_CATCHES_LOST = 0.005
# And of each harm that has enough catches to tell, since a rare harm hardly shows in the total.
_CATCHES_OF_A_HARM_LOST, _FEWEST_CATCHES = 0.02, 50
_CAUGHT = 0.4
_LONG_POSTS, _PARTS_OF_A_LONG_POST = 120, (6, 40)
_FALSE_ALARMS_ON_NAMES = 0.02
# Of the held-out posts at or above `remove_from`, this share was harmful, with 95% confidence.
_PRECISION = 0.93
_LEAST_REMOVE_FROM = 0.8

# A post and how much it counts.
Weighted = tuple[Example, float]


@dataclass(frozen=True, slots=True)
class Scored:
    language: str
    harm: float
    """Its label."""
    weight: float
    screened: Signals
    encoded: Signals
    suspicion: float
    """The least that the screen's limit may be for the encoder still to read it."""
    categories: frozenset[Category]


def calibration_mix(pools: list[Pool]) -> list[Weighted]:
    """With some long posts joined from the others, since few labelled posts fill several windows."""
    mix = [(row, pool.source.calibration) for pool in pools if pool.source.calibration for row in pool.dev]
    mix = [(row, weight) for row, weight in mix if row.risk is not None and not row.is_name]
    rng = random.Random(0)
    for latin in (True, False):
        alone = [row for row, _ in mix if row.text.isascii() == latin and not row.parent and ">" not in row.text]
        fine, harmful = [row for row in alone if row.risk == 0], [row for row in alone if row.risk == 1]
        for number in range(min(_LONG_POSTS, len(fine), len(harmful))):
            parts = rng.choices(fine, k=rng.randint(*_PARTS_OF_A_LONG_POST)) + rng.choices(harmful, k=number % 6 == 0)
            text = (".\n" if latin else "。\n").join(row.text for row in rng.sample(parts, len(parts)))
            mix.append((replace(parts[-1], text=text), 1.0))
    return mix


def score(classifier: Classifier, example: Example, weight: float = 1) -> Scored | None:
    """None for a blank post."""
    post = classifier.screen(example.text, example.parent, settle=False)
    if not post.windows:
        return None
    encoded, screened = classifier.judge(post), classifier.judge(post.worst(0))
    suspicion = max(
        screened.signals.get(Signal.SUSPICION, 0), post.context_score.suspicion if post.context_score else -np.inf
    )
    categories = frozenset(name for name, target in example.categories.items() if target)
    return Scored(post.language, example.risk or 0, weight, screened.signals, encoded.signals, suspicion, categories)


def calibrate(rows: Sequence[Scored]) -> Calibration:
    """For one language."""
    harm, counts = [row.harm for row in rows], [row.weight for row in rows]
    weights = logistic_weights([row.encoded for row in rows], harm, counts)
    weights |= logistic_weights([row.screened for row in rows], harm, counts)
    caught = [row for row in rows if row.harm > 0.5 and probability_of_harm(row.encoded, weights) >= _CAUGHT]
    urgent = [row for row in caught if not row.categories.isdisjoint(URGENT)]
    by_harm = ([row for row in caught if harm in row.categories] for harm in HARMS)
    kinds = [(kind, _CATCHES_LOST) for kind in (caught, urgent) if kind]
    kinds += [(kind, _CATCHES_OF_A_HARM_LOST) for kind in by_harm if len(kind) >= _FEWEST_CATCHES]
    # With Weibull's method, the expected share of new posts below the quantile is the share asked for.
    limits = [float(np.quantile([row.suspicion for row in kind], lost, method="weibull")) for kind, lost in kinds]
    return Calibration(weights=weights, settle_below=round(min(limits, default=-1e9), 3))


def name_threshold(classifier: Classifier, pools: list[Pool]) -> float | None:
    """The score that only a few harmless held-out names reach."""
    fine = [classifier.name_score(row.text) for pool in pools for row in pool.dev if row.is_name and not row.harmful]
    return round(max(float(np.quantile(fine, 1 - _FALSE_ALARMS_ON_NAMES)), 0.5), 3) if fine else None


def removal_threshold(judged: Sequence[tuple[float, bool]]) -> float | None:
    """From held-out posts' risks and whether each was harmful. None if there is no risk at which enough were."""
    for limit in np.arange(_LEAST_REMOVE_FROM, 0.995, 0.01):
        if _least_share([harmful for risk, harmful in judged if risk >= limit]) >= _PRECISION:
            return round(float(limit), 2)
    return None


def _least_share(flags: list[bool]) -> float:
    return (
        float(binomtest(sum(flags), len(flags), alternative="greater").proportion_ci(0.95, "wilson").low)
        if flags
        else 0
    )
