"""What the graph knows of one post. Each node adds one part, and changes none."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from agent.assessment import Assessment, ListHit, SlangUse, Versions
from agent.llm.answers import Consultation
from agent.llm.reflector import LlmReflector
from agent.policy.knowledge import CommunityState, CompiledPolicy, Knowledge
from agent.policy.slang import SenseReader, TermMatch
from agent.post import Post
from agent.runtime.fair_threads import FairThreads
from classifiers.cascade import Classifier, Screened
from classifiers.encoder import Vector
from classifiers.evidence import Evidence
from graph_schema.graph import SimilarCase
from graph_schema.retrieval import Retrieved


@dataclass(frozen=True, slots=True)
class Request:
    post: Post
    policy: CompiledPolicy
    community: CommunityState
    versions: Versions
    llm: LlmReflector | None = None
    recent: Sequence[str] = ()
    """The author's last few posts, for the LLM."""
    suspect_name: bool = False
    shed: bool = False
    """Under overload, a post does without an LLM, and without retrieval if it can."""
    blind: bool = False
    """For measuring: no past case with the post's very text is retrieved or followed."""
    patient: bool = False
    """No caller is waiting, so the LLM's deadline does not apply."""


@dataclass(frozen=True, slots=True)
class Screening:
    screened: Screened
    listed: list[ListHit]
    terms: list[TermMatch]
    copies: list[str]
    """The precedents of which the post may be a near-copy."""
    for_community_model: bool


@dataclass(frozen=True, slots=True)
class Classification:
    first: Evidence
    slang: list[SlangUse]
    rules: dict[str, float] = field(default_factory=dict)
    """The probability that the post falls under each own rule that it touches."""
    correction: float = 0
    """The log-odds that the community's own model adds."""
    vector: Vector | None = None


@dataclass(frozen=True, slots=True)
class Retrieval:
    found: Retrieved
    near_copy: SimilarCase | None
    fell_back: bool
    """The configured graph did not answer."""


@dataclass(frozen=True)
class ModerationState:
    request: Request
    screening: Screening
    classification: Classification | None = None
    retrieval: Retrieval | None = None
    consultation: Consultation | None = None
    assessment: Assessment | None = None

    @property
    def classified(self) -> Classification:
        assert self.classification
        return self.classification


@dataclass(frozen=True, slots=True)
class Tools:
    """What the nodes work with."""

    classifier: Classifier
    senses: SenseReader
    knowledge: Knowledge
    threads: FairThreads
