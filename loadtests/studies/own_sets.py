"""Measurements on the sets beside this file, which were written apart from the training data and never tuned on."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from agent.assessor import Assessor
from agent.community import CommunitySettings
from agent.planner import plan
from agent.post import Post
from evaluation.fusion_fitting import labelled_senses
from evaluation.metrics import share
from evaluation.posts import labelled_rows, labels_of
from graph_schema.graph import PASSAGES, Query
from graph_schema.memory_graph import MemoryGraph
from graph_schema.policy import COMMON, Policy, Principle
from graph_schema.starter import starter_pack
from loadtests.studies.bench import SETS, assess_all, fresh_agent, remembering_classifier
from service.policy.drafting import Drafter
from service.policy.rulebook import Rulebook, Section


async def study(folder: Path) -> None:
    agent = await fresh_agent(remembering_classifier())
    await _own_rules(agent, folder)
    await _senses(agent)
    await passages(agent, "rulebooks.yaml")


def _load(name: str) -> Any:
    return yaml.safe_load((SETS / name).read_bytes())


async def _left_alone(agent: Assessor, posts: list[Post]) -> list[bool]:
    return [plan(one, CommunitySettings()).action in ("allow", "notice") for one in await assess_all(agent, posts)]


async def _own_rules(agent: Assessor, folder: Path) -> None:
    """Only a catch by the rule counts, and not one that the classifier would have made without it."""

    async def caught(texts: list[str], community: str) -> list[bool]:
        assessments = await assess_all(agent, [Post(text=text, community=community) for text in texts])
        return [any(match.probability >= 0.4 for match in one.rules) for one in assessments]

    rules, found = _load("own-rules-test.yaml")["rules"], defaultdict[str, list[bool]](list)
    fields = ("id", "title", "text", "examples")
    principles = [Principle(stance="restrict", **{name: rule[name] for name in fields}) for rule in rules]
    for rule, principle in zip(rules, principles, strict=True):
        await agent.knowledge.set_policy(rule["id"], Policy(principles=[principle]), 1)
        for kind in ("violating", "near_misses"):
            found[kind] += await caught(rule[kind], rule["id"])
    real = [row for name in ("zh", "en") for row in labelled_rows(folder / f"real_{name}.jsonl")]
    fine, threes = [row.text for row in real if not labels_of(row)[0]], len(principles) // 3
    for at in range(threes):  # each three rules get their own share of the posts
        await agent.knowledge.set_policy("three", Policy(principles=principles[3 * at : 3 * at + 3]), at + 1)
        found["fine real posts, under three rules"] += await caught(fine[at::threes], "three")
    for kind, flags in found.items():
        print(f"{len(rules)} own rules, {kind} ({len(flags)}): caught {share(np.array(flags))}")


async def _senses(agent: Assessor) -> None:
    right, literal = [], []
    for post, term, meant in labelled_senses(SETS / "slang-senses-test.tsv"):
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


async def passages(agent: Assessor, name: str) -> None:
    embed, policy, asked = agent.classifier.embed, Policy(), []
    for number, book in enumerate(_load(name)["rulebooks"]):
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
        f"joined with summaries {share(np.array(by_summary))}, plain {share(np.array(plain))}",
    )
