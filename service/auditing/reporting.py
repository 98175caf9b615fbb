"""The audit's history as a report."""

from collections.abc import Mapping, Sequence

from evaluation.reports import charts
from evaluation.reports.report import Cells, Report, Table
from service.auditing.history import Point


def audit_report(histories: Mapping[str, Sequence[Point]]) -> Report:
    report = Report("audit", "A figure raises an alert once it has been worse than usual for three runs in a row.")
    for community, points in histories.items():
        last = {point.measure: point for point in points if point.at == points[-1].at}
        rows: dict[str, Cells] = {
            name: {"value": point.value, "usual": point.usual, "state": point.state} for name, point in last.items()
        }
        for name in ("blind_agreement", "overturn_rate", "score_drift"):
            rows.setdefault(name, {"value": None})
        report.tables[community] = Table(rows)
        runs = {at: number for number, at in enumerate(dict.fromkeys(point.at for point in points), 1)}
        series: dict[str, list[tuple[float, float]]] = {}
        for point in points:
            if not point.measure.startswith("identity_errors/"):
                series.setdefault(point.measure, []).append((runs[point.at], point.value))
        errors = {name.partition("/")[2]: point.value for name, point in last.items() if name not in series}
        report.charts += [
            charts.lines(f"History: {community}", series, "Run", ""),
            charts.bars(f"Errors by identity group: {community}", {community: errors}),
        ]
    return report
