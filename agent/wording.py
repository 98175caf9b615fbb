"""The sentences of reasons, in the post's language."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from agent.assessment import Citation, SlangUse
from classifiers.categories import Category
from classifiers.evidence import NOTABLE, Evidence
from classifiers.identifiers import mask_identifiers
from graph_schema.fields import in_language
from graph_schema.policy import Finding, Principle

_SENTENCES: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
_LONGEST_QUOTE = 40


class Words:
    def __init__(self, language: str) -> None:
        self._asked, self.language = language, language if language in _SENTENCES else "en"
        self._sentences = _SENTENCES[self.language]

    def say(self, sentence: str, **parts: str) -> str:
        return str(self._sentences[sentence]).format(**parts)

    def join(self, *sentences: str) -> str:
        return ("" if self.language == "zh" else " ").join(filter(None, sentences))

    def title(self, principle: Principle) -> str:
        return in_language(principle.title, self.language)

    def cite(self, principle: Principle) -> Citation:
        return Citation(id=principle.id, title=self.title(principle), stance=principle.stance)

    def about(self, sentence: str, principle: Principle) -> str:
        return self.say(sentence, principle=self.title(principle))

    def finding(self, sentence: str, finding: Finding) -> str:
        return str(self._sentences["findings"][sentence][finding])

    def found(self, sentence: str, finding: Finding) -> str:
        return self.say(sentence, finding=self.finding(sentence, finding))

    def name_of(self, harm: Category) -> str:
        return str(self._sentences["harms"][harm])

    def who_is_hurt(self, harm: Category) -> str:
        return str(self._sentences["hurt"].get(harm, ""))

    def slang(self, uses: Sequence[SlangUse]) -> str:
        """A sentence about the term whose likeliest sense is the gravest. Only a likeliest sense is ever cited."""
        use = max(uses, key=lambda use: use.senses[0].risk_level)
        sense = use.senses[0]
        return self.say("slang", term=use.term, meaning=sense.meaning.rstrip(".。")) if sense.risk_level > 1 else ""

    def harm(self, text: str, first: Evidence, harm: Category, certainty: str, principle: Principle) -> str:
        marked = [quote(text[span.start : span.end]) for span in first.spans if span.category is harm]
        # Repeating exposed details, or a link, would spread them further.
        exposing = first.categories[Category.PERSONAL_DATA] >= NOTABLE
        quoted = max((words for words in marked if "/" not in words and not exposing), key=len, default="")
        parts = {"harm": self.name_of(harm), "principle": self.title(principle), "quote": quoted}
        return self.say(f"{certainty}_quoted" if len(quoted) > 1 else certainty, **parts)

    def help(self, helplines: Mapping[str, str]) -> str:
        own = helplines.get(self._asked) or helplines.get(self.language)
        return f"{self.say('help')}\n{own or self.say('helplines')}"


def quote(words: str) -> str:
    words = " ".join(mask_identifiers(words).split())
    return words if len(words) <= _LONGEST_QUOTE else words[: _LONGEST_QUOTE - 1] + "…"
