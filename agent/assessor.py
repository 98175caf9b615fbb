"""From posts to assessments.

    recall ─miss→ screen ─unsure→ [ encode ─unsure→ retrieve → reflect ]
       │hit          │sure             │sure                      │
       └─────────────┴─────────────────┴──────────────────────────┴→ answer

The part in brackets is the LangGraph. A run of it costs ten times what the screen does, so a post that the screen
settles never enters it, and concurrent posts share a run. Every post is answered as soon as its own way ends.
"""

import asyncio
import hashlib
import json
import os
import sys
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, Literal, TypedDict

from cachetools import TTLCache
from langgraph.graph import StateGraph
from langgraph.types import Command
from langsmith import tracing_context

from agent.assessment import Assessment, SlangUse, Versions
from agent.cache import Cache, MemoryCache
from agent.gathering import Gatherer
from agent.job import Job
from agent.knowledge import Knowledge
from agent.meters import DEGRADED, LOOKUPS, STAGE
from agent.post import Post
from agent.reflection.brief import Brief, Reflector
from agent.reflection.llm import LlmReflector
from agent.reflection.precedent import PrecedentReflector
from agent.steps import Steps
from classifiers.cascade import Classifier
from classifiers.categories import HARMS
from classifiers.evidence import NOTABLE
from graph_schema.graph import Query
from graph_schema.retrieval import Retrieved

_POSTS_PER_RUN = 64
_SCREENED_AT_A_STRETCH = 8
_THREADS = min(os.cpu_count() or 1, 8)
_NICENESS = 5
_POLL_SECONDS, _CLAIM_MARGIN_SECONDS = 0.025, 2
_FLOOD_SECONDS = 60


class _Run(TypedDict):
    jobs: list[Job]
    room: asyncio.Event
    """Set once the encoder's threads have room for the next group."""


