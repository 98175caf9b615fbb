"""What a community can set."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, field_validator

from classifiers.categories import Category
from graph_schema.fields import Name, Prose, Record, Slug
from graph_schema.typed_entries import DomainEntries

Probability = Annotated[float, Field(ge=0, le=1, strict=True)]
CategoryAction = Literal["allow", "notice", "fold", "review", "remove"]


class CommunitySettings(Record):
    scene: Name | None = None
    """For posts that name none.

    It helps to choose the sense of slang, and an LLM is told it. It changes no threshold.
    """
    review_from: Probability = 0.4
    review_to: Probability = 0.6
    """A risk from `review_from` to `review_to` goes to a human. Below it nothing is hidden without one."""
    hold_first: StrictBool = False
    """Hide a post while it waits for review."""
    shadow: StrictBool = False
    """Allow everything, and report what would have been done in `shadow_action`."""
    categories: dict[Category, CategoryAction] = {}
    """What a clear finding of each category gets. Unset, the planner decides."""
    trusted_domains: Annotated[DomainEntries, Field(max_length=1000)] = []
    """Links to these count for nothing against a post."""
    helplines: Annotated[dict[Slug, Annotated[Prose, Field(max_length=2000)]], Field(max_length=50)] = {}
    """For each language, in place of the default ones in `help`."""

    @field_validator("categories")
    @classmethod
    def _nobody_in_danger_is_ignored(cls, actions: dict[Category, CategoryAction]) -> dict[Category, CategoryAction]:
        if Category.SELF_HARM in actions:
            raise ValueError("self_harm takes no action: its author is always offered help")
        if actions.get(Category.THREAT) in ("allow", "notice"):
            raise ValueError("threat must get review, fold or remove")
        return actions
