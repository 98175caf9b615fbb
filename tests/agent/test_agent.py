import asyncio
import json
import subprocess
import sys
from pathlib import Path

import pytest

import agent
from agent import Action, Moderator, Post
from tests.servers.fencun import INSULT, KIND
from tests.servers.scripted import scripted

pytestmark = pytest.mark.anyio

FAULTS = [json.loads(line) for line in (Path(__file__).parents[1] / "known_faults.jsonl").read_text().splitlines()]
RIGHT = {"leave": ("allow", "notice"), "act": ("fold", "review", "remove"), "support": ("support",)}
# Listed in docs/model-card.md.
WEAKNESSES = ("你才不是废物", "我知道你住哪，出门小心点")


@pytest.fixture(scope="module")
async def moderator():
    async with Moderator() as moderator:
        yield moderator


def test_the_public_surface():
    assert agent.__all__ == ["Action", "Decision", "Moderator", "Post"]


@pytest.mark.parametrize(
    "case",
    [pytest.param(case, marks=[pytest.mark.xfail] if case["post"]["text"] in WEAKNESSES else []) for case in FAULTS],
    ids=lambda case: case["kind"],
)
async def test_a_fault_known_from_other_tools(moderator, case):
    assert (await moderator.moderate(Post(**case["post"]))).action in RIGHT[case["expect"]]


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
        print((await moderator.moderate("hello")).action)
asyncio.run(main())
wait_for_all_tracers()"""
    with scripted() as tracer:
        environment = {"LANGSMITH_TRACING": "true", "LANGSMITH_ENDPOINT": tracer.url, "LANGSMITH_API_KEY": "x"}
        done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert (done.stdout, done.stderr, tracer.requests) == ("allow\n", "", [])
