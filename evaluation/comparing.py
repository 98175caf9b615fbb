"""Two ways of deciding the same posts, side by side."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict

from agent.assessment import Assessment
from agent.community import CommunitySettings
from agent.decision import RESTRICTING, Action
from agent.planner import plan

_MOST_CHANGES = 500
_BAND_STEPS = 50
_OPEN_A_CASE = (Action.REVIEW, Action.SUPPORT)


@dataclass(frozen=True, slots=True)
class Compared:
    decision_id: str
    text: str | None
    risk: float
    before: Action
    after: Action
    human: Action | None


class _Described(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Side(_Described):
    actions: dict[Action, int]
    reviews_a_day: float
    agreed: int
    """Of the posts that a human decided, those that this side decides alike: hidden, or not."""
    wrongly_hidden: int
    wrongly_shown: int
    """The rest of them it sends to review."""


class Band(_Described):
    review_from: float
    review_to: float
    reviews_a_day: float


class Comparison(_Described):
    posts: int
    posts_a_day: int
    """In the day up to the latest post. Imported history does not count."""
    decided_by_humans: int
    before: Side
    after: Side
    changed: int
    without_baseline: dict[Action, int] = {}
    """What Fencun would do with further posts in shadow mode, which came with nothing to compare."""
    changes: list[Compared]
    """Up to 500. First those that a human decided, then those that go between hidden and shown."""
    bands: list[Band] = []
    """The review load of other thresholds."""
    suggested: Band | None = None
    """The widest band around 0.5 within the budget. Null with no budget, no traffic, or no band within it."""


def compare(posts: Sequence[Compared], posts_a_day: int, *, hiding_only: bool = False) -> Comparison:
    """With `hiding_only`, for a system that only allows or removes, a notice is no change from allowing."""

    def side(actions: list[Action]) -> Side:
        judged = Counter(
            (action in RESTRICTING, one.human in RESTRICTING)
            for action, one in zip(actions, posts, strict=True)
            if one.human and action is not Action.REVIEW
        )
        return Side(
            actions={action: actions.count(action) for action in Action},
            reviews_a_day=_a_day([action in _OPEN_A_CASE for action in actions], posts_a_day),
            agreed=judged[True, True] + judged[False, False],
            wrongly_hidden=judged[True, False],
            wrongly_shown=judged[False, True],
        )

    def crosses(one: Compared) -> bool:
        return (one.before in RESTRICTING) != (one.after in RESTRICTING)

    changed = [
        one for one in posts if (crosses(one) or one.after is Action.REVIEW if hiding_only else one.before != one.after)
    ]
    return Comparison(
        posts=len(posts),
        posts_a_day=posts_a_day,
        decided_by_humans=sum(one.human is not None for one in posts),
        before=side([one.before for one in posts]),
        after=side([one.after for one in posts]),
        changed=len(changed),
        changes=sorted(
            changed, key=lambda one: (not one.human, Action.REVIEW in (one.before, one.after), not crosses(one))
        )[:_MOST_CHANGES],
    )


def with_bands(
    comparison: Comparison, assessments: Sequence[Assessment], budget: float | None, own: CommunitySettings
) -> Comparison:
    """A risk is a probability, so the agent errs most nearest 0.5, and reviewers' time is best spent there."""
    bands = []
    for step in range(_BAND_STEPS):
        low, high = (_BAND_STEPS - step) / (2 * _BAND_STEPS), (_BAND_STEPS + step) / (2 * _BAND_STEPS)
        settings = own.model_copy(update={"review_from": low, "review_to": high})
        load = _a_day([plan(one, settings).ask_human for one in assessments], comparison.posts_a_day)
        bands.append(Band(review_from=low, review_to=high, reviews_a_day=load))
    within = [band for band in bands if budget is not None and comparison.posts_a_day and band.reviews_a_day <= budget]
    return comparison.model_copy(update={"bands": bands[::5], "suggested": within[-1] if within else None})


def _a_day(reviewed: list[bool], posts_a_day: int) -> float:
    return round(posts_a_day * sum(reviewed) / len(reviewed), 1) if reviewed else 0
