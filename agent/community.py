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
    """The scene of posts that name none, such as `gaming`.

    It helps to choose the sense of slang, and an LLM is told it. It changes no threshold.
    """
    review_from: Probability = 0.4
    """The risk from which a post is doubtful, and goes to a human."""
    review_to: Probability = 0.6
    """The risk above which a finding is clear, and can be folded or removed with no human."""
    hold_first: StrictBool = False
    """Whether a post is hidden while it waits for review."""
    shadow: StrictBool = False
    """Whether to allow every post, and report what would have been done in `shadow_action`."""
    categories: dict[Category, CategoryAction] = {}
    """The action for a clear finding of each category. One that is left out is folded or removed, by its risk."""
    trusted_domains: Annotated[DomainEntries, Field(max_length=1000)] = []
    """The domains whose links count for nothing against a post."""
    helplines: Annotated[dict[Slug, Annotated[Prose, Field(max_length=2000)]], Field(max_length=50)] = {}
    """The text for each language that replaces the default helplines in `help`."""

    @field_validator("categories")
    @classmethod
    def _nobody_in_danger_is_ignored(cls, actions: dict[Category, CategoryAction]) -> dict[Category, CategoryAction]:
        if Category.SELF_HARM in actions:
            raise ValueError("self_harm takes no action: its author is always offered help")
        if actions.get(Category.THREAT) in ("allow", "notice"):
            raise ValueError("threat must get review, fold or remove")
        return actions
