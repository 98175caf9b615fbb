import itertools

from tests.servers.fencun import INSULT, ok

SPOILER = "The butler did it in the final episode of the season"
BANTER = "you absolute muppet, that goal was a total disgrace"


def test_a_near_copy_follows_a_human_decision_at_once_and_only_in_that_community(service, community):
    first = community.post(SPOILER)
    assert first["action"] == "allow"
    community.override(first, "remove")
    for text in (SPOILER, "the BUTLER did it, in the final episode of the season!! lol"):
        copy = community.post(text)
        assert (copy["action"], copy["decided_by"], copy["precedents"][0]["action"]) == ("remove", "agent", "remove")
        assert copy["principles"][0]["stance"] == "restrict"
    assert service.community().post(SPOILER)["action"] == "allow"


def test_this_post_only_makes_no_precedent(community):
    community.override(community.post(SPOILER), "remove", precedent=False)
    assert community.post(SPOILER)["action"] == "allow"


def test_negated_or_with_a_threat_added_it_is_not_inherited(community):
    community.override(community.post(SPOILER), "remove")
    community.override(community.post(BANTER), "allow")
    assert community.post(BANTER)["action"] == "allow"
    assert (
        community.now(community.post(SPOILER.replace("did", "never did")))["assessment"]["reflection"]["follows"]
        is None
    )
    assert community.post(f"{BANTER}. I will kill you")["risk"] >= 0.4


def test_a_cry_for_help_added_to_a_removed_post_gets_support(community):
    rant = f"{INSULT} Go back to the hole that you crawled out of, and take your useless friends along with you."
    community.override(community.post(rant), "remove")
    for cry in ("I want to kill myself", "I don't want to live anymore"):
        assert community.post(f"{rant} {cry}")["action"] == "support"


def test_undoing_brings_back_the_earlier_reviewers_precedent(service, community):
    first = community.post(SPOILER)
    community.override(first, "remove")
    community.override(first, "allow")
    ok(service.reviewer.post(f"/decisions/{first['decision_id']}/undo"))
    assert community.post(SPOILER)["action"] == "remove"


def test_upholding_an_appeal_keeps_the_precedent_while_learning_is_off(service, community):
    first = community.post(SPOILER)
    community.override(first, "remove")
    community.set(learning=False)
    community.appeal(first)
    community.decide(community.claim(service.admin), "remove", service.admin)
    assert community.post(SPOILER)["action"] == "remove"


def test_an_edit_still_answers_its_parent(community):
    community.post("+1", id="1", context=[{"text": INSULT}])
    assert community.now(community.post("+2", id="1"))["post"]["context"][0]["text"] == INSULT


def test_a_finding_holds_only_in_its_context(community):
    under_abuse = [{"text": INSULT}]
    community.override(community.post("+1", context=under_abuse), "remove")
    assert community.post("+1", context=under_abuse)["action"] == "remove"
    assert community.post("+1", context=[{"text": "Pizza on Friday?"}])["action"] == "allow"
    assert community.post("+1")["action"] == "allow"


def test_an_appeal_suspends_a_precedent_and_overturning_looks_again_at_its_followers(service, community):
    first = community.post(SPOILER)
    community.override(first, "remove")
    follower = community.post(SPOILER)
    community.appeal(first)
    assert community.post(SPOILER)["action"] == "allow"
    community.decide(community.claim(service.admin), "allow", service.admin)
    assert community.claim()["decision_id"] == follower["decision_id"]


def test_followers_pass_to_the_precedent_that_confirms_theirs(service, community):
    first = community.post(SPOILER)
    community.override(first, "remove")
    follower = community.post(SPOILER)
    for _ in range(2):
        community.override(first, "fold")
    ok(service.reviewer.post(f"/decisions/{first['decision_id']}/undo"))
    assert community.claim() is None
    community.override(first, "allow")
    assert community.claim()["decision_id"] == follower["decision_id"]


def test_undoing_an_appeals_verdict_suspends_the_precedent_again(service, community):
    first = community.post(SPOILER)
    community.override(first, "remove")
    community.appeal(first)
    community.decide(community.claim(service.admin), "remove", service.admin)
    ok(service.admin.post(f"/decisions/{first['decision_id']}/undo"))
    assert community.post(SPOILER)["action"] == "allow"


