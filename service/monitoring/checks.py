"""Try each configured part. Each check yields what it found, and how to mend what is wrong."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Literal

from redis.exceptions import RedisError
from sqlalchemy import delete, false
from sqlalchemy.exc import DBAPIError

from agent.assessor import Assessor
from agent.llm.chat import Chat
from agent.llm.reflector import LlmReflector
from agent.llm.trust import Trust
from agent.policy.knowledge import Knowledge
from classifiers.cascade import Classifier
from classifiers.folder import ModelError, locate
from evaluation import qualifying
from graph_schema.graph import GraphUnavailable
from graph_schema.policy import COMMON, Policy
from service.errors import SetupError
from service.monitoring.recorded import recorded
from service.runtime import TOKEN_COUNTER, chat_settings, open_neo4j, open_redis, trust_note
from service.settings import Settings
from service.storage.counters import counted_today, read_note
from service.storage.database import cause_of, is_new, open_database, sqlite_path
from service.storage.tables import notes

_LEAST_FREE_BYTES = 1 << 30
_PATIENCE_SECONDS = 10
# Each entry is a gauge, its highest healthy value, what a higher value means, and the remedy.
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
            tokens = counted_today(connection, TOKEN_COUNTER)
    except DBAPIError as error:
        yield Diagnosis("database", "failed", cause_of(error), "Name the primary, and a user who may write there.")
        return
    gauges = {family.name: max((sample.value for sample in family.samples), default=0) for family in families}
    yield Diagnosis("database", "ok", f"{database.engine.url} takes writes, and its schema is current")
    for name, most, found, remedy in _BACKLOGS:
        if gauges[name] > most:
            yield Diagnosis(name.split("_")[1], "warning", found, remedy)
    if settings.llm_model and 0 < settings.llm_daily_tokens <= tokens:
        remedy = "Raise FENCUN_LLM_DAILY_TOKENS, or it is not asked until midnight UTC."
        yield Diagnosis("LLM", "warning", f"today's tokens are spent: {tokens:,}", remedy)
    if settings.llm_model and not trust:
        yield Diagnosis("LLM", "warning", "it is not qualified, so it can clear no post", "Run `fencun llm qualify`.")
    elif trust and not Trust.model_validate_json(trust).is_worth_asking:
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
    try:
        classifier = await asyncio.to_thread(lambda: Classifier(locate(settings.model)))
    except ModelError:
        return Diagnosis("LLM", "warning", "it was not tried, since the model is needed for that")
    knowledge, chat = Knowledge(classifier), Chat(chosen)
    await knowledge.set_policy(COMMON, Policy(), 0)
    assessor = Assessor(classifier, knowledge, LlmReflector(chat, Trust()))
    try:
        gold = [pair for pair in qualifying.starter_gold() if pair[1]]
        trial = await qualifying.attempt(assessor, chat, (await qualifying.doubtful(assessor, gold, 1))[0])
    finally:
        await assessor.close()
    if trial.is_outage:
        remedy = "Check FENCUN_LLM_BASE_URL, which mostly ends in /v1, FENCUN_LLM_MODEL and FENCUN_LLM_API_KEY."
        fault, _, cure = trial.error.partition("; ")
        return Diagnosis(
            "LLM", "failed", f"{chosen.model}: {fault}", f"{cure[0].upper()}{cure[1:]}." if cure else remedy
        )
    found = f"{chosen.model} reflected on a post in {trial.seconds:.1f} s and {chat.budget.used:,} tokens"
    if not trial.verdict:
        why = trial.error or "its answer failed the checks"
        return Diagnosis("LLM", "warning", f"{found}, but {why}", "Run `fencun llm qualify` to try more posts.")
    if trial.seconds > chosen.deadline:
        return Diagnosis(
            "LLM",
            "warning",
            f"{found}, past the deadline",
            "Raise FENCUN_LLM_DEADLINE, or it helps only with open cases.",
        )
    return Diagnosis("LLM", "ok", found)
