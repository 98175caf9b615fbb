"""The one place that wires the parts together from the settings."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from agent.assessor import Assessor
from agent.knowledge import Knowledge
from agent.reflection.chat import Chat, ChatSettings
from agent.reflection.llm import LlmReflector
from agent.reflection.trust import Trust
from classifiers.cascade import Classifier
from classifiers.folder import locate
from graph_schema.graph import ValueGraph
from service.access.keys import Keyring
from service.access.rate_limit import MemoryRateLimiter, RateLimiter
from service.errors import Problem, SetupError
from service.moderation.intake import Intake
from service.policy.librarian import Librarian
from service.settings import Settings
from service.storage.counters import count_today, read_note
from service.storage.database import Database, open_database

if TYPE_CHECKING:
    from service.storage.redis_store import RedisStore


@dataclass(frozen=True)
class Runtime:
    settings: Settings
    database: Database
    assessor: Assessor
    librarian: Librarian
    intake: Intake
    keyring: Keyring
    limiter: RateLimiter | None
    llm: LlmReflector | None

    async def read_trust(self) -> None:
        """Take up what `fencun llm qualify` last stored for this LLM."""
        if self.llm and (stored := await self.database.read(read_note, trust_note(self.settings))):
            self.llm.trust = Trust.model_validate_json(stored)


@asynccontextmanager
async def open_runtime(settings: Settings) -> AsyncIterator[Runtime]:
    async with AsyncExitStack() as closing:
        classifier = await asyncio.to_thread(lambda: Classifier(locate(settings.model)))
        database = open_database(settings)
        closing.callback(database.close)
        if redis := open_redis(settings):
            closing.push_async_callback(redis.close)
        chat = open_chat(settings, database)
        llm = LlmReflector(chat, Trust()) if chat else None
        knowledge = Knowledge(classifier, open_neo4j(settings))
        assessor = Assessor(classifier, knowledge, llm, redis)
        closing.push_async_callback(assessor.close)
        librarian = Librarian(database, assessor)
        closing.push_async_callback(librarian.close)
        await librarian.start()
        intake = Intake(database, assessor, librarian, with_recent=bool(llm))
        limiter = (redis or MemoryRateLimiter(settings.rate_limit)) if settings.rate_limit else None
        runtime = Runtime(settings, database, assessor, librarian, intake, Keyring(database), limiter, llm)
        await runtime.read_trust()
        yield runtime


def check_addresses(settings: Settings) -> None:
    """Raises SetupError for one that is malformed. It connects to none."""
    open_redis(settings)
    if graph := open_neo4j(settings):
        asyncio.run(graph.close())


def trust_note(settings: Settings) -> str:
    return f"llm-trust/{settings.llm_model}"


def chat_settings(settings: Settings) -> ChatSettings | None:
    if not settings.llm_base_url or not settings.llm_model:
        return None
    key = settings.llm_api_key.get_secret_value() if settings.llm_api_key else None
    limits = settings.llm_deadline, settings.llm_concurrency, settings.llm_daily_tokens
    return ChatSettings(settings.llm_base_url, settings.llm_model, key, *limits)


def open_chat(settings: Settings, database: Database) -> Chat | None:
    chosen = chat_settings(settings)
    return Chat(chosen, partial(spend_tokens, database)) if chosen else None


async def spend_tokens(database: Database, tokens: int) -> int:
    """Counted in the database, so that the budget holds across workers and restarts."""
    try:
        return await database.write(count_today, "llm-tokens", tokens)
    except Problem:  # the post will meet the same failure when it is recorded
        return 0


def open_redis(settings: Settings) -> "RedisStore | None":
    if not settings.redis_url:
        return None
    from service.storage.redis_store import RedisStore

    return RedisStore(settings.redis_url.get_secret_value(), settings.rate_limit)


def open_neo4j(settings: Settings) -> ValueGraph | None:
    if not settings.neo4j_url:
        return None
    from neo4j.exceptions import ConfigurationError

    from graph_schema.neo4j_graph import Neo4jGraph

    password = settings.neo4j_password.get_secret_value() if settings.neo4j_password else None
    try:
        return Neo4jGraph(settings.neo4j_url, settings.neo4j_user, password)
    except (ConfigurationError, ValueError):
        raise SetupError("FENCUN_NEO4J_URL must look like neo4j://host:7687") from None
