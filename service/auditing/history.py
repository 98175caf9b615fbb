"""The audit's history, and when a fall in it counts as lasting."""

import statistics
import time
from collections.abc import Mapping, Sequence
from datetime import datetime
from enum import StrEnum

from pydantic import BaseModel, ConfigDict
from sqlalchemy import Connection, func, insert, select

from evaluation.alignment import Reading
from service.storage.tables import audits
from service.webhooks.events import emit

_LOWER_IS_BETTER = ("overturn_rate", "score_drift", "identity_errors/")
_REMEMBERED_RUNS, _LASTING_RUNS = 30, 3
_LEAST_FALL, _DEVIATIONS = 0.03, 3
_CURRENT_SECONDS = 3 * 86_400


class State(StrEnum):
    OK = "ok"
    WORSE = "worse"
    ALERT = "alert"


class Point(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)

    community: str
    measure: str
    at: datetime
    value: float
    usual: float | None
    """The median of those of the previous 30 runs whose state was `ok`."""
    state: State
    """`worse` than usual by more than chance explains; `alert` from the third such run in a row."""


def judged(measure: str, reading: Reading, earlier: Sequence[tuple[float, State]]) -> tuple[float | None, State]:
    """The usual value, and this run's state. `earlier` is oldest first.

    Worse runs are left out of the usual value, so an alert lasts until the figure recovers or 30 runs have passed.
    """
    sound = [value for value, state in earlier[-_REMEMBERED_RUNS:] if state is State.OK]
    if not sound:
        return None, State.OK
    usual = statistics.median(sound)
    fall = reading.value - usual if measure.startswith(_LOWER_IS_BETTER) else usual - reading.value
    if fall <= max(_LEAST_FALL, _DEVIATIONS * reading.noise, _DEVIATIONS * statistics.pstdev(sound)):
        return usual, State.OK
    before = [state is not State.OK for _, state in earlier[1 - _LASTING_RUNS :]]
    return usual, State.ALERT if all(before) else State.WORSE


def add_run(connection: Connection, community: str, readings: Mapping[str, Reading]) -> list[Point]:
    points, now = [], time.time()
    for measure, reading in readings.items():
        query = select(audits.c.value, audits.c.state).filter_by(community=community, measure=measure)
        rows = connection.execute(query.order_by(audits.c.at.desc()).limit(_REMEMBERED_RUNS)).all()
        usual, state = judged(measure, reading, [(value, State(state)) for value, state in reversed(rows)])
        row = {"community": community, "measure": measure, "at": now, "value": reading.value, "usual": usual}
        connection.execute(insert(audits).values(**row, state=state))
        points.append(Point.model_validate(row | {"state": state}))
        if state is State.ALERT and rows[0].state != State.ALERT:
            emit(connection, community, "audit.alert", measure=measure, value=reading.value, usual=usual)
    return points


def history(connection: Connection, community: str, runs: int) -> list[Point]:
    """Oldest first."""
    own = audits.c.community == community
    times = connection.scalars(select(audits.c.at).where(own).distinct().order_by(audits.c.at.desc()).limit(runs)).all()
    query = select(audits).where(own, audits.c.at >= min(times, default=0)).order_by(audits.c.at, audits.c.measure)
    return [Point(**row) for row in connection.execute(query).mappings()]


def latest(connection: Connection) -> list[Point]:
    """The newest point for each community and measure in the latest runs."""
    last = connection.scalar(select(func.max(audits.c.at))) or 0
    rows = connection.execute(select(audits).where(audits.c.at > last - _CURRENT_SECONDS).order_by(audits.c.at))
    return [Point(**row) for row in {(row["community"], row["measure"]): row for row in rows.mappings()}.values()]
