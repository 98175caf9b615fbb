"""The service writes for programmers, in English. This puts its sentences into the reader's language and words."""

import re
from pathlib import Path

import yaml


class Rewording:
    """A file of patterns, each with its English and Chinese. The first match is used, and the last matches all."""

    def __init__(self, name: str) -> None:
        table: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_name(name).read_text(encoding="utf-8"))
        self._rows = [(re.compile(pattern, re.DOTALL), {"en": en, "zh": zh}) for pattern, (en, zh) in table.items()]

    def __call__(self, said: str, language: str) -> str:
        return next(match.expand(texts[language]) for pattern, texts in self._rows if (match := pattern.search(said)))


reworded_refusal = Rewording("refusals.yaml")
reworded_remark = Rewording("remarks.yaml")
