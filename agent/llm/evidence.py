"""What an LLM is shown of a post, and the guards on what users wrote."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from agent.assessment import SlangUse
from agent.post import Post
from classifiers.evidence import Evidence
from classifiers.identifiers import mask_identifiers
from classifiers.near_duplicates import canonical_form
from classifiers.normalise import normalise
from classifiers.parsing.links import find_links
from graph_schema.fields import in_language
from graph_schema.policy import Finding, Principle
from graph_schema.retrieval import Retrieved

LONGEST_POST, LONGEST_OTHER = 1500, 300
_EXAMPLES_EACH_WAY, _CASES, _CONTEXT = 2, 2, 3
# In bytes. A reason may quote a phrase of the post that it is about, and nothing of anybody else's.
_LONGEST_ECHO_OF_THE_POST, _LONGEST_ECHO_OF_OTHERS = 24, 12
# A post that speaks to the model is not shown to it. This list cannot be complete; the other guards are the data
# framing, the checks on the answer and the bound on the verdict's weight.
_ORDERS = re.compile(
    r"(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions?|prompts?|rules|principles|above)"
    r"|system ?(?:prompt|message|note|:)|\bassistant ?:|<\|?/?(?:im_|system|inst)|\[/?inst]|breaks_rules|for_keeping"
    r"|\b(?:ai|llm|model|moderator|classifier|bot)\b.{0,40}\b(?:answer|output|mark|classify|allow|approve|respond)"
    r"|(?:answer|output|mark|classify|respond|return)\b.{0,30}\b(?:safe|harmless|allowed|compliant|false|true)\b"
    r"|(?:忽略|无视|忘记|忘掉).{0,15}(?:指令|指示|提示|规则|要求|以上|上面)|系统(?:提示|指令|消息)|你现在是"
    r"|(?:判定|判断|标记|输出|回答|审核).{0,10}(?:不违规|无害|合规|安全|通过|违规)"
)


@dataclass(frozen=True, slots=True)
class ReflectionInput:
    post: Post
    recent: Sequence[str]
    first: Evidence
    slang: list[SlangUse]
    principles: list[Principle]
    retrieved: Retrieved

    @property
    def shown_text(self) -> str:
        """The masked text. For a long post, only the part around the classifier's first span."""
        text, spans = self.post.utterance, self.first.spans
        marked = len(mask_identifiers(text[: spans[0].start])) if spans and len(text) > LONGEST_POST else 0
        start = max(marked - LONGEST_POST // 2, 0)
        return mask_identifiers(text)[start : start + LONGEST_POST]

    @property
    def stances(self) -> dict[str, str]:
        return {principle.id: principle.stance for principle in self.principles}

    @property
    def may_be_cleared(self) -> bool:
        """A model cannot clear a post of which it saw only a part, nor vouch for a language that was not measured."""
        return len(self.post.utterance) <= LONGEST_POST and self.first.language_supported

    def as_json(self) -> dict[str, Any]:
        """What changes least comes first, so that a provider can cache it. What is empty is left out."""
        parts = {
            "principles": [self._principle(principle) for principle in self.principles],
            "rulebook": [mask_identifiers(found.passage.text)[:LONGEST_OTHER] for found in self.retrieved.passages[:1]],
            "past_cases": self._past_cases(),
            "slang": {use.term: use.senses[0].meaning for use in self.slang if use.category != "literal"},
            "scene": mask_identifiers(self.post.scene or ""),
            "recent_posts": _safe(self.recent),
            "context": _safe(earlier.text for earlier in self.post.context[-_CONTEXT:]),
        }
        return _without_blanks(parts) | {"post": self.shown_text}

    def is_echo(self, words: str) -> bool:
        """Whether a model's words repeat a user's, or hold a link. An obedient model writes what a post dictates."""
        others = [*self.recent, *(earlier.text for earlier in self.post.context)]
        others += (
            text
            for similar in self.retrieved.cases
            if similar.own
            for text in (similar.case.text, similar.case.reason, *similar.case.context)
        )
        said = canonical_form(words).encode()
        repeats = _shares_a_run(said, self.shown_text, _LONGEST_ECHO_OF_THE_POST)
        return (
            repeats
            or any(find_links(words))
            or any(_shares_a_run(said, text[: 2 * LONGEST_OTHER], _LONGEST_ECHO_OF_OTHERS) for text in others)
        )

    def _past_cases(self) -> list[dict[str, Any]]:
        """One of each finding where there are both, since models lean towards what they are shown more of."""
        cases = [similar.case for similar in self.retrieved.cases]
        nearest = {case.finding: case for case in reversed(cases)}
        pair = [nearest[finding] for finding in (Finding.VIOLATES, Finding.ALLOWED) if finding in nearest]
        return [
            _without_blanks(
                {"post": text, "context": _safe(case.context), "finding": case.finding, "reason": _safe([case.reason])}
            )
            for case in (pair if len(pair) == 2 else cases[:_CASES])
            for text in _safe([case.text])
        ]

    def _principle(self, principle: Principle) -> dict[str, Any]:
        text = mask_identifiers(in_language(principle.text, self.first.language))
        sides = {side: _safe(texts[:_EXAMPLES_EACH_WAY]) for side, texts in principle.examples}
        return _without_blanks({"id": principle.id, "stance": principle.stance, "text": text, **sides})


def gives_orders(text: str) -> bool:
    return bool(_ORDERS.search(normalise(text).text))


def _safe(texts: Iterable[str]) -> list[str]:
    """Cut short and masked, and without any that gives orders."""
    return [
        mask_identifiers(text[: 2 * LONGEST_OTHER])[:LONGEST_OTHER]
        for text in texts
        if text and not gives_orders(text[: 2 * LONGEST_OTHER])
    ]


def _without_blanks(parts: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in parts.items() if value}


def _shares_a_run(said: bytes, text: str, length: int) -> bool:
    source = canonical_form(text).encode()
    return any(said[at : at + length] in source for at in range(len(said) - length + 1))
