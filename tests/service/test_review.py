import time
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import update

from service.storage.tables import decisions, strikes
from tests.servers.fencun import INSULT, KIND, ok
from tests.servers.real import wait_until

THREAT = "I know where you live and I am going to kill you tonight."


def test_a_doubtful_post_is_claimed_and_decided_once(wary):
    decision = wary.post(INSULT, author_id="u1")
    case = wary.claim()
    assert (case["kind"], case["post"]["text"], case["decision"]["action"]) == ("uncertain", INSULT, "review")
    assert wary.claim() is None
    wary.decide(case, "remove", principles=["no-such"], status=422)
    wary.decide(case, "remove", note="for colleagues only")
    wary.decide(case, "allow", status=409)
    now = wary.now(decision)
    assert (now["action"], now["decided_by"], now["visible"]) == ("remove", "human", False)
    assert [change["event"] for change in now["history"]] == ["moderated", "decided"]
    assert now["principles"][0]["id"] == "no-personal-attacks"
    assert "colleagues" not in now["reason"]
    assert wary.strikes("u1")["strikes"] == 1


def test_people_at_risk_come_first_then_threats_then_appeals_then_age(wary):
    first, second, grave = wary.post("first of two"), wary.post("another, later"), wary.post(THREAT)
    appealed = wary.post("an appealed post")
    wary.appeal(appealed)
    at_risk = wary.post("I want to kill myself, I can't do this anymore")
    order = [wary.claim()["decision_id"] for _ in range(5)]
    assert order == [one["decision_id"] for one in (at_risk, grave, appealed, first, second)]


def test_claims_can_be_filtered(wary):
    wary.post(KIND)
    wary.report(wary.post("今天天气不错"))
    assert wary.claim(language="en", kind="report") is None
    assert wary.claim(language="zh")["kind"] == "report"


def test_a_lease_lapses_however_often_and_can_be_renewed_or_released(service, wary):
    wary.post(KIND)
    for _ in range(3):
        stale = wait_until(lambda: wary.claim(lease_seconds=0.05))
    case = wait_until(lambda: wary.claim(lease_seconds=2))
    wary.decide(stale, "allow", status=409)
    ok(service.reviewer.post(f"/reviews/{case['case_id']}/renew", json={"lease": case["lease"]}))
    time.sleep(2)
    assert wary.claim() is None
    ok(service.reviewer.post(f"/reviews/{case['case_id']}/release", json={"lease": case["lease"]}), 204)
    assert wary.claim()["case_id"] == case["case_id"]


def test_reporters_count_once_and_share_a_case(community):
    decision = community.post(KIND)
    assert community.report(decision) == community.report(decision, status=200) == community.report(decision, "r2")
    assert len(community.claim()["complaints"]) == 2
    assert community.claim() is None


def test_an_edit_voids_the_lease_and_reported_text_stays_on_the_case(community):
    community.report(community.post("meet me behind the gym", id="p"))
    case = community.claim()
    edited = community.post(KIND, id="p")
    community.decide(case, "remove", status=409)
    again = community.claim()
    assert (again["case_id"], again["decision_id"]) == (case["case_id"], edited["decision_id"])
    assert again["complaints"][0]["text"] == "meet me behind the gym"


def test_deleting_a_post_closes_an_ordinary_case_but_not_a_grave_one(service, wary):
    wary.post(KIND, id="a/1")
    grave = wary.post(THREAT, id="b")
    for post in ("a/1", "b", "b"):
        ok(service.platform.delete(f"/posts/{post}", params={"community": wary.id}), 204)
    assert wary.claim()["decision_id"] == grave["decision_id"]
    assert wary.claim() is None


def test_near_copies_share_one_case_and_one_decision(wary):
    copies = [wary.post(text) for text in ("join my server now 1", "JOIN my server NOW!!! 22")]
    other = wary.post("join my server now", context=[{"text": "where can we talk?"}])
    case = wary.claim()
    assert case["copies"] == 2
    wary.decide(case, "remove")
    assert [wary.now(one)["action"] for one in (*copies, other)] == ["remove", "remove", "review"]


def test_past_the_daily_budget_a_post_gets_the_fallback_but_an_appeal_is_still_heard(wary):
    wary.set(daily_reviews=1, fallback="fold")
    assert wary.post("the first")["action"] == "review"
    late = wary.post("and one more")
    assert (late["action"], late["decided_by"]) == ("fold", "agent")
    wary.appeal(late)
    assert wary.claim()["kind"] == "appeal"


def test_past_the_longest_wait_a_case_gets_the_fallback_and_teaches_nothing(wary):
    wary.set(longest_wait_hours=0.0001)
    at_risk = wary.post("I want to kill myself, I can't do this anymore")
    waiting = wary.post(KIND)
    wait_until(lambda: wary.now(waiting)["action"] == "notice")
    assert wary.events("decision.changed")[0]["cause"] == "fallback"
    assert wary.claim()["decision_id"] == at_risk["decision_id"]
    assert wary.post(KIND)["versions"] == waiting["versions"]


