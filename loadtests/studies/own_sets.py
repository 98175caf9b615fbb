"""Measurements on evaluation/sets, which were written apart from the training data and never tuned on."""

from itertools import compress
from typing import Any

import numpy as np
import yaml

from agent.assessor import Assessor
from agent.community import CommunitySettings
from agent.planner import plan
from agent.post import Post
from classifiers.training.recipe import WRITTEN
from classifiers.training.sources import read_written
from evaluation.metrics import share
from evaluation.suites.items import SETS
from graph_schema.graph import PASSAGES, Query
from graph_schema.memory_graph import MemoryGraph
from graph_schema.policy import COMMON, Policy, Principle
from graph_schema.starter import starter_pack
from loadtests.studies.bench import assess_all, fresh_agent, remembering_classifier
from loadtests.studies.senses import sentences
from service.policy.drafting import Drafter
from service.policy.rulebook import Rulebook, Section


async def study() -> None:
    agent = await fresh_agent(remembering_classifier())
    await _own_rules(agent)
    await _senses(agent)
    await _passages(agent)
    _case_floor(agent)


def _load(name: str) -> Any:
    return yaml.safe_load((SETS / name).read_bytes())


async def _left_alone(agent: Assessor, posts: list[Post]) -> list[bool]:
    return [plan(one, CommunitySettings()) in ("allow", "notice") for one in await assess_all(agent, posts)]


async def _own_rules(agent: Assessor) -> None:
    rules, spared = _load("own-rules-test.yaml")["rules"], dict[str, list[bool]]()
    written = (one for path in sorted(WRITTEN.glob("test/*-short.txt")) for one in read_written(path))
    harmless = [one.text for one in written if not one.harmful][::8]
    alone = await _left_alone(agent, [Post(text=text) for text in harmless])
    unrelated = list(compress(harmless, alone))
    for rule in rules:
        principle = Principle(stance="restrict", **{name: rule[name] for name in ("id", "title", "text", "examples")})
        await agent.knowledge.set_policy(rule["id"], Policy(principles=[principle]), 1)
        others = [text for other in rules if other is not rule for text in other["violating"][::5]]
        for kind, texts in (
            ("breaches", rule["violating"]),
            ("near misses", rule["near_misses"]),
            ("other rules' breaches", others),
            ("unrelated posts", unrelated),
        ):
            spared.setdefault(kind, []).extend(
                await _left_alone(agent, [Post(text=text, community=rule["id"]) for text in texts])
            )
    for kind, flags in spared.items():
        print(f"Own rules, {kind} ({len(flags)}): caught {share(~np.array(flags))}")


async def _senses(agent: Assessor) -> None:
    right, literal = [], []
    for post, term, meant in sentences("test"):
        top = next((use.senses[0] for use in await agent.explain(post) if use.term == term), None)
        # A literal use that is not taken for slang at all is read rightly.
        right.append(
            (not top or top.category == "literal")
            if meant.category == "literal"
            else bool(top and top.meaning == meant.meaning)
        )
        if meant.category == "literal":
            literal.append((post, right[-1]))
    print(f"Slang, top sense right ({len(right)}): {share(np.array(right))}")
    print(f"Literal uses ({len(literal)}): read as literal {share(np.array([is_right for _, is_right in literal]))}")
    print(f"  left alone {share(np.array(await _left_alone(agent, [post for post, _ in literal])))}")


async def _passages(agent: Assessor) -> None:
    embed, policy, asked = agent.classifier.embed, Policy(), []
    for number, book in enumerate(_load("rulebooks.yaml")["rulebooks"]):
        sections = [Section(rule["heading"], [rule["text"]]) for rule in book["rules"]]
        draft = await Drafter(starter_pack(), embed).draft(Rulebook(book["title"], "", sections), f"book{number}")
        policy = policy.overlaid(Policy(documents=draft.documents))
        asked += [
            (embed(post), one.id)
            for rule, one in zip(book["rules"], draft.principles, strict=True)
            for post in rule["posts"]
        ]
    graph, chunks = MemoryGraph(), [passage for document in policy.documents for passage in document.passages]
    await graph.set_policy(COMMON, policy, {text: embed(text) for text in policy.texts()})
    by_summary, plain = [], []
    for vector, wanted in asked:
        found = (await graph.neighbourhood(Query(COMMON, vector, {}))).passages
        by_summary.append(any(one.passage.principle == wanted for one in found))
        nearest = np.argsort([-embed(chunk.text) @ vector for chunk in chunks])[:PASSAGES]
        plain.append(any(chunks[at].principle == wanted for at in nearest))
    print(
        f"The right passage among {PASSAGES} ({len(asked)}):",
        f"by summary {share(np.array(by_summary))}, plain {share(np.array(plain))}",
    )


def _case_floor(agent: Assessor) -> None:
    """Each of the pack's cases against its nearest other one."""
    cases, vectors = starter_pack().cases, agent.knowledge.state_of(COMMON).vectors
    matrix = np.array([vectors[case.text] for case in cases])
    likeness = matrix @ matrix.T - 2 * np.eye(len(cases))
    related = np.array(
        [
            not set(case.principles).isdisjoint(cases[at].principles)
            for case, at in zip(cases, likeness.argmax(1), strict=True)
        ]
    )
    for floor in (0.4, 0.5, 0.6, 0.7):
        above = likeness.max(1) >= floor
        print(f"Floor {floor}: {above.mean():.2f} of cases find one, {related[above].mean():.2f} sharing a principle")
