"""How well the agent's risks and actions match a file's labels."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np
from sklearn.calibration import calibration_curve

from agent.decision import Action, Decision
from classifiers.categories import CATEGORIES
from evaluation import metrics
from evaluation.metrics import Figure
from evaluation.posts import labels_of, spans_of
from evaluation.reports import charts
from evaluation.reports.report import WORST_CASES, Cells, Report, Table
from readers.rows import Row

Results = Sequence[tuple[Row, Decision]]

_FEWEST = 10
_GROUP_FIELDS = {"identity group": "target", "kind": "functionality", "group": "group"}


def run(files: Mapping[str, Results]) -> Report:
    measured = {name: measure(results) for name, results in files.items()}
    report = Report("classifier", "The whole agent against a file's labels, at risk 0.5.")
    overall = {name: figures for name, (figures, _) in measured.items()}
    measures = [
        metric for metric in next(iter(overall.values())) if any(row[metric] is not None for row in overall.values())
    ]
    report.tables["Overall"] = Table(
        {metric: {name: row[metric] for name, row in overall.items()} for metric in measures}
    )
    for name, (_, by) in measured.items():
        report.tables |= {f"By {title}: {name}": Table(rows) for title, rows in by.items()}
        report.cases[f"Worst cases: {name}"] = _worst(files[name])
        if groups := by.get("identity group"):
            errors = {
                metric: {group: row[metric] for group, row in groups.items()}
                for metric in ("missed", "wrongly flagged")
            }
            report.charts.append(charts.bars(f"Errors by identity group: {name}", errors))
    curves = {Path(name).name: _reliability(results) for name, results in files.items()}
    ideal = {"if it were exact": [(0.0, 0.0), (1.0, 1.0)]}
    report.charts.insert(0, charts.lines("Calibration", curves | ideal, "Risk", "Share that is harmful"))
    return report


def _reliability(results: Results) -> list[tuple[float, float]]:
    harmful, risk = [labels_of(row)[0] for row, _ in results], [decision.risk for _, decision in results]
    shares, risks = calibration_curve(harmful, risk, pos_label=True, n_bins=10)
    return list(zip(risks.tolist(), shares.tolist(), strict=True))


def _worst(results: Results) -> list[Cells]:
    wrong = [(row, decision) for row, decision in results if labels_of(row)[0] != (decision.risk >= 0.5)]
    return [
        {
            "post": row.text,
            "label": "harmless" if decision.risk >= 0.5 else "harmful",
            "risk": decision.risk,
            "reason": decision.reason,
        }
        for row, decision in sorted(wrong, key=lambda pair: -abs(pair[1].risk - 0.5))[:WORST_CASES]
    ]


def measure(results: Results) -> tuple[Cells, dict[str, dict[str, Cells]]]:
    """Overall; and by category, language, identity group and so on, where the file names them."""
    labels = [labels_of(row) for row, _ in results]
    harmful = np.array([is_harmful for is_harmful, _ in labels], dtype=bool)
    decisions = [decision for _, decision in results]
    risk = np.array([decision.risk for decision in decisions])

    def of(figure: Callable[[metrics.Flags, metrics.Floats], float]) -> Figure | None:
        return metrics.resampled(lambda at: figure(harmful[at], risk[at]), len(risk))

    def errors(chosen: metrics.Flags) -> Cells:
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

    by: dict[str, dict[str, Cells]] = {"category": {}}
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
    return overall, {title: table for title, table in by.items() if table}


def _auc(present: metrics.Flags, scores: metrics.Floats) -> Figure | None:
    return metrics.resampled(lambda at: metrics.auc(present[at], scores[at]), len(scores))


def _values(field: object) -> set[str]:
    return {str(value) for value in (field if isinstance(field, list) else [field]) if value}


def _span_f1(results: Results) -> Figure | None:
    """Over characters, for each post that has marked spans, then averaged. SemEval-2021 also scored those with none."""
    scores = []
    for row, decision in results:
        if marked := spans_of(row):
            found = {at for span in decision.spans for at in range(span.start, span.end)}
            scores.append(metrics.set_f1(marked, found))
    return metrics.mean(scores)
