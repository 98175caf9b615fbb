"""Try each configured part. Each check yields what it found, and how to mend what is wrong."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Literal

from redis.exceptions import RedisError
from sqlalchemy import delete, false
from sqlalchemy.exc import DBAPIError

from agent.reflection.chat import Chat, ChatError
from agent.reflection.trust import Trust
from classifiers.cascade import Classifier
from classifiers.folder import ModelError, locate
from graph_schema.graph import GraphUnavailable
from graph_schema.policy import COMMON
from service.errors import SetupError
from service.runtime import chat_settings, open_neo4j, open_redis, trust_note
from service.settings import Settings
from service.storage.counters import read_note
from service.storage.database import cause_of, is_new, open_database, sqlite_path
from service.storage.tables import notes
from service.watching.recorded import recorded

_LEAST_FREE_BYTES = 1 << 30
_PATIENCE_SECONDS = 10
# A gauge, the most that is sound, what more means, and the remedy.
_BACKLOGS = (
    ("fencun_webhook_given_up", 0, "deliveries were given up", "Mend the receiver, then POST /webhooks/{id}/replay."),
    ("fencun_webhook_lag_seconds", 600, "deliveries are over 10 minutes late", "GET /webhooks/{id}/failures says why."),
    (
        "fencun_queue_oldest_seconds",
        86_400,
        "a case has waited over a day",
        "Add reviewers, or narrow the review band.",
    ),
    ("fencun_audit_alert", 0, "a figure has lastingly worsened", "See the console's audit page."),
)


@dataclass(frozen=True)
class Diagnosis:
    part: str
    state: Literal["ok", "warning", "failed"]
    found: str
    remedy: str = ""


async def examine(settings: Settings) -> AsyncIterator[Diagnosis]:
    yield _model(settings)
    for diagnosis in _database(settings):
        yield diagnosis
    for part, check in (("Redis", _redis), ("Neo4j", _neo4j), ("LLM", _llm)):
        try:
            yield await check(settings)
        except SetupError as error:
            yield Diagnosis(part, "failed", str(error), "Correct the setting, or unset it to do without.")
    if settings.host not in ("127.0.0.1", "::1", "localhost") and not settings.public_url:
        remedy = "Set FENCUN_PUBLIC_URL to the address at which authors reach the service."
        yield Diagnosis("links", "warning", "appeal links take their address from each request", remedy)


def _model(settings: Settings) -> Diagnosis:
    try:
        classifier = Classifier(locate(settings.model))
        classifier.embed("分寸")
    except ModelError as error:
        return Diagnosis(
            "model", "failed", str(error), "Copy the folder again, or unset FENCUN_MODEL for the bundled one."
        )
    return Diagnosis("model", "ok", f"{settings.model or 'the bundled one'}, version {classifier.version}")


def _database(settings: Settings) -> Iterator[Diagnosis]:
    if not settings.database_url:
        folder = next(path for path in (settings.data_dir, *settings.data_dir.absolute().parents) if path.exists())
        if not folder.is_dir() or not os.access(folder, os.W_OK):
            yield Diagnosis("database", "failed", f"cannot write in {folder}", "Set FENCUN_DATA_DIR to another folder.")
            return
        if (free := shutil.disk_usage(folder).free) < _LEAST_FREE_BYTES:
            yield Diagnosis(
                "disk", "warning", f"{free >> 20} MB are free", "Free some, or lower FENCUN_RETENTION_DAYS."
            )
    if is_new(settings):
        yield Diagnosis("database", "ok", f"{sqlite_path(settings)} will be made at the first start")
        return
    try:
        database = open_database(settings)
    except SetupError as error:
        remedy = "Check that it is running, and the address, user and password in FENCUN_DATABASE_URL."
        yield Diagnosis("database", "failed", str(error), remedy if settings.database_url else "Restore a backup.")
        return
    try:
        with closing(database), database.transaction() as connection:
            connection.execute(delete(notes).where(false()))  # a write that changes nothing
            families, trust = recorded(connection).families, read_note(connection, trust_note(settings))
    except DBAPIError as error:
        yield Diagnosis("database", "failed", cause_of(error), "Name the primary, and a user who may write there.")
        return
    gauges = {one.name: max((sample.value for sample in one.samples), default=0) for one in families}
    yield Diagnosis("database", "ok", f"{database.engine.url} takes writes, and its schema is current")
    for name, most, found, remedy in _BACKLOGS:
        if gauges[name] > most:
            yield Diagnosis(name.split("_")[1], "warning", found, remedy)
    if settings.llm_model and not trust:
        yield Diagnosis(
            "LLM", "warning", "it is not qualified, so it moves only doubtful posts", "Run `fencun llm qualify`."
        )
    elif trust and not Trust.model_validate_json(trust).weight:
        yield Diagnosis(
            "LLM", "warning", "it earned no trust, and is not asked", "Qualify a stronger model, or unset it."
        )


async def _redis(settings: Settings) -> Diagnosis:
    redis = open_redis(settings)
    if not redis and settings.workers > 1:
        return Diagnosis(
            "Redis", "warning", "not set, so each worker has its own cache and rate limit", "Set FENCUN_REDIS_URL."
        )
    if not redis:
        return Diagnosis("Redis", "ok", "not set; the cache and rate limits are in the process")
    try:
        await redis.ping()
    except (RedisError, OSError) as error:
        return Diagnosis(
            "Redis", "failed", str(error), "Start it, and check the address and password in FENCUN_REDIS_URL."
        )
    finally:
        await redis.close()
    return Diagnosis("Redis", "ok", "it takes writes")


async def _neo4j(settings: Settings) -> Diagnosis:
    graph = open_neo4j(settings)
    if not graph:
        return Diagnosis("Neo4j", "ok", "not set; the graph is in the process")
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            stamp = await graph.stamp(COMMON)
    except (GraphUnavailable, TimeoutError) as error:
        remedy = "Start it, and check FENCUN_NEO4J_URL, FENCUN_NEO4J_USER and FENCUN_NEO4J_PASSWORD."
        return Diagnosis("Neo4j", "failed", str(error).partition("\n")[0] or "no answer", remedy)
    finally:
        await graph.close()
    return Diagnosis(
        "Neo4j", "ok", "it holds the graph" if stamp.basis else "it is empty, and the service will fill it"
    )


async def _llm(settings: Settings) -> Diagnosis:
    chosen = chat_settings(settings)
    if not chosen:
        return Diagnosis("LLM", "ok", "not set; reflection is by precedent")
    chat = Chat(replace(chosen, deadline=max(chosen.deadline, _PATIENCE_SECONDS)))
    try:
        async with chat.turn():
            await chat.say([{"role": "user", "content": "Say yes."}], 4)
    except ChatError as error:
        remedy = "Check FENCUN_LLM_BASE_URL, which mostly ends in /v1, FENCUN_LLM_MODEL and FENCUN_LLM_API_KEY."
        return Diagnosis("LLM", "failed", f"{chosen.model}: {error}", remedy)
    finally:
        await chat.close()
    return Diagnosis("LLM", "ok", f"{chosen.model} answers")
