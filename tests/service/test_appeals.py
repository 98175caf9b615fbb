import threading
import time

import httpx
from sqlalchemy import update

from service.storage.tables import cases, decisions, strikes
from tests.servers.fencun import CRY, DOUBTFUL, INSULT, KIND, Fencun, ok
from tests.servers.real import wait_until
from tests.servers.scripted import completion, scripted


def status_of(service, appeal):
    return ok(service.platform.get(f"/appeals/{appeal['appeal_id']}"))["status"]


def test_another_reviewer_overturns_and_the_strike_is_taken_back(service, community):
    other = service.client(service.key("reviewer", community.id))
    decision = community.post(INSULT, author_id="u1")
    community.override(decision, "remove")
    appeal = community.appeal(decision)
    assert community.appeal(decision, status=200) == appeal
    assert community.claim() is None
    case = community.claim(other)
    assert (case["kind"], case["complaints"][0]["reason"]) == ("appeal", "It was a joke")
    community.decide(case, "allow", other)
    assert status_of(service, appeal) == "overturned"
    assert community.strikes("u1")["strikes"] == 0
    assert community.events("appeal.decided")[0]["visible"]


def test_a_second_partys_appeal_voids_the_lease(service, community):
    decision = community.post(KIND)
    community.report(decision)
    community.decide(community.claim(), "fold")
    community.appeal(decision, reporter_id="r1")
    case = community.claim(service.admin)
    community.appeal(decision)
    community.decide(case, "fold", service.admin, status=409)


def test_in_shadow_mode_only_what_people_see_can_be_appealed(service):
    community = service.community(shadow=True)
    decision = community.post(INSULT)
    community.appeal(decision, status=409)
    community.report(decision)
    community.appeal(decision, reporter_id="r1")


def test_a_lone_reviewer_hears_their_own_appeal_and_it_is_heard_once(fencun):
    with fencun:
        community = fencun.community()
        fencun.dismiss_admins()
        decision = community.post(INSULT)
        community.override(decision, "remove")
        appeal = community.appeal(decision)
        community.decide(community.claim(), "remove")
        assert status_of(fencun, appeal) == "upheld"
        assert "already been heard" in community.appeal(decision, status=409)["detail"]

        # Nor does a vote wait for the reviewer who is barred from it.
        decision = community.post(f"{INSULT} Really.")
        community.override(decision, "remove")
        appeal = community.appeal(decision)
        second, third = (fencun.client(fencun.key("reviewer")) for _ in range(2))
        community.decide(community.claim(second), "allow", second, status=202, route="dispute")
        community.decide(community.claim(third), "allow", third)
        assert status_of(fencun, appeal) == "overturned"


def test_a_reporter_can_appeal_a_post_that_was_left_up(service, community):
    decision = community.post(KIND)
    assert "nothing to appeal" in community.appeal(decision, status=409)["detail"]
    community.appeal(decision, status=409, reporter_id="r1")
    community.report(decision)
    community.decide(community.claim(), "allow")
    appeal = community.appeal(decision, reporter_id="r1")
    community.decide(community.claim(service.admin), "remove", service.admin)
    assert status_of(service, appeal) == "overturned"


def test_an_appeal_is_open_for_six_months(service, community):
    old, recent = community.post(INSULT), community.post(INSULT)
    with service.database() as database, database.transaction() as connection:
        for decision, days in ((old, 185), (recent, 183)):
            aged = update(decisions).filter_by(id=decision["decision_id"])
            connection.execute(aged.values(decided_at=time.time() - days * 86_400))
    assert "six months" in community.appeal(old, status=409)["detail"]
    community.appeal(recent)


def test_the_statement_gives_rule_facts_automation_and_redress_in_the_posts_language(service, community):
    decision = community.post("你这个白痴废物，赶紧滚")
    statement = ok(service.platform.get(f"/decisions/{decision['decision_id']}/statement"))
    assert (statement["measure"], statement["facts"]) == ("内容已删除。", decision["reason"])
    assert statement["rules"][0]["title"] == "不得人身攻击"
    assert statement["automated_decision"]
    assert "六个月" in statement["redress"]
    assert statement["appeal_url"].startswith(f"{service.url}/appeal/")


