"""Active learning: the posts whose labels would teach the most."""

import asyncio
from collections.abc import Callable, Sequence

import numpy as np

from agent.assessment import Assessment
from agent.assessor import Assessor
from agent.reflection.precedent import PrecedentReflector
from evaluation.posts import in_order
from evaluation.workshop.items import Item

_SHORTLIST = 4


async def pick(
    assessor: Assessor,
    items: Sequence[Item],
    community: str,
    scene: str | None,
    count: int,
    advance: Callable[[], None],
) -> list[Item]:
    """Of the most uncertain, each next pick is the one most uncertain and least like those already picked."""

    async def assess(item: Item) -> float:
        post = item.post.model_copy(update={"community": community, "scene": scene})
        assessment, _ = await assessor.assess(post, keep=False, reflector=PrecedentReflector())
        advance()
        return _doubt(assessment)

    ranked = sorted([pair async for pair in in_order(assess, items)], key=lambda pair: -pair[1])[: count * _SHORTLIST]
    vectors = await asyncio.to_thread(lambda: np.array([assessor.classifier.embed(item.text) for item, _ in ranked]))
    doubt, novelty = np.array([doubt for _, doubt in ranked]) + 1e-6, np.ones(len(ranked))
    picked = []
    for _ in range(min(count, len(ranked))):
        best = int((doubt * novelty).argmax())
        picked.append(ranked[best][0])
        novelty = np.minimum(novelty, np.maximum(1 - vectors @ vectors[best], 1e-6))
        novelty[best] = -1
    return picked


def _doubt(assessment: Assessment) -> float:
    return 4 * assessment.risk * (1 - assessment.risk) + 0.2 * any(use.uncertain for use in assessment.slang)
