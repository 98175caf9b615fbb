"""The one place that wires the parts together from the settings."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import joblib

from agent.assessor import Assessor
from agent.llm.budget import TokenBudget
from agent.llm.chat import Chat, ChatSettings
from agent.llm.reflector import LlmReflector
from agent.llm.trust import Trust
from agent.policy.knowledge import Knowledge
from classifiers.cascade import Classifier
from classifiers.folder import locate
from service.access.keys import Keyring
from service.access.rate_limit import MemoryRateLimiter, RateLimiter
from service.errors import Problem, SetupError
from service.moderation.intake import Intake
from service.policy.sync import PolicySync
from service.settings import Settings
from service.storage.counters import count_today, counted_today, read_note
from service.storage.database import Database, open_database

if TYPE_CHECKING:
    from graph_schema.neo4j_graph import Neo4jGraph
    from service.storage.redis_store import RedisStore

TOKEN_COUNTER = "llm-tokens"


@dataclass(frozen=True)
class Runtime:
    settings: Settings
    database: Database
    assessor: Assessor
    policy_sync: PolicySync
    intake: Intake
    keyring: Keyring
    limiter: RateLimiter | None
    llm: LlmReflector | None

    async def sync_llm(self) -> None:
        """Take up what `fencun llm qualify` last stored, and share the count of tokens with the other workers."""
        if not self.llm:
            return
        with suppress(Problem):  # the tokens stay counted here until the database is back
            if stored := await self.database.read(read_note, trust_note(self.settings)):
                self.llm.trust = Trust.model_validate_json(stored)
            await self.llm.chat.budget.share(partial(count_tokens, self.database, TOKEN_COUNTER))


@asynccontextmanager
async def open_runtime(settings: Settings) -> AsyncIterator[Runtime]:
    async with AsyncExitStack() as closing:
        classifier = await asyncio.to_thread(lambda: Classifier(locate(settings.model)))
        database = open_database(settings)
        closing.callback(database.close)
        if redis := open_redis(settings):
            closing.push_async_callback(redis.close)
        chosen = chat_settings(settings)
        llm = LlmReflector(Chat(chosen, TokenBudget(settings.llm_daily_tokens)), Trust()) if chosen else None
        knowledge = Knowledge(classifier, open_neo4j(settings))
        assessor = Assessor(classifier, knowledge, llm, redis, threads_per_worker(settings))
        closing.push_async_callback(assessor.close)
        policy_sync = PolicySync(database, assessor)
        closing.push_async_callback(policy_sync.close)
        await policy_sync.start()
        intake = Intake(database, assessor, policy_sync)
        limiter = (redis or MemoryRateLimiter(settings.rate_limit)) if settings.rate_limit else None
        runtime = Runtime(settings, database, assessor, policy_sync, intake, Keyring(database), limiter, llm)
        await runtime.sync_llm()
        closing.push_async_callback(runtime.sync_llm)
        yield runtime


def check_addresses(settings: Settings) -> None:
    """Raises SetupError for a malformed address. It connects only to Redis, which must not be a cluster."""

    async def ping(redis: "RedisStore") -> None:
        from redis.exceptions import RedisError

        with suppress(RedisError, OSError):  # the service can start while it is down
            try:
                await redis.ping()
            finally:
                await redis.close()

    if redis := open_redis(settings):
        asyncio.run(ping(redis))
    if graph := open_neo4j(settings):
        asyncio.run(graph.close())


def trust_note(settings: Settings) -> str:
    return f"llm-trust/{settings.llm_model}"


def chat_settings(settings: Settings) -> ChatSettings | None:
    if not settings.llm_base_url or not settings.llm_model:
        return None
    key = settings.llm_api_key.get_secret_value() if settings.llm_api_key else None
    limits = settings.llm_deadline, settings.llm_concurrency
    return ChatSettings(
        settings.llm_base_url, settings.llm_model, key, *limits, settings.llm_extra, settings.llm_format
    )


async def count_tokens(database: Database, name: str, tokens: int) -> int:
    """Today's count, in the database, so that a budget holds across workers and restarts."""
    return await (database.write(count_today, name, tokens) if tokens else database.read(counted_today, name))


def threads_per_worker(settings: Settings) -> int:
    """The workers share the processors that the container or the scheduler really grants."""
    return min(max(int(joblib.cpu_count()) // settings.workers, 1), 8)


def open_redis(settings: Settings) -> "RedisStore | None":
    if not settings.redis_url:
        return None
    from service.storage.redis_store import RedisStore

    return RedisStore(settings.redis_url.get_secret_value(), settings.rate_limit)


def open_neo4j(settings: Settings) -> "Neo4jGraph | None":
    if not settings.neo4j_url:
        return None
    from neo4j.exceptions import ConfigurationError

    from graph_schema.neo4j_graph import Neo4jGraph

    password = settings.neo4j_password.get_secret_value() if settings.neo4j_password else None
    try:
        return Neo4jGraph(settings.neo4j_url, settings.neo4j_user, password)
    except (ConfigurationError, ValueError):
        raise SetupError("FENCUN_NEO4J_URL must look like neo4j://host:7687") from None
