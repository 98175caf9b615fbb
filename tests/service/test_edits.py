"""An edit must neither escape what was decided nor spoil what is learned."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

from tests.servers.fencun import INSULT, KIND, Fencun, ok
from tests.servers.real import wait_until
from tests.servers.scripted import scripted, verdict

THREAT = "I know where you live and I am going to kill you tonight."
AT_RISK = "I want to kill myself, I can't do this anymore"


def test_a_verdict_on_reported_words_teaches_nothing_about_their_replacement(community):
    community.report(community.post(INSULT, id="p"))
    community.post(KIND, id="p")
    community.decide(community.claim(), "remove")
    assert community.post(KIND)["action"] == "allow"


def test_allowing_an_edit_keeps_the_strike_and_precedent_of_what_it_replaced(community):
    spoiler = "The butler did it in the final episode"
    community.override(community.post(spoiler, id="p", author_id="u1"), "remove")
    community.post(KIND, id="p", author_id="u1")
    community.decide(community.claim(), "allow")
    assert community.strikes("u1")["strikes"] == 1
    assert community.post(spoiler)["action"] == "remove"


def test_a_cry_for_help_does_not_bring_a_removed_post_back_but_is_heard_first(community):
    community.override(community.post(INSULT, id="p"), "remove")
    edited = community.post(AT_RISK, id="p")
    assert (edited["action"], edited["visible"], community.claim()["kind"]) == ("support", False, "support")


def test_a_reviewer_still_sees_a_cry_for_help_that_was_edited_away(community):
    community.post(AT_RISK, id="p")
    community.post("never mind", id="p")
    assert [complaint["text"] for complaint in community.claim()["complaints"]] == [AT_RISK]


def test_editing_and_deleting_a_reported_threat_does_not_close_its_case(service, community):
    community.report(community.post(THREAT, id="p"))
    community.post(KIND, id="p")
    ok(service.platform.delete("/posts/p", params={"community": community.id}), 204)
    assert community.claim()["complaints"][0]["text"] == THREAT


def test_with_the_text_not_kept_the_agent_still_does_not_reverse_a_human(community):
    community.override(community.post(INSULT, id="p", store=False), "allow")
    assert community.post(INSULT, id="p", store=False)["action"] == "review"


def test_an_appeal_by_one_of_several_copies_suspends_their_precedent(wary):
    _, second = wary.post(KIND), wary.post(f"{KIND}!")
    wary.decide(wary.claim(), "remove")
    assert wary.post(KIND)["action"] == "remove"
    wary.appeal(second)
    assert wary.post(KIND)["action"] == "review"


def test_a_slow_first_wording_does_not_supersede_the_edit_that_overtook_it(tmp_path):
    release = Event()
    with (
        scripted(lambda request: release.wait(30) and verdict(request, True)) as llm,
        Fencun(tmp_path, llm_base_url=llm.url, llm_model="m", llm_deadline=30) as service,
        ThreadPoolExecutor() as threads,
    ):
        community = service.community()
        slow = threads.submit(community.post, THREAT, id="p")
        wait_until(lambda: llm.requests)
        edit = community.post(KIND, id="p")
        release.set()
        assert community.now(slow.result())["superseded_by"] == edit["decision_id"]
        assert community.post(KIND, id="p") == edit
        case = community.claim()
        assert (len(community.events("case.urgent")), case["kind"]) == (1, "threat")
        assert case["complaints"][0]["text"] == THREAT