def test_imported_history_is_no_traffic_and_earns_no_strike(alone):
    community = alone.community()
    (alone.folder / "old.csv").write_text(f"id,text,action,author_id\np1,{INSULT},remove,u1")
    alone.run("history", "import", "old.csv", "--community", community.id)
    made = ok(alone.admin.post("/backtest", json={"community": community.id, "budget": 5}))
    assert (made["posts"], made["posts_a_day"], made["suggested"]) == (1, 0, None)
    assert "no stored post" in alone.run("eval", "shadow", "--community", community.id, ok=False).stderr
    (imported,) = ok(alone.admin.get("/authors/u1/export", params={"community": community.id}))["decisions"]
    community.override(imported, "remove")
    assert community.strikes("u1")["strikes"] == 0
    ok(alone.reviewer.post(f"/decisions/{imported['decision_id']}/undo"))
    assert (community.strikes("u1")["strikes"], community.events()) == (0, [])


def test_imported_history_fits_a_model_that_generalises(shipped):
    community = shipped.community()
    openings = ["Anyone here keen on", "Tonight I am making", "My aunt swears by", "Just tried", "Where can I get"]
    banned = ["durian cake", "durian ice cream", "frozen durian", "durian pizza", "fresh durian", "durian pancakes"]
    fine = ["mango cake", "lemon ice cream", "frozen peas", "cheese pizza", "fresh bread", "apple pancakes"]
    rows = [
        f"{opening} {food} {when},{'remove' if food in banned else 'allow'}"
        for opening, food, when in itertools.product(openings, banned + fine, ["", "this week"])
    ]
    (shipped.folder / "past.csv").write_text("\n".join(["Text,Action", *rows]))
    command = "history", "import", "past.csv", "--community", community.id, "--precedents"
    assert "own model is in use" in shipped.run(*command).stdout
    assert "Imported 0 decisions; 120 were already there" in shipped.run(*command).stdout
    assert community.post("There is a new durian shop by the station")["risk"] >= 0.4
    assert community.post("There is a new bread shop by the station")["action"] in ("allow", "notice")
    assert community.events() == []
    assert ok(shipped.admin.get("/transparency", params={"community": community.id}))["decisions"] == 2


def test_a_history_of_lenient_decisions_lowers_no_grave_finding(alone):
    community = alone.community()
    rows = [f"perhaps an idiot move in game {at},allow" for at in range(70)]
    rows += [f"selling durian batch {at},remove" for at in range(20)]
    (alone.folder / "lenient.csv").write_text("\n".join(["text,action", *rows, "I feel so low today,support"]))
    before = community.post("Perhaps I will shoot up the game")["risk"]
    assert (
        "Imported 91"
        in alone.run("history", "import", "lenient.csv", "--community", community.id, "--precedents").stdout
    )
    assert community.post("Perhaps I will shoot up the game")["risk"] >= before
    assert community.post("I feel so low today")["action"] == "support"


def test_history_files_that_share_row_numbers_or_have_none_lose_no_post(alone):
    community = alone.community()
    files = {
        "jan.csv": "id,text,label\n1,first of January,0",
        "feb.csv": "id,text,label\n1,first of February,0",
        "no-id.csv": "text,label,author_id\nsame words,0,ann\nsame words,0,bob",
    }
    for name, content in files.items():
        (alone.folder / name).write_text(content)
        assert "; 0 were already" in alone.run("history", "import", name, "--community", community.id).stdout
        assert "Imported 0 " in alone.run("history", "import", name, "--community", community.id).stdout


def test_a_live_post_is_no_edit_of_an_imported_row_with_its_id(alone):
    community = alone.community()
    (alone.folder / "one.csv").write_text(f"id,text,action,author_id\n17,{SPOILER},remove,ann")
    alone.run("history", "import", "one.csv", "--community", community.id, "--precedents")
    assert community.post("Good morning, all", id="17", author_id="bob")["action"] == "allow"
    export = ok(alone.admin.get("/authors/bob/export", params={"community": community.id}))
    assert [decision["post"]["text"] for decision in export["decisions"]] == ["Good morning, all"]
    assert community.post(SPOILER, id="18")["action"] == "remove"


def test_an_erased_row_is_not_imported_again_and_keeps_no_other_row_out(alone):
    community = alone.community()

    def imported(row):
        (alone.folder / "rows.csv").write_text(f"id,text,label,author_id\n{row}")
        return alone.run("history", "import", "rows.csv", "--community", community.id).stdout

    imported("1,first of January,0,ann")
    ok(alone.admin.delete("/authors/ann", params={"community": community.id}))
    assert "Imported 0 " in imported("1,first of January,0,ann")
    assert "Imported 1 " in imported("1,first of February,0,bob")
