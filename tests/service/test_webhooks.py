import threading

import pytest
from standardwebhooks import Webhook

from tests.servers.fencun import KIND, ok
from tests.servers.real import wait_until
from tests.servers.scripted import scripted


@pytest.fixture
def receiver(service, community):
    with scripted() as server:
        server.hook = ok(service.admin.post("/webhooks", json={"url": server.url, "community": community.id}), 201)
        server.failures = lambda: ok(service.admin.get(f"/webhooks/{server.hook['id']}/failures"))
        yield server
        ok(service.admin.delete(f"/webhooks/{server.hook['id']}"), 204)


def test_a_change_arrives_signed_after_a_failed_try_and_the_feed_has_it_too(community, receiver):
    receiver.answer = lambda _: (500 if len(receiver.requests) == 1 else 200, {})
    community.override(community.post(KIND, id="帖-1"), "remove")
    wait_until(lambda: len(receiver.requests) == 2 and not receiver.failures())
    first, second = receiver.requests
    assert first.headers["webhook-id"] == second.headers["webhook-id"]
    event = Webhook(receiver.hook["secret"]).verify(second.body, second.headers)
    assert (event["type"], event["data"]["post_id"], event["data"]["visible"]) == ("decision.changed", "帖-1", False)
    assert community.events() == [event["data"]]


def test_a_receiver_that_is_gone_is_listed_and_replay_delivers(service, community, receiver):
    receiver.answer = lambda _: (410, {})
    community.override(community.post(KIND), "fold")
    (failure,) = wait_until(receiver.failures)
    assert (failure["error"], failure["next_attempt_at"]) == ("status 410", None)
    receiver.answer = lambda _: (200, {})
    assert ok(service.admin.post(f"/webhooks/{receiver.hook['id']}/replay")) == {"events": 1}
    wait_until(lambda: not receiver.failures())
    assert len(receiver.requests) == 2


def test_the_feed_pages_by_cursor(service, community):
    for action in ("remove", "fold", "allow"):
        community.override(community.post(f"{KIND} {action}"), action, precedent=False)
    client = service.client(service.key("platform", community.id))
    first = ok(client.get("/events", params={"limit": 2}))
    rest = ok(client.get("/events", params={"after": first["cursor"]}))
    assert [event["data"]["action"] for event in first["events"] + rest["events"]] == ["remove", "fold", "allow"]
    assert ok(client.get("/events", params={"after": rest["cursor"]})) == {"events": [], "cursor": rest["cursor"]}


def test_a_private_address_needs_a_setting(fencun):
    with fencun, scripted() as receiver:
        for url in (receiver.url, receiver.url.replace("127.0.0.1", "localhost")):
            assert (
                "FENCUN_ALLOW_PRIVATE_WEBHOOKS" in ok(fencun.admin.post("/webhooks", json={"url": url}), 422)["detail"]
            )
        assert "http or https" in ok(fencun.admin.post("/webhooks", json={"url": "not an address"}), 422)["detail"]


def test_a_receiver_that_hangs_delays_no_other(service, community, receiver):
    released = threading.Event()
    with scripted(lambda _: released.wait(60) and (200, {})) as slow:
        hook = ok(service.admin.post("/webhooks", json={"url": slow.url, "community": community.id}), 201)
        for count in (1, 2, 3):
            community.override(community.post(f"{KIND} {count}"), "fold", precedent=False)
            wait_until(lambda count=count: len(receiver.requests) == count)
        assert ok(service.admin.get(f"/webhooks/{hook['id']}/failures")) == []  # its first try is still open
        released.set()
        wait_until(lambda: len(slow.requests) == 3)
        ok(service.admin.delete(f"/webhooks/{hook['id']}"), 204)
