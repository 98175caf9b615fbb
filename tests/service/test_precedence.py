"""What stands when lists, rules, precedents, strikes and help meet. tests/agent/test_planner.py has the rules."""

import pytest

from tests.servers.fencun import CRY, DOUBTFUL, INSULT, KIND, THREAT, ok


def put(community, route, **body):
    return ok(community.service.admin.put(route, json={"community": community.id, **body}))


def test_a_notice_list_does_not_keep_a_threat_visible(community):
    put(community, "/lists/mild", title="Mild", words=["tonight"], action="notice")
    assert community.post(THREAT)["action"] == "remove"


def test_a_copy_of_a_folded_post_is_folded_and_earns_no_strike(community):
    community.override(community.post(INSULT), "fold")
    assert community.post(f"{INSULT}!", author_id="u1")["action"] == "fold"
    assert community.strikes("u1")["strikes"] == 0


@pytest.mark.parametrize("action", ["remove", "allow"])
def test_no_human_decision_on_a_cry_for_help_strikes_its_author_or_silences_the_next(community, action):
    community.override(community.post(CRY, author_id="u1"), action)
    again = community.post(CRY, author_id="u2")
    assert (again["action"], again["urgent"], bool(again["help"])) == ("support", True, True)
    assert community.claim()["kind"] == "support"
    assert community.strikes("u1")["strikes"] == community.strikes("u2")["strikes"] == 0


def test_abuse_beside_a_cry_for_help_is_hidden_and_help_is_offered(community):
    decision = community.post(f"{INSULT} {CRY}")
    assert (decision["action"], decision["visible"], bool(decision["help"])) == ("support", False, True)


@pytest.mark.parametrize("shadow", [False, True])
@pytest.mark.parametrize("text", [THREAT, "Slightly tempted to kill you"])
def test_a_threat_opens_an_urgent_case_at_the_front_and_is_told_of(service, text, shadow):
    community = service.community(shadow=shadow, daily_reviews=1)
    community.post(DOUBTFUL)
    decision = community.post(text)
    assert decision["urgent"]
    assert [event["decision_id"] for event in community.events("case.urgent")] == [decision["decision_id"]]
    assert community.claim()["kind"] == "threat"


def test_a_rule_gets_a_hearing_on_its_own_example_though_a_human_once_allowed_it(community):
    text = "The butler turns out to be the killer in the last episode"
    community.override(community.post(text), "allow")
    examples = {"violating": [text], "allowed": [KIND]}
    put(community, "/principles/spoilers", title="Spoilers", text="None.", stance="restrict", examples=examples)
    heard = community.post(text)
    assert heard["action"] == "review"
    community.override(heard, "allow")
    assert community.post(text)["action"] == "allow"


def test_edits_raise_no_raid(service):
    community = service.community(strict_minutes=10)
    for at in range(20):
        community.post(f"{INSULT} {'!' * at}", id="p1", author_id="u1", thread_id="t")
    assert community.events("community.raid") == []


def test_a_new_community_is_told_nothing_of_its_moderators(community):
    for text in (DOUBTFUL, THREAT, INSULT):
        assert "moderator" not in community.post(text)["reason"].replace("A moderator will", "")


def test_an_authors_own_messages_are_one_utterance(community):
    def completing(author):
        return community.post("you", author_id="u1", context=[{"text": "I will kill", "author_id": author}])["action"]

    assert (completing("u1"), completing("u2")) == ("remove", "allow")
    apology = community.post("Sorry about that", author_id="u1", context=[{"text": INSULT, "author_id": "u1"}])
    assert apology["action"] == "allow"


def test_a_setting_that_is_newer_than_a_precedent_gets_a_hearing(community):
    swearing = "What the fuck was that ending"
    community.override(community.post(swearing), "allow")
    community.set(categories={"profanity": "fold"})
    again = community.post(swearing)
    assert again["action"] == "review"
    community.override(again, "allow")
    assert community.post(swearing)["action"] == "allow"


def test_neither_a_list_nor_a_cry_for_help_shows_a_post_that_is_held_first(community):
    community.set(hold_first=True)
    put(community, "/lists/mild", words=["pineapple"], action="fold")
    put(community, "/lists/watched", words=["durian"], action="review")
    assert community.post("pineapple")["visible"]
    assert not any(community.post(text)["visible"] for text in ("durian", "durian pineapple", f"durian. {CRY}"))


def test_a_held_post_that_nobody_will_review_gets_a_final_action(service, community):
    held = community.post(f"{INSULT}. {CRY}", author_id="held")
    assert (held["action"], held["visible"]) == ("support", False)
    ok(service.admin.delete("/authors/held", params={"community": community.id}))
    assert community.now(held)["action"] == "remove"


def test_a_reply_is_read_with_its_parents_title(community):
    community.post("See above", title="Opening times", id="topic")
    reply = community.post(KIND, reply_to="topic")
    assert community.now(reply)["post"]["context"][0]["text"] == "Opening times\nSee above"
