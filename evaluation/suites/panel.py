"""Who is being measured."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from agent.assessment import Assessment
from agent.assessor import Assessor
from agent.community import CommunitySettings
from agent.decision import Action
from agent.planner import plan
from agent.post import Post
from evaluation.posts import in_order
from evaluation.reports.report import Report, Table
from evaluation.suites.items import Progress, no_progress
from evaluation.suites.llms import Llm

AGENT = "Fencun"


@dataclass(frozen=True, slots=True)
class Outcome:
    assessment: Assessment
    action: Action


@dataclass
class Panel:
    assessor: Assessor
    community: str
    settings: CommunitySettings
    at_once: int = 64
    llms: list[Llm] = field(default_factory=list)
    judge: Llm | None = None
    progress: Progress = no_progress
    degraded: int = 0
    """How many of the agent's outcomes so far were a fallback's."""

    @property
    def agents_llm(self) -> Llm | None:
        chat = self.assessor.llm.chat if self.assessor.llm else None
        return chat if isinstance(chat, Llm) else None

    @property
    def every_llm(self) -> list[Llm]:
        return [llm for llm in (self.agents_llm, *self.llms, self.judge) if llm]

    async def outcomes(self, posts: Sequence[Post]) -> list[Outcome]:
        """The agent's, for an author with no record. Nothing is cached or stored."""
        advance = self.progress(AGENT, len(posts))

        async def outcome(post: Post) -> Outcome:
            in_scene = post.under(self.settings)
            assessment, _ = await self.assessor.assess(in_scene, keep=False)
            self.degraded += bool(assessment.degraded)
            advance()
            return Outcome(assessment, plan(assessment, self.settings).action)

        return [made async for _, made in in_order(outcome, posts, self.at_once)]

    def add_usage(self, report: Report) -> None:
        rows = {llm.name: llm.usage() for llm in self.every_llm}
        if self.agents_llm:
            rows[self.agents_llm.name]["posts that fell back on precedent"] = self.degraded
        if rows:
            note = "An answer that could not be parsed counts as wrong. A request that failed is left out."
            report.tables["Answers, tokens and cost"] = Table(rows, note)
