import re

import httpx
import pytest

from tests.servers.fencun import ok, unique
from tests.servers.real import wait_until


def log_in(service, name, password, **params):
    client = httpx.Client(base_url=service.url)
    token = re.search(r'name="token" value="(\w+)"', client.get("/console/login").text)[1]
    return client, client.post(
        "/console/login", data={"token": token, "name": name, "password": password}, params=params
    )


def test_sessions_need_the_pages_token_and_respect_roles(alone):
    name = unique("mod")
    client, response = log_in(alone, name, alone.run("users", "create", name).stdout.strip())
    assert "HttpOnly" in response.headers["set-cookie"]
    page = client.get("/console")
    assert "default-src 'none'" in page.headers["content-security-policy"]
    proof = {"X-CSRF-Token": re.search(r'data-csrf="(\w+)"', page.text)[1]}
    for path in (
        "/console/playground",
        "/console/review/next",
        "/console/password",
        "/console/logout",
        "/reviews/claim",
    ):
        assert (
            client.post(path, json={}).status_code
            == client.post(path, headers={"X-CSRF-Token": "x"}).status_code
            == 401
        )
        assert alone.platform.post(path, json={}).status_code == 403
    for path in ("/rules", "/settings", "/access"):
        assert client.get(f"/console{path}").status_code == 403
    for path in (
        "",
        "/review",
        "/playground",
        "/decisions",
        "/decisions/x",
        "/account",
        "/rules",
        "/settings",
        "/access",
    ):
        assert alone.admin.get(f"/console{path}").headers["location"].startswith("/console/login?next=")
    assert client.get("/keys", headers=proof).status_code == 403
    assert (
        client.post("/console/password", json={"old": "wrong", "new": "long enough now"}, headers=proof).status_code
        == 403
    )
    assert client.post("/console/logout", headers=proof).status_code == 204
    assert client.get("/console").status_code == 303
    assert httpx.post(f"{alone.url}/console/login", data={"name": name, "password": "x"}).status_code == 403


def test_failed_logins_are_throttled(alone):
    name = unique("mod")
    password = alone.run("users", "create", name).stdout.strip()
    wait_until(lambda: log_in(alone, name, "wrong")[1].status_code == 429)
    assert log_in(alone, name, password)[1].status_code == 429


def test_the_demo_has_a_living_queue_and_touches_no_real_data(fencun):
    with fencun.start(command="demo"):
        client, _ = log_in(fencun, "admin", re.search(r"Password +(\S+)", fencun.out.read_text())[1])
        wait_until(lambda: re.search(r'href="/console/review">[1-9]', client.get("/console").text), 60)
    assert not (fencun.folder / "data").exists()


@pytest.mark.parametrize(
    ("asked", "reached"),
    [
        ("/console/decisions?q=a", "/console/decisions?q=a"),
        ("//example.org/console", "/console"),
        ("/consoler", "/console"),
    ],
)
def test_logging_in_goes_on_to_the_page_that_was_asked_for_if_it_is_ours(alone, asked, reached):
    name = unique("mod")
    password = ok(alone.admin.post("/users", json={"name": name, "role": "reviewer"}), 201)["secret"]
    assert log_in(alone, name, password, next=asked)[1].headers["location"] == reached
