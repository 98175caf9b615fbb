"""What the agent is asked about."""

from typing import Annotated, Self

from pydantic import Field

from graph_schema.fields import Name, Record, Text

DEFAULT_COMMUNITY = "default"
MAX_CONTEXT = 20
_LONG = 600


class Earlier(Record):
    text: Text
    author_id: Name | None = None


class Post(Record):
    text: Text
    community: Name = DEFAULT_COMMUNITY
    """An unknown community gets the default settings."""
    scene: Name | None = None
    """Such as `gaming`. Unset, the community's."""
    context: Annotated[list[Earlier], Field(max_length=MAX_CONTEXT)] = []
    """Oldest first. The last is the post that this one answers."""

    @property
    def parent(self) -> str:
        return self.context[-1].text if self.context else ""

    @property
    def is_long(self) -> bool:
        """Long posts wait in a line of their own, for a thread of their own, so that they hold no short one up."""
        return len(self.text) > _LONG

    def by_default_in(self, scene: str | None) -> Self:
        """With its community's scene, unless it names its own."""
        return self if self.scene or not scene else self.model_copy(update={"scene": scene})
