"""What the agent knows, for each community: the starter pack, common rules, and its own rules and precedents."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from agent.policy.lists import Lists
from agent.policy.rules import OwnRules, RuleCompiler
from agent.policy.slang import Lexicon
from agent.runtime.breaker import Breaker
from classifiers.cascade import Classifier
from classifiers.categories import Category
from classifiers.community_model import CommunityModel
from classifiers.encoder import Vector
from classifiers.folder import Calibration
from classifiers.near_duplicates import NearCopies
from graph_schema.graph import GraphUnavailable, Query, Vectors
from graph_schema.memory_graph import MemoryGraph
from graph_schema.policy import COMMON, Case, Concept, Examples, Finding, Policy, Principle
from graph_schema.retrieval import Retrieved, rank
from graph_schema.shipped_vectors import shipped_vectors
from graph_schema.slang import Entry
from graph_schema.starter import starter_pack, starter_slang, starter_version

if TYPE_CHECKING:  # its driver is slow to import
    from graph_schema.neo4j_graph import Neo4jGraph

_GRAPH_SECONDS, _GRAPH_LAST_SECONDS = 1, 20

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CompiledPolicy:
    """All that is in force in one community."""

    principles: dict[str, Principle]
    concepts: dict[str, Concept]
    rules: OwnRules
    lists: Lists
    lexicon: Lexicon
    calibration_for: Callable[[str], Calibration]

    def default_for(self, category: Category) -> Principle:
        """The last principle that is the category's default, or else the starter pack's in the community's wording."""
        every = (*starter_pack().principles, *self.principles.values())
        return self.principles[[principle.id for principle in every if category in principle.default_for][-1]]

    def categories_of(self, principle: Principle) -> list[Category]:
        concepts = (self.concepts[name] for name in principle.concepts if name in self.concepts)
        return [*principle.default_for, *(category for concept in concepts for category in concept.categories)]


@dataclass
class CommunityState:
    """What a worker holds of one community, or of COMMON, and the versions of it in the database."""

    policy: Policy = field(default_factory=Policy)
    vectors: Vectors = field(default_factory=dict)
    policy_version: int = 0
    cases_version: int = 0
    learned_version: int = 0
    used_at: float = -math.inf
    model: CommunityModel | None = None
    copies: NearCopies = field(default_factory=NearCopies)
    cleared_names: dict[str, str] = field(default_factory=dict)
    """Suspect names that a human has let pass, by precedent."""

    def has_cleared(self, name: str) -> bool:
        return name in self.cleared_names.values()


class Knowledge:
    """With a `remote` graph, precedents live only there, and the graph in this process is the fallback."""

    def __init__(
        self, classifier: Classifier, remote: "Neo4jGraph | None" = None, slang: Sequence[Entry] | None = None
    ) -> None:
        self._classifier, self.remote = classifier, remote
        self._local = MemoryGraph()
        self._breaker = Breaker(failures=3, seconds=5)
        self._states: dict[str, CommunityState] = {}
        self._nothing = CommunityState()
        self._compiled: dict[str, CompiledPolicy] = {}
        self._compiling = asyncio.Lock()
        self._lexicon = Lexicon(starter_slang() if slang is None else slang)
        shipped = shipped_vectors(classifier.manifest.embedding_version)
        self._shipped = {text: vector for text in starter_pack().texts() if (vector := shipped.get(text)) is not None}
        self.rule_compiler = RuleCompiler(classifier)
        self.behind: set[str] = set()
        """Owners whose data is not yet fully copied to the remote graph."""

    @property
    def owners(self) -> list[str]:
        return list(self._states)

    def state_of(self, owner: str) -> CommunityState:
        return self._states.get(owner) or self._nothing

    def state_to_change(self, owner: str) -> CommunityState:
        """Only owners that have some knowledge take up memory."""
        return self._states.setdefault(owner, CommunityState())

    def mark_used(self, owner: str) -> None:
        if held := self._states.get(owner):
            held.used_at = time.monotonic()

    def unused_for(self, seconds: float) -> list[str]:
        since = time.monotonic() - seconds
        return [owner for owner, held in self._states.items() if owner != COMMON and held.used_at < since]

    def unload(self, owner: str) -> None:
        """Free what this process holds of it. The remote graph keeps its copy."""
        del self._states[owner]
        self._compiled.pop(owner, None)
        self._local.unload(owner)
        self.behind.discard(owner)

    def policy(self, community: str) -> CompiledPolicy:
        self.mark_used(community)
        return self._compiled.get(community) or self._compiled[COMMON]

    def version(self, community: str) -> str:
        common, own = self.state_of(COMMON), self.state_of(community)
        parts = starter_version(), common.policy_version, own.policy_version, own.cases_version, own.learned_version
        return ".".join(map(str, parts))

    def unembedded(self, owner: str, policy: Policy) -> set[str]:
        return _with_pack(owner, policy).texts() - self._shipped.keys() - self.state_of(owner).vectors.keys()

    async def set_policy(self, owner: str, policy: Policy, version: int, known: Vectors | None = None) -> None:
        """Texts that `known` has no vector for are embedded now."""
        policy = _with_pack(owner, policy)
        have = {**self._shipped, **self.state_of(owner).vectors, **(known or {})}
        vectors = await asyncio.to_thread(
            lambda: {text: have[text] if text in have else self._classifier.embed(text) for text in policy.texts()}
        )
        await self._local.set_policy(owner, policy, vectors)
        held = self.state_to_change(owner)
        async with self._compiling:  # or a community's first rules could miss a common change
            held.policy, held.vectors = policy, vectors
            changed = list(self._compiled.keys() | {owner}) if owner == COMMON else [owner]
            self._compiled |= await asyncio.to_thread(lambda: {name: self._compile(name) for name in changed})
        held.policy_version = version

    async def change_precedents(self, owner: str, put: Sequence[tuple[Case, Vector]], drop: Sequence[str]) -> None:
        held = self.state_to_change(owner)
        if not self.remote:
            await self._local.put_precedents(owner, put)
            await self._local.drop_precedents(owner, drop)

        def index() -> None:
            for case, _ in put:
                held.copies.add(case.id, case.text)
                if case.author_name and case.finding is Finding.ALLOWED:
                    held.cleared_names = held.cleared_names | {case.id: case.author_name}
            for name in drop:
                held.copies.remove(name)
            held.cleared_names = {case: name for case, name in held.cleared_names.items() if case not in drop}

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

    def _compile(self, community: str) -> CompiledPolicy:
        common, own = self.state_of(COMMON), self.state_of(community)
        policy, vectors = common.policy.overlaid(own.policy), {**common.vectors, **own.vectors}
        return CompiledPolicy(
            {principle.id: principle for principle in policy.principles},
            {concept.id: concept for concept in policy.concepts},
            OwnRules(own_rules(policy), self.rule_compiler, vectors.__getitem__),
            Lists(policy.lists),
            Lexicon(policy.slang, self._lexicon) if policy.slang else self._lexicon,
            self._classifier.manifest.calibration_for,
        )


def own_rules(policy: Policy) -> list[Principle]:
    """The principles that the classifier does not apply. A starter principle is included only if it has examples."""
    starter = {principle.id for principle in starter_pack().principles}
    return [rule for rule in policy.principles if rule.id not in starter or rule.examples != Examples()]


def _with_pack(owner: str, policy: Policy) -> Policy:
    return starter_pack().overlaid(policy) if owner == COMMON else policy
