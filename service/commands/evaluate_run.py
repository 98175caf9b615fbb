"""What `fencun eval` does around a suite: choosing what to measure, showing progress and writing the report."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from agent.llm.chat import ChatSettings
from agent.llm.reflector import LlmReflector
from evaluation.reports.report import Report
from evaluation.suites.items import Progress
from evaluation.suites.llms import Candidate, Journal, Llm
from evaluation.suites.panel import AGENT, Panel
from service.commands.shared import borrowed_runtime, err, print_table, printable, progress_bar
from service.errors import SetupError
from service.policy.communities import standing
from service.runtime import chat_settings
from service.settings import Settings, secret_named

_LONGEST_PRINTED = 30


@dataclass(frozen=True)
class Trial:
    settings: Settings
    out: Path
    community: str
    llms: Sequence[str]
    judge: str | None = None

    def run(self, suite: Callable[[Panel], Awaitable[Report]]) -> None:
        candidates = [self._candidate(described) for described in self.llms]
        if len({AGENT, *(candidate.name for candidate in candidates)}) <= len(candidates):
            raise SetupError("two of --llm have one name; tell them apart with name=")
        judge = self._candidate(self.judge) if self.judge else None
        self.out.mkdir(parents=True, exist_ok=True)
        logging.getLogger("agent.llm.chat").setLevel(logging.ERROR)  # failures are counted, and reported once
        report, failures = asyncio.run(self._run(suite, candidates, judge))
        publish(report, self.out)
        if failures:
            raise SetupError(f"{'; '.join(failures)}. The report leaves those out; run this again to fetch them")

    async def _run(
        self, suite: Callable[[Panel], Awaitable[Report]], candidates: list[Candidate], judge: Candidate | None
    ) -> tuple[Report, list[str]]:
        journal = Journal(self.out / "answers.jsonl")
        async with AsyncExitStack() as closing:
            runtime = await closing.enter_async_context(borrowed_runtime(self.settings))
            await runtime.policy_sync.catch_up_with(self.community)
            settings = (await runtime.database.read(standing, self.community)).settings
            panel = Panel(runtime.assessor, self.community, settings)
            panel.llms = [Llm(candidate, journal) for candidate in candidates]
            panel.judge = Llm(replace(judge, name=f"{judge.name} as judge"), journal) if judge else None
            if runtime.llm:
                own = runtime.llm.chat.settings
                price = next((candidate.price for candidate in candidates if candidate.settings == own), None)
                chat = Llm(Candidate(f"{own.model} within {AGENT}", own, price), journal)
                panel.assessor = runtime.assessor.with_llm(LlmReflector(chat, runtime.llm.trust))
                panel.at_once = own.concurrency
            for llm in panel.every_llm:
                closing.push_async_callback(llm.close)
            panel.progress = closing.enter_context(stages())
            report = await suite(panel)
        failed = [model for model in panel.every_llm if model.failures]
        return report, [
            f"{model.name} failed {model.failures.total()} times ({next(iter(model.failures))})" for model in failed
        ]

    def _candidate(self, described: str) -> Candidate:
        model, *pairs = (part.strip() for part in described.split(","))
        options, configured = dict(pair.partition("=")[::2] for pair in pairs), chat_settings(self.settings)
        if not model or options.keys() - {"url", "key", "price", "name"}:
            raise SetupError("name an LLM as MODEL[,url=URL][,key=VARIABLE][,price=IN/OUT][,name=NAME]")
        url = options.get("url") or self.settings.llm_base_url
        if not url or not url.startswith(("http://", "https://")):
            raise SetupError(f"{model} needs its server: add ,url=http://HOST/v1 or set FENCUN_LLM_BASE_URL")
        # The configured key goes to the configured server, and to no other.
        base = configured if configured and configured.base_url == url else ChatSettings(url, model)
        key = secret_named(options["key"]) if "key" in options else base.api_key
        settings = replace(base, model=model, api_key=key, format="chat", concurrency=self.settings.llm_concurrency)
        return Candidate(
            options.get("name") or model, settings, _price(options["price"]) if "price" in options else None
        )


def _price(text: str) -> tuple[float, float]:
    try:
        read, written = map(float, text.split("/"))
        if not (0 <= read < math.inf and 0 <= written < math.inf):
            raise ValueError(text)
    except ValueError:
        raise SetupError("a price is that of a million tokens in and out, such as price=0.15/0.6") from None
    return read, written


@contextmanager
def stages() -> Iterator[Progress]:
    """A bar for each stage at a terminal; in a log, a line as each begins."""
    with progress_bar() as bar:

        def begin(stage: str, size: int) -> Callable[[], None]:
            if bar.disable:
                err.print(f"{printable(stage)}: {size:,}")
            for done in [task for task in bar.tasks if task.finished]:
                bar.remove_task(done.id)
            task = bar.add_task(printable(stage).replace("[", "("), total=size)
            return lambda: bar.advance(task)

        yield begin


def publish(report: Report, out: Path | None) -> None:
    """The files come first, so that a closed pipe cannot lose them."""
    if out:
        out.mkdir(parents=True, exist_ok=True)
        report.write(out)
    print(report.about)
    for title, table in report.tables.items():
        print()
        if out and len(table.rows) > _LONGEST_PRINTED:
            print(f"{printable(title)}: {len(table.rows):,} rows, in the report")
            continue
        print_table(map(printable, [title, *table.columns]), table.lines())
        if table.note:
            print(printable(table.note))
    if out:
        print(f"\nThe report is {out / 'report.html'}")
