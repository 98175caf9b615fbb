"""From a community's written rules to a draft policy, which a person then reads and approves."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import chain
from typing import Annotated

import numpy as np
from pydantic import Field, WithJsonSchema

from agent.llm.chat import Chat, ChatError, framed, prompt
from agent.llm.schemas import Structured, parse, schema_of
from classifiers.encoder import Vector
from classifiers.identifiers import mask_identifiers
from graph_schema.fields import Prose, wordings
from graph_schema.policy import (
    MOST_PASSAGES,
    Concept,
    Document,
    Examples,
    Finding,
    Passage,
    Policy,
    Principle,
    Stance,
    drafted_from,
)
from graph_schema.policy_file import PolicyError
from service.policy.rule_checks import idle_warning
from service.policy.rulebook import Rulebook, Section
from service.policy.stances import guess_stance

Embed = Callable[[str], Vector]

_EXAMPLE = re.compile(
    r"(?:(?P<violating>not (?:allowed|ok(?:ay)?)|bad|violating|违规(?:示例)?|反例|❌)"
    r"|allowed|ok(?:ay)?|fine|good|允许|合规(?:示例)?|正例|✅)"
    r"\s*(?:[:：]|(?<=[❌✅]))\s*[\"“「]?(?P<post>.+?)[\"”」]?$",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"(?<=[。！？；])|(?<=[.!?])\s+")
_LONGEST_PASSAGE, _LONGEST_TITLE, _LONGEST_SUMMARY = 400, 60, 400
_SAME_CONCEPT, _SAME_PRINCIPLE, _SAME_CASE = 0.45, 0.6, 0.55


# As Prose, but with no limits in its schema, which not every server takes.
_Said = Annotated[Prose, WithJsonSchema({"type": "string"})]


class _Proposed(Structured):
    title: _Said
    text: _Said
    stance: Stance
    violating: list[_Said] = Field([], json_schema_extra={"maxItems": 3})
    allowed: list[_Said] = Field([], json_schema_extra={"maxItems": 3})


class _Proposals(Structured):
    principles: list[_Proposed] = Field(json_schema_extra={"maxItems": 3})


class _Edition:
    """A rule that an earlier edition of the rulebook held keeps its id, so that its precedents still cite it."""

    def __init__(self, document_id: str, known: Policy, texts: Iterable[str]) -> None:
        earlier = [rule for rule in known.principles if drafted_from(document_id, rule.id)]
        documents = [document for document in known.documents if document.id == document_id]
        self.id, self.unclaimed = document_id, earlier
        numbers = [document.last_number for document in documents] + [
            int(rule.id.rpartition("-")[2]) for rule in earlier
        ]
        self.last_number = max(numbers, default=0)
        self._before = _unspaced(passage.text for document in documents for passage in document.passages)
        self._now = _unspaced(texts)

    def claim(self, proposals: list[_Proposed]) -> list[Principle | None]:
        """The earlier rule for each: by its text, or else by a title that no other rule shares in either edition."""
        titles = [proposal.title for proposal in proposals], [rule.title for rule in self.unclaimed]
        claimed = [self._take("text", proposal.text) for proposal in proposals]
        for at, proposal in enumerate(proposals):
            if not claimed[at] and all(side.count(proposal.title) == 1 for side in titles):
                claimed[at] = self._take("title", proposal.title)
        return claimed

    def _take(self, field: str, value: str) -> Principle | None:
        found = next((rule for rule in self.unclaimed if getattr(rule, field) == value), None)
        if found:
            self.unclaimed.remove(found)
        return found

    def withdraws(self, example: str) -> bool:
        return _unspaced([example]) in self._before and _unspaced([example]) not in self._now

    def new_name(self) -> str:
        self.last_number += 1
        return f"{self.id}-{self.last_number}"


class Drafter:
    """`known` is the policy in force, to whose concepts and principles the new ones are joined."""

    def __init__(self, known: Policy, embed: Embed, chat: Chat | None = None) -> None:
        self._known, self._embed, self._chat = known, lru_cache(maxsize=None)(embed), chat
        self.warnings: list[str] = []

    async def draft(self, book: Rulebook, document_id: str) -> Policy:
        principles: list[Principle] = []
        concepts: list[Concept] = []
        passages = [Passage(text=text) for text in _passages(book.preamble)]
        parts = [_passages(" ".join(filter(None, [rule.heading, *rule.lines]))) for rule in book.sections]
        if (total := len(passages) + sum(map(len, parts))) > MOST_PASSAGES:
            raise PolicyError(f"{book.title} makes {total} passages, and {MOST_PASSAGES} is the most; split the file")
        edition = _Edition(document_id, self._known, chain([book.preamble], *parts))
        by_section = [await self._proposals(section) for section in book.sections]
        claimed = iter(edition.claim(list(chain(*by_section))))
        for proposals, texts in zip(by_section, parts, strict=True):
            names = []
            for proposed in proposals:
                if earlier := next(claimed):
                    principle, concept = self._revised(earlier, proposed, edition), None
                else:
                    principle, concept = self._joined(proposed, edition.new_name(), edition)
                if principle.stance == "protect" and not (earlier and earlier.text == principle.text):
                    self.warnings.append(
                        f"{principle.id} ({proposed.title}) is drafted as `protect`, so it shields posts like its "
                        "`allowed` examples; if the rule forbids something, change its stance to `restrict`"
                    )
                names.append(principle.id)
                principles.append(principle)
                concepts += [concept] if concept else []
            passages += [Passage(text=text, principle=next(iter(names), None)) for text in texts]
        summary = await self._summary_by_llm(passages) or summarise(book.title, principles)
        for dropped in edition.unclaimed:
            self.warnings.append(
                f"{dropped.id} ({wordings(dropped.title)[0]}) is not in this edition, so approval removes it"
            )
        document = Document(
            id=document_id, title=book.title, summary=summary, passages=passages, last_number=edition.last_number
        )
        return Policy(concepts=concepts, principles=principles, documents=[document])

    async def _proposals(self, section: Section) -> list[_Proposed]:
        proposals = await self._by_llm(section)
        return [_by_structure(section)] if proposals is None else proposals

    def _revised(self, earlier: Principle, proposed: _Proposed, edition: _Edition) -> Principle:
        """Keep a person's edits: the action, edges and examples, and also the stance if the text is unchanged."""
        restated, examples = {*proposed.violating, *proposed.allowed}, {}
        for side, texts in earlier.examples:
            kept = [text for text in texts if text not in restated and not edition.withdraws(text)]
            examples[side] = [*getattr(proposed, side), *kept][:50]
        concepts, principles = (
            {entry.id for entry in known} for known in (self._known.concepts, self._known.principles)
        )
        changes = {
            "title": proposed.title,
            "text": proposed.text,
            "examples": Examples(**examples),
            "concepts": [name for name in earlier.concepts if name in concepts],
            "conflicts_with": [name for name in earlier.conflicts_with if name in principles],
            "specializes": earlier.specializes if earlier.specializes in principles else None,
        }
        if proposed.text != earlier.text:
            changes["stance"] = proposed.stance
            self.warnings.append(f"{earlier.id} ({proposed.title}) is reworded; check its action, examples and edges")
        return earlier.model_copy(update=changes)

    def _joined(self, proposed: _Proposed, name: str, edition: _Edition) -> tuple[Principle, Concept | None]:
        """A new principle linked to known concepts and principles, and a new concept if no known one fits."""
        vector = self._embed(proposed.text)

        def likeness(text: str | dict[str, str]) -> float:
            return max(float(self._embed(wording) @ vector) for wording in wordings(text))

        near = sorted(self._known.concepts, key=lambda concept: -likeness(concept.text))[:2]
        concepts = [concept.id for concept in near if likeness(concept.text) >= _SAME_CONCEPT]
        others = [
            rule
            for rule in self._known.principles
            if rule.stance == proposed.stance and not drafted_from(edition.id, rule.id)
        ]
        kin = max(others, key=lambda rule: likeness(rule.text))
        general = kin if likeness(kin.text) >= _SAME_PRINCIPLE else None
        examples = Examples(violating=proposed.violating[:50], allowed=proposed.allowed[:50])
        if general and not proposed.violating and not proposed.allowed:
            examples = self._borrowed(general, vector)
        principle = Principle(
            id=name,
            title=proposed.title,
            text=proposed.text,
            stance=proposed.stance,
            examples=examples,
            concepts=concepts or [name],
            specializes=general.id if general else None,
            conflicts_with=general.conflicts_with if general else [],
        )
        if warning := idle_warning(principle, with_llm=bool(self._chat)):
            self.warnings.append(warning)
        return principle, None if concepts else Concept(id=name, title=proposed.title, text=proposed.text)

    def _borrowed(self, general: Principle, vector: Vector) -> Examples:
        """Past cases of the more general principle that are near the new one. Both sides, or neither."""
        sides = []
        for finding in (Finding.VIOLATES, Finding.ALLOWED):
            cases = [case for case in self._known.cases if general.id in case.principles and case.finding is finding]
            texts = [case.text for case in cases if not case.context]
            likeness = np.array([self._embed(text) @ vector for text in texts])
            sides.append([texts[at] for at in np.argsort(-likeness)[:3] if likeness.max() >= _SAME_CASE])
        return Examples(violating=sides[0], allowed=sides[1]) if min(map(len, sides)) == 3 else Examples()

    async def _by_llm(self, section: Section) -> list[_Proposed] | None:
        """None if there is no LLM, or its answer is unusable."""
        reply = await self._ask(
            "draft", {"section": "\n".join([section.heading, *section.lines])[:4000]}, schema_of(_Proposals)
        )
        if not reply:
            return None
        place = section.heading or section.lines[0][:30]
        if not (answer := parse(_Proposals, reply)):
            self.warnings.append(f"the LLM's answer for “{place}” was unusable")
            return None
        if not answer.principles:
            self.warnings.append(f"the LLM found no rule in “{place}”")
        return answer.principles

    async def _summary_by_llm(self, passages: list[Passage]) -> str:
        return (await self._ask("summarise", {"rulebook": "\n".join(passage.text for passage in passages)[:8000]}))[
            :1000
        ]

    async def _ask(self, name: str, material: dict[str, str], schema: dict[str, object] | None = None) -> str:
        if not self._chat:
            return ""
        messages = framed(prompt(name), {key: mask_identifiers(text) for key, text in material.items()})
        try:
            async with self._chat.turn(None):
                return await self._chat.say(messages, 900 if schema else 200, schema)
        except ChatError as error:
            self.warnings.append(f"the LLM failed ({error}), so the rest was split by its structure")
            self._chat = None
            return ""


