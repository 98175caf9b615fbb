"""Read precedents with what the model makes of them, which is stored beside them."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import Row, bindparam, update

from classifiers.cascade import Classifier
from classifiers.encoder import Vector
from graph_schema.policy import Case
from service.policy.precedents import changed_since
from service.storage.database import Database
from service.storage.tables import precedents


class ReadPrecedent(NamedTuple):
    case: Case
    vector: Vector
    pooled: Vector
    risk: float


async def precedent_pages(
    database: Database, classifier: Classifier, owner: str, since: int
) -> AsyncIterator[tuple[list[ReadPrecedent], list[str]]]:
    """What changed after a version: the live precedents, and the others' ids."""
    version, after = since, None
    while rows := await database.look_up(changed_since, owner, version, after):
        live = await _read(database, classifier, [row for row in rows if row.status == "live"])
        yield live, [row.id for row in rows if row.status != "live"]
        version, after = rows[-1].version, rows[-1].id


def precedent_columns(classifier: Classifier, case: Case) -> dict[str, Any]:
    post = classifier.screen(case.text, case.context[-1] if case.context else "")
    risk, vector = classifier.judge(post).risk, classifier.embed(case.text, post.trunks)
    pooled = classifier.pooled_output(post)
    return {"model": classifier.version, "vector": packed(vector), "gist": packed(pooled), "first_risk": risk}


def packed(vector: Vector) -> bytes:
    return vector.astype("<f2").tobytes()


def unpacked(stored: bytes) -> Vector:
    return np.frombuffer(stored, "<f2").astype(np.float32)


async def _read(database: Database, classifier: Classifier, rows: list[Row[Any]]) -> list[ReadPrecedent]:
    """A precedent's vectors and risk are recomputed and saved if another model made them."""
    made: list[dict[str, Any]] = []

    def read(row: Row[Any]) -> ReadPrecedent:
        case, columns = Case.model_validate_json(row.case_json), row._asdict()
        if row.model != classifier.version:
            made.append(columns := {"row": row.id, **precedent_columns(classifier, case)})
        return ReadPrecedent(case, unpacked(columns["vector"]), unpacked(columns["gist"]), columns["first_risk"])

    result = await asyncio.to_thread(lambda: [read(row) for row in rows])
    if made:
        save = update(precedents).where(precedents.c.id == bindparam("row"), precedents.c.status != "retired")
        await database.write(lambda connection: connection.execute(save, made))
    return result
