import re
import ssl
from pathlib import Path

import trustme
from playwright.sync_api import expect
from standardwebhooks import Webhook

from tests.servers.browser import MARKUP, inspect
from tests.servers.fencun import CRY, INSULT, KIND, THREAT, Fencun, ok, unique
from tests.servers.real import wait_until
from tests.servers.scripted import scripted


def saved(page, form):
    with page.expect_navigation():
        page.click(f"{form} button.primary")


def test_lists_and_rules_are_tried_saved_edited_and_rolled_back(alone, visit):
    community, page = alone.community(), visit("admin")
    community.post(f"I like pineapple {MARKUP}")
    community.post("Two kittens for sale, message me")
    page.goto(f"/console?community={community.id}")
    page.get_by_role("link", name="Rules").click()
    page.fill("#lists [name=id]", "my fruit")
    page.fill("#lists [name=words]", "pineapple, 榴莲")
    page.click("#lists button.primary")
    expect(page.locator("#lists .fault")).to_contain_text("Use letters, digits")
    page.fill("#lists [name=id]", "fruit")
    page.click("#lists button[data-send]")
    expect(page.locator("#tried-lists")).to_contain_text("1 of the latest 2 posts")
    inspect(page, "backtest")
    rule = {"id": "no-pets", "title": MARKUP, "text": "No selling pets.", "examples.violating": "Kittens for sale"}
    for name, value in rule.items():
        page.fill(f"#principles [name='{name}']", value)
    saved(page, "#lists")
    expect(page.get_by_text("Entries: 2")).to_be_visible()

    saved(page, "#principles")
    expect(page.locator(".graph .own")).to_contain_text(MARKUP)
    expect(page.locator("#checked")).to_contain_text("It would catch")
    inspect(page, "rule-check")
    page.get_by_role("button", name="It breaks the rule").click()
    saved(page, "#principles")
    policy = ok(alone.admin.get("/policy", params={"community": community.id}))
    assert policy["principles"][0]["examples"]["violating"][1] == "Two kittens for sale, message me"

    page.fill("#lists [name=id]", "fruit")
    page.click("#lists button.primary")
    expect(page.locator("#lists .fault")).to_contain_text("That id is taken")
    assert community.post("榴莲")["action"] == "review"
    with page.expect_navigation():
        page.get_by_role("button", name="Roll back to this").last.click()
    assert "version 0" in page.questions[-1]
    assert community.post("榴莲")["action"] == "allow"


def test_a_community_is_created_and_a_stale_tab_changes_only_what_it_was_told_to(alone, visit):
    name, page = unique(), visit("admin")
    page.goto("/console/settings")
    page.fill("#new-community [name=id]", name)
    page.keyboard.press("Enter")
    expect(page.locator("#switcher")).to_have_value(name)
    page.select_option("[name=preset]", "children")
    with page.expect_navigation():
        page.get_by_role("button", name="Apply").click()
    expect(page.locator("[name='categories.profanity']")).to_have_value("fold")
    page.check("[name=shadow]")
    saved(page, "#settings")

    ok(alone.admin.put(f"/communities/{name}", json={"shadow": False, "categories": {"scam": "remove"}}))
    page.fill("[name=warn_at]", "9")
    page.click("#settings button.primary")
    expect(page.locator(".fault")).to_have_text("A warning must come no later than a mute, at 4.")
    page.fill("[name=warn_at]", "2")
    page.fill("[name=daily_reviews]", "1234567")
    page.select_option("[name='categories.spam']", "review")
    page.fill("[name='helplines.en']", "Call the nightline.")
    saved(page, "#settings")
    expect(page.locator("[name=daily_reviews]")).to_have_value("1234567")
    now = ok(alone.admin.get(f"/communities/{name}"))
    assert (now["shadow"], now["helplines"]) == (False, {"en": "Call the nightline."})
    assert now["categories"] == {"spam": "review", "scam": "remove"}


def test_keys_and_logins(alone, visit):
    page, reviewer = visit("admin"), visit("reviewer")
    page.goto("/console/access")
    page.fill("#keys [name=name]", "forum")
    page.click("#keys button")
    ok(alone.client(page.locator("#keys code").inner_text()).post("/moderate", json={"text": KIND}))
    login = page.locator("details", has_text=reviewer.login)
    login.locator("summary").click()
    login.locator("textarea").fill("mispelt")
    login.get_by_role("button", name="Save").click()
    expect(login).to_contain_text("Check the spelling of: mispelt")
    login.get_by_role("button", name="Reset the password").click()
    expect(login.locator("code")).to_be_visible()
    assert reviewer.login in page.questions[-1]
    reviewer.goto("/console/decisions")
    reviewer.fill("[name=name]", reviewer.login)
    reviewer.fill("[name=password]", login.locator("code").inner_text())
    reviewer.keyboard.press("Enter")
    expect(reviewer.locator("h1")).to_have_text("Decisions")
    reviewer.goto("/console/rules?lang=zh")
    expect(reviewer.locator(".alert")).to_have_text("仅管理员可以操作。")