class Assessor:
    def __init__(
        self,
        classifier: Classifier,
        knowledge: Knowledge,
        reflector: Reflector | None = None,
        cache: Cache | None = None,
    ) -> None:
        self.classifier, self.knowledge = classifier, knowledge
        self.reflector = reflector or PrecedentReflector()
        self.cache = cache or MemoryCache()
        self._steps = Steps(classifier)
        self._encoding = ThreadPoolExecutor(_THREADS, "encode", _give_way)
        self._long = ThreadPoolExecutor(1, "long", _give_way)
        self._arriving: Gatherer[Job, None] = Gatherer(self._triage, _POSTS_PER_RUN)
        self._unsure: Gatherer[Job, None] = Gatherer(self._share_a_run, _POSTS_PER_RUN)
        self._under_way: dict[str, Job] = {}
        self._histories: TTLCache[str, str] = TTLCache(10_000, _FLOOD_SECONDS)
        self._tasks: set[asyncio.Task[object]] = set()

        graph = StateGraph(_Run)
        graph.add_node("encode", self._encode).add_sequence([("retrieve", self._retrieve), ("reflect", self._reflect)])
        self._graph = graph.set_entry_point("encode").compile()

    async def assess(
        self,
        post: Post,
        recent: Sequence[str] = (),
        *,
        keep: bool = True,
        reflector: Reflector | None = None,
        shed: bool = False,
        blind: bool = False,
    ) -> tuple[Assessment, bool]:
        """The assessment, and whether it was made for an earlier post. With `keep` off, nothing is cached.

        `shed` is for overload: the post does without an LLM, and without reflection if it can. `blind` is for
        measuring: a past case with the post's very text is not retrieved.
        """
        reflector = reflector or self.reflector
        versions = Versions(model=self.classifier.version, knowledge=self.knowledge.version(post.community))
        context = [earlier.text for earlier in post.context]
        read = [post.text, context, post.community, post.scene, reflector.version, *dict(versions).values()]
        key = _digest(read) if keep and not blind else None
        if key and recent:
            # An assessment that read one author's history serves no other, so a flood's later authors do without.
            with_history = _digest([key, *recent])
            key, recent = (
                (with_history, recent) if self._histories.setdefault(key, with_history) == with_history else (key, ())
            )
        if key in self._under_way:  # a flood of one post costs one assessment
            LOOKUPS["assessment", True].inc()
            return (await asyncio.shield(self._under_way[key].answer))[0], True

        answer = asyncio.get_running_loop().create_future()
        job = Job(post, recent, key, self.knowledge.in_force(post.community), reflector, versions, answer, shed, blind)
        answer.add_done_callback(lambda _: self._under_way.pop(key or "", None))
        if key:
            self._under_way[key] = job
        if post.is_long:
            self._start(self._triage([job]))
        else:
            self._arriving.submit(job)
        return await asyncio.shield(job.answer)

    async def explain(self, post: Post) -> list[SlangUse]:
        lexicon = self.knowledge.in_force(post.community).lexicon
        return await asyncio.get_running_loop().run_in_executor(
            self.threads_for(post), self._steps.explain, post, lexicon
        )

    def threads_for(self, post: Post) -> ThreadPoolExecutor:
        return self._long if post.is_long else self._encoding

    async def close(self) -> None:
        while self._tasks:
            await asyncio.gather(*self._tasks)
            await asyncio.sleep(0)
        await self.reflector.close()
        if self.knowledge.remote:
            await self.knowledge.remote.close()
        for threads in (self._encoding, self._long):
            threads.shutdown()

    def _start(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _triage(self, jobs: list[Job]) -> list[None]:
        with _failing(jobs):
            await self._recall([job for job in jobs if job.key])
        for at, job in enumerate(_unanswered(jobs), 1):
            with _failing([job]):
                await self._screen(job)
            if at % _SCREENED_AT_A_STRETCH == 0:
                await asyncio.sleep(0)
        return [None] * len(jobs)

    async def _recall(self, jobs: list[Job]) -> None:
        for job, cached in zip(jobs, await self.cache.get([str(job.key) for job in jobs]), strict=True):
            LOOKUPS["assessment", bool(cached)].inc()
            if cached:
                job.answer.set_result((Assessment.model_validate_json(cached), True))

    async def _screen(self, job: Job) -> None:
        screen = partial(self._steps.screen, held=self.knowledge.held(job.post.community))
        with STAGE["screen"].time():
            if job.post.is_long:
                await self._compute(screen, job)
            else:  # it holds the interpreter's lock throughout, so a thread would only add two switches
                screen(job)
        if not job.needs_encoder and not job.needs_reflection:
            self._start(_for_each([job], self._answer))
        elif job.post.is_long:
            await self._run([job], asyncio.Event())
        else:
            self._unsure.submit(job)

    async def _share_a_run(self, jobs: list[Job]) -> list[None]:
        self._start(self._run(jobs, room := asyncio.Event()))
        await room.wait()  # the next group gathers meanwhile
        return [None] * len(jobs)

    async def _run(self, jobs: list[Job], room: asyncio.Event) -> None:
        # LANGSMITH_TRACING in the environment would otherwise send users' text to a third party.
        with _failing(jobs), tracing_context(enabled=False):
            await self._graph.ainvoke({"jobs": jobs, "room": room})
        room.set()

    async def _encode(self, state: _Run) -> Command[Literal["retrieve"]]:
        left = [job for job in state["jobs"] if job.needs_encoder]

        async def encode(job: Job) -> None:
            with STAGE["encode"].time():
                await self._compute(self._steps.encode, job)
            left.remove(job)
            if len(left) <= _THREADS:
                state["room"].set()
            if not job.needs_reflection:
                await self._answer(job)

        if len(left) <= _THREADS:
            state["room"].set()
        await _for_each(list(left), encode)
        return Command(goto=["retrieve"] if _unanswered(state["jobs"]) else [])

    async def _retrieve(self, state: _Run) -> None:
        async def retrieve(job: Job) -> None:
            with STAGE["retrieve"].time():
                await self._look_around(job)

        await _for_each(_unanswered(state["jobs"]), retrieve)

    async def _reflect(self, state: _Run) -> None:
        await _for_each(_unanswered(state["jobs"]), self._reflect_on)

    async def _look_around(self, job: Job) -> None:
        key = job.key and _digest(["retrieval", job.post.text, job.post.parent, job.post.community, [*job.versions]])
        cached = (await self.cache.get([key]))[0] if key else None
        LOOKUPS["retrieval", bool(cached)].inc(bool(key))
        if cached:
            job.retrieved = Retrieved.model_validate_json(cached)
        else:
            await self._compute(self._steps.embed, job)
            assert job.vector is not None
            scores = {one: job.first.categories[one] for one in HARMS if job.first.categories[one] >= NOTABLE / 2}
            named = [principle.id for principle, _ in job.own_rules[:2]]
            named += [job.in_force.default_for(harm).id for harm in job.first.harms[:2] if harm in scores]
            query = Query(job.post.community, job.vector, scores, named, job.post.text if job.blind else None)
            job.retrieved, fell_back = await self.knowledge.retrieve(query)
            if fell_back:
                job.degraded.append("graph")
            elif key:
                await self.cache.put(key, job.retrieved.model_dump_json().encode())
        if job.copies:
            await self._compute(self._steps.find_near_copy, job)

    async def _reflect_on(self, job: Job) -> None:
        assert job.retrieved
        # A flood of one post over many workers costs one reflection, unless it is degraded and so will not be cached.
        seconds = job.reflector.seconds + _CLAIM_MARGIN_SECONDS
        shares = job.key and not job.shed and not job.degraded
        claimed = shares and await self.cache.claim(str(job.key), seconds)
        waits = shares and not claimed
        if waits and (made := await self._made_elsewhere(str(job.key), seconds)):
            job.answer.set_result((Assessment.model_validate_json(made), True))
            return
        brief = Brief(
            job.post,
            job.recent,
            job.first,
            job.learned_risk,
            job.slang,
            job.in_force,
            job.own_rules,
            job.retrieved,
            job.near_copy,
        )
        reflector = PrecedentReflector() if job.shed or waits else job.reflector
        with STAGE["reflect"].time():
            reflected = await asyncio.create_task(reflector.reflect(brief), context=job.context)
        job.reflection = reflected.reflection
        if reflected.degraded or (waits and isinstance(job.reflector, LlmReflector)):
            job.degraded.append("llm")
        if job.degraded and (claimed or waits):
            await self.cache.release(str(job.key))
        await self._answer(job)

    async def _made_elsewhere(self, key: str, seconds: float) -> bytes | None:
        """None if the worker that claimed it has failed, by when the post has waited long enough."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if made := (await self.cache.get([key]))[0]:
                return made
            if await self.cache.claim(key, seconds):
                break
            await asyncio.sleep(_POLL_SECONDS)
        return None

    async def _compute(self, step: Callable[[Job], None], job: Job) -> None:
        await asyncio.get_running_loop().run_in_executor(self.threads_for(job.post), step, job)

    async def _answer(self, job: Job) -> None:
        if job.shed and (isinstance(job.reflector, LlmReflector) if job.reflection else job.doubtful):
            job.degraded.append("overload")
        for part in job.degraded:
            DEGRADED[part].inc()
        if job.key and self.cache.failed:  # it counts its own failures
            job.degraded.append("redis")
        assessment = job.assessment()
        if job.key and not assessment.degraded:
            await self.cache.put(job.key, assessment.model_dump_json().encode())
        job.answer.set_result((assessment, False))


def _give_way() -> None:
    """The encoder's threads run at a lower priority, so that a post which does not need them does not wait for them."""
    if sys.platform == "linux":  # where a priority is a thread's own
        os.nice(_NICENESS)


@contextmanager
def _failing(jobs: list[Job]) -> Iterator[None]:
    """An error reaches the callers that wait for these posts, and no others."""
    try:
        yield
    except Exception as error:
        for job in _unanswered(jobs):
            job.answer.set_exception(error)


async def _for_each(jobs: list[Job], step: Callable[[Job], Awaitable[None]]) -> None:
    async def take(job: Job) -> None:
        with _failing([job]):
            await step(job)

    await asyncio.gather(*map(take, jobs))


def _unanswered(jobs: list[Job]) -> list[Job]:
    return [job for job in jobs if not job.answer.done()]


def _digest(parts: Sequence[object]) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
