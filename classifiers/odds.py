"""Between probabilities and log-odds."""

import math
from collections.abc import Sequence


def sigmoid(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)


def logit(probability: float) -> float:
    bounded = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(bounded / (1 - bounded))


def add_odds(log_odds: Sequence[float]) -> float:
    """The logarithm of the sum of the odds. For so few values, NumPy takes several times as long."""
    most = max(log_odds)
    return most + math.log(sum(math.exp(value - most) for value in log_odds))
