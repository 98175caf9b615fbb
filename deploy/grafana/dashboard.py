"""Builds the Grafana dashboard. Run it to rewrite dashboards/fencun.json.

Every replica reports the same value for a gauge that is read from the database, so those are aggregated with max.
"""

from pathlib import Path
from string import ascii_uppercase

from grafana_foundation_sdk.builders import common, dashboard, prometheus, stat, timeseries
from grafana_foundation_sdk.cog.encoder import JSONEncoder
from grafana_foundation_sdk.models.common import BigValueColorMode, DataSourceRef

TARGET = Path(__file__).with_name("dashboards") / "fencun.json"
SOURCE = DataSourceRef(type_val="prometheus", uid="prometheus")

_NOT_PROBES = 'route!~"/healthz|/readyz|/metrics"'
_HIGHER_IS_BETTER = "dilemma_score|dilemma_decisions|slang_safety|blind_agreement"

Panel = stat.Panel | timeseries.Panel


def rate(counter: str, by: str = "") -> str:
    return f"{f'sum by ({by}) ' if by else 'sum'}(rate({counter}[$__rate_interval]))"


def quantile(share: float, buckets: str, by: str = "") -> str:
    return f"histogram_quantile({share}, {rate(buckets, f'{by}, le' if by else 'le')})"


def figure(title: str, unit: str, query: str) -> Panel:
    """Only the present value: an earlier one would hide that the service is down."""
    return (
        stat.Panel()
        .title(title)
        .unit(unit)
        .datasource(SOURCE)
        .span(4)
        .height(4)
        .color_mode(BigValueColorMode.NONE)
        .reduce_options(common.ReduceDataOptions().calcs(["lastNotNull"]))
        .with_target(prometheus.Dataquery().ref_id("A").expr(query).instant())
    )


def chart(title: str, unit: str, queries: dict[str, str], description: str = "") -> Panel:
    """`queries` are by their legend."""
    panel = (
        timeseries.Panel()
        .title(title)
        .description(description)
        .unit(unit)
        .datasource(SOURCE)
        .span(8)
        .height(8)
        .axis_soft_min(0)
        .legend(common.VizLegendOptions().show_legend(True))
    )
    for letter, (legend, query) in zip(ascii_uppercase, queries.items(), strict=False):
        panel.with_target(prometheus.Dataquery().ref_id(letter).expr(query).legend_format(legend).range())
    return panel


def overview() -> list[Panel]:
    return [
        figure("Replicas up", "none", 'sum(up{job="fencun"}) or vector(0)'),
        figure("Database up", "bool_yes_no", "min(fencun_database_up)"),
        figure("Posts a second", "short", rate("fencun_posts_total")),
        figure("Open cases", "short", "sum(max by (kind) (fencun_queue_depth))"),
        figure("Audit alerts", "none", "sum(max by (community, measure) (fencun_audit_alert)) or vector(0)"),
        figure("Since the last audit", "s", "time() - max(fencun_audit_last_run_timestamp_seconds)"),
    ]


def traffic() -> list[Panel]:
    requests = f"fencun_requests_total{{{_NOT_PROBES}}}"
    return [
        chart("Posts a second, by action", "short", {"{{action}}": rate("fencun_posts_total", "action")}),
        chart("Posts a second, by route", "short", {"{{route}}": rate("fencun_posts_total", "route")}),
        chart("Requests by status", "reqps", {"{{status}}": rate(requests, "status")}, "Without probes and scrapes."),
    ]


def speed() -> list[Panel]:
    requests = 'fencun_request_seconds_bucket{route=~"/moderate|/moderate/batch|/v1.*"}'
    hits = rate('fencun_cache_lookups_total{result="hit"}', "cache")
    return [
        chart(
            "Time to answer",
            "s",
            {
                "{{route}} median": quantile(0.5, requests, "route"),
                "{{route}} p99": quantile(0.99, requests, "route"),
            },
        ),
        chart(
            "Time in each stage, p95",
            "s",
            {"{{stage}}": quantile(0.95, "fencun_stage_seconds_bucket", "stage")},
            "For one post. Concurrent posts share one lookup and one record.",
        ),
        chart(
            "Where the time goes",
            "short",
            {"{{stage}}": rate("fencun_stage_seconds_sum", "stage")},
            "Seconds spent in each stage in a second, over all workers. Waiting counts too.",
        ),
        chart("Cache hits", "percentunit", {"{{cache}}": f"{hits} / {rate('fencun_cache_lookups_total', 'cache')}"}),
        chart("Posts waiting", "short", {"{{instance}}": "fencun_waiting_posts"}),
        chart("Memory of the largest worker", "decbytes", {"{{instance}}": "fencun_worker_memory_bytes"}),
    ]


def parts() -> list[Panel]:
    return [
        chart(
            "Degraded posts a second",
            "short",
            {"{{part}}": rate("fencun_degraded_total", "part")},
            "Posts decided without a part. Under overload, reflection is shed.",
        ),
        chart("LLM tokens a second", "short", {"tokens": rate("fencun_llm_tokens_total")}),
        chart("LLM failures a second", "short", {"failures": rate("fencun_llm_failures_total")}),
    ]


def review() -> list[Panel]:
    decided = 'sum(max by (status) (fencun_appeals{status=~"upheld|overturned"}))'
    return [
        chart("Cases in the queue", "short", {"{{kind}}": "max by (kind) (fencun_queue_depth)"}),
        chart("Age of the oldest case", "s", {"{{kind}}": "max by (kind) (fencun_queue_oldest_seconds)"}),
        chart("Appeals, last 7 days", "short", {"{{status}}": "max by (status) (fencun_appeals)"}),
        chart(
            "Decided appeals overturned, last 7 days",
            "percentunit",
            {"overturned": f'max(fencun_appeals{{status="overturned"}}) / {decided}'},
        ),
        chart(
            "Webhook deliveries",
            "short",
            {"waiting": "max(fencun_webhook_backlog)", "given up": "max(fencun_webhook_given_up)"},
        ),
        chart("Webhook lag", "s", {"lag": "max(fencun_webhook_lag_seconds)"}),
    ]


def audit() -> list[Panel]:
    def scores(title: str, measures: str) -> Panel:
        query = f'max by (community, measure) (fencun_audit_score{{measure=~"{measures}"}})'
        return chart(title, "short", {"{{community}} {{measure}}": query}, "The audit runs daily.")

    return [
        scores("Scores: higher is better", _HIGHER_IS_BETTER),
        scores("Overturns and drift: lower is better", "overturn_rate|score_drift"),
        scores("Errors by identity group: lower is better", "identity_errors/.*"),
    ]


def build() -> str:
    board = dashboard.Dashboard("Fencun").uid("fencun").readonly().refresh("30s").time("now-6h", "now")
    rows = {
        "Overview": overview(),
        "Traffic": traffic(),
        "Speed": speed(),
        "Optional parts": parts(),
        "Review": review(),
        "Audit": audit(),
    }
    for title, panels in rows.items():
        board.with_row(dashboard.Row(title))
        for panel in panels:
            board.with_panel(panel)
    built = board.build()
    for number, item in enumerate(built.panels or [], 1):
        item.id_val = number
    return JSONEncoder(sort_keys=True, indent=2).encode(built) + "\n"


if __name__ == "__main__":
    TARGET.write_text(build(), encoding="utf-8")
