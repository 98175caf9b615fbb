import pytest
from playwright.sync_api import expect, sync_playwright

from tests.servers.fencun import ok, unique
from tests.servers.real import need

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

    def visit(role=None, *communities, service=alone, **options):
        contexts.append(
            browser.new_context(base_url=service.url, **{"viewport": {"width": 1280, "height": 800}, **options})
        )
        page = contexts[-1].new_page()
        page.questions = []
        page.on("dialog", lambda dialog: page.questions.append(dialog.message) or dialog.accept())
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        if role:
            user = {"name": unique("mod"), "role": role, "communities": communities}
            password = ok(service.admin.post("/users", json=user), 201)["secret"]
            page.goto("/console")
            page.fill("[name=name]", user["name"])
            page.fill("[name=password]", password)
            page.keyboard.press("Enter")
            page.wait_for_url(f"{service.url}/console")
            page.login = user["name"]
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
