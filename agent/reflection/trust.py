"""How far to trust an LLM."""

from collections.abc import Sequence

import numpy as np

from classifiers.evidence import logit, sigmoid
from graph_schema.fields import Record

_CONFIDENT = 0.2
_HEAVIEST = 4.0
# Half of the 90% point of chi-squared: weights within this of the best log-likelihood cannot be told from it.
_LIKELIHOOD_MARGIN = 1.35


class Trust(Record):
    """The defaults are those of a model that has not been qualified."""

    weight: float = 1.0
    """The log-odds that its verdict adds or takes away. At 0 it is not asked."""
    cases: int = 0
    """On how many gold cases the weight rests."""

    def may_move(self, risk: float) -> bool:
        return bool(self.cases) or _CONFIDENT <= risk < 1 - _CONFIDENT

    def weigh(self, risk: float, breaks_rules: bool) -> float:
        return sigmoid(logit(risk) + (self.weight if breaks_rules else -self.weight)) if self.may_move(risk) else risk


def earned(trials: Sequence[tuple[float, bool | None, bool]]) -> Trust:
    """From the risk before the LLM, its verdict if it gave a sound one, and the truth.

    The weight is the lowest that fits about as well as the best. It measures what the verdict adds to the classifier,
    so a model that only repeats the first judgement, or always gives one answer, earns nothing.
    """
    answered = [(logit(risk), 1 if said else -1, truth) for risk, said, truth in trials if said is not None]
    if len(answered) < len(trials) / 2 or len({said for _, said, _ in answered}) < 2:
        return Trust(weight=0, cases=len(trials))
    before, verdict, harmful = np.array(answered, dtype=np.float64).T
    # Gold cases are not the calibration mix, so the classifier's own slope and bias on them are fitted too.
    weights = np.arange(0, _HEAVIEST + 0.05, 0.1)
    lines = [slope * before + bias for slope in np.arange(0, 2.1, 0.2) for bias in np.arange(-3, 3.1, 0.25)]

    def best_fit(weight: float) -> float:
        log_odds = np.array(lines) + weight * verdict
        return float((harmful * log_odds - np.logaddexp(0, log_odds)).sum(axis=1).max())

    fits = np.array([best_fit(weight) for weight in weights])
    return Trust(weight=round(float(weights[fits >= fits.max() - _LIKELIHOOD_MARGIN][0]), 1), cases=len(trials))
