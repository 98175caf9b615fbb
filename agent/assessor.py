"""From posts to assessments: the screen first, then the cache, and then the graph."""

import copy
import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Self

import joblib
from cachetools import TTLCache
from langsmith import tracing_context

from agent.assessment import Assessment, SlangUse, Versions
from agent.graph import build_graph, needs_retrieval
from agent.llm.reflector import LlmReflector
from agent.nodes.classify import classified
from agent.nodes.fuse import assessment_of
from agent.nodes.screen import needs_encoder, screen
from agent.policy.knowledge import Knowledge
from agent.policy.slang import SenseReader
from agent.post import Post
from agent.runtime.cache import Cache, MemoryCache
from agent.runtime.fair_threads import FairThreads
from agent.runtime.metrics import STAGE
from agent.runtime.sharing import SharedAssessments, code_version
from agent.state import ModerationState, Request, Screening, Tools
from classifiers.cascade import Classifier

_FLOOD_SECONDS, _NAME_SECONDS = 60, 3600


class Assessor:
    def __init__(
        self,
        classifier: Classifier,
        knowledge: Knowledge,
        llm: LlmReflector | None = None,
        cache: Cache | None = None,
        threads: int = min(joblib.cpu_count(), 8),
    ) -> None:
        self.classifier, self.knowledge, self.llm, self.cache = classifier, knowledge, llm, cache or MemoryCache()
        self._for_short = Tools(classifier, SenseReader(classifier), knowledge, FairThreads(threads, "encode"))
        self._for_long = replace(self._for_short, threads=FairThreads(1, "long"))
        self._graph, self._shared = build_graph(), SharedAssessments(self.cache)
        self._histories: TTLCache[str, str] = TTLCache(10_000, _FLOOD_SECONDS)
        self._name_scores: TTLCache[str, float] = TTLCache(20_000, _NAME_SECONDS)

    def with_llm(self, llm: LlmReflector | None) -> Self:
        """A copy that uses another LLM, or none. Close only the original."""
        other = copy.copy(self)
        other.llm = llm
        return other

    async def assess(
        self, post: Post, recent: Sequence[str] = (), *, keep: bool = True, shed: bool = False, patient: bool = False
    ) -> tuple[Assessment, bool]:
        """The assessment, and whether it was made for an earlier post. With `keep` off, nothing is cached."""
        request = await self._request(post, shed=shed, patient=patient)
        screening = None
        if not post.is_long:  # screening holds the GIL throughout, so a thread would only add two context switches
            with STAGE["screen"].time():
                screening = screen(request, self.classifier)
                if settled := self._settled(request, screening):
                    return settled, False
        key = self._key(request) if keep else None
        if key and recent:
            # An assessment that used an author's history can't be shared, so in a flood only the first history is used.
            with_history = _digest([key, *recent])
            key, recent = (
                (with_history, recent) if self._histories.setdefault(key, with_history) == with_history else (key, ())
            )

        async def make() -> Assessment:
            assessment = (await self._run(replace(request, recent=recent), screening)).assessment
            assert assessment
            return assessment

        # Only an LLM costs enough for workers to wait for each other.
        patience = self.llm.chat.settings.deadline if self.llm and not shed and not patient else None
        return await self._shared.get_or_make(key, make, patience)

    async def trace(self, post: Post) -> ModerationState:
        """For measuring: all that the graph finds, with no deadline, and ignoring past cases with the post's text."""
        return await self._run(await self._request(post, blind=True, patient=True), None)

    async def explain(self, post: Post) -> list[SlangUse]:
        def read() -> list[SlangUse]:
            screened = self.classifier.screen(post.text, post.parent)
            terms = self.knowledge.policy(post.community).lexicon.find(post.text, screened.parsed.said)
            screened = screened.unsettled_at([term.start for term in terms if term.may_be_harmful])
            risk = self.classifier.judge(screened).risk if terms else 0
            return self._for_short.senses.read(post, post.text, terms, risk, screened.trunks)

        return await self.tools_for(post).threads.run(read)

    def tools_for(self, post: Post) -> Tools:
        return self._for_long if post.is_long else self._for_short

    async def close(self) -> None:
        await self._shared.drain()
        if self.llm:
            await self.llm.chat.close()
        if self.knowledge.remote:
            await self.knowledge.remote.close()
        for tools in (self._for_short, self._for_long):
            tools.threads.shutdown()

    async def _request(self, post: Post, *, shed: bool = False, blind: bool = False, patient: bool = False) -> Request:
        suspect_name, knowledge = await self._is_suspect_name(post), self.knowledge
        versions = Versions(model=self.classifier.version, knowledge=knowledge.version(post.community))
        policy, community = knowledge.policy(post.community), knowledge.state_of(post.community)
        return Request(post, policy, community, versions, self.llm, (), suspect_name, shed, blind, patient)

    async def _is_suspect_name(self, post: Post) -> bool:
        name, threshold = post.author_name, self.classifier.manifest.name_from
        if (
            not name
            or not threshold
            or post.author_trusted
            or self.knowledge.state_of(post.community).has_cleared(name)
        ):
            return False
        key = _digest([name])
        if (score := self._name_scores.get(key)) is None:
            score = self._name_scores[key] = await self._for_short.threads.run(lambda: self.classifier.name_score(name))
        return score >= threshold

    def _settled(self, request: Request, screening: Screening) -> Assessment | None:
        """Assess a post that the screen settles without the graph, whose overhead exceeds all of this work."""
        if needs_encoder(request, screening):
            return None
        state = ModerationState(request, screening, classified(request, screening, self._for_short))
        return None if needs_retrieval(state) else assessment_of(state)

    async def _run(self, request: Request, screening: Screening | None) -> ModerationState:
        tools = self.tools_for(request.post)
        screening = screening or await tools.threads.run(lambda: screen(request, self.classifier))
        # LANGSMITH_TRACING in the environment would otherwise send users' text to a third party.
        with tracing_context(enabled=False):
            return ModerationState(**await self._graph.ainvoke(ModerationState(request, screening), context=tools))

    def _key(self, request: Request) -> str:
        post, llm = request.post, self.llm.version if self.llm else None
        read = [post.utterance, len(post.text), post.parent, [earlier.text for earlier in post.context], post.scene]
        digest = _digest([*read, request.suspect_name, llm, [*request.versions], code_version()])
        return f"{community_key(post.community)}:{digest}"


def community_key(community: str) -> str:
    """What the cache keys of a community's assessments begin with."""
    return _digest([community])[:16]


def _digest(parts: Sequence[object]) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
