"""One HTML file that shows what would have been done with a file of posts, and why."""

from collections import Counter, defaultdict
from pathlib import Path

from jinja2 import Environment

from agent.decision import Action, Decision
from agent.post import Post
from evaluation.posts import post_of
from readers.rows import Row
from service.console.rendering import pieces

_MOST_OF_A_KIND = 500


class CheckReport:
    def __init__(self, source: str, community: str) -> None:
        """`source` is the file, as each row's place names it."""
        self._source, self._community = source, community
        self._counts: Counter[Action] = Counter()
        self._languages: Counter[str] = Counter()
        self._urgent = self._unsupported = 0
        # Urgent posts are kept apart, so that ordinary ones cannot crowd them out.
        self._found: defaultdict[tuple[Action, bool], list[tuple[str, Post, Decision]]] = defaultdict(list)

    def add(self, row: Row, decision: Decision) -> None:
        self._counts[decision.action] += 1
        self._languages[decision.language] += 1
        self._urgent += decision.urgent
        self._unsupported += not decision.language_supported
        kept = self._found[decision.action, decision.urgent]
        if decision.action is not Action.ALLOW and len(kept) < _MOST_OF_A_KIND:
            kept.append((row.place.removeprefix(f"{self._source}, "), post_of(row), decision))

    def write(self, path: Path) -> None:
        template = Environment(autoescape=True).from_string(
            Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
        )
        page = template.render(
            language="zh" if self._languages["zh"] > self._languages["en"] else "en",
            file=Path(self._source).name,
            community=self._community,
            total=self._counts.total(),
            counts=self._counts,
            urgent=self._urgent,
            unsupported=self._unsupported,
            found={action: self._found[action, True] + self._found[action, False] for action in Action},
            pieces=pieces,
        )
        path.write_text(page, encoding="utf-8", errors="replace")
