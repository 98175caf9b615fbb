import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from agent.assessment import Assessment, Versions
from agent.community import CommunitySettings
from agent.planner import History, is_visible, plan
from classifiers.categories import CATEGORIES, HARMS, Category
from classifiers.evidence import Evidence

DEFAULTS = CommunitySettings()
OTHER_HARMS = [harm for harm in HARMS if harm is not Category.SELF_HARM]
FIXED_ACTIONS = ["notice", "fold", "review", "remove"]
harms, other_harms, risks = st.sampled_from(HARMS), st.sampled_from(OTHER_HARMS), st.floats(0.001, 1)
fixed_actions, strikes = st.sampled_from(FIXED_ACTIONS), st.floats(0, 100)
human_actions = st.sampled_from(["allow", "notice", "fold", "remove"])
settings = st.builds(
    CommunitySettings,
    hold_first=st.booleans(),
    categories=st.dictionaries(st.sampled_from([Category.SPAM, Category.HARASSMENT]), st.sampled_from(FIXED_ACTIONS)),
)


def assessed(category, risk, also=None, **fields):
    scores = {one: risk * (one == category) for one in CATEGORIES} | (also or {})
    first = Evidence(risk, scores, (), "en", True, "encoder")
    fields = {"remove_from": 0.85, "versions": Versions(model="m", knowledge="k"), **fields}
    return Assessment(first=first, risk=risk, risk_level=first.level(risk), reason="", principles=[], **fields)


def listed(action):
    return {
        "listed": [{"list": {"id": "l", "title": "l", "stance": "restrict"}, "action": action, "start": 0, "end": 1}]
    }


def ruled(action, probability=0.9, stance="restrict", newer=False):
    rule = {"id": "r", "title": "r", "stance": stance}
    return {"rules": [{"rule": rule, "action": action, "probability": probability, "newer_than_precedent": newer}]}


def copy_of(action):
    reflection = {"reasoner": "precedent", "risk": 0.5, "reason": "", "principles": [], "follows": "p"}
    return {"reflection": reflection | {"human_action": action}}


def hiding(planned):
    """How much of the post is kept from its readers."""
    return 2 if planned.hold else {"fold": 1, "remove": 2}.get(planned.display, 0)


def is_no_milder(planned, than):
    seen_to = planned.ask_human or hiding(planned) or planned.display == "notice"
    return hiding(planned) >= hiding(than) and (seen_to or than.action == "allow")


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
        ("threat", 0.35, 0, "review"),
        ("threat", 0.9, 0, "remove"),
        ("self_harm", 0.35, 4, "support"),
        ("self_harm", 0.99, 4, "support"),
    ],
)
def test_the_action_for_a_risk(category, risk, strikes, action):
    assert plan(assessed(category, risk), DEFAULTS, History(strikes)).action == action


@given(other_harms, risks, strikes)
def test_nothing_is_removed_where_precision_was_not_measured(category, risk, strikes):
    assert plan(assessed(category, risk, remove_from=None), DEFAULTS, History(strikes)).action != "remove"


@given(harms, st.floats(0, 0.6), strikes)
def test_no_record_lets_the_agent_hide_a_post_that_is_not_likely_harmful(category, risk, strikes):
    assert not hiding(plan(assessed(category, risk), DEFAULTS, History(strikes)))


@given(harms, risks, settings, st.builds(listed, fixed_actions) | st.builds(ruled, fixed_actions, risks))
def test_a_list_or_own_rule_never_softens(category, risk, settings, own):
    without, with_own = (plan(assessed(category, risk, **fields), settings) for fields in ({}, own))
    assert is_no_milder(with_own, without)
    assert (with_own.ask_human, with_own.urgent) >= (without.ask_human, without.urgent)


@given(st.sampled_from([Category.HARASSMENT, Category.SPAM]), risks, human_actions, strikes)
def test_a_copy_gets_the_humans_action(category, risk, action, strikes):
    assert plan(assessed(category, risk, **copy_of(action)), DEFAULTS, History(strikes)).action == action


@given(st.floats(0.3, 1), st.builds(copy_of, human_actions) | st.builds(listed, fixed_actions), strikes, st.booleans())
def test_nothing_touches_help_for_someone_at_risk(risk, fields, strikes, trusted):
    planned = plan(assessed("self_harm", risk, **fields), DEFAULTS, History(strikes, trusted))
    assert (planned.action, planned.urgent) == ("support", True)


@given(other_harms, st.floats(0.61, 1), st.floats(0.3, 1))
def test_a_cry_for_help_does_not_keep_abuse_visible(category, risk, cry):
    planned = plan(assessed(category, risk, also={Category.SELF_HARM: cry}), DEFAULTS)
    assert planned.action == "support"
    assert not is_visible(planned.action, DEFAULTS, hold=planned.hold)


@given(st.floats(0.3, 1), settings, st.just({}) | st.builds(listed, fixed_actions) | st.just(ruled(None, 1, "protect")))
def test_a_threat_sure_or_doubtful_is_urgent_and_never_a_mere_notice(risk, settings, fields):
    planned = plan(assessed("threat", risk, **fields), settings)
    assert planned.urgent
    assert planned.action in ("review", "fold", "remove")


@given(human_actions, st.sampled_from(["restrict", "protect"]), st.booleans())
def test_a_rule_that_is_newer_than_a_precedent_gets_a_hearing(action, stance, newer):
    fields = copy_of(action) | ruled("remove" if stance == "restrict" else None, stance=stance, newer=newer)
    contrary = (stance == "restrict") == (action in ("allow", "notice"))
    assert plan(assessed("spam", 0.1, **fields), DEFAULTS).action == ("review" if newer and contrary else action)


@given(other_harms, risks, risks, strikes, strikes, settings)
def test_more_strikes_or_more_risk_never_give_a_milder_outcome(category, risk, more_risk, strikes, more, settings):
    assume(risk <= more_risk)
    milder = plan(assessed(category, risk), settings, History(strikes))
    assert is_no_milder(plan(assessed(category, more_risk), settings, History(strikes + more)), milder)


@given(harms, risks, st.just({}) | st.builds(listed, fixed_actions) | st.builds(copy_of, human_actions))
def test_a_trusted_author_gets_at_most_review(category, risk, fields):
    assert not hiding(plan(assessed(category, risk, **fields), DEFAULTS, History(trusted=True)))


@pytest.mark.parametrize("action", ["allow", *FIXED_ACTIONS])
def test_a_category_gets_the_action_that_the_community_chose(action):
    assert plan(assessed("spam", 0.99), CommunitySettings(categories={"spam": action})).action == action


def test_allowing_one_category_does_not_let_another_through():
    adults = CommunitySettings(categories={"sexual": "allow"})
    assert plan(assessed("sexual", 0.99, also={Category.HARASSMENT: 0.9}), adults).action == "remove"
