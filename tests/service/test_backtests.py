import json

from tests.servers.fencun import INSULT, KIND, Fencun, ok

SPOILER = "The butler did it in the finale, by the way."
LIST = {"id": "spoilers", "action": "fold", "words": ["butler"]}


def test_a_draft_shows_what_would_change_and_changes_nothing(service, community):
    community.post(KIND)
    community.post(KIND, store=False)
    spoiler = community.post(SPOILER)
    community.override(spoiler, "fold")
    events = community.events()

    made = ok(service.admin.post("/backtest", json={"community": community.id, "policy": {"lists": [LIST]}}))
    assert (made["posts"], made["changed"], made["decided_by_humans"]) == (2, 1, 1)
    change = made["changes"][0]
    assert (change["text"], change["before"], change["after"], change["human"]) == (SPOILER, "allow", "fold", "fold")
    # The verdict is a precedent by now, and must not answer for itself.
    assert (made["before"]["wrongly_shown"], made["after"]["agreed"]) == (1, 1)
    assert ok(service.admin.get("/policy/versions", params={"community": community.id})) == []
    assert community.events() == events
    assert community.post("My butler says hello.")["action"] == "allow"


def test_thresholds_are_replayed_and_suggested_for_a_budget(service, community):
    for text in (KIND, INSULT, "今天天气真好", "See you at the match."):
        community.post(text)
    draft = {"community": community.id, "settings": {"review_from": 0, "review_to": 1}, "budget": 1}
    made = ok(service.admin.post("/backtest", json=draft))
    assert (made["before"]["reviews_a_day"], made["after"]["reviews_a_day"]) == (0, 4)
    band = {name: made["suggested"][name] for name in ("review_from", "review_to")}
    assert band["review_from"] < 0.4
    lavish = ok(service.admin.post("/backtest", json=draft | {"budget": 1000}))["suggested"]
    assert (lavish["review_from"], lavish["review_to"]) == (0.2, 0.8)
    assert ok(service.admin.post("/backtest", json=draft | {"settings": band}))["after"]["reviews_a_day"] <= 1
    upside_down = service.admin.post("/backtest", json=draft | {"settings": {"review_from": 0.9}})
    assert "review_to" in ok(upside_down, 422)["detail"]


def test_shadow_mode_lists_disagreements_with_the_baseline(service):
    community = service.community(shadow=True)
    for text, baseline in ((KIND, "allow"), (INSULT, "allow"), (SPOILER, "remove"), (f"{INSULT}!", "remove")):
        assert community.post(text, baseline=baseline)["action"] == "allow"
    made = ok(service.admin.get("/shadow", params={"community": community.id}))
    assert {(one["text"], one["before"]) for one in made["changes"]} == {(INSULT, "allow"), (SPOILER, "remove")}


def test_the_commands_write_reports(tmp_path):
    assert "no stored posts" in Fencun(tmp_path).run("eval", "backtest", ok=False).stderr
    (tmp_path / "draft.yaml").write_text(json.dumps({"lists": [LIST]}))
    with Fencun(tmp_path) as service:
        service.community().post(SPOILER, baseline="remove")
    for command in (["backtest", "--policy", "draft.yaml", "--budget", 5], ["shadow"]):
        assert "Decided differently: 1." in service.run("eval", *command, "--out", "out").stdout
        assert SPOILER in (tmp_path / "out/report.html").read_text(encoding="utf-8")


def test_once_shadow_mode_is_off_a_verdict_on_an_earlier_post_takes_effect(service):
    community = service.community(shadow=True)
    decision = community.post(INSULT, author_id="u1")
    community.set(shadow=False)
    assert not community.override(decision, "remove")["visible"]
    assert community.strikes("u1")["strikes"] == 1
    assert ok(service.reviewer.post(f"/decisions/{decision['decision_id']}/undo"))["visible"]
    assert [event["action"] for event in community.events("decision.changed")] == ["remove", "allow"]
    assert community.strikes("u1")["strikes"] == 0