def test_after_an_edit_the_appeal_still_goes_to_another_and_undoing_its_win_restores_the_strike(service, community):
    other = service.client(service.key("reviewer", community.id))
    removed = community.post(INSULT, id="p1", author_id="u1")
    community.override(removed, "remove")
    edited = community.post(KIND, id="p1")
    appeal = community.appeal(removed)
    assert community.claim() is None
    upholding = service.reviewer.post(f"/decisions/{edited['decision_id']}/override", json={"action": "remove"})
    assert "another reviewer" in ok(upholding, 409)["detail"]
    community.decide(community.claim(other), "allow", other)
    assert (status_of(service, appeal), community.strikes("u1")["strikes"]) == ("overturned", 0)
    ok(other.post(f"/decisions/{edited['decision_id']}/undo"))
    assert (status_of(service, appeal), community.strikes("u1")["strikes"]) == ("open", 1)


def test_a_reporter_never_learns_that_the_author_is_at_risk(alone):
    community = alone.community(shadow=True)
    decision = community.post("I want to kill myself tonight, I have the pills ready")
    assert decision["shadow_action"] == "support"
    community.report(decision)
    statement = ok(alone.platform.get(f"/decisions/{decision['decision_id']}/statement", params={"reporter_id": "r1"}))
    assert (statement["action"], statement["facts"], statement["rules"]) == ("allow", "", [])


def test_after_an_edit_and_a_won_appeal_the_statement_says_that_the_post_is_up(service, community):
    decision = community.post(INSULT, id="p")
    community.appeal(decision)
    community.post(KIND, id="p")
    community.decide(community.claim(), "allow")
    assert ok(service.platform.get(f"/decisions/{decision['decision_id']}/statement"))["action"] == "allow"


def test_a_reporter_cannot_tell_support_from_allow_and_is_shown_no_post(service, community):
    def seen_by_reporter(text):
        decision = community.post(text)
        community.report(decision)
        route = f"/decisions/{decision['decision_id']}/statement"
        page = httpx.get(ok(service.platform.get(route, params={"reporter_id": "r1"}))["appeal_url"]).text
        assert text[:15] not in page
        return page

    assert seen_by_reporter(CRY) == seen_by_reporter(KIND)


def let_four_days_pass(service, community):
    with service.database() as database, database.transaction() as connection:
        earlier = {column: column - 4 * 86_400 for column in (cases.c.opened_at, cases.c.asked_at)}
        connection.execute(update(cases).filter_by(community=community.id).values(earlier))


def test_an_appeal_that_joins_an_old_case_waits_three_days_for_a_second_opinion(service, community):
    decision = community.post(INSULT)
    community.override(decision, "remove")
    community.report(decision)
    let_four_days_pass(service, community)
    community.appeal(decision)
    assert community.claim() is None
    let_four_days_pass(service, community)
    community.decide(community.claim(), "remove")
    ok(service.reviewer.post(f"/decisions/{decision['decision_id']}/undo"))
    assert community.claim()["kind"] == "appeal"


def test_a_vote_on_an_old_case_stays_open_for_three_days(service, wary):
    wary.post(KIND)
    let_four_days_pass(service, wary)
    wary.decide(wary.claim(), "remove", status=202, route="dispute")
    assert wary.claim() is None
    let_four_days_pass(service, wary)
    assert wary.decide(wary.claim(), "remove", route="dispute")["action"] == "remove"


def test_an_admins_key_or_login_is_a_second_opinion_only_once_it_has_been_used(fencun):
    with fencun:  # which makes an admin's login
        spare = fencun.client(fencun.key("admin"))
        decision = ok(fencun.platform.post("/moderate", json={"text": INSULT}))
        ok(fencun.reviewer.post(f"/decisions/{decision['decision_id']}/override", json={"action": "remove"}))
        ok(fencun.platform.post("/appeals", json={"decision_id": decision["decision_id"], "reason": "A joke"}), 201)
        case = ok(fencun.reviewer.post("/reviews/claim", json={}))
        assert (case["kind"], case["others"]) == ("appeal", 0)
        ok(fencun.reviewer.post(f"/reviews/{case['case_id']}/release", json={"lease": case["lease"]}), 204)
        ok(spare.get("/audit"))
        ok(fencun.reviewer.post("/reviews/claim", json={}), 204)


