import time
from concurrent.futures import ThreadPoolExecutor, wait
from urllib.parse import quote

from sqlalchemy import func, select, update

from service.storage.audit import audit
from service.storage.tables import audit_log, cases, decisions, metadata
from tests.servers.fencun import INSULT, KIND, ok, unique
from tests.servers.real import wait_until


def test_an_author_can_be_exported_and_then_erased_everywhere(service, community):
    word, author, where = unique("okapi"), unique("author"), {"community": community.id}
    text = f"The {word} escapes in the last chapter of the book"
    own = community.post(text, author_id=author, id="p")
    community.post("Really?", author_id="other", reply_to="p")
    community.override(own, "remove", note=f"about the {word}")
    community.post(INSULT, author_id=author)
    community.appeal(own)
    export = ok(service.admin.get(f"/authors/{author}/export", params=where))
    assert [len(export[part]) for part in ("decisions", "precedents", "strikes", "appeals")] == [2, 1, 2, 1]

    assert ok(service.admin.delete(f"/authors/{author}", params=where)) == {"decisions": 2}
    with service.database() as database, database.transaction() as connection:
        everything = str([connection.execute(select(table)).all() for table in metadata.tables.values()])
    assert word not in everything
    assert author not in everything
    again = community.post(text)
    assert (again["action"], again["cached"], again["precedents"]) == ("allow", False, [])
    assert community.claim(service.admin) is None


def test_retention_spares_precedents_open_cases_and_what_can_be_appealed(fencun):
    with fencun:
        community = fencun.community()
        ordinary, removed, taught, reported = (
            community.post(text) for text in (KIND, INSULT, "a precedent", "reported")
        )
        community.override(taught, "allow")
        community.report(reported)
    with fencun.database() as database, database.transaction() as connection:
        connection.execute(update(decisions).values(created_at=time.time() - 91 * 86_400))
    with fencun.start():
        wait_until(lambda: community.now(ordinary)["post"] is None)
        assert community.now(ordinary)["action"] == "allow"
        assert all(community.now(one)["post"] for one in (removed, taught, reported))


def test_the_transparency_report_and_the_audit_log_tell_what_happened(service, community):
    wrong, _, missed = community.post(INSULT), community.post(KIND), community.post("hello there")
    community.appeal(wrong)
    community.decide(community.claim(), "allow")
    community.override(missed, "remove")
    report = ok(service.admin.get("/transparency", params={"community": community.id}))
    assert (report["by_action"], report["by_decider"]) == ({"allow": 2, "remove": 1}, {"agent": 1, "human": 2})
    assert (report["automatic_restrictions_reversed"], report["automatic_passes_reversed"]) == (1, 1)
    assert report["appeals_by_status"] == {"overturned": 1}
    log, after = [], 0
    while page := ok(service.admin.get("/audit", params={"after": after, "limit": 1000})):
        log, after = log + page, page[-1]["seq"]
    told = [entry["event"] for entry in log if entry["community"] == community.id]
    assert told == ["community.changed", "appeal.filed", "decision.decided", "decision.overridden"]


def test_a_reader_of_the_audit_log_misses_no_entry_that_commits_late(scaled):
    with scaled.database() as database, ThreadPoolExecutor(1) as apart:
        with database.transaction() as slow:
            audit(slow, "test", "first", None)
            after = slow.scalar(select(func.max(audit_log.c.seq))) - 1
            with database.transaction() as quick:
                audit(quick, "test", "second", None)
            page = apart.submit(scaled.admin.get, "/audit", params={"after": after})
            wait([page], 0.5)
        assert [entry["event"] for entry in ok(page.result())] == ["first", "second"]


def test_erasing_one_author_spares_another_whose_id_differs_only_in_case(service, community):
    spoiler = "The butler did it in the final episode"
    community.override(community.post(spoiler, author_id="bob"), "remove")
    ok(service.admin.delete("/authors/Bob", params={"community": community.id}))
    assert community.post(spoiler)["action"] == "remove"


def test_ids_may_hold_slashes_and_an_edit_stays_its_authors(service):
    community, author = service.community(), "https://social.example/users/a"
    community.id += "/games"
    assert community.set(scene="gaming")["scene"] == "gaming"
    community.post(INSULT, id="p1", author_id=author)
    edited = community.post(KIND, id="p1")
    route, here = f"/authors/{quote(author, safe='')}", {"community": community.id}
    assert ok(service.platform.get(route, params=here))["strikes"] == 1
    assert len(ok(service.admin.get(f"{route}/export", params=here))["decisions"]) == 2
    assert ok(service.admin.delete(route, params=here)) == {"decisions": 2}
    assert community.now(edited)["post"] is None


def test_the_transparency_report_counts_an_edit_once_and_keeps_an_erased_authors_appeal(service, community):
    author = unique("author")
    community.post(KIND, id="p", author_id=author)
    community.appeal(community.post(INSULT, id="p"))
    ok(service.admin.delete(f"/authors/{author}"))
    report = ok(service.admin.get("/transparency", params={"community": community.id}))
    assert (report["decisions"], report["appeals_by_status"]) == (1, {"void": 1})
    ok(service.admin.get("/transparency", params={"since": "2026-02-01", "until": "2026-01-01"}), 422)


def test_an_export_leaves_out_context_that_only_begins_like_the_authors_post(service, community):
    author, opening = unique("author"), "Weekly thread, please use this template: "
    community.post(f"{opening}I am selling a bike", author_id=author)
    for words in ("I am selling", "my address is 4 Elm Road"):
        community.post(KIND, context=[{"text": opening + words}])
    assert ok(service.admin.get(f"/authors/{author}/export"))["quoted"] == [f"{opening}I am selling"]


def test_an_appeal_that_nobody_hears_is_announced_as_void_and_its_text_expires(fencun):
    with fencun:
        community = fencun.community()
        decision = community.post(KIND)
        community.override(decision, "remove")
        appeal = community.appeal(decision)
    with fencun.database() as database, database.transaction() as connection:
        then = time.time() - 185 * 86_400
        connection.execute(update(decisions).values(created_at=then, decided_at=then))
        connection.execute(update(cases).values(opened_at=then))
    with fencun.start():
        wait_until(lambda: community.now(decision)["post"] is None)
        (event,) = community.events("appeal.decided")
        assert (event["appeal_id"], event["status"]) == (appeal["appeal_id"], "void")


def test_no_wording_of_a_deleted_post_goes_into_a_data_set(alone):
    community = alone.community()
    for text in ("an okapi, first wording", "an okapi, second wording"):
        community.override(community.post(text, id="gone"), "allow")
    community.override(community.post(KIND, reply_to="gone"), "allow")
    ok(alone.platform.delete("/posts/gone", params={"community": community.id}), 204)
    alone.run("data", "export", "--community", community.id, "--out", community.id, "--test-share", 0)
    written = (alone.folder / community.id / "train.jsonl").read_text()
    assert (KIND in written, "okapi" in written) == (True, False)
