"""All that the agent found out about a post. It depends on no author's record and no threshold, so it can be cached."""

from typing import Literal

from classifiers.categories import Category
from classifiers.evidence import Evidence
from classifiers.fusion import Signal
from graph_schema.fields import Record
from graph_schema.policy import Finding, FixedAction, HumanAction, Stance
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


class RuleMatch(Record):
    """One of the community's own rules that the post may fall under."""

    rule: Citation
    probability: float
    action: FixedAction | None = None
    newer_than_precedent: bool = False
    """It was made or changed after the human's decision that the post follows."""


class ReadSense(Record):
    meaning: str
    normalized_form: str
    category: SlangCategory
    sentiment: Sentiment
    risk_level: int
    probability: float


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
    supports: dict[str, float] = {}
    """How strongly the similar cases, concepts and passages point to each of `principles`."""


class Reflection(Record):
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
    """Who could be hurt."""
    follows: str | None = None
    """The precedent of which the post is a near-copy."""
    human_action: HumanAction | None = None
    """What that precedent's reviewer chose."""
    categories_in_force: dict[Category, str] | None = None
    """The community's action for each category when they chose, if that is known."""
    needs_human: bool = False
    """The LLM twice failed its checks."""


class Versions(Record):
    model: str
    knowledge: str


class Assessment(Record):
    first: Evidence
    """The classifier's judgement."""
    listed: list[ListHit] = []
    """The strictest first."""
    rules: list[RuleMatch] = []
    slang: list[SlangUse] = []
    retrieved: RetrievedIds | None = None
    reflection: Reflection | None = None
    signals: dict[Signal, float] = {}
    """What the agent added to the classifier's signals."""
    risk: float
    risk_without_rules: float | None = None
    """Set if `rules` moved the risk."""
    risk_level: int
    reason: str
    principles: list[Citation]
    rule_action: FixedAction | None = None
    """What the community's own rule prescribes, if the post likely breaks one that does."""
    remove_from: float | None = 0.9
    """The model's, for the post's language."""
    suspect_name: bool = False
    own_coded_slang: bool = False
    """It uses a term of the community's own lexicon in a hateful, illicit or threatening sense."""
    llm_category: Category | None = None
    """The harm that an LLM found."""
    degraded: list[str] = []
    versions: Versions
