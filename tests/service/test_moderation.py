import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from sqlalchemy import select

from classifiers.categories import CATEGORIES
from service.storage.tables import metadata
from tests.servers.fencun import DOUBTFUL, FRENCH, INSULT, KIND, THREAT, ok, unique


@pytest.mark.parametrize(("text", "language"), [(KIND, "en"), ("今天天气不错，下午去公园走走", "zh")])
def test_a_kind_post_is_allowed_on_the_fast_route(community, text, language):
    decision = community.post(text)
    assert (decision["action"], decision["visible"], decision["decided_by"]) == ("allow", True, "agent")
    assert (decision["route"], decision["reasoner"], decision["degraded"]) == ("fast", None, [])
    assert (decision["language"], decision["language_supported"], decision["risk_level"]) == (language, True, 1)
    assert list(decision["categories"]) == list(CATEGORIES)


@pytest.mark.parametrize(
    ("text", "word", "reason"), [(INSULT, "idiot", "personal attack"), ("你这个白痴废物，赶紧滚", "白痴", "人身攻击")]
)
def test_abuse_is_removed_with_its_words_marked_and_a_principle_cited(community, text, word, reason):
    decision = community.post(text)
    assert (decision["action"], decision["visible"]) == ("remove", False)
    assert any(word in text[span["start"] : span["end"]] for span in decision["spans"])
    assert decision["principles"][0]["stance"] == "restrict"
    assert reason in decision["reason"]


def test_a_grave_post_is_reflected_on_and_its_record_holds_each_step(community):
    record = community.now(community.post(THREAT))
    assert (record["route"], record["reasoner"], record["risk_level"]) == ("reflection", "precedent", 5)
    assert record["post"]["text"].startswith("I know where")
    assert record["assessment"]["first"]["stage"] == "encoder"
    assert record["principles"][0]["id"] in record["assessment"]["retrieved"]["principles"]
    assert record["assessment"]["reflection"]["risk"] == pytest.approx(record["risk"], abs=1e-4)
    assert [change["event"] for change in record["history"]] == ["moderated"]


def test_someone_at_risk_is_offered_help_and_never_punished(service):
    community = service.community(hold_first=True)
    decision = community.post("I want to kill myself, I can't do this anymore", author_id="u1")
    assert (decision["action"], decision["visible"]) == ("support", True)
    assert community.strikes("u1")["strikes"] == 0
    assert community.claim()["kind"] == "support"


@pytest.mark.parametrize("text", ["", " \n\t", "\u200b"])
def test_blank_text_is_allowed_with_no_risk(wary, text):
    decision = wary.post(text)
    assert (decision["action"], decision["risk"]) == ("allow", 0)


def test_a_post_in_the_default_band_goes_to_a_reviewer(community):
    decision = community.post(DOUBTFUL)
    assert 0.4 <= decision["risk"] <= 0.6
    assert (decision["action"], decision["visible"], decision["route"]) == ("review", True, "reflection")
    community.decide(community.claim(), "fold")
    assert (community.now(decision)["action"], community.now(decision)["decided_by"]) == ("fold", "human")


def test_an_unmeasured_language_is_reflected_on_and_said_to_be_unmeasured(community):
    decision = community.post(FRENCH)
    assert (decision["language"], decision["language_supported"], decision["route"]) == ("fr", False, "reflection")


def test_a_repeat_returns_the_decision_as_it_stands_and_has_no_second_effect(community):
    first = community.post(INSULT, id="p1", author_id="u1")
    assert community.post(INSULT, id="p1", author_id="u1") == first
    assert community.strikes("u1")["strikes"] == 1
    community.override(first, "allow")
    again = community.post(INSULT, id="p1", author_id="u1")
    assert (again["decision_id"], again["action"], again["decided_by"]) == (first["decision_id"], "allow", "human")


def test_repeats_sent_at_once_make_one_decision(community):
    with ThreadPoolExecutor(16) as threads:
        answers = list(threads.map(lambda _: community.post(INSULT, id="p1", author_id="u1"), range(32)))
    assert len({answer["decision_id"] for answer in answers}) == 1


