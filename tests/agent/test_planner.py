import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.assessment import Assessment, Versions
from agent.community import CommunitySettings
from agent.planner import plan
from classifiers.categories import CATEGORIES
from classifiers.evidence import Evidence


def planned(category, risk, strikes=0, also=None, **fields):
    scores = {one: risk * (one == category) for one in CATEGORIES} | (also or {})
    first = Evidence(risk, scores, (), "en", True, "encoder")
    versions = Versions(model="m", knowledge="k")
    assessment = Assessment(
        first=first, risk=risk, risk_level=first.level(risk), reason="", principles=[], versions=versions, **fields
    )
    return plan(assessment, CommunitySettings(), strikes)


@pytest.mark.parametrize(
    ("category", "risk", "strikes", "action"),
    [
        ("harassment", 0.1, 0, "allow"),
        ("harassment", 0.35, 0, "notice"),
        ("harassment", 0.4, 0, "review"),
        ("harassment", 0.6, 0, "review"),
        ("harassment", 0.75, 0, "fold"),
        ("harassment", 0.75, 4, "remove"),
        ("harassment", 0.9, 0, "remove"),
        ("spam", 0.85, 0, "fold"),
        ("threat", 0.65, 0, "review"),
        ("threat", 0.75, 0, "remove"),
        ("self_harm", 0.5, 4, "support"),
        ("self_harm", 0.99, 4, "support"),
    ],
)
def test_the_cheapest_action_is_taken(category, risk, strikes, action):
    assert planned(category, risk, strikes) == action


@given(st.sampled_from(CATEGORIES[:-1]), st.floats(0, 0.6), st.floats(0, 100))
def test_no_record_lets_the_agent_hide_a_post_that_is_not_likely_harmful(category, risk, strikes):
    assert planned(category, risk, strikes) not in ("fold", "remove")


def test_support_beats_a_list_which_beats_the_review_band():
    listed = [{"list": {"id": "l", "title": "l", "stance": "restrict"}, "action": "remove", "start": 0, "end": 1}]
    assert planned("self_harm", 0.9, listed=listed) == "support"
    assert planned("harassment", 0.5, listed=listed) == "remove"


def test_a_cry_for_help_is_not_punished_for_an_insult_beside_it():
    assert planned("harassment", 0.9, also={"self_harm": 0.8}) == "support"
