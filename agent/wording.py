"""Reasons in the post's language."""

from pathlib import Path
from typing import Any

import yaml

from agent.assessment import SlangUse
from classifiers.categories import Category
from classifiers.evidence import NOTABLE, Evidence
from classifiers.identifiers import mask_identifiers
from graph_schema.fields import in_language
from graph_schema.policy import Finding, Principle

_SENTENCES: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
_LONGEST_QUOTE = 40


class Words:
    def __init__(self, language: str) -> None:
        self.language = language if language in _SENTENCES else "en"
        self._sentences = _SENTENCES[self.language]

    def say(self, sentence: str, **parts: str) -> str:
        return str(self._sentences[sentence]).format(**parts)

    def join(self, *sentences: str) -> str:
        return ("" if self.language == "zh" else " ").join(filter(None, sentences))

    def title(self, principle: Principle) -> str:
        return in_language(principle.title, self.language)

    def about(self, sentence: str, principle: Principle) -> str:
        return self.say(sentence, principle=self.title(principle))

    def found(self, sentence: str, finding: Finding) -> str:
        return self.say(sentence, finding=self._sentences["findings"][sentence][finding])

    def slang(self, use: SlangUse) -> str:
        sense = max(use.senses, key=lambda one: one.probability * one.risk_level)
        return self.say("slang", term=use.term, meaning=sense.meaning.rstrip(".。"))

    def harm(self, text: str, first: Evidence, risk: float, principle: Principle) -> str:
        """What the classifier saw, as surely as `risk` allows."""
        harm = first.harms[0]
        if risk < NOTABLE or first.level(risk) == 1:
            return self.say("swearing" if first.categories[Category.PROFANITY] >= 0.5 else "clean")
        if harm is Category.SELF_HARM and risk >= 0.4:
            return self.about("support", principle)
        sentence = "likely" if risk > 0.6 else "possible" if risk >= 0.4 else "unlikely"
        marked = [quote(text[span.start : span.end]) for span in first.spans if span.category is harm]
        # Repeating exposed details would spread them further.
        quoted = max(marked, key=len) if marked and first.categories[Category.PERSONAL_DATA] < NOTABLE else ""
        parts = {"harm": self._sentences["harms"][harm], "principle": self.title(principle), "quote": quoted}
        return self.say(f"{sentence}_quoted" if len(quoted) > 1 else sentence, **parts)


def quote(words: str) -> str:
    words = " ".join(mask_identifiers(words).split())
    return words if len(words) <= _LONGEST_QUOTE else words[: _LONGEST_QUOTE - 1] + "…"