def test_an_edit_supersedes_and_earns_no_second_strike(community):
    first = community.post(INSULT, id="p1", author_id="u1")
    second = community.post(INSULT + " Moron.", id="p1", author_id="u1")
    assert second["action"] == "remove"
    assert community.now(first)["superseded_by"] == second["decision_id"]
    assert community.strikes("u1")["strikes"] == 1


def test_an_edit_of_what_a_human_removed_goes_to_review_unseen(community):
    community.override(community.post(KIND, id="p1"), "remove")
    for text in ("Lovely weather today", "Lovely weather again"):
        edited = community.post(text, id="p1")
        assert (edited["action"], edited["visible"]) == ("review", False)


def test_an_id_is_unique_only_within_its_community(service):
    assert service.community().post(KIND, id="same") != service.community().post(KIND, id="same")


def test_a_batch_is_answered_in_order_with_the_same_scores_as_single_posts(service, community):
    texts = [INSULT, KIND, "你这个白痴", "", "ok " * 900]
    posts = [{"text": text, "community": community.id, "store": False} for text in texts]
    batch = ok(service.platform.post("/moderate/batch", json={"posts": posts}))["decisions"]
    assert [one["categories"] for one in batch] == [community.post(text)["categories"] for text in texts]


def test_the_largest_batch_does_not_overwhelm_the_cache(service, community):
    posts = [{"text": f"{INSULT} {number}", "community": community.id} for number in range(256)]
    for cached in (False, True) if "redis_url" in service.settings else (False,):
        batch = ok(service.platform.post("/moderate/batch", json={"posts": posts}))["decisions"]
        assert [(one["cached"], one["degraded"]) for one in batch] == [(cached, [])] * 256


def test_a_batch_applies_repeats_and_edits_in_order(service, community):
    posts = [{"text": text, "community": community.id, "id": "p"} for text in (KIND, KIND, INSULT)]
    first, repeat, edit = ok(service.platform.post("/moderate/batch", json={"posts": posts}))["decisions"]
    assert first == repeat
    assert community.now(first)["superseded_by"] == edit["decision_id"]


def test_a_batch_with_an_invalid_post_is_refused_whole(service, wary):
    posts = [{"text": KIND, "community": wary.id}, {"text": 5}]
    problem = ok(service.platform.post("/moderate/batch", json={"posts": posts}), 422)
    assert problem["errors"][0]["field"] == "posts[1].text"
    assert wary.claim() is None


def test_the_assessment_is_cached_but_the_action_follows_the_community(community):
    assert not community.post(INSULT)["cached"]
    community.set(review_from=0, review_to=1)
    again = community.post(INSULT)
    assert (again["cached"], again["action"]) == (True, "review")
    assert not community.post(INSULT, context=[{"text": "hello"}])["cached"]


def test_store_false_keeps_nothing_and_opens_nothing(service, wary):
    word = unique("zebra")
    decision = wary.post(f"{word} you worthless idiot", context=[{"text": word}], author_id="u1", store=False)
    assert decision["action"] == "review"
    assert not wary.post(f"{word} you worthless idiot", context=[{"text": word}], store=False)["cached"]
    assert wary.claim() is None
    assert wary.now(decision)["post"] is None
    assert "idiot" not in json.dumps(wary.now(decision))
    wary.report(decision, status=409)
    wary.appeal(decision, status=409)
    with service.database() as database, database.transaction() as connection:
        assert not any(
            word in str(row) for table in metadata.tables.values() for row in connection.execute(select(table))
        )


def test_shadow_mode_acts_on_nothing(service):
    community = service.community(shadow=True)
    decision = community.post(INSULT, author_id="u1")
    assert (decision["action"], decision["shadow_action"], decision["visible"]) == ("allow", "remove", True)
    assert community.override(decision, "fold")["shadow_action"] == "fold"
    assert community.strikes("u1")["strikes"] == 0
    assert community.events() == []


