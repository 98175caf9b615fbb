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
# In hundredths each side of 0.5. Further out the agent is right over four times in five, so review would not pay.
_WIDEST_BAND = 30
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
            (action in RESTRICTING, post.human in RESTRICTING)
            for action, post in zip(actions, posts, strict=True)
            if post.human and action is not Action.REVIEW
        )
        return Side(
            actions={action: actions.count(action) for action in Action},
            reviews_a_day=_a_day([action in _OPEN_A_CASE for action in actions], posts_a_day),
            agreed=judged[True, True] + judged[False, False],
            wrongly_hidden=judged[True, False],
            wrongly_shown=judged[False, True],
        )

    def crosses(post: Compared) -> bool:
        return (post.before in RESTRICTING) != (post.after in RESTRICTING)

    changed = [
        post
        for post in posts
        if (crosses(post) or post.after is Action.REVIEW if hiding_only else post.before != post.after)
    ]
    return Comparison(
        posts=len(posts),
        posts_a_day=posts_a_day,
        decided_by_humans=sum(post.human is not None for post in posts),
        before=side([post.before for post in posts]),
        after=side([post.after for post in posts]),
        changed=len(changed),
        changes=sorted(
            changed, key=lambda post: (not post.human, Action.REVIEW in (post.before, post.after), not crosses(post))
        )[:_MOST_CHANGES],
    )


def with_bands(
    comparison: Comparison, assessments: Sequence[Assessment], budget: float | None, own: CommunitySettings
) -> Comparison:
    """A risk is a probability, so the agent errs most nearest 0.5, and reviewers' time is best spent there."""
    bands = []
    for step in range(_WIDEST_BAND + 1):
        low, high = (50 - step) / 100, (50 + step) / 100
        settings = own.model_copy(update={"review_from": low, "review_to": high})
        load = _a_day([plan(assessment, settings).ask_human for assessment in assessments], comparison.posts_a_day)
        bands.append(Band(review_from=low, review_to=high, reviews_a_day=load))
    within = [band for band in bands if budget is not None and comparison.posts_a_day and band.reviews_a_day <= budget]
    return comparison.model_copy(update={"bands": bands[::5], "suggested": within[-1] if within else None})


def _a_day(reviewed: list[bool], posts_a_day: int) -> float:
    return round(posts_a_day * sum(reviewed) / len(reviewed), 1) if reviewed else 0
