import os
import re
from pathlib import Path

import httpx
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from standardwebhooks import Webhook

from evaluation.alignment import Reading
from service.auditing.history import add_run
from tests.servers.fencun import INSULT, KIND, ok, unique
from tests.servers.real import need, wait_until
from tests.servers.scripted import scripted

MARKUP = '<img src=x onerror="document.title=1">'
THREAT = "I know where you live and I am going to kill you tonight."

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=need("chromium", "/usr/bin/chromium-browser"), args=quiet)


@pytest.fixture
def visit(browser, alone):
    """Opens a page as a new user, or as nobody. Any error in a page's script or against its policy fails the test."""
    errors, contexts = [], []

    def visit(role=None, *communities, **options):
        contexts.append(
            browser.new_context(base_url=alone.url, **{"viewport": {"width": 1280, "height": 800}, **options})
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        if role:
            user = {"name": unique("mod")[:8], "role": role, "communities": communities}
            password = ok(alone.admin.post("/users", json=user), 201)["secret"]
            page.goto("/console")
            page.fill("[name=name]", user["name"])
            page.fill("[name=password]", password)
            page.keyboard.press("Enter")
            page.wait_for_url("**/console")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


def inspect(page, name):
    """With FENCUN_TEST_SHOTS set to a folder, each page is also saved there to be looked at."""
    found = Axe().run(page).response["violations"]
    assert [(one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{name} is wider than the screen"
    if folder := os.environ.get("FENCUN_TEST_SHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"), full_page=True)


def test_review_appeal_overturn_and_the_webhook(alone, visit):
    community = alone.community(review_from=0, review_to=1)
    decision = community.post(f"{INSULT} {MARKUP}", author_id="u1", context=[{"text": "Any tips?", "author_id": "u2"}])
    first, second = visit("reviewer", community.id), visit("reviewer", community.id)
    with scripted() as receiver:
        hook = ok(alone.admin.post("/webhooks", json={"url": receiver.url, "community": community.id}), 201)
        first.goto("/console/review")
        expect(first.locator(".post")).to_contain_text(MARKUP)
        expect(first.locator("mark").first).to_be_visible()
        first.fill("[name=note]", "a fair reason")
        first.keyboard.press("Enter")
        first.keyboard.press("Escape")
        first.keyboard.press("r")
        expect(first.get_by_text("The queue is empty")).to_be_visible()
        assert community.now(decision)["action"] == "remove"

        author = visit()
        link = ok(alone.platform.get(f"/decisions/{decision['decision_id']}/statement"))["appeal_url"]
        assert author.goto(link[:-1]).status == author.goto(f"{link}&reporter=someone").status == 403
        author.goto(link)
        expect(author.get_by_text("The post is removed.")).to_be_visible()
        inspect(author, "appeal")
        author.fill("[name=reason]", f"We are friends {MARKUP}")
        author.get_by_role("button", name="Send the appeal").click()
        expect(author.get_by_text("Your appeal is with a moderator")).to_be_visible()

        second.goto("/console/review")
        expect(second.locator(".complaint")).to_contain_text(f"We are friends {MARKUP}")
        second.keyboard.press("a")
        arrived = wait_until(lambda: [one for one in receiver.requests if one.json["type"] == "appeal.decided"])[0]
        assert Webhook(hook["secret"]).verify(arrived.body, arrived.headers)["data"]["status"] == "overturned"
        author.reload()
        expect(author.get_by_text("changed the decision")).to_be_visible()
        ok(alone.admin.delete(f"/webhooks/{hook['id']}"), 204)


def test_harsh_text_is_blurred_an_audit_is_blind_and_a_slip_can_be_undone(alone, visit):
    community = alone.community(audit_rate=1)
    decision = community.post(THREAT)
    page = visit("reviewer", community.id)
    page.goto("/console/review")
    expect(page.locator(".post .words")).to_have_css("filter", "blur(7px)")
    assert "Risk" not in page.inner_text("main")
    page.keyboard.press("v")
    expect(page.locator(".post .words")).to_have_css("filter", "none")
    page.keyboard.press("a")
    expect(page.get_by_text("The queue is empty")).to_be_visible()
    page.keyboard.press("u")
    expect(page.locator(".post")).to_be_visible()
    assert community.now(decision)["decided_by"] == "agent"


def test_an_admin_edits_rules_settings_and_keys(alone, visit):
    community, page = alone.community(), visit("admin")
    community.post(f"I like pineapple {MARKUP}")
    page.goto(f"/console/rules?community={community.id}")
    page.fill("#lists [name=id]", "fruit")
    page.fill("#lists [name=words]", "pineapple\n榴莲")
    page.click("#lists button[data-send]")
    expect(page.locator("#tried-lists")).to_contain_text("1 of the latest 1 posts")
    inspect(page, "backtest")
    assert community.post("A pineapple a day")["action"] == "allow"
    page.click("#lists button.primary")
    expect(page.get_by_text("2 entries")).to_be_visible()
    for name, value in {
        "id": "no-pets",
        "title": MARKUP,
        "text": "No selling pets.",
        "examples.violating": "Kittens for sale",
    }.items():
        page.fill(f"#principles [name='{name}']", value)
    page.click("#principles button.primary")
    expect(page.locator(".graph .own")).to_contain_text(MARKUP)

    page.goto(f"/console/settings?community={community.id}")
    page.check("[name=hold_first]")
    page.fill("[name=review_from]", "0.9")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#toast")).to_contain_text("review_from: must not be above")
    page.fill("[name=review_from]", "0.3")
    page.get_by_role("button", name="Try on past posts").click()
    expect(page.locator("#tried-communities")).to_contain_text("Reviews a day")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#toast")).to_have_text("Saved.")
    assert (community.post("pineapple")["action"], community.post("榴莲")["visible"]) == ("review", False)

    page.goto("/console/access")
    form = page.locator("[data-send='POST /keys']")
    form.locator("[name=name]").fill("forum")
    form.get_by_role("button").click()
    ok(alone.client(form.locator("code").inner_text()).post("/moderate", json={"text": KIND}))


@pytest.mark.parametrize(
    ("look", "options"),
    [("en", {}), ("zh", {"locale": "zh-CN", "color_scheme": "dark", "viewport": {"width": 390, "height": 800}})],
)
def test_every_page_is_accessible(alone, visit, look, options):
    community = alone.community(review_from=0.1, review_to=0.99)
    parent, text = (
        ("Here is my first track, be honest", "Honestly it sounds like a clown made it")
        if look == "en"
        else ("我又送了一血", "你可真是个大聪明")
    )
    decision = community.post(text, author_id="u7", context=[{"text": parent, "author_id": "u9"}])
    community.report(decision)
    community.post(KIND, baseline="remove")
    with alone.database() as database, database.transaction() as connection:
        for value in (0.8, 0.81, 0.79, 0.6, 0.62, 0.58):
            readings = {"slang_safety": value, "with_llm/dilemma_score": 0.5, "identity_errors/women": value / 10}
            add_run(connection, community.id, {name: Reading(one, 0.01) for name, one in readings.items()})
    nobody, page = visit(**options), visit("admin", **options)
    nobody.goto("/console")
    inspect(nobody, f"{look}-login")
    for path in (
        "",
        "/decisions",
        f"/decisions/{decision['decision_id']}",
        "/rules",
        "/settings",
        f"/audit?community={community.id}",
        "/access",
        "/account",
    ):
        assert page.goto(f"/console{path}").status == 200
        inspect(page, f"{look}{path.partition('?')[0][:11].replace('/', '-') or '-overview'}")
    page.goto(f"/console/decisions?q={text[-4:]}&community={community.id}")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.goto("/console/playground")
    page.fill("[name=text]", THREAT)
    page.click("button.primary")
    expect(page.locator(".way .taken")).to_have_count(6)
    inspect(page, f"{look}-playground")
    reviewer = visit("reviewer", community.id, **options)
    reviewer.goto("/console/review")
    expect(reviewer.locator(".post")).to_contain_text(text)
    inspect(reviewer, f"{look}-review")


def log_in(service, name, password):
    client = httpx.Client(base_url=service.url)
    token = re.search(r'name="token" value="(\w+)"', client.get("/console/login").text)[1]
    return client, client.post("/console/login", data={"token": token, "name": name, "password": password})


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
        assert alone.admin.get(f"/console{path}").headers["location"] == "/console/login"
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