def test_a_webhook_over_https_is_tested_disabled_and_replayed(tmp_path, visit):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("localhost").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    service = Fencun(tmp_path, allow_private_webhooks=True)
    service.environment["SSL_CERT_FILE"] = str(tmp_path / "authority.pem")
    with service, scripted(tls=tls) as receiver:
        page, community = visit("admin", service=service), service.community()
        expect(page.locator(".steps li")).to_have_count(4)
        inspect(page, "first-steps")
        page.goto("/console/webhooks")
        page.fill("[name=url]", receiver.url.replace("127.0.0.1", "localhost"))
        page.keyboard.press("Enter")
        secret = page.locator("code").inner_text()
        page.reload()
        page.get_by_role("button", name="Send a test").click()
        expect(page.locator("#toast")).to_have_text("The test arrived.")
        assert Webhook(secret).verify(receiver.requests[0].body, receiver.requests[0].headers)["type"] == "webhook.test"

        receiver.answer = lambda _: (410, {})
        community.post(THREAT)
        wait_until(lambda: not ok(service.admin.get("/webhooks"))[0]["enabled"])
        community.post(CRY)
        page.reload()
        expect(page.locator("main")).to_contain_text("missed while the webhook was off")
        assert "never" not in page.inner_text("main")
        inspect(page, "webhook-failures")
        receiver.answer = lambda _: (200, {})
        page.get_by_role("button", name="Send them again").click()
        wait_until(lambda: {one.json["data"]["kind"] for one in receiver.requests[2:]} == {"threat", "support"})


def test_an_author_is_exported_and_erased(alone, visit):
    community, author, page = alone.community(), unique("a/b"), visit("admin")
    decision = community.post(INSULT, author_id=author)
    page.goto(f"/console/decisions?author={author}")
    page.get_by_role("link", name=author).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    assert INSULT in Path(download.value.path()).read_text()
    with page.expect_navigation():
        page.get_by_role("button", name="Erase").click()
    assert (author in page.questions[-1], community.now(decision)["post"]) == (True, None)


def test_a_rulebook_and_past_decisions_are_imported(alone, visit):
    community, page = alone.community(), visit("admin")
    page.goto(f"/console/import?community={community.id}")

    def upload(form, name, content):
        page.set_input_files(f"{form} [type=file]", {"name": name, "mimeType": "text/plain", "buffer": content})
        page.click(f"{form} button.primary")

    upload("#history", "past.csv", b"who,said\nann,hi\n")
    expect(page.locator("#history .fault")).to_contain_text("past.csv: no column")
    upload("#history", "past.csv", f"内容,label\n你好啊朋友们,0\n{INSULT},1\n".encode("gbk"))
    expect(page.locator("#imported")).to_contain_text("Imported: 2. Already there: 0. Fencun agrees with 100%")
    upload("#rulebook", "p.yaml", b"principles: [{id: polls, title: Polls, text: No polls., stance: restrict}]")
    expect(page.locator("#draft .alert")).to_contain_text("polls can match no post")
    upload("#rulebook", "club rules.md", b"1. Do not sell tickets here.\n2. No spoilers in titles.")
    expect(page.locator("[name=source]")).to_have_value(re.compile("No spoilers"))
    inspect(page, "draft")
    assert ok(alone.admin.get("/policy", params={"community": community.id}))["principles"] == []
    page.click("#draft button.primary")
    expect(page.locator("#draft")).to_contain_text("Version 1 is in force")
    expect(page.locator("#draft .alert")).to_contain_text(["club-rules-1 can match no post", "club-rules-2"])
    page.click("#draft a")
    expect(page.locator(".graph .own")).to_have_count(2)


def test_disagreements_are_paged_and_a_post_with_no_baseline_is_not_one(alone, visit):
    community, page = alone.community(shadow=True), visit("admin")
    for at in range(25):
        community.post(f"{KIND} {at}", baseline="remove")
    community.post(INSULT)
    page.goto(f"/console/audit?community={community.id}")
    expect(page.locator("main")).to_contain_text("25 of the latest 25 posts")
    expect(page.locator(".similar:visible")).to_have_count(20)
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".similar:visible")).to_have_count(25)
    page.locator(".legend a").click()
    expect(page.locator("tbody .badge")).to_have_text(["Remove", "Shadow"])
    page.goto("/console")
    expect(page.locator("main")).to_contain_text("Decided in shadow mode, and so not acted on: 26")
