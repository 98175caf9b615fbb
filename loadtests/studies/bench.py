"""An agent for studies, which ask about the same posts under many conditions."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from agent.assessment import Assessment
from agent.assessor import Assessor
from agent.policy.knowledge import Knowledge
from agent.post import Post
from classifiers.cascade import Classifier
from classifiers.folder import locate
from evaluation.posts import in_order
from graph_schema.policy import COMMON, Policy
from graph_schema.slang import Entry
from service.settings import load_settings

SETS = Path(__file__).with_name("sets")


def remembering_classifier() -> Classifier:
    """The model in FENCUN_MODEL or the bundled one, running its encoder once for each text."""
    classifier = Classifier(locate(load_settings().model))
    encoder, judge = classifier.encoder, classifier.encoder.judge
    alone, embed = cache(judge), lru_cache(maxsize=4000)(encoder.embed)
    vars(encoder).update(
        embed=lambda text, _=None: embed(text),
        judge=lambda text, parent=None, _=None: judge(text, parent) if parent else alone(text),
    )
    return classifier


async def fresh_agent(classifier: Classifier, slang: Sequence[Entry] | None = None) -> Assessor:
    knowledge = Knowledge(classifier, slang=slang)
    await knowledge.set_policy(COMMON, Policy(), 0)
    return Assessor(classifier, knowledge)


async def assess_all(agent: Assessor, posts: Sequence[Post]) -> list[Assessment]:
    return [result[0] async for _, result in in_order(lambda post: agent.assess(post, keep=False), posts)]
