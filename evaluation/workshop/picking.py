"""Active learning: the posts whose labels would teach the most, and a random share to measure on."""

import asyncio
import random
from collections.abc import Callable, Sequence

from agent.assessment import Assessment
from agent.assessor import Assessor
from agent.community import CommunitySettings
from classifiers.cascade import Classifier
from classifiers.fusion import Signal
from classifiers.near_duplicates import NearCopies
from classifiers.odds import sigmoid
from evaluation.posts import in_order
from evaluation.suites.items import Progress
from evaluation.workshop.items import Item

# How many posts the encoder reads for each one picked, and the fewest that it reads in all.
_SHORTLIST, _LEAST_SHORTLIST = 2, 3000

# Why a post is picked, the share of picks made for that reason, and how posts rank for it.
_PICKS: tuple[tuple[str, float, Callable[[Assessment], float]], ...] = (
    ("doubtful", 0.4, lambda found: found.risk * (1 - found.risk) + 0.05 * any(use.uncertain for use in found.slang)),
    ("flagged", 0.3, lambda found: found.risk),
    ("disputed", 0.3, lambda found: _disagreement(found)),
)


async def pick(
    assessor: Assessor,
    items: Sequence[Item],
    community: str,
    settings: CommunitySettings,
    count: int,
    random_share: float,
    progress: Progress,
) -> list[Item]:
    """Shuffled, so that a post's place does not sway whoever labels it. No two are near-copies."""
    rng = random.Random(0)
    items = rng.sample(items, len(items))
    at_random = round(count * random_share)
    picked = [item.model_copy(update={"pick": "random"}) for item in items[:at_random]]
    shortlist = await asyncio.to_thread(_shortlist, assessor.classifier, items[at_random:], count - at_random, progress)
    advance = progress("Scoring", len(shortlist))

    async def assess(item: Item) -> Assessment:
        post = item.post.model_copy(update={"community": community}).under(settings)
        assessment, _ = await assessor.assess(post, keep=False, shed=True)
        advance()
        return assessment

    scored, copies, wanted = [pair async for pair in in_order(assess, shortlist)], NearCopies(), float(at_random)
    for why, share, rank in _PICKS:
        wanted += share * (count - at_random)
        for item, _ in sorted(scored, key=lambda pair: -rank(pair[1])):
            if len(picked) < round(wanted) and not copies.find(item.text):
                copies.add(item.id, item.text)
                picked.append(item.model_copy(update={"pick": why}))
    return rng.sample(picked, len(picked))


def _shortlist(classifier: Classifier, items: Sequence[Item], count: int, progress: Progress) -> Sequence[Item]:
    """Those that the screen finds most suspect. It reads thirty posts in the time that the encoder takes for one."""
    most = max(_SHORTLIST * count, _LEAST_SHORTLIST)
    if len(items) <= most:
        return items
    advance = progress("Screening", len(items))

    def suspicion(item: Item) -> float:
        advance()
        return max(
            (window.score.suspicion for window in classifier.screen(item.text, language="zh").windows), default=-99
        )

    return sorted(items, key=suspicion, reverse=True)[:most]


def _disagreement(found: Assessment) -> float:
    """Between the screen and the encoder."""
    signals = found.first.signals
    return (
        abs(sigmoid(signals[Signal.ENCODER]) - sigmoid(signals.get(Signal.NGRAMS, 0)))
        if Signal.ENCODER in signals
        else 0
    )