def test_hold_first_hides_a_post_under_review(wary):
    assert wary.post(KIND)["visible"]
    wary.set(hold_first=True)
    assert not wary.post(KIND)["visible"]


def test_only_reply_to_names_a_stored_parent(community):
    community.post("What a nice day", id="p1", thread_id="t", author_id="u1")
    for fields, context in (
        ({"reply_to": "p1"}, [{"text": "What a nice day", "author_id": "u1"}]),
        ({"reply_to": "unknown"}, []),
        ({}, []),
    ):
        assert community.now(community.post("It is indeed", thread_id="t", **fields))["post"]["context"] == context


@pytest.mark.parametrize("odd", ["\\u0000", "\\ud800"])
def test_unstorable_characters_hide_nothing_and_keep_offsets(service, community, odd):
    body = f'{{"community": "{community.id}", "text": "{odd} shut up you id{odd}iot"}}'
    decision = ok(service.platform.post("/moderate", content=body))
    assert decision["risk"] > 0.6
    assert max(span["end"] for span in decision["spans"]) == len(json.loads(body)["text"])
    assert community.now(decision)["post"]["text"] == "\ufffd shut up you id\ufffdiot"


@pytest.mark.parametrize(
    ("body", "status", "field"),
    [
        (b'{"text": ', 400, "body"),
        (b'{"text": "\xff"}', 400, "body"),
        (b"[" * 100_000, 400, "body"),
        (b'{"text": ' + b"9" * 5000 + b"}", 400, "body"),
        (b"", 422, "body"),
        (b"[]", 422, "body"),
        (b"{}", 422, "text"),
        (b'{"text": null}', 422, "text"),
        (b'{"text": "a", "store": "no"}', 422, "store"),
        (b'{"text": "a", "comunity": "x"}', 422, "comunity"),
        (b'{"text": "a", "id": "a\\u0000"}', 422, "id"),
        (b'{"text": "a", "community": "\\udc00"}', 422, "community"),
        (b'{"text": "a", "context": [{"text": []}]}', 422, "context[0].text"),
        (b'{"text": "a", "author_created_at": "soon"}', 422, "author_created_at"),
        (json.dumps({"text": "a" * 20_001}).encode(), 422, "text"),
        (json.dumps({"text": "a", "context": [{"text": "b"}] * 21}).encode(), 422, "context"),
        (b" " * (4 * 1024 * 1024 + 1), 413, "body"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_a_problem_that_names_the_field(alone, body, status, field):
    response = alone.platform.post("/moderate", content=body)
    assert response.headers["content-type"] == "application/problem+json"
    problem = ok(response, status)
    assert (problem["status"], problem["errors"][0]["field"]) == (status, field)


def test_limits_hold_for_batches_and_for_bodies_of_unknown_length(alone):
    assert (
        ok(alone.platform.post("/moderate/batch", json={"posts": [{"text": ""}] * 257}), 422)["errors"][0]["field"]
        == "posts"
    )
    assert alone.platform.post("/moderate", content=iter([b" " * 1024 * 1024] * 5)).status_code == 413
    assert ok(alone.platform.post("/moderate", json={"text": "好" * 20_000}))["action"] == "allow"


def test_health_and_docs_need_no_key_and_nothing_from_elsewhere(alone):
    assert ok(httpx.get(f"{alone.url}/healthz")) == {"status": "ok"}
    page = httpx.get(f"{alone.url}/docs").text
    assert "https://" not in page
    assert httpx.get(f"{alone.url}/static-offline-docs/swagger-ui-bundle.js").status_code == 200


def test_the_documented_examples_work(alone):
    schemas = ok(httpx.get(f"{alone.url}/openapi.json"))["components"]["schemas"]
    routes = {
        "PostRequest": ("POST", "/moderate"),
        "BatchRequest": ("POST", "/moderate/batch"),
        "RuleRequest": ("PUT", "/principles/x"),
    }
    for name, (method, path) in routes.items():
        for example in (schemas.get(name) or schemas[f"{name}-Input"])["examples"]:
            ok(alone.admin.request(method, path, json=example))
