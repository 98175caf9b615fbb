import time

import httpx
from sqlalchemy import update

from service.storage.tables import decisions
from tests.servers.fencun import CRY, INSULT, KIND, ok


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
