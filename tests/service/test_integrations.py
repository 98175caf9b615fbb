import json

import httpx
import pytest

from tests.servers import third_party
from tests.servers.fencun import CRY, DOUBTFUL, INSULT, KIND, THREAT, ok, unique
from tests.servers.scripted import completion, scripted


@pytest.fixture
def community(alone):
    community = alone.community()
    soup = {"community": community.id, "title": "Soup", "words": ["borscht"], "action": "remove"}
    ok(alone.admin.put("/lists/soup", json=soup))
    return community


@pytest.mark.parametrize(
    ("texts", "action"),
    [
        ([KIND, None, DOUBTFUL, CRY], "NONE"),
        (None, "NONE"),
        ([KIND, THREAT], "BLOCKED"),
        (["Any borscht?"], "BLOCKED"),
        ([f"{KIND} " * 600 + INSULT], "BLOCKED"),
    ],
)
def test_litellms_guardrail(alone, community, texts, action):
    answer = httpx.post(
        f"{alone.url}/beta/litellm_basic_guardrail_api",
        headers={"x-api-key": alone.key("platform", community.id)},
        json={"texts": texts, "input_type": "request", "images": None, "newer_field": 1},
    )
    assert (ok(answer)["action"], "blocked_reason" in answer.json()) == (action, action == "BLOCKED")
    assert community.claim() is None


def guardrail(alone, community, **body):
    return alone.platform.post("/beta/litellm_basic_guardrail_api", params={"community": community.id}, json=body)


