"""How far to trust an LLM when it finds a breach, and when it finds none."""

from collections.abc import Sequence

import numpy as np

from agent.llm.answers import Verdict
from classifiers.odds import logit, sigmoid
from graph_schema.fields import Record

_CONFIDENT = 0.2
_HEAVIEST = 4.0
# Half of the 90% point of chi-squared: weights within this of the best log-likelihood cannot be told from it.
_LIKELIHOOD_MARGIN = 1.35


class Trust(Record):
    """The defaults are those of a model that has not been qualified. It can add to a doubt, and cannot clear a post."""

    weight: float = 1.0
    """The log-odds that its finding of a breach adds."""
    weight_for_keeping: float | None = None
    """The log-odds subtracted when it finds no breach. Defaults to `weight` for a qualified model, otherwise 0."""
    cases: int = 0
    """On how many gold cases the weights rest."""

    @property
    def keeping(self) -> float:
        return self.weight * bool(self.cases) if self.weight_for_keeping is None else self.weight_for_keeping

    @property
    def is_worth_asking(self) -> bool:
        return bool(self.weight or self.keeping)

    def log_odds(self, verdict: Verdict, risk: float) -> float:
        """What the verdict adds to a post of this risk."""
        if not self._may_move(risk):
            return 0
        leaning = 2 * verdict.breach - 1
        return leaning * (self.weight if leaning > 0 else self.keeping * verdict.may_clear)

    def could_bring_below(self, risk: float, limit: float) -> bool:
        return self._may_move(risk) and sigmoid(logit(risk) - self.keeping) <= limit

    def _may_move(self, risk: float) -> bool:
        return bool(self.cases) or _CONFIDENT <= risk < 1 - _CONFIDENT


def earned(trials: Sequence[tuple[float, float | None, bool]]) -> Trust:
    """Fit the weights. Each trial holds the risk before the LLM, its verdict if it gave a valid one, and the truth.

    The weights measure what the verdict adds to the classifier, so a model that only repeats the first judgement, or
    always gives one answer, earns nothing. The gap between its two verdicts is the least that fits about as well as
    the best, and is shared out so that the model, on average, moves no risk.
    """
    from scipy.optimize import brentq, minimize  # slow to import, and serving never needs them here

    answered = [(logit(risk), 2 * said - 1, truth) for risk, said, truth in trials if said is not None]
    if len(answered) < len(trials) / 2 or len({leaning > 0 for _, leaning, _ in answered}) < 2:
        return Trust(weight=0, cases=len(trials))
    before, leaning, harmful = np.array(answered, dtype=np.float64).T

    def loss(weight: float) -> float:
        """Gold cases are not the calibration mix, so the classifier's own slope and bias on them are fitted too."""

        def of_line(line: np.ndarray) -> float:
            log_odds = line[0] * before + line[1] + weight * leaning
            return float((np.logaddexp(0, log_odds) - harmful * log_odds).sum())

        return float(minimize(of_line, np.array([1.0, 0.0]), bounds=[(0, 2), (-3, 3)]).fun)

    best = minimize(lambda weight: loss(weight[0]), np.ones(1), bounds=[(0, _HEAVIEST)], method="Powell")
    good_enough = best.fun + _LIKELIHOOD_MARGIN
    weight = 0 if loss(0) <= good_enough else brentq(lambda weight: loss(weight) - good_enough, 0, best.x[0], xtol=0.01)
    # The rarer verdict says more.
    finds_breach = float((leaning > 0).mean())
    against, keeping = (min(round(2 * weight * share, 1), _HEAVIEST) for share in (1 - finds_breach, finds_breach))
    return Trust(weight=against, weight_for_keeping=keeping, cases=len(trials))
