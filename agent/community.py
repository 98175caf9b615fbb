"""What a community can set."""

from typing import Annotated

from pydantic import Field, StrictBool

from graph_schema.fields import Name, Record

Probability = Annotated[float, Field(ge=0, le=1, strict=True)]


class CommunitySettings(Record):
    scene: Name | None = None
    """For posts that name none."""
    review_from: Probability = 0.4
    review_to: Probability = 0.6
    """A risk from `review_from` to `review_to` goes to a human. Below it nothing is hidden without one."""
    hold_first: StrictBool = False
    """Hide a post while it waits for review."""
    shadow: StrictBool = False
    """Allow everything, and report what would have been done in `shadow_action`."""
