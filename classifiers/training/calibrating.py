"""Turn the exported models' scores into probabilities, and set how much the screen may settle."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression

from classifiers.cascade import Classifier
from classifiers.folder import Calibration
from classifiers.training.examples import Example

MEASURED_LANGUAGES = ("zh", "en")
EVERYDAY_SHARE = 0.9
# Of the harmful posts. The promise is one point; half leaves room for other traffic.
_RECALL_LOST = 0.005
# Of the everyday posts. Past this, little time is saved, and the few held-out rows that set the line are no guide.
_MOST_SETTLED = 0.85


@dataclass(frozen=True, slots=True)
class Scored:
    """An example's raw log-odds."""

    language: str
    harmful: bool
    encoder: float
    screen: float
    suspicion: float


def score(classifier: Classifier, example: Example) -> Scored | None:
    """None for a post that is blank, or longer than a window."""
    post = classifier.screen(example.text, example.parent)
    if len(post.passages) != 1:
        return None
    (passage,), encoder = post.passages, classifier.encoder
    logits = encoder.judge(passage.text, encoder.read_parent(post.parent))
    worst = np.inf if post.parent else passage.suspicion
    return Scored(post.language, example.harmful, logits.risk, passage.screen_risk, worst)


def calibrate(everyday: Sequence[Scored], hard: Sequence[Scored], *, lean: float, urgent_lean: float) -> Calibration:
    """For one language, on a mix of nine everyday posts to one hard one."""
    rows = [*everyday, *hard]
    shares = [EVERYDAY_SHARE / len(everyday)] * len(everyday) + [(1 - EVERYDAY_SHARE) / len(hard)] * len(hard)
    weights, harmful = np.array(shares) * len(rows), np.array([row.harmful for row in rows])
    scores, worst = np.array([[row.encoder, row.screen] for row in rows]), np.array([row.suspicion for row in rows])
    line = LogisticRegression(C=10).fit(scores, harmful, sample_weight=weights)
    risk = line.predict_proba(scores)[:, 1]

    caught = worst[harmful & (line.decision_function(scores) + lean >= 0) & np.isfinite(worst)]
    # Weibull's quantile is the one that new posts fall below as often as it says.
    lost = min(_RECALL_LOST * harmful.sum() / len(caught), 1)
    settle_below = float(np.quantile(caught, lost, method="weibull"))
    settle_below = min(settle_below, float(np.quantile(worst[: len(everyday)], _MOST_SETTLED, method="lower")))
    settled = worst < settle_below
    # Scale the settled posts' odds so that their mean is the mean that the encoder would have given them.
    odds = np.average(risk[settled], weights=weights[settled]) if settled.any() else 0.0
    spread = np.average(np.exp(worst[settled] - settle_below), weights=weights[settled]) if settled.any() else 1.0
    encoder, screen = line.coef_[0].tolist()
    return Calibration(
        encoder=encoder,
        screen=screen,
        bias=float(line.intercept_[0]) + lean,
        urgent=urgent_lean,
        settle_below=settle_below,
        settled_risk=min(float(odds / spread), 0.05),
    )
