import asyncio
import subprocess
import sys
from pathlib import Path

import pytest

import agent
from agent import Action, Moderator
from agent.graph import build_graph
from tests.servers import faked
from tests.servers.fencun import INSULT, KIND
from tests.servers.scripted import scripted

pytestmark = pytest.mark.anyio

ARCHITECTURE = Path(__file__).parents[2] / "docs/architecture.md"


@pytest.fixture(scope="module")
async def moderator():
    with pytest.MonkeyPatch.context() as patch:
        faked.install(patch.setattr)
        async with Moderator() as moderator:
            yield moderator


def test_the_public_surface():
    assert agent.__all__ == ["Action", "Decision", "Moderator", "Post"]


async def test_a_flood_of_one_post_is_assessed_once(moderator):
    decisions = await asyncio.gather(*(moderator.moderate(f"{INSULT} Again.") for _ in range(50)))
    assert [decision.cached for decision in decisions] == [False] + [True] * 49
    assert {decision.action for decision in decisions} == {Action.REMOVE}


async def test_a_short_post_does_not_wait_for_a_long_one(moderator):
    long = asyncio.create_task(moderator.moderate(" ".join(f"{INSULT} {number}" for number in range(60))))
    await asyncio.sleep(0)
    assert (await moderator.moderate(KIND)).action is Action.ALLOW
    assert not long.done()
    assert (await long).action is Action.REMOVE


def test_langsmith_settings_send_no_text_away():
    script = """
import asyncio
from langchain_core.tracers.langchain import wait_for_all_tracers
from agent import Moderator
async def main():
    async with Moderator() as moderator:
        print((await moderator.moderate("Merci pour la recette, la soupe était délicieuse.")).route)
asyncio.run(main())
wait_for_all_tracers()"""
    with scripted() as tracer:
        environment = {"LANGSMITH_TRACING": "true", "LANGSMITH_ENDPOINT": tracer.url, "LANGSMITH_API_KEY": "x"}
        done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert (done.stdout, done.stderr, tracer.requests) == ("reflection\n", "", [])


async def test_an_unreadable_cache_entry_is_a_miss(moderator):
    text = f"{INSULT} Twice."
    await moderator.moderate(text)
    entries = moderator._assessor.cache._values
    for key in entries:
        entries[key] = b"{not an assessment"
    again = await moderator.moderate(text)
    assert (again.action, again.cached) == (Action.REMOVE, False)


def test_the_picture_in_the_docs_is_the_compiled_graph():
    assert build_graph().get_graph().draw_mermaid(with_styles=False) in ARCHITECTURE.read_text()