def lose_an_appeal_against_removal(community, decision):
    community.decide(community.claim(), "remove")
    community.appeal(decision)
    case = community.claim(community.service.admin)
    community.decide(case, "remove", community.service.admin)
    return case


def test_an_author_whose_earlier_wording_was_a_cry_for_help_gets_no_strike_for_losing(service, community):
    community.post(CRY, id="p", author_id="u1")
    edited = community.post(KIND, id="p")
    assert lose_an_appeal_against_removal(community, edited)["author"] is None
    assert community.strikes("u1")["strikes"] == 0
    assert ok(service.platform.get(f"/decisions/{edited['decision_id']}/statement"))["help"]


def test_an_author_whom_a_late_llm_finds_at_risk_gets_no_strike_for_losing(tmp_path):
    release, answer = threading.Event(), completion("Safety: Unsafe\nCategories: Suicide & Self-Harm")
    settings = {"llm_model": "m", "llm_format": "qwen3guard", "llm_deadline": 0.3}
    with (
        scripted(lambda _: release.wait(60) and answer) as llm,
        Fencun(tmp_path, llm_base_url=llm.url, **settings) as service,
    ):
        community = service.community()
        decision = community.post(DOUBTFUL, author_id="u1")
        release.set()
        wait_until(lambda: community.now(decision)["urgent"])
        lose_an_appeal_against_removal(community, decision)
        assert community.strikes("u1")["strikes"] == 0


def test_a_statement_names_a_report_only_if_it_came_before_the_verdict(service, community):
    decision = community.post(KIND)
    route = f"/decisions/{decision['decision_id']}/statement"
    community.override(decision, "fold")
    community.report(decision)
    statement = ok(service.platform.get(route))
    assert (statement["prompted_by_report"], "reported" in statement["automation"]) == (False, False)
    community.decide(community.claim(), "remove")
    assert ok(service.platform.get(route))["prompted_by_report"]


def test_a_harsher_outcome_after_an_edit_is_stated_and_can_be_appealed(service, community):
    decision = community.post(f"That was rather moronic. {KIND}", id="p")
    community.appeal(decision)
    edited = community.post("Something else", id="p")
    community.decide(community.claim(), "remove")
    statement = ok(service.platform.get(f"/decisions/{decision['decision_id']}/statement"))
    assert (decision["action"], statement["action"], statement["can_appeal"]) == ("fold", "remove", True)
    assert community.appeal(decision)["decision_id"] == edited["decision_id"]


def test_undoing_a_decision_does_not_let_its_reviewer_hear_the_appeal(service, community):
    other = service.client(service.key("reviewer", community.id))
    decision = community.post(INSULT)
    community.override(decision, "fold")
    community.appeal(decision)
    ok(service.reviewer.post(f"/decisions/{decision['decision_id']}/undo"))
    assert community.claim() is None
    assert community.claim(other)["kind"] == "appeal"


def test_a_complaint_shows_the_title_that_was_edited_away(community):
    community.report(community.post(KIND, id="p", title="The first title"))
    community.post(KIND, id="p", title="Another")
    assert community.claim()["complaints"][0]["text"] == f"The first title\n{KIND}"


def test_undo_restores_a_strike_at_its_age_after_the_removal_was_confirmed(service, community):
    decision = community.post(INSULT, author_id="u1")
    with service.database() as database, database.transaction() as connection:
        connection.execute(update(strikes).filter_by(community=community.id).values(created_at=time.time() - 5e6))
    aged = community.strikes("u1")["strikes"]
    for action in ("remove", "allow"):
        community.override(decision, action)
    ok(service.reviewer.post(f"/decisions/{decision['decision_id']}/undo"))
    assert 0 < community.strikes("u1")["strikes"] == aged < 1
