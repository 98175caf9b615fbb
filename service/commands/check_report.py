"""One HTML file that shows what would have been done with a file of posts, and why."""

from collections import Counter, defaultdict
from pathlib import Path

from jinja2 import Environment

from agent.decision import Action, Decision
from readers.rows import Row
from service.console.rendering import pieces

_MOST_OF_AN_ACTION = 500
_MEANINGS = {
    Action.SUPPORT: "The author is offered help",
    Action.REMOVE: "Hidden, with no human",
    Action.FOLD: "Collapsed",
    Action.REVIEW: "A moderator decides",
    Action.NOTICE: "Shown, with a hint",
    Action.ALLOW: "Shown",
}


class CheckReport:
    def __init__(self) -> None:
        self._counts: Counter[Action] = Counter()
        self._found: defaultdict[Action, list[tuple[Row, Decision]]] = defaultdict(list)

    def add(self, row: Row, decision: Decision) -> None:
        self._counts[decision.action] += 1
        if decision.action is not Action.ALLOW and len(self._found[decision.action]) < _MOST_OF_AN_ACTION:
            self._found[decision.action].append((row, decision))

    def write(self, path: Path) -> None:
        template = Environment(autoescape=True).from_string(
            Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
        )
        shown = {"total": self._counts.total(), "counts": self._counts, "found": self._found}
        path.write_text(template.render(shown, meanings=_MEANINGS, pieces=pieces), encoding="utf-8", errors="replace")
