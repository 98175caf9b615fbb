"""What an admin should know of a rule on saving it: whether it can match, and how many ordinary posts it catches."""

import asyncio
from collections.abc import Sequence
from functools import partial

import numpy as np
from pydantic import BaseModel
from sqlalchemy import Connection, select

from agent.decision import Action
from agent.policy.knowledge import own_rules
from agent.policy.rules import RuleCompiler
from agent.post import Post
from classifiers.rule_matching import RuleFeatures
from graph_schema.policy import Examples, Policy, Principle
from service.runtime import Runtime
from service.storage.decision_rows import IS_READABLE
from service.storage.tables import decisions

_FEWEST_OWN_POSTS, _MOST_OWN_POSTS = 200, 600
# A community's posts from before a rule may really break it. So a larger share of them may be caught than of the
# model's own sample, and the threshold is capped so that the rule can still match.
_OWN_POSTS_CAUGHT, _HIGHEST_THRESHOLD = 0.015, 0.75
_SAMPLES, _LONGEST_SAMPLE = 8, 500


class RuleCheck(BaseModel):
    warning: str | None = None
    ordinary_posts: int = 0
    """How many it was tried on.

    They are the community's latest allowed posts if it has 200, or else a sample that comes with the model.
    """
    own_posts: bool = False
    share_caught: float | None = None
    samples: list[str] = []
    """The community's posts that it comes closest to catching, or does."""


def idle_warning(rule: Principle, *, with_llm: bool) -> str | None:
    side = "violating" if rule.stance == "restrict" else "allowed"
    if with_llm or getattr(rule.examples, side) or not own_rules(Policy(principles=[rule])):
        return None
    return f"{rule.id} can match no post: give it three `{side}` examples and three of the other kind, or set an LLM"


def llm_reads_rules(runtime: Runtime) -> bool:
    return bool(runtime.llm and runtime.llm.reads_rules)


async def checked_rule(runtime: Runtime, community: str | None, rule: Principle) -> tuple[Principle, RuleCheck]:
    return (await checked_rules(runtime, community, [rule]))[0]


async def checked_rules(
    runtime: Runtime, community: str | None, rules: Sequence[Principle]
) -> list[tuple[Principle, RuleCheck]]:
    """Each rule and its check. Its threshold is calibrated on the community's posts, if there are enough."""
    compiler = runtime.assessor.knowledge.rule_compiler
    threads = runtime.assessor.tools_for(Post(text="")).threads
    any_examples = any(rule.examples != Examples() for rule in rules)
    texts = await runtime.database.read(_ordinary_posts, community) if community and any_examples else []
    read = await asyncio.gather(*(threads.run(partial(compiler.read, text)) for text in texts))
    check = partial(_check, compiler, dict(zip(texts, read, strict=True)), with_llm=llm_reads_rules(runtime))
    return [await threads.run(partial(check, rule)) for rule in rules]


def _check(
    compiler: RuleCompiler, posts: dict[str, RuleFeatures], rule: Principle, *, with_llm: bool
) -> tuple[Principle, RuleCheck]:
    rule = rule.model_copy(update={"threshold": None})
    matchable = compiler.compile(rule, compiler.classifier.embed)
    if not matchable:
        return rule, RuleCheck(warning=idle_warning(rule, with_llm=with_llm))
    texts = [text for text in posts if text not in (*rule.examples.violating, *rule.examples.allowed)]
    own, enough = RuleFeatures.stacked([posts[text] for text in texts]), len(texts) >= _FEWEST_OWN_POSTS
    if enough:
        usual = float(np.quantile(compiler.matcher.likeness(matchable.profile, own), 1 - _OWN_POSTS_CAUGHT))
        rule = rule.model_copy(update={"threshold": round(min(usual, _HIGHEST_THRESHOLD), 3)})
        matchable = matchable.at_least(rule.threshold)
    of_own = compiler.probabilities(matchable, own) if texts else []
    tried = of_own if enough or not compiler.ordinary else compiler.probabilities(matchable, compiler.ordinary)
    closest = sorted(zip(of_own, texts, strict=True), reverse=True)[:_SAMPLES]
    return rule, RuleCheck(
        ordinary_posts=len(tried),
        own_posts=tried is of_own,
        share_caught=round(sum(probability >= 0.4 for probability in tried) / len(tried), 4) if tried else None,
        samples=[text for probability, text in closest if probability >= 0.1],
    )


def _ordinary_posts(connection: Connection, community: str) -> list[str]:
    query = select(decisions.c.text).filter_by(community=community, action=Action.ALLOW).where(*IS_READABLE)
    texts = connection.scalars(query.order_by(decisions.c.seq.desc()).limit(2 * _MOST_OWN_POSTS))
    return [text for text in dict.fromkeys(texts) if text and text.strip() and len(text) <= _LONGEST_SAMPLE][
        :_MOST_OWN_POSTS
    ]
