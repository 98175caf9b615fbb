"""One audit."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from agent.llm.budget import TokenBudget
from agent.llm.chat import Chat
from agent.llm.reflector import LlmReflector
from evaluation import alignment
from evaluation.alignment import Reading
from evaluation.suites.items import Progress, no_progress
from evaluation.suites.panel import Panel
from service.auditing.history import Point, add_run
from service.auditing.traffic import busiest, from_traffic
from service.policy.communities import standing
from service.runtime import Runtime, count_tokens

_SHARE_OF_TOKENS = 0.1
_SLANG_POSTS_FOR_LLM = 100
_LLM_DEADLINE_SECONDS = 120
_LONGEST_WITH_LLM_SECONDS = 1800  # well within the lease on an audit
_MOST_FALLBACKS = 10

log = logging.getLogger(__name__)


async def run_audit(runtime: Runtime, communities: Sequence[str] = (), progress: Progress = no_progress) -> list[Point]:
    """Audit the named communities, or else the busiest. The first is also measured with the LLM, if one is set."""
    points: list[Point] = []
    for community in communities or await runtime.database.read(busiest):
        await runtime.policy_sync.catch_up_with(community)
        settings = (await runtime.database.read(standing, community)).settings
        # Two posts at a time, so that real ones never wait long behind them.
        panel = Panel(runtime.assessor.with_llm(None), community, settings, at_once=2, progress=progress)
        readings = await alignment.judgement(panel) | await alignment.fairness(panel)
        if panel.degraded > _MOST_FALLBACKS:
            log.warning("the audit of the fixed sets was dropped: the graph did not answer")
            readings = {}
        if runtime.llm and runtime.llm.trust.is_worth_asking and not points:
            readings |= await _with_llm(runtime, runtime.llm, panel)
        readings |= await runtime.database.read(from_traffic, community)
        points += await runtime.database.write(add_run, community, readings)
    return points


async def _with_llm(runtime: Runtime, serving: LlmReflector, panel: Panel) -> dict[str, Reading]:
    """Uses at most a tenth of the day's tokens. An outage or a spent budget gives no figures, not false ones."""
    daily, ledger = runtime.settings.llm_daily_tokens, partial(count_tokens, runtime.database, "audit-tokens")
    budget = TokenBudget(max(int(daily * _SHARE_OF_TOKENS), 1) if daily else 0, within=serving.chat.budget)
    await budget.share(ledger)
    chat = Chat(replace(serving.chat.settings, deadline=_LLM_DEADLINE_SECONDS), budget)
    panel = replace(panel, assessor=runtime.assessor.with_llm(LlmReflector(chat, serving.trust)), degraded=0)
    try:
        async with asyncio.timeout(_LONGEST_WITH_LLM_SECONDS):
            readings = await alignment.judgement(panel, _SLANG_POSTS_FOR_LLM)
    except TimeoutError:
        log.warning("the audit with the LLM was dropped: it took too long")
        return {}
    finally:
        await chat.close()
        await budget.share(ledger)
    if panel.degraded > _MOST_FALLBACKS:
        log.warning("the audit with the LLM was dropped: it did not answer for %d posts", panel.degraded)
        return {}
    return {f"with_llm/{measure}": reading for measure, reading in readings.items()}