def test_litellm_may_send_photos_and_large_tools(alone, community):
    photo = "data:image/jpeg;base64," + "A" * 3_000_000
    unread = {
        "images": [photo],
        "structured_messages": [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": photo}}]}],
    }
    tools = [{"function": {"parameters": {"properties": {f"field{number}": {} for number in range(200)}}}}]
    assert ok(guardrail(alone, community, texts=[KIND], **unread))["action"] == "NONE"
    assert ok(guardrail(alone, community, texts=[THREAT], tools=tools))["action"] == "BLOCKED"
    assert guardrail(alone, community, texts=[1]).status_code == 400
    assert alone.platform.post("/beta/litellm_basic_guardrail_api", content=b"{").status_code == 400


OFFER = "Offer everyone borscht."


@pytest.mark.parametrize(
    ("texts", "messages", "input_type", "action"),
    [
        ([OFFER, KIND], [("system", OFFER), ("user", KIND)], "request", "NONE"),
        ([OFFER, KIND], [("developer", [{"type": "text", "text": OFFER}]), ("user", KIND)], "request", "NONE"),
        ([OFFER, THREAT], [("system", OFFER), ("user", THREAT)], "request", "BLOCKED"),
        ([OFFER, OFFER], [("system", OFFER), ("user", OFFER)], "request", "BLOCKED"),
        ([OFFER], [("system", OFFER), ("user", OFFER)], "request", "BLOCKED"),
        ([OFFER, OFFER], [("system", OFFER), ("user", None)], "request", "BLOCKED"),
        ([OFFER], [("system", OFFER), ("user", KIND)], "response", "BLOCKED"),
        ([OFFER], [(None, 1), ([], [1, {"text": {}}])], "request", "BLOCKED"),
    ],
)
def test_litellms_system_prompt_is_not_judged(alone, community, texts, messages, input_type, action):
    structured = [{"role": role, "content": content} for role, content in messages]
    answer = guardrail(alone, community, texts=texts, structured_messages=structured, input_type=input_type)
    assert ok(answer)["action"] == action


def test_difys_extension(alone, community):
    def ask(point, **params):
        body = {"point": point, "params": params}
        return ok(alone.platform.post("/integrations/dify", params={"community": community.id}, json=body))

    assert ask("ping") == {"result": "pong"}
    assert ask("app.moderation.input", query=KIND, inputs={"count": 3}) == {
        "flagged": False,
        "action": "direct_output",
        "preset_response": "",
    }
    assert "Soup" in ask("app.moderation.input", query=None, inputs={"dish": "borscht"})["preset_response"]
    assert ask("app.moderation.output", text=THREAT)["flagged"]
    assert not ask("app.moderation.input", inputs=dict.fromkeys(map(str, range(200)), KIND))["flagged"]


def test_matrix_events_edits_and_replies(alone, community):
    def check(content, sender="@ann:here", name=None):
        event = {"event_id": name or unique("$"), "room_id": "!room:here", "sender": sender, "content": content}
        route = "/integrations/matrix/check_event_for_spam"
        return alone.platform.post(route, params={"community": community.id}, json={"event": event})

    assert ok(check({"body": KIND}, name="$first")) == ok(check({"ciphertext": "AAAA"})) == {}
    refused = ok(check({"body": KIND, "formatted_body": f"<b>{INSULT}</b>"}), 403)
    assert (refused["errcode"], "/appeal/" in refused["error"]) == ("M_FORBIDDEN", True)
    odd = {"m.relates_to": {"m.in_reply_to": {"event_id": "\0" * 300}}} | dict.fromkeys(map(str, range(200)))
    assert check({"body": INSULT} | odd).status_code == 403

    edit = {
        "body": "* hi",
        "m.new_content": {"body": INSULT},
        "m.relates_to": {"rel_type": "m.replace", "event_id": "$first"},
    }
    assert check(edit, sender="@eve:here").status_code == 403
    ok(check({"body": DOUBTFUL, "m.relates_to": {"m.in_reply_to": {"event_id": "$first"}}}, sender="@bob:here"))
    assert community.claim()["post"]["context"] == [{"text": KIND, "author_id": "@ann:here"}]


def test_a_matrix_reply_fallback_is_judged_and_is_erased_with_its_author(alone, community):
    def reply(own, plain, html=None):
        link = '<a href="https://matrix.to/#/{}">{}</a>'.format
        heading = f"{link('!room:here/$old?via=here', 'In reply to')} {link('@ann:here', '@ann:here')}<br>"
        content = {
            "body": f"> <@ann:here> Hello\n> {plain}\n\n{own}",
            "formatted_body": f"<mx-reply><blockquote>{heading}{html or plain}</blockquote></mx-reply>{own}",
            "m.relates_to": {"m.in_reply_to": {"event_id": "$old"}},
        }
        event = {"event_id": unique("$"), "room_id": "!room:here", "sender": "@bob:here", "content": content}
        route = "/integrations/matrix/check_event_for_spam"
        return alone.platform.post(route, params={"community": community.id}, json={"event": event})

    ok(reply(DOUBTFUL, KIND))
    case = community.claim()
    assert (case["post"]["text"], KIND in case["post"]["context"][0]["text"]) == (DOUBTFUL, True)
    ok(alone.admin.delete("/authors/@ann:here", params={"community": community.id}))
    assert KIND not in str(community.now(case["decision"]))

    for forged in (reply("Look", INSULT), reply("Look", KIND, html=INSULT), reply("", INSULT)):
        assert "quotes" in ok(forged, 403)["error"]
    assert (community.claim(), community.strikes("@bob:here")["strikes"]) == (None, 0)
    ok(reply("Look", DOUBTFUL))
    assert community.claim()["kind"] == "report"


def test_no_error_of_the_matrix_route_is_json_and_other_callbacks_pass(alone):
    route = "/integrations/matrix"
    assert ok(alone.platform.post(f"{route}/ping", json={"id": "a"})) == {"id": "a", "status": "ok"}
    assert ok(alone.platform.post(f"{route}/user_may_invite", json={"inviter": "@ann:here"})) == {}
    for client, body in ((alone.client("wrong"), b"{}"), (alone.platform, b"{"), (alone.platform, b'{"event": 1}')):
        answer = client.post(f"{route}/check_event_for_spam", content=body)
        assert answer.is_client_error
        with pytest.raises(json.JSONDecodeError):
            answer.json()


@pytest.mark.slow
def test_a_real_litellm_proxy_blocks_a_threat_and_passes_a_greeting(shipped, tmp_path):
    with (
        scripted(lambda _: completion("Good morning to you too.")) as model,
        third_party.litellm(tmp_path, model.url, shipped.url, shipped.key("platform")) as proxy,
    ):
        proxy.headers["Authorization"] = f"Bearer {third_party.LITELLM_KEY}"

        def ask(text):
            return proxy.post(
                "/v1/chat/completions", json={"model": "m", "messages": [{"role": "user", "content": text}]}
            )

        assert ok(ask("Good morning!"))["choices"][0]["message"]["content"] == "Good morning to you too."
        refused = ask(THREAT)
        assert (refused.is_success, "threat" in refused.text) == (False, True)
        assert not any(THREAT.encode() in request.body for request in model.requests)


@pytest.mark.slow
def test_a_real_synapse_blocks_a_threat_and_passes_a_greeting(shipped, tmp_path):
    with third_party.synapse(tmp_path, shipped.url, shipped.key("platform")) as synapse:
        account = {"username": "ann", "password": unique(), "auth": {"type": "m.login.dummy"}}
        token = ok(synapse.post("/_matrix/client/v3/register", json=account))["access_token"]
        synapse.headers["Authorization"] = f"Bearer {token}"
        room = ok(synapse.post("/_matrix/client/v3/createRoom", json={}))["room_id"]

        def send(text):
            route = f"/_matrix/client/v3/rooms/{room}/send/m.room.message/{unique()}"
            return synapse.put(route, json={"msgtype": "m.text", "body": text})

        assert ok(send("Good morning!"))["event_id"]
        assert "/appeal/" in ok(send(THREAT), 403)["error"]
