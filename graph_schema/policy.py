"""A policy: what one community, or everyone, has laid down. It is both the file format and the stored format."""

import hashlib
from collections.abc import Collection, Iterator
from enum import StrEnum
from typing import Annotated, Literal, Self

import re2
from pydantic import Field, model_validator

from classifiers.categories import Category
from graph_schema.fields import Localised, Name, Prose, Record, Slug, Text, wordings
from graph_schema.slang import Entry

# The owner of the starter pack and of rules that hold in every community. No community can have this name.
COMMON = ""
MOST_PASSAGES = 500

Stance = Literal["restrict", "protect"]
FixedAction = Literal["notice", "fold", "review", "remove"]
HumanAction = Literal["allow", "notice", "fold", "remove", "support"]


class Finding(StrEnum):
    VIOLATES = "violates"
    ALLOWED = "allowed"
    SUPPORT = "support"
    UNSETTLED = "unsettled"


class Concept(Record):
    id: Slug
    title: Localised
    text: Localised
    categories: list[Category] = []
    """The classifier's categories that bring it to mind."""


class Examples(Record):
    violating: Annotated[list[Prose], Field(max_length=50)] = []
    allowed: Annotated[list[Prose], Field(max_length=50)] = []


class Rule(Record):
    """A principle without its id."""

    title: Localised
    text: Localised
    stance: Stance
    action: FixedAction | None = None
    """What a clear breach gets. Unset, `review`."""
    examples: Examples = Examples()
    """With these the rule finds posts by likeness, even ones that the classifier thinks harmless."""
    threshold: Annotated[float, Field(ge=0, le=1)] | None = None
    """The likeness that few of the community's ordinary posts reach. Set on saving, where it has enough posts."""
    concepts: list[Slug] = []
    conflicts_with: list[Slug] = []
    specializes: Slug | None = None
    default_for: list[Category] = []
    """The categories for which this is the principle to cite when no closer one is found."""


class Principle(Rule):
    id: Slug

    @property
    def fingerprint(self) -> str:
        """Changes when the rule comes to say something else."""
        said = self.model_dump_json(include={"id", "text", "stance", "examples"})
        return hashlib.sha256(said.encode()).hexdigest()[:8]

    def opposes(self, other: "Principle") -> bool:
        return other.id in self.conflicts_with or self.id in other.conflicts_with


class Case(Record):
    """A finding in its context: an example in a policy, or a human's decision as a precedent."""

    id: Slug
    text: Prose
    context: list[Text] = []
    scene: Name | None = None
    finding: Finding
    principles: list[Slug] = []
    """The deciding one first."""
    reason: Text = ""
    action: HumanAction | None = None
    """What the human chose."""
    rules_in_force: list[str] = []
    """The fingerprints of the own rules that they decided under."""
    categories_in_force: dict[Category, str] | None = None
    """The community's action for each category at the time, if that is known."""
    author_name: Name | None = None
    """If it was suspect, and so part of what they allowed."""


class Passage(Record):
    text: Prose
    principle: Slug | None = None


class Document(Record):
    """A rulebook that principles came from."""

    id: Slug
    title: Prose
    summary: Prose
    passages: Annotated[list[Passage], Field(max_length=MOST_PASSAGES)]
    last_number: Annotated[int, Field(ge=0)] = 0
    """The highest that any edition has given a principle. None is given twice, since precedents may cite it."""


class FixedList(Record):
    """Words, domains and patterns with a fixed action. `allow` exempts what it covers from the other lists."""

    title: Localised | None = None
    action: FixedAction | Literal["allow"]
    words: Annotated[list[Name], Field(max_length=100_000)] = []
    domains: Annotated[list[Name], Field(max_length=100_000)] = []
    patterns: Annotated[list[Name], Field(max_length=500)] = []

    @model_validator(mode="after")
    def _patterns_compile(self) -> Self:
        for pattern in self.patterns:
            compile_pattern(pattern)
        return self


class NamedList(FixedList):
    id: Slug


