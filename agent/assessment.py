"""All that the agent found out about a post. It depends on no author and no threshold, so it can be cached."""

from typing import Literal

from classifiers.evidence import Evidence
from graph_schema.fields import Record
from graph_schema.policy import Finding, FixedAction, Stance
from graph_schema.slang import Sentiment, SlangCategory

Reasoner = Literal["precedent", "llm"]


class Citation(Record):
    id: str
    title: str
    stance: Stance


class CaseCitation(Record):
    id: str
    similarity: float
    finding: Finding


class ListHit(Record):
    list: Citation
    action: FixedAction
    start: int
    end: int


class ReadSense(Record):
    meaning: str
    normalized_form: str
    category: SlangCategory
    sentiment: Sentiment
    risk_level: int
    probability: float

    @property
    def is_jibe(self) -> bool:
        return self.sentiment == "negative" and self.risk_level >= 2


class SlangUse(Record):
    term: str
    start: int
    end: int
    category: SlangCategory
    """Of the likeliest sense."""
    uncertain: bool
    senses: list[ReadSense]
    """The likeliest first."""


class RetrievedIds(Record):
    """What retrieval found. Ids only, so that one author's record never holds another's words."""

    principles: list[str]
    cases: list[CaseCitation]
    documents: list[str]


class Reflection(Record):
    """What either reasoner returns."""

    reasoner: Reasoner
    risk: float
    reason: str
    principles: list[str]
    """The deciding one first."""
    conflicts: list[tuple[str, str]] = []
    cases: list[CaseCitation] = []
    for_restricting: list[str] = []
    for_keeping: list[str] = []
    harm: str = ""
    """Who could be hurt, in the LLM's words."""
    follows: str | None = None
    """The precedent of which the post is a near-copy."""
    needs_human: bool = False


class Versions(Record):
    model: str
    knowledge: str


class Assessment(Record):
    first: Evidence
    """The classifier's judgement."""
    listed: list[ListHit] = []
    """The strictest first."""
    slang: list[SlangUse] = []
    retrieved: RetrievedIds | None = None
    reflection: Reflection | None = None
    risk: float
    risk_level: int
    reason: str
    principles: list[Citation]
    rule_action: FixedAction | None = None
    """What the community's own rule prescribes, if the post breaks one that does."""
    degraded: list[str] = []
    versions: Versions
