"""What the agent knows, for each community: the starter pack, common rules, and its own rules and precedents."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from agent.breaker import Breaker
from agent.lists import Lists
from agent.slang import Lexicon
from classifiers.cascade import Classifier
from classifiers.categories import Category
from classifiers.encoder import Vector
from classifiers.learned import Learned
from classifiers.likeness import NearCopies
from classifiers.rule_matching import RuleProfile
from graph_schema.fields import wordings
from graph_schema.graph import GraphUnavailable, Query, ValueGraph, Vectors
from graph_schema.memory_graph import MemoryGraph
from graph_schema.policy import COMMON, Case, Policy, Principle
from graph_schema.retrieval import Retrieved, rank
from graph_schema.shipped_vectors import shipped_vectors
from graph_schema.slang import Entry
from graph_schema.starter import starter_pack, starter_slang, starter_version

_GRAPH_SECONDS, _GRAPH_LAST_SECONDS = 1, 20

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class InForce:
    """The rules in force in one community."""

    principles: dict[str, Principle]
    own_rules: list[tuple[Principle, RuleProfile]]
    lists: Lists
    lexicon: Lexicon

    def default_for(self, category: Category) -> Principle:
        """The last that claims the category; failing that, the starter pack's, as the community has worded it."""
        claims = [one for one in (*starter_pack().principles, *self.principles.values()) if category in one.default_for]
        return self.principles[claims[-1].id]


@dataclass
class Holdings:
    """One owner's knowledge, and its versions in the database."""

    policy: Policy = field(default_factory=Policy)
    vectors: Vectors = field(default_factory=dict)
    policy_version: int = 0
    cases_version: int = 0
    learned_version: int = 0
    erasures: int = 0
    learned: Learned | None = None
    copies: NearCopies = field(default_factory=NearCopies)


class Knowledge:
    """With a `remote` graph, precedents live only there, and the graph in this process is the fallback."""

    def __init__(
        self, classifier: Classifier, remote: ValueGraph | None = None, slang: Sequence[Entry] | None = None
    ) -> None:
        self._classifier, self.remote = classifier, remote
        self._local = MemoryGraph()
        self._breaker = Breaker(failures=3, seconds=5)
        self._held: dict[str, Holdings] = {}
        self._nothing = Holdings()
        self._in_force: dict[str, InForce] = {}
        self._compiling = asyncio.Lock()
        self._lexicon = Lexicon(starter_slang() if slang is None else slang)
        shipped = shipped_vectors(classifier.manifest.embedding_version)
        self._shipped = {text: vector for text in starter_pack().texts() if (vector := shipped.get(text)) is not None}
        self._see = lru_cache(maxsize=4096)(lambda example: classifier.rules.see(classifier.meaning(example)))
        self.behind: set[str] = set()
        """Owners of whom the remote graph does not yet hold all."""

    @property
    def owners(self) -> list[str]:
        return list(self._held)

    def held(self, owner: str) -> Holdings:
        return self._held.get(owner) or self._nothing

    def hold(self, owner: str) -> Holdings:
        """For changing. Only owners that have some knowledge take up memory."""
        return self._held.setdefault(owner, Holdings())

    def in_force(self, community: str) -> InForce:
        return self._in_force.get(community) or self._in_force[COMMON]

    def version(self, community: str) -> str:
        common, own = self.held(COMMON), self.held(community)
        parts = starter_version(), common.policy_version, own.policy_version, own.cases_version, own.learned_version
        return ".".join(map(str, parts))

    def unembedded(self, owner: str, policy: Policy) -> set[str]:
        return _with_pack(owner, policy).texts() - self._shipped.keys() - self.held(owner).vectors.keys()

    async def set_policy(self, owner: str, policy: Policy, version: int, known: Vectors | None = None) -> None:
        """Texts that `known` has no vector for are embedded now."""
        policy = _with_pack(owner, policy)
        have = {**self._shipped, **self.held(owner).vectors, **(known or {})}
        vectors = await asyncio.to_thread(
            lambda: {text: have[text] if text in have else self._classifier.embed(text) for text in policy.texts()}
        )
        await self._local.set_policy(owner, policy, vectors)
        held = self.hold(owner)
        async with self._compiling:  # or a community's first rules could miss a common change
            held.policy, held.vectors = policy, vectors
            changed = list(self._in_force.keys() | {owner}) if owner == COMMON else [owner]
            self._in_force |= await asyncio.to_thread(lambda: {name: self._compile(name) for name in changed})
        held.policy_version = version

    async def change_precedents(self, owner: str, put: Sequence[tuple[Case, Vector]], drop: Sequence[str]) -> None:
        held = self.hold(owner)
        if not self.remote:
            await self._local.put_precedents(owner, put)
            await self._local.drop_precedents(owner, drop)

        def index() -> None:
            for case, _ in put:
                held.copies.add(case.id, case.text)
            for name in drop:
                held.copies.remove(name)

        await asyncio.to_thread(index)

    async def retrieve(self, query: Query) -> tuple[Retrieved, bool]:
        """What bears on a post, and whether the fallback had to answer."""
        if self.remote and self.behind.isdisjoint(query.owners) and self._breaker.allows():
            # A late query runs on without its post. Neo4j keeps no plan of a cancelled one, so if planning is what
            # takes so long, as it does after a restart, every later query would be late too.
            asking = asyncio.create_task(asyncio.wait_for(self.remote.neighbourhood(query), _GRAPH_LAST_SECONDS))
            asking.add_done_callback(lambda task: task.cancelled() or task.exception())
            try:
                near = await asyncio.wait_for(asyncio.shield(asking), _GRAPH_SECONDS)
            except (GraphUnavailable, TimeoutError) as error:
                log.warning("the graph did not answer: %r", error)
                self._breaker.failed()
            else:
                self._breaker.worked()
                if near.principles:  # the starter pack always yields some, unless the graph was wiped
                    return rank(query, near), False
        return rank(query, await self._local.neighbourhood(query)), self.remote is not None

    def _compile(self, community: str) -> InForce:
        common, own = self.held(COMMON), self.held(community)
        policy, vectors = common.policy.overlaid(own.policy), {**common.vectors, **own.vectors}
        matcher, own_rules = self._classifier.rules, []
        for principle in policy.principles:
            covered, others = ([self._see(text) for text in texts] for _, texts in principle.examples)
            if principle.stance == "protect":
                covered, others = others, covered
            if covered:
                own_rules.append(
                    (principle, matcher.profile(covered, others, [vectors[one] for one in wordings(principle.text)]))
                )
        return InForce(
            {principle.id: principle for principle in policy.principles},
            own_rules,
            Lists(policy.lists),
            Lexicon(policy.slang, self._lexicon) if policy.slang else self._lexicon,
        )


def _with_pack(owner: str, policy: Policy) -> Policy:
    return starter_pack().overlaid(policy) if owner == COMMON else policy