class Policy(Record):
    format: Literal[1] = 1
    labelled_by: str | None = None
    """Who decided the cases."""
    concepts: Annotated[list[Concept], Field(max_length=500)] = []
    principles: Annotated[list[Principle], Field(max_length=500)] = []
    cases: Annotated[list[Case], Field(max_length=5000)] = []
    lists: Annotated[list[NamedList], Field(max_length=100)] = []
    documents: Annotated[list[Document], Field(max_length=100)] = []
    slang: Annotated[list[Entry], Field(max_length=50_000)] = []
    """An entry stands in place of the lexicon's for the same term."""

    def overlaid(self, other: "Policy") -> "Policy":
        """Both policies as one. Where they share an id, the other's entry stands."""
        merged = {
            part: list({entry.id: entry for entry in (*getattr(self, part), *getattr(other, part))}.values())
            for part in PARTS
        }
        return self.model_copy(update={**merged, "labelled_by": other.labelled_by or self.labelled_by})

    def without_edges_to(self, principles: Collection[str]) -> "Policy":
        content = self.model_dump()
        for principle in content["principles"]:
            principle["conflicts_with"] = [name for name in principle["conflicts_with"] if name not in principles]
            principle["specializes"] = None if principle["specializes"] in principles else principle["specializes"]
        for case in content["cases"]:
            case["principles"] = [name for name in case["principles"] if name not in principles]
        for document in content["documents"]:
            document["passages"] = [
                passage for passage in document["passages"] if passage["principle"] not in principles
            ]
        return Policy.model_validate(content)

    def texts(self) -> set[str]:
        """All that needs a vector."""
        texts = {case.text for case in self.cases}
        for concept in self.concepts:
            texts.update(wordings(concept.text))
        for principle in self.principles:
            texts.update(wordings(principle.text))
        for document in self.documents:
            texts.update([document.summary], (passage.text for passage in document.passages))
        return texts

    def faults(self, beneath: "Policy") -> Iterator[tuple[tuple[str | int, ...], str]]:
        """Repeated ids, and references that neither this policy nor the one beneath it resolves, with their places."""
        for part in PARTS:
            seen: set[str] = set()
            for index, entry in enumerate(getattr(self, part)):
                if entry.id in seen:
                    yield (part, index, "id"), f"the id {entry.id} is used twice"
                seen.add(entry.id)
        known = {
            "concept": {concept.id for concept in (*self.concepts, *beneath.concepts)},
            "principle": {principle.id for principle in (*self.principles, *beneath.principles)},
        }
        for place, kind, names in self._references():
            yield from ((place, f"there is no {kind} {name}") for name in names if name and name not in known[kind])

    def _references(self) -> Iterator[tuple[tuple[str | int, ...], str, list[str | None]]]:
        for index, principle in enumerate(self.principles):
            yield ("principles", index, "concepts"), "concept", [*principle.concepts]
            yield ("principles", index, "conflicts_with"), "principle", [*principle.conflicts_with]
            yield ("principles", index, "specializes"), "principle", [principle.specializes]
        for index, case in enumerate(self.cases):
            yield ("cases", index, "principles"), "principle", [*case.principles]
        for index, document in enumerate(self.documents):
            yield ("documents", index, "passages"), "principle", [passage.principle for passage in document.passages]


PARTS = ("concepts", "principles", "cases", "lists", "documents", "slang")


def drafted_from(document: str, principle: str) -> bool:
    """Drafted principles are named after their document, and numbered."""
    name, _, number = principle.rpartition("-")
    return name == document and number.isdecimal()


def compile_pattern(pattern: str) -> "re2._Regexp":
    """RE2 takes time linear in the text, so no pattern can stall the service."""
    options = re2.Options()
    options.case_sensitive = options.log_errors = False
    try:
        compiled = re2.compile(pattern, options)
    except re2.error as error:
        cause = error.args[0].decode(errors="replace")
        raise ValueError(f"the pattern {pattern} is not valid RE2, which has no look-around: {cause}") from None
    if compiled.search(""):
        raise ValueError(f"the pattern {pattern} matches every post")
    return compiled
