"""Run rows through the agent and print the decisions as they come."""

import asyncio
import csv
import shutil
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from rich.cells import set_cell_size
from rich.text import Text

from agent.answering import decision_for
from agent.decision import Action, Decision
from agent.planner import plan
from agent.post import DEFAULT_COMMUNITY
from classifiers.categories import CATEGORIES
from evaluation.posts import in_order, post_of
from readers.rows import Row, RowFile, as_text
from service.commands.check_report import CheckReport
from service.commands.shared import borrowed_runtime, err, out, printable, progress_bar
from service.errors import SetupError
from service.policy.communities import known_communities, standing
from service.runtime import Runtime
from service.settings import Settings
from service.storage.database import is_new, open_database

_COLOURS = {
    "allow": "green",
    "notice": "cyan",
    "fold": "yellow",
    "review": "magenta",
    "remove": "red",
    "support": "blue",
}

Printer = Callable[[Row, Decision], None]


@contextmanager
def rows_from(file: Path | None, column: str | None, encoding: str | None) -> Iterator[RowFile]:
    """A pipe is copied to a temporary file, since all of it must be read to detect its encoding and errors."""
    if file and str(file) != "-" and (file.is_file() or file.is_dir() or not file.exists()):
        yield RowFile(file, column, encoding)
        return
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "input")
        with copy.open("wb") as target, file.open("rb") if file and str(file) != "-" else sys.stdin.buffer as source:
            shutil.copyfileobj(source, target)
        yield RowFile(copy, column, encoding, "the input")


def count_posts(rows: Iterable[Row], shared: dict[str, Any]) -> int:
    """A first pass, so that a bad row stops the run before any of it is printed."""
    return sum(1 for _ in (post_of(row, **shared) for row in rows))


async def decisions_on(
    runtime: Runtime, rows: Iterable[Row], total: int, shared: dict[str, Any]
) -> AsyncIterator[tuple[Row, Decision]]:
    await runtime.policy_sync.catch_up_with(shared["community"])
    settings = (await runtime.database.read(standing, shared["community"])).settings.model_copy(
        update={"shadow": False}
    )

    async def moderate(row: Row) -> Decision:
        assessment, cached = await runtime.assessor.assess(post_of(row, **shared).under(settings))
        return decision_for(assessment, plan(assessment, settings), settings, cached=cached)

    # With more posts at once than the LLM has slots, their deadlines would pass while they queue.
    at_once = runtime.settings.llm_concurrency if runtime.llm else 128
    with progress_bar() as progress:
        task = progress.add_task("Moderating", total=total, visible=total > 1)
        async for result in in_order(moderate, rows, at_once):
            yield result
            progress.advance(task)


def _community_in_force(settings: Settings, community: str) -> str:
    """A mistyped name would get the default policy, and the results would pass for the community's own."""
    if community == DEFAULT_COMMUNITY or is_new(settings):
        return DEFAULT_COMMUNITY
    with closing(open_database(settings)) as database, database.transaction(writes=False) as connection:
        if community not in known_communities(connection):
            raise SetupError(f"there is no community “{community}”; without --community, the default policy applies")
    return community


def check_rows(
    settings: Settings,
    rows: Iterable[Row],
    output: str,
    shared: dict[str, Any],
    report: Path | None,
    *,
    alone: bool = False,
) -> None:
    total, actions, started = count_posts(rows, shared), Counter[Action](), time.monotonic()
    found = CheckReport(
        rows.source if isinstance(rows, RowFile) else "the post", _community_in_force(settings, shared["community"])
    )

    async def run() -> None:
        async with borrowed_runtime(settings) as runtime:
            show = {"jsonl": _jsonl, "csv": _csv, "table": _detail if alone else _table}[output]()
            async for row, decision in decisions_on(runtime, rows, total, shared):
                show(row, decision)
                found.add(row, decision)
                actions[decision.action] += 1

    asyncio.run(run())
    if report:
        found.write(report)
    sys.stdout.flush()
    if not alone:
        counts = "".join(f", {actions[action]:,} {action}" for action in Action if actions[action])
        err.print(f"{total:,} post{'s' * (total != 1)} in {time.monotonic() - started:.1f} s{counts}")


def _jsonl() -> Printer:
    return lambda _, decision: print(decision.model_dump_json())


def _csv() -> Printer:
    # Without a byte order mark, Excel reads UTF-8 as the local code page.
    sys.stdout.write("" if sys.stdout.isatty() else "\ufeff")
    writer = csv.writer(sys.stdout, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    print(",".join(["text", "action", "risk", "risk_level", "language", "reason", *CATEGORIES]))

    def write(row: Row, decision: Decision) -> None:
        head = [as_text(row.text), decision.action, decision.risk, decision.risk_level, decision.language]
        writer.writerow([*head, as_text(decision.reason), *decision.categories.values()])

    return write


def _table() -> Printer:
    print(f"{'action':8}{'risk':6}{'category':15}post")

    def write(row: Row, decision: Decision) -> None:
        top = max(decision.categories, key=decision.categories.__getitem__)
        post = printable(row.text)
        if out.is_terminal:
            post = set_cell_size(post, max(out.width - 30, 20)).rstrip()
        rest = f"{decision.risk:<6.2f}{top if decision.categories[top] >= 0.2 else '':15}{post}"
        (err if out.is_terminal and err.is_terminal else out).print(
            Text.assemble((f"{decision.action:8}", _COLOURS[decision.action]), rest), soft_wrap=True
        )

    return write


def _detail() -> Printer:
    def write(row: Row, decision: Decision) -> None:
        scores = sorted(decision.categories.items(), key=lambda pair: -pair[1])
        lines = {
            "risk": f"{decision.risk:.2f}, level {decision.risk_level} of 5",
            "categories": ", ".join(f"{name} {score:.2f}" for name, score in scores if score >= 0.1),
            "marked": " | ".join(row.text[span.start : span.end] for span in decision.spans),
            "principles": ", ".join(principle.id for principle in decision.principles),
            "reason": decision.reason,
        }
        out.print(Text.assemble(f"{'action':12}", (decision.action, f"bold {_COLOURS[decision.action]}")))
        for name, value in lines.items():
            if value:
                print(f"{name:12}{printable(value)}")

    return write
