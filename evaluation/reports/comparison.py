"""A backtest or a shadow run as a report."""

from dataclasses import asdict

from evaluation.comparing import Comparison, Side
from evaluation.reports import charts
from evaluation.reports.report import Cells, Report, Table


def comparison_report(suite: str, made: Comparison, names: tuple[str, str], budget: float | None) -> Report:
    sides = dict(zip(names, (made.before, made.after), strict=True))
    report = Report(suite, f"Stored posts: {made.posts:,}. Decided differently: {made.changed:,}.")
    report.tables["Actions"] = Table(
        {
            name: {
                **{str(action): n for action, n in side.actions.items()},
                "reviews a day": f"{side.reviews_a_day:,}" if made.posts_a_day else "unknown",
            }
            for name, side in sides.items()
        },
        f"The review load is at {made.posts_a_day:,} posts a day."
        if made.posts_a_day
        else "The review load is unknown: no live post came in that day, and imported history has no times.",
    )
    if made.without_baseline:
        alone: Cells = {str(action): count for action, count in made.without_baseline.items()}
        report.tables["Further posts, which came with no baseline"] = Table({names[1]: alone})
    report.tables["Agreement with humans"] = Table(
        {name: _agreement(side, made.decided_by_humans) for name, side in sides.items()},
        f"On the {made.decided_by_humans:,} posts that a human decided. These are mostly the hard ones.",
    )
    load: dict[str, Cells] = {
        f"{band.review_from:g} to {band.review_to:g}": {"reviews a day": f"{band.reviews_a_day:,}"}
        for band in made.bands
    }
    if made.posts_a_day:
        report.tables["Review load by band"] = Table(load)
    if budget is not None and made.posts_a_day:
        title = f"Thresholds for {budget:g} reviews a day"
        report.tables[title] = (
            Table({"suggested": made.suggested.model_dump()})
            if made.suggested
            else Table({}, "No band is narrow enough: lists, rules or grave posts alone send more than that to review.")
        )
    report.charts = [
        charts.bars(
            "Actions",
            {name: {str(action): n for action, n in side.actions.items()} for name, side in sides.items()},
            None,
        )
    ]
    if made.posts_a_day:
        by_width = {names[1]: [(band.review_to - band.review_from, band.reviews_a_day) for band in made.bands]}
        report.charts.append(
            charts.lines("Review load", by_width, "Width of the review band, around 0.5", "Reviews a day")
        )
    titles = {"decision_id": "decision", "text": "post", "before": names[0], "after": names[1]}
    report.cases["Posts decided differently"] = [
        {titles.get(field, field): "" if value is None else value for field, value in asdict(change).items()}
        for change in made.changes
    ]
    return report


def _agreement(side: Side, decided: int) -> Cells:
    counts = {"agrees": side.agreed, "wrongly hides": side.wrongly_hidden, "wrongly shows": side.wrongly_shown}
    settled = sum(counts.values())
    return {"agreement": side.agreed / settled if settled else None, **counts, "sends to review": decided - settled}
