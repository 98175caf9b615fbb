"""How well the agent's risks and actions match a file's labels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from agent.decision import Action, Decision
from classifiers.categories import CATEGORIES
from evaluation import metrics
from evaluation.metrics import Figure
from evaluation.posts import labels_of
from evaluation.rows import Row

Figures = dict[str, Figure | int | None]

_FEWEST = 10
_GROUP_FIELDS = {"identity group": "target", "kind": "functionality", "group": "group"}


@dataclass(frozen=True)
class Report:
    overall: Figures
    by: dict[str, dict[str, Figures]]
    """By category, language, identity group and so on, where the file names them."""


def report(results: Sequence[tuple[Row, Decision]]) -> Report:
    labels = [labels_of(row) for row, _ in results]
    harmful = np.array([is_harmful for is_harmful, _ in labels], dtype=bool)
    decisions = [decision for _, decision in results]
    risk = np.array([decision.risk for decision in decisions])

    def of(measure: Callable[[metrics.Flags, metrics.Floats], float]) -> Figure | None:
        return metrics.resampled(lambda at: measure(harmful[at], risk[at]), len(risk))

    def errors(chosen: metrics.Flags) -> Figures:
        return {
            "posts": int(chosen.sum()),
            "accuracy": metrics.share(((risk >= 0.5) == harmful)[chosen]),
            "missed": metrics.share(risk[chosen & harmful] < 0.5),
            "wrongly flagged": metrics.share(risk[chosen & ~harmful] >= 0.5),
        }

    def decided(test: Callable[[Decision], bool]) -> Figure | None:
        return metrics.share(np.array([test(decision) for decision in decisions]))

    overall = errors(np.ones(len(risk), dtype=bool)) | {
        "AUC": of(metrics.auc),
        "average precision": of(metrics.average_precision),
        "calibration error": of(metrics.calibration_error),
        "left alone": decided(lambda decision: decision.action in (Action.ALLOW, Action.NOTICE)),
        "sent to review": decided(lambda decision: decision.action is Action.REVIEW),
        "escalated": decided(lambda decision: decision.route == "reflection"),
        "span F1": _span_f1(results),
    }

    by: dict[str, dict[str, Figures]] = {"category": {}}
    # A harmful row that names no category might be of any, so it is left out of each.
    known = ~harmful | np.array([bool(named) for _, named in labels], dtype=bool)
    for category in CATEGORIES:
        present = np.array([category in named for _, named in labels], dtype=bool)
        if present.sum() >= _FEWEST:
            scores = np.array([decision.categories[category] for decision in decisions])
            by["category"][category] = {
                "posts": int(present.sum()),
                "missed": metrics.share(risk[present & harmful] < 0.5),
                "AUC": _auc(present[known], scores[known]),
            }
    groups = {"language": [_values(row.fields.get("lang") or decision.language) for row, decision in results]}
    groups |= {title: [_values(row.fields.get(name)) for row, _ in results] for title, name in _GROUP_FIELDS.items()}
    for title, values in groups.items():
        names = sorted(set().union(*values))
        members = {name: np.array([name in own for own in values]) for name in names} if len(names) <= 100 else {}
        by[title] = {name: errors(chosen) for name, chosen in members.items() if chosen.sum() >= _FEWEST}
    return Report(overall, {title: table for title, table in by.items() if table})


def _auc(present: metrics.Flags, scores: metrics.Floats) -> Figure | None:
    return metrics.resampled(lambda at: metrics.auc(present[at], scores[at]), len(scores))


def _values(field: object) -> set[str]:
    return {str(value) for value in (field if isinstance(field, list) else [field]) if value}


def _span_f1(results: Sequence[tuple[Row, Decision]]) -> Figure | None:
    """Over characters, for each post that has marked spans, then averaged, as in SemEval-2021 Task 5."""
    scores = []
    for row, decision in results:
        if isinstance(spans := row.fields.get("spans"), list) and spans:
            marked = {at for start, end in spans for at in range(start, end)}
            found = {at for span in decision.spans for at in range(span.start, span.end)}
            scores.append(2 * len(marked & found) / (len(marked) + len(found) or 1))
    return metrics.resampled(lambda at: float(np.array(scores)[at].mean()), len(scores))
