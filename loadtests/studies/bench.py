"""An agent for studies, which ask about the same posts under many conditions."""

from collections.abc import Sequence
from functools import cache

from agent.assessment import Assessment
from agent.assessor import Assessor
from agent.policy.knowledge import Knowledge
from agent.post import Post
from classifiers.cascade import Classifier
from classifiers.folder import BUNDLE
from evaluation.posts import in_order
from graph_schema.policy import COMMON, Policy
from graph_schema.slang import Entry


def remembering_classifier() -> Classifier:
    """The bundled model, running its encoder once for each text."""
    classifier = Classifier(BUNDLE)
    encoder, judge = classifier.encoder, classifier.encoder.judge
    alone, meaning = cache(judge), cache(encoder.meaning)
    vars(encoder).update(
        meaning=lambda text, _=None: meaning(text),
        judge=lambda text, parent=None, _=None: judge(text, parent) if parent else alone(text),
    )
    return classifier


async def fresh_agent(classifier: Classifier, slang: Sequence[Entry] | None = None) -> Assessor:
    knowledge = Knowledge(classifier, slang=slang)
    await knowledge.set_policy(COMMON, Policy(), 0)
    return Assessor(classifier, knowledge)


async def assess_all(agent: Assessor, posts: Sequence[Post]) -> list[Assessment]:
    return [result[0] async for _, result in in_order(lambda post: agent.assess(post, keep=False), posts)]