def test_an_audit_is_blind(service):
    community = service.community(audit_rate=1)
    assert community.post(INSULT, author_id="u1")["action"] == "remove"
    case = community.claim()
    assert (case["kind"], case["decision"], case["author"], case["post"]["text"]) == ("audit", None, None, INSULT)


def test_undo_restores_the_post_its_case_and_the_authors_record(service, wary):
    decision = wary.post(INSULT, author_id="u1")
    wary.report(decision)
    wary.decide(wary.claim(), "remove")
    route = f"/decisions/{decision['decision_id']}/undo"
    ok(service.client(service.key("reviewer", wary.id)).post(route), 403)
    assert ok(service.reviewer.post(route)) == decision
    ok(service.reviewer.post(route), 409)
    assert wary.strikes("u1")["strikes"] == 0
    assert len(wary.claim()["complaints"]) == 1


def test_a_disputed_case_is_put_to_a_vote_whose_outcome_is_a_precedent(service, wary):
    first, second, third = (service.client(service.key("reviewer", wary.id)) for _ in range(3))
    wary.post("Only a clown would ship this")
    wary.decide(wary.claim(first), "remove", first, 202, "dispute", note="aimed at the author")
    assert wary.claim(first) is None
    wary.decide(wary.claim(second), "allow", second, 202)
    assert wary.decide(wary.claim(third), "allow", third)["action"] == "allow"
    wary.set(review_from=0.4, review_to=0.6)
    assert wary.post("Only a clown would ship this")["precedents"][0]["action"] == "allow"


def test_strikes_recommend_a_sanction_and_fade(service, community):
    for number in range(4):
        community.post(INSULT, id=str(number), author_id="u1")
    assert community.strikes("u1") == {"strikes": 4, "recommended": "mute"}
    assert [event["recommended"] for event in community.events("author.sanction")] == ["warn", "mute"]
    with service.database() as database, database.transaction() as connection:
        connection.execute(
            update(strikes).filter_by(community=community.id).values(created_at=time.time() - 60 * 86_400)
        )
    assert community.strikes("u1") == {"strikes": 1, "recommended": None}


def test_a_raid_raises_an_alert_and_a_strict_mode_that_ends_by_itself(alone):
    community = alone.community(strict_minutes=0.05, review_from=0, review_to=1)
    assert community.post(KIND)["visible"]
    for _ in range(10):
        community.post(INSULT)
    assert not community.post(KIND)["visible"]
    assert [event["sign"] for event in community.events("community.raid")] == ["copies"]
    wait_until(lambda: community.post(KIND)["visible"])


def test_reviewers_draining_at_once_decide_each_case_exactly_once(service, wary):
    words = [f"{chr(97 + at % 20)}x{chr(97 + at // 20)}z word" for at in range(200)]
    posts = [{"text": text, "community": wary.id} for text in words]
    made = ok(service.platform.post("/moderate/batch", json={"posts": posts}))["decisions"]

    def drain(reviewer):
        decided = []
        while case := wary.claim(reviewer):
            decided += [wary.decide(case, "allow", reviewer, precedent=False)["decision_id"]] * case["copies"]
        return decided

    with ThreadPoolExecutor(20) as threads:
        drained = threads.map(drain, [service.client(service.key("reviewer", wary.id)) for _ in range(20)])
    assert sorted(one for decided in drained for one in decided) == sorted(one["decision_id"] for one in made)


def test_a_new_longest_wait_holds_for_the_cases_that_are_waiting(wary):
    decision = wary.post(KIND)
    wary.set(longest_wait_hours=1e-5)
    wait_until(lambda: wary.now(decision)["action"] == "notice")


def test_a_vote_is_not_its_last_voters_to_undo_or_to_be_named_for(service, wary):
    decision, voters = wary.post(KIND), [service.client(service.key("reviewer", wary.id)) for _ in range(2)]
    wary.decide(wary.claim(service.admin), "allow", service.admin, 202, "dispute")
    wary.decide(wary.claim(voters[0]), "allow", voters[0], 202)
    ok(voters[0].post(f"/decisions/{decision['decision_id']}/override", json={"action": "remove"}), 403)
    wary.decide(wary.claim(voters[1]), "remove", voters[1])
    record = wary.now(decision)
    assert (record["action"], record["history"][-1]["actor"]) == ("allow", "vote")
    route = f"/decisions/{decision['decision_id']}"
    ok(voters[1].post(f"{route}/undo"), 403)
    ok(voters[1].post(f"{route}/override", json={"action": "remove"}), 403)


def test_undo_restores_a_strike_at_its_old_age(service, community):
    decision = community.post(INSULT, author_id="u1")
    with service.database() as database, database.transaction() as connection:
        then = time.time() - 60 * 86_400
        connection.execute(update(decisions).filter_by(community=community.id).values(decided_at=then))
        connection.execute(update(strikes).filter_by(community=community.id).values(created_at=then))
    community.override(decision, "allow")
    ok(service.reviewer.post(f"/decisions/{decision['decision_id']}/undo"))
    assert community.strikes("u1")["strikes"] == 0.25
