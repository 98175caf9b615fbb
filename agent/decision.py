"""The agent's answer."""

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, ConfigDict

from agent.assessment import Citation, Reasoner, SlangUse, Versions
from classifiers.categories import Category


class Action(StrEnum):
    ALLOW = "allow"
    NOTICE = "notice"
    FOLD = "fold"
    REVIEW = "review"
    REMOVE = "remove"
    SUPPORT = "support"


RESTRICTING = (Action.FOLD, Action.REMOVE)
# What a human chooses for a post that the classifier should score high.
FOR_HARM = (*RESTRICTING, Action.SUPPORT)


class _Answer(BaseModel):
    model_config = ConfigDict(
        frozen=True, use_attribute_docstrings=True, json_schema_serialization_defaults_required=True
    )


class MarkedSpan(_Answer):
    start: int
    end: int
    """Code points in the text as sent, end exclusive."""
    category: Category | Literal["listed"]


class CitedPrecedent(_Answer):
    id: str
    similarity: float
    action: Action


class Decision(_Answer):
    decision_id: str
    action: Action
    """`notice` is shown with a hint that it may be ambiguous; `fold` is collapsed; `support` means that the author
    may be at risk: offer help, never punish."""
    shadow_action: Action | None = None
    """In shadow mode, what the action would have been."""
    visible: bool
    urgent: bool = False
    """Someone may be in danger: a threat, or an author at risk. A case is open at the front of the queue."""
    help: str | None = None
    """With `support`: words and helplines to show the author."""
    decided_by: Literal["agent", "human"] = "agent"
    risk: float
    """The calibrated probability that the post breaks this community's policy or needs help."""
    risk_level: int
    """From 1 to 5: how grave, not how likely."""
    categories: dict[Category, float]
    route: Literal["fast", "reflection"]
    reasoner: Reasoner | None
    cached: bool
    degraded: list[str]
    """The configured parts that failed for this decision, and `overload` if reflection was shed."""
    language: str
    language_supported: bool
    spans: list[MarkedSpan]
    slang: list[SlangUse]
    reason: str
    principles: list[Citation]
    precedents: list[CitedPrecedent]
    conflicts: list[tuple[str, str]]
    versions: Versions