def summarise(title: str, principles: list[Principle]) -> str:
    """A summary made without an LLM: the rulebook's title, then the rules' titles."""
    return f"{title}: {'; '.join(wordings(principle.title)[0] for principle in principles)}"[:_LONGEST_SUMMARY]


def _by_structure(section: Section) -> _Proposed:
    examples = [match for line in section.lines if (match := _EXAMPLE.match(line))]
    text = _joined_lines([line for line in section.lines if not _EXAMPLE.match(line)]) or section.heading
    title = section.heading or re.split(r"[。！？；：，]|[.!?:;](?:\s|$)", text)[0] or text
    opening, *rest = _SENTENCE_END.split(text)
    return _Proposed(
        title=title if len(title) <= _LONGEST_TITLE else title[: _LONGEST_TITLE - 1] + "…",
        text=text,
        stance=guess_stance(section.heading, opening, " ".join(rest)),
        violating=[match["post"] for match in examples if match["violating"]],
        allowed=[match["post"] for match in examples if not match["violating"]],
    )


def _unspaced(texts: Iterable[str]) -> str:
    return "".join("".join(texts).split())


def _joined_lines(lines: list[str]) -> str:
    """Join wrapped lines with spaces, except between Chinese characters."""
    return re.sub(r"(?<=[^\x00-\x7f])\n(?=[^\x00-\x7f])", "", "\n".join(lines)).replace("\n", " ")


def _passages(text: str) -> list[str]:
    passages: list[str] = []
    for sentence in filter(str.strip, _SENTENCE_END.split(text)):
        if passages and len((passages[-1] + sentence).encode()) <= _LONGEST_PASSAGE:
            passages[-1] += sentence if sentence[0] > "\x7f" else f" {sentence}"
        else:
            passages.append(sentence[:2000])
    return passages
