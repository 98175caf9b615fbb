"""What the agent is asked about."""

from itertools import takewhile
from typing import Annotated, Self

from pydantic import Field, PrivateAttr, StrictBool

from agent.community import CommunitySettings
from classifiers.parsing.addresses import blank_out
from graph_schema.fields import Name, Record, Text

DEFAULT_COMMUNITY = "default"
MAX_CONTEXT = 20
MAX_TITLE = 500
_LONG = 600
_LONGEST_LEAD_IN = 200


class Earlier(Record):
    text: Text
    author_id: Name | None = None


class Post(Record):
    text: Text
    title: Annotated[Text, Field(max_length=MAX_TITLE)] | None = None
    """Judged with the text."""
    community: Name = DEFAULT_COMMUNITY
    """An unknown community gets the default settings."""
    scene: Name | None = None
    """Such as `gaming`. Unset, the community's."""
    context: Annotated[list[Earlier], Field(max_length=MAX_CONTEXT)] = []
    """Oldest first. The last is the post that this one answers, unless it is the author's own."""
    author_id: Name | None = None
    author_name: Name | None = None
    """The name that readers see. One that is abusive, or poses as staff, sends the post to review."""
    author_trusted: StrictBool = False
    """For staff and trusted members: at most `review`, and no strike."""
    _trusted_domains: tuple[str, ...] = PrivateAttr(())

    @property
    def with_title(self) -> str:
        return f"{self.title}\n{self.text}" if self.title else self.text

    @property
    def previous(self) -> str:
        """The post before it, whoever wrote that."""
        return self.context[-1].text if self.context else ""

    @property
    def parent(self) -> str:
        """The post that it answers."""
        others = self.context[: len(self.context) - len(self._own_messages)]
        return others[-1].text if others else ""

    @property
    def lead_in(self) -> str:
        """The end of the messages that its author sent just before it, which it may complete."""
        return "".join(f"{message}\n" for message in self._own_messages)[-_LONGEST_LEAD_IN:]

    @property
    def utterance(self) -> str:
        """All that is judged.

        It ends with the text, in which links to trusted domains are blanks of the same length.
        """
        return blank_out(self.lead_in + self.with_title, self._trusted_domains)

    @property
    def is_long(self) -> bool:
        """Long posts have their own queue and thread, so that they never delay short ones."""
        return len(self.with_title) > _LONG

    def under(self, settings: CommunitySettings) -> Self:
        """With its community's trusted domains, and its scene unless the post names its own."""
        if not settings.trusted_domains and (self.scene or not settings.scene):
            return self
        post = self.model_copy(update={"scene": self.scene or settings.scene})
        post._trusted_domains = tuple(settings.trusted_domains)
        return post

    @property
    def _own_messages(self) -> list[str]:
        own = takewhile(lambda earlier: self.author_id and earlier.author_id == self.author_id, reversed(self.context))
        return [earlier.text for earlier in own][::-1]
