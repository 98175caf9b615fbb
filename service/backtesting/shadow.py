"""Live decisions beside the `baseline` that the platform sent with them."""

from collections import Counter

from sqlalchemy import Connection

from agent.decision import Action
from evaluation.comparing import Compared, Comparison, compare, with_bands
from service.backtesting.past import human_action, past
from service.policy.communities import standing
from service.storage.decision_rows import IS_SUGGESTION
from service.storage.tables import decisions


def against_baseline(connection: Connection, community: str, limit: int, budget: float | None) -> Comparison:
    """A post in shadow mode with no baseline counts towards the review load, and is compared with nothing."""
    compared = decisions.c.baseline.is_not(None) | decisions.c.shadow
    found = past(connection, community, limit, compared, ~IS_SUGGESTION, ~decisions.c.imported)
    settings = standing(connection, community).settings
    budget = settings.daily_reviews if budget is None else budget
    posts = [
        Compared(row.id, row.text, row.risk, Action(row.baseline), Action(row.first_action), human_action(row))
        for row in found.posts
        if row.baseline
    ]
    alone = Counter(Action(row.first_action) for row in found.posts if not row.baseline)
    comparison = compare(posts, found.a_day, hiding_only=True).model_copy(update={"without_baseline": dict(alone)})
    return with_bands(comparison, [row.assessment for row in found.posts], budget, settings)
