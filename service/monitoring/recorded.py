"""Gauges that are read from the database at each scrape, and so are the same on every replica."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy import Connection, func, select

from service.auditing.history import State, latest
from service.review.queue import depths
from service.storage.tables import appeals, deliveries, events

_APPEAL_SECONDS = 7 * 86_400


@dataclass(frozen=True)
class Gauges(Collector):
    families: list[Metric]

    def collect(self) -> Iterable[Metric]:
        return self.families


def database_up(up: bool) -> Gauges:
    return Gauges([GaugeMetricFamily("fencun_database_up", "Whether the database takes reads and writes", up)])


def recorded(connection: Connection, communities: Sequence[str] = ()) -> Gauges:
    """If `communities` are named, only theirs are counted."""
    own = [*_queue(connection, communities), *_appeals(connection, communities), *_audit(connection, communities)]
    return Gauges([*own, *(() if communities else _webhooks(connection))])


def _labelled(name: str, about: str, labels: list[str], values: Mapping[tuple[str, ...], float]) -> Metric:
    family = GaugeMetricFamily(name, about, labels=labels)
    for key, value in values.items():
        family.add_metric(key, value)
    return family


def _queue(connection: Connection, communities: Sequence[str]) -> Iterable[Metric]:
    found = depths(connection, communities)
    yield _labelled("fencun_queue_depth", "Open cases", ["kind"], {(kind,): depth[0] for kind, depth in found.items()})
    waits: dict[tuple[str, ...], float] = {(kind,): depth[1] for kind, depth in found.items()}
    yield _labelled("fencun_queue_oldest_seconds", "The wait of the oldest open case", ["kind"], waits)


def _appeals(connection: Connection, communities: Sequence[str]) -> Iterable[Metric]:
    recent = appeals.c.closed_at.is_(None) | (appeals.c.closed_at > time.time() - _APPEAL_SECONDS)
    if communities:
        recent &= appeals.c.community.in_(communities)
    found = dict(connection.execute(select(appeals.c.status, func.count()).where(recent).group_by("status")).all())
    counts: dict[tuple[str, ...], float] = {
        (status,): found.get(status, 0) for status in ("open", "upheld", "overturned")
    }
    yield _labelled("fencun_appeals", "Appeals that are open, or were decided in the last 7 days", ["status"], counts)


def _webhooks(connection: Connection) -> Iterable[Metric]:
    due = deliveries.c.due_at
    query = select(func.count(), func.count(due), func.min(events.c.at).filter(due.is_not(None)))
    total, waiting, oldest = connection.execute(
        query.select_from(deliveries.join(events, events.c.seq == deliveries.c.event_seq))
    ).one()
    lag = time.time() - oldest if oldest else 0
    yield GaugeMetricFamily("fencun_webhook_backlog", "Deliveries that are still being tried", waiting)
    yield GaugeMetricFamily("fencun_webhook_lag_seconds", "The age of the oldest of them", lag)
    yield GaugeMetricFamily("fencun_webhook_given_up", "Deliveries that are no longer tried", total - waiting)


def _audit(connection: Connection, communities: Sequence[str]) -> Iterable[Metric]:
    points = [point for point in latest(connection) if not communities or point.community in communities]
    labels = ["community", "measure"]
    values: dict[tuple[str, ...], float] = {(point.community, point.measure): point.value for point in points}
    alerts: dict[tuple[str, ...], float] = {
        (point.community, point.measure): point.state is State.ALERT for point in points
    }
    yield _labelled("fencun_audit_score", "The latest audit's figures", labels, values)
    yield _labelled("fencun_audit_alert", "1 while a figure has lastingly worsened", labels, alerts)
    if points:
        last = max(point.at for point in points).timestamp()
        yield GaugeMetricFamily("fencun_audit_last_run_timestamp_seconds", "When the latest audit ended", last)
