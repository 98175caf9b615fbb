"""A slang term and its senses. The fields are explained in pack/slang/README.md."""

from typing import Annotated, Literal

from pydantic import Field

from graph_schema.fields import Name, Prose, Record

_TELLING_EXAMPLES = 6

Sentiment = Literal["positive", "negative", "neutral"]
SlangCategory = Literal["homophone", "abbreviation", "irony", "meme", "coded", "literal"]


class Sense(Record):
    category: SlangCategory
    meaning: Prose
    normalized_form: Prose
    sentiment: Sentiment = "neutral"
    source: Name = "general"
    risk_level: Annotated[int, Field(ge=1, le=5)] = 1
    examples: Annotated[dict[Name, Annotated[list[Prose], Field(max_length=10)]], Field(max_length=5)] = {}

    @property
    def is_harmful(self) -> bool:
        return self.risk_level >= 3

    @property
    def gloss(self) -> str:
        return f"{self.normalized_form}, {self.meaning}"

    @property
    def uses(self) -> list[str]:
        """The examples that tell it from the term's other senses."""
        return [text for texts in self.examples.values() for text in texts][:_TELLING_EXAMPLES]


class Senses(Record):
    """An entry without its term."""

    variants: Annotated[list[Name], Field(max_length=50)] = []
    literal: Prose | None = None
    senses: Annotated[list[Sense], Field(min_length=1, max_length=10)]


class Entry(Senses):
    term: Name

    @property
    def id(self) -> str:
        return self.term
