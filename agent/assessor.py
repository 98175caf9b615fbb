"""The LangGraph from posts to assessments.

    recall ─miss→ screen ─unsure→ encode ─unsure→ ( retrieve → reflect )
       │hit          │sure           │sure                        │
       └─────────────┴───────────────┴────────────────────────────┴→ answer

A graph run costs more than the screen does, so concurrent posts share one. Only the doubtful ones fan out, each into
a run of the inner graph, and every post is answered as soon as its own way ends.
"""

import asyncio
import hashlib
import json
import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send
from langsmith import tracing_context

from agent.assessment import Assessment, SlangUse, Versions
from agent.cache import CLAIM_SECONDS, Cache, MemoryCache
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
# A longer post gets a run of its own on a thread kept for such, so that it holds no short one up.
_LONG = 600
_POLL_SECONDS = 0.025


class _Run(TypedDict):
    jobs: list[Job]
    screened: asyncio.Event


class _Doubt(TypedDict):
    job: Job


class _Nothing(TypedDict):
    """The inner graph answers through the job, and hands no state back."""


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
        self._screening = ThreadPoolExecutor(1, "screen")
        self._encoding = ThreadPoolExecutor(min(os.cpu_count() or 1, 8), "encode")
        self._long = ThreadPoolExecutor(1, "long")
        self._gatherer: Gatherer[Job, None] = Gatherer(self._share_a_run, _POSTS_PER_RUN)
        self._under_way: dict[str, Job] = {}
        self._runs: set[asyncio.Task[None]] = set()

        doubt = StateGraph(_Doubt, output_schema=_Nothing)
        doubt.add_sequence([("retrieve", self._retrieve), ("reflect", self._reflect)])
        doubt.add_edge(START, "retrieve")
        graph = StateGraph(_Run)
        graph.add_node("recall", self._recall).add_node("screen", self._screen).add_node("encode", self._encode)
        graph.add_node("deliberate", doubt.compile())
        graph.add_edge(START, "recall")
        graph.add_conditional_edges("recall", _after_recall, ["screen", END])
        graph.add_conditional_edges("screen", _after_screen, ["encode", "deliberate", END])
        graph.add_conditional_edges("encode", _fan_out, ["deliberate", END])
        self._graph = graph.compile()

    async def assess(
        self,
        post: Post,
        recent: Sequence[str] = (),
        *,
        keep: bool = True,
        reflector: Reflector | None = None,
        shed: bool = False,
    ) -> tuple[Assessment, bool]:
        """The assessment, and whether it was made for an earlier post. With `keep` off, nothing is cached.

        `shed` is for overload: the post does without an LLM, and without reflection if it can.
        """
        reflector = reflector or self.reflector
        versions = Versions(model=self.classifier.version, knowledge=self.knowledge.version(post.community))
        context = [earlier.text for earlier in post.context]
        read = [
            post.text,
            context,
            post.community,
            post.scene,
            [*recent],
            reflector.version,
            *dict(versions).values(),
        ]
        key = _digest(read) if keep else None
        if key in self._under_way:  # a flood of one post costs one assessment
            LOOKUPS["assessment", True].inc()
            return (await asyncio.shield(self._under_way[key].answer))[0], True

        answer = asyncio.get_running_loop().create_future()
        job = Job(post, recent, key, self.knowledge.rulebook(post.community), reflector, versions, answer, shed)
        answer.add_done_callback(lambda _: self._under_way.pop(key or "", None))
        if key:
            self._under_way[key] = job
        if _is_long(post):
            self._start([job])
        else:
            self._gatherer.submit(job)
        return await asyncio.shield(job.answer)

    async def explain(self, post: Post) -> list[SlangUse]:
        lexicon = self.knowledge.rulebook(post.community).lexicon
        return await asyncio.get_running_loop().run_in_executor(
            self.threads_for(post), self._steps.explain, post, lexicon
        )

    def threads_for(self, post: Post) -> ThreadPoolExecutor:
        return self._long if _is_long(post) else self._encoding

    async def close(self) -> None:
        await asyncio.gather(*self._runs)
        await self.reflector.close()
        if self.knowledge.remote:
            await self.knowledge.remote.close()
        for threads in (self._screening, self._encoding, self._long):
            threads.shutdown()

    async def _share_a_run(self, jobs: list[Job]) -> list[None]:
        await self._start(jobs).wait()  # the next group gathers while this one is screened
        return [None] * len(jobs)

    def _start(self, jobs: list[Job]) -> asyncio.Event:
        screened = asyncio.Event()

        async def run() -> None:
            try:
                # LANGSMITH_TRACING in the environment would otherwise send users' text to a third party.
                with tracing_context(enabled=False):
                    await self._graph.ainvoke({"jobs": jobs, "screened": screened})
            except Exception as error:
                for job in jobs:
                    if not job.answer.done():
                        job.answer.set_exception(error)
            finally:
                screened.set()

        task = asyncio.create_task(run())
        self._runs.add(task)
        task.add_done_callback(self._runs.discard)
        return screened

    async def _recall(self, state: _Run) -> dict[str, list[Job]]:
        keyed = [job for job in state["jobs"] if job.key]
        for job, cached in zip(keyed, await self.cache.get([str(job.key) for job in keyed]), strict=True):
            LOOKUPS["assessment", bool(cached)].inc()
            if cached:
                job.answer.set_result((Assessment.model_validate_json(cached), True))
        return _unanswered(state)

    async def _screen(self, state: _Run) -> dict[str, list[Job]]:
        def screen_all() -> None:
            for job in state["jobs"]:
                self._steps.screen(job, self.knowledge.held(job.post.community))

        threads = self._long if _is_long(state["jobs"][0].post) else self._screening
        with STAGE["screen"].time():
            await asyncio.get_running_loop().run_in_executor(threads, screen_all)
        state["screened"].set()
        for job in state["jobs"]:
            if not job.needs_encoder and not job.needs_reflection:
                await self._answer(job)
        return _unanswered(state)

    async def _encode(self, state: _Run) -> dict[str, list[Job]]:
        async def encode(job: Job) -> None:
            with STAGE["encode"].time():
                await self._compute(self._steps.encode, job)
            if not job.needs_reflection:
                await self._answer(job)

        await asyncio.gather(*(encode(job) for job in state["jobs"] if job.needs_encoder))
        return _unanswered(state)

    async def _retrieve(self, state: _Doubt) -> None:
        with STAGE["retrieve"].time():
            await self._look_around(state["job"])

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
            named += [job.rulebook.default_for(harm).id for harm in job.first.harms[:2] if harm in scores]
            job.retrieved, fell_back = await self.knowledge.retrieve(
                Query(job.post.community, job.vector, scores, named)
            )
            if fell_back:
                job.degraded.append("graph")
            elif key:
                await self.cache.put(key, job.retrieved.model_dump_json().encode())
        if job.copies:
            await self._compute(self._steps.find_near_copy, job)

    async def _reflect(self, state: _Doubt) -> None:
        job = state["job"]
        assert job.retrieved
        if job.key and not job.shed and (made := await self._made_elsewhere(job.key)):
            job.answer.set_result((Assessment.model_validate_json(made), True))
            return
        brief = Brief(
            job.post,
            job.recent,
            job.first,
            job.learned_risk,
            job.slang,
            job.rulebook,
            job.own_rules,
            job.retrieved,
            job.near_copy,
        )
        reflector = PrecedentReflector() if job.shed else job.reflector
        with STAGE["reflect"].time():
            reflected = await asyncio.create_task(reflector.reflect(brief), context=job.context)
        job.reflection = reflected.reflection
        if reflected.degraded:
            job.degraded.append("llm")
        if job.key and job.degraded and not job.shed:
            await self.cache.release(job.key)
        await self._answer(job)

    async def _made_elsewhere(self, key: str) -> bytes | None:
        """A flood of one post over many workers costs one reflection. None if it falls to this worker."""
        deadline = time.monotonic() + CLAIM_SECONDS
        while not await self.cache.claim(key) and time.monotonic() < deadline:
            if made := (await self.cache.get([key]))[0]:
                return made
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


async def _after_recall(state: _Run) -> str:
    return "screen" if state["jobs"] else END


async def _after_screen(state: _Run) -> str | list[Send]:
    return "encode" if any(job.needs_encoder for job in state["jobs"]) else await _fan_out(state)


async def _fan_out(state: _Run) -> str | list[Send]:
    return [Send("deliberate", {"job": job}) for job in state["jobs"]] or END


def _unanswered(state: _Run) -> dict[str, list[Job]]:
    return {"jobs": [job for job in state["jobs"] if not job.answer.done()]}


def _is_long(post: Post) -> bool:
    return len(post.text) > _LONG


def _digest(parts: Sequence[object]) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
