import re

from playwright.sync_api import expect
from sqlalchemy import update
from standardwebhooks import Webhook

from service.storage.tables import cases
from tests.servers.browser import MARKUP, inspect, press
from tests.servers.fencun import CRY, INSULT, KIND, RUDE, THREAT, ok
from tests.servers.real import wait_until
from tests.servers.scripted import scripted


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
        expect(second.locator(".complaint").first).to_contain_text(f"We are friends {MARKUP}")
        expect(second.locator("main")).to_contain_text(
            f"{first.login} decided: Remove. To uphold it, choose Remove (R)."
        )
        expect(second.locator("main")).to_contain_text("a fair reason")
        expect(second.locator("section", has_text="The agent's view").locator(".badge")).to_have_text("Review")
        assert "a fair reason" not in author.content()
        second.keyboard.press("a")
        arrived = wait_until(lambda: [one for one in receiver.requests if one.json["type"] == "appeal.decided"])[0]
        assert Webhook(hook["secret"]).verify(arrived.body, arrived.headers)["data"]["status"] == "overturned"
        author.reload()
        expect(author.get_by_text("changed the decision")).to_be_visible()
        ok(alone.admin.delete(f"/webhooks/{hook['id']}"), 204)


def test_an_audit_is_blind_and_blurred(alone, visit):
    community = alone.community(audit_rate=1)
    community.post(INSULT)
    page = visit("reviewer", community.id)
    page.goto("/console/review")
    expect(page.locator(".post .words")).to_have_css("filter", "blur(7px)")
    assert "Risk" not in page.inner_text("main")
    page.keyboard.press("v")
    expect(page.locator(".post .words")).to_have_css("filter", "none")


def queue_of(service, visit, *texts):
    community = service.community(review_from=0, review_to=1)
    decisions = [community.post(text, author_id="u1") for text in texts]
    page = visit("reviewer", community.id, service=service)
    page.goto("/console/review")
    expect(page.locator(".post")).to_be_visible()
    return community, decisions, page


def test_undo_puts_the_same_case_back_even_when_pressed_at_once_or_after_a_reload(alone, visit):
    community, (first, second), page = queue_of(alone, visit, "the first post", "another one, later")
    page.keyboard.press("r")
    page.keyboard.press("u")
    expect(page.locator("#toast")).to_have_text("Undone.")
    expect(page.locator(".post")).to_contain_text("the first post")
    page.keyboard.press("f")
    expect(page.locator(".post")).to_contain_text("another one")
    assert (community.now(first)["action"], community.now(second)["action"]) == ("fold", "review")
    page.reload()
    expect(page.locator(".post")).to_contain_text("another one")
    page.keyboard.press("u")
    expect(page.locator(".post")).to_contain_text("the first post")
    assert community.now(first)["decided_by"] == "agent"


def test_a_double_press_decides_one_case_and_keys_work_under_an_input_method_and_in_a_list(alone, visit):
    community, (_, second, third), page = queue_of(alone, visit, "the first post", "another one, later", "and a third")
    # As soon as the next case is drawn, however long that took.
    page.evaluate("""new MutationObserver((_, watch) => {
        watch.disconnect();
        setTimeout(() => document.querySelector("[data-key=r]").click(), 0);
    }).observe(document.getElementById("case"), {childList: true})""")
    page.keyboard.press("r")
    expect(page.locator(".post")).to_contain_text("another one")
    page.wait_for_timeout(700)
    assert community.now(second)["decided_by"] == "agent"
    page.dispatch_event("#case", "keydown", {"key": "Process", "code": "KeyF", "isComposing": True})
    expect(page.locator(".post")).to_contain_text("and a third")
    page.focus("[name=principles]")
    press(page, "a")
    expect(page.get_by_text("The queue is empty")).to_be_visible()
    assert (community.now(second)["action"], community.now(third)["action"]) == ("fold", "allow")


def test_a_lapsed_lease_keeps_what_was_typed_and_a_removal_cannot_cite_a_protection(alone, visit):
    community, (decision,), page = queue_of(alone, visit, "a post")
    protection = page.locator("optgroup[label=Protects] option").first.get_attribute("value")
    page.select_option("[name=principles]", protection)
    page.keyboard.press("r")
    expect(page.locator(".fault")).to_contain_text("That principle protects posts")
    page.fill("[name=note]", "worth a vote")
    page.check("#dispute")
    with alone.database() as database, database.transaction() as connection:
        connection.execute(update(cases).filter_by(community=community.id).values(lease_until=1))
    page.keyboard.press("a")
    expect(page.locator("#toast")).to_contain_text("nothing was decided")
    expect(page.locator(".fault")).to_have_count(0)
    expect(page.locator("[name=note]")).to_have_value("worth a vote")
    expect(page.locator("[name=principles]")).to_have_value(protection)
    press(page, "a")
    expect(page.locator("main")).to_contain_text("someone else's vote")
    assert community.now(decision)["decided_by"] == "agent"


def test_two_reviewers_on_several_workers_hold_different_cases_and_the_queue_is_not_called_empty(scaled, visit):
    community, _, first = queue_of(scaled, visit, "the first post", "another one, later")
    second = visit("reviewer", community.id, service=scaled)
    second.goto("/console/review")
    expect(second.locator(".post")).to_contain_text("another one")
    second.keyboard.press("k")
    for words in ("Skipped by you, and still waiting: 1", "Held by a reviewer: 1"):
        expect(second.locator("main")).to_contain_text(words)
    assert "empty" not in second.inner_text("main")
    ok(scaled.admin.delete(f"/users/{first.login}"), 204)
    expect(second.locator(".post")).to_contain_text("the first post")


def test_a_person_at_risk_has_a_screen_of_their_own_and_shows_on_every_page(alone, visit):
    community = alone.community(warn_at=1, mute_at=1, ban_at=1)
    community.post(INSULT, author_id="u1")
    decision, page = community.post(CRY, author_id="u1"), visit("reviewer", community.id)
    page.goto("/console/decisions")
    page.get_by_text("Urgent cases: 1. The oldest has waited 0 min.").click()
    for words in ("In an emergency", "988", "No strike is given"):
        expect(page.locator("main")).to_contain_text(words)
    assert not re.search("Strikes|Recommended", page.inner_text("main"))
    page.keyboard.press("r")
    expect(page.locator("#urgent")).to_have_text("")
    assert community.strikes("u1")["strikes"] == 1
    author = visit()
    author.goto(ok(alone.platform.get(f"/decisions/{decision['decision_id']}/statement"))["appeal_url"])
    expect(author.locator("main")).to_contain_text("988")


def test_a_raid_is_decided_at_once_but_no_appeal_is_closed_unread(alone, visit):
    community = alone.community()
    raid = [community.post(f"{RUDE} {at}", author_id=f"u{at}", thread_id="t") for at in range(3)]
    bystander, page = community.post(KIND, thread_id="other"), visit("reviewer", community.id)
    page.goto("/console/decisions?thread=t")
    community.appeal(raid[0])
    page.check("#tick-all")
    page.get_by_role("button", name="Remove").click()
    expect(page.locator("#toast")).to_contain_text("appeal that you have not read")
    page.uncheck(f"[value='{raid[0]['decision_id']}']")
    page.get_by_role("button", name="Remove").click()
    expect(page.locator("#toast")).to_have_text("Saved.")
    assert page.questions[-1] == "Remove: the 2 ticked posts?"
    assert [community.now(one)["action"] for one in (*raid, bystander)] == ["fold", "remove", "remove", "allow"]
    page.get_by_role("link", name="u0").click()
    expect(page.locator("main")).to_contain_text("It was a joke")
    page.goto(f"/console/decisions/{raid[0]['decision_id']}")
    expect(page.locator(".complaint")).to_contain_text("It was a joke")
    page.get_by_role("button", name="Allow").click()
    expect(page.locator("#toast")).to_have_text("Saved.")


def test_a_harsher_outcome_is_a_new_decision_and_the_authors_page_is_in_one_language(alone, visit):
    community, author = alone.community(), visit(locale="zh-CN")
    decision = community.post(RUDE)
    link = ok(alone.platform.get(f"/decisions/{decision['decision_id']}/statement"))["appeal_url"]
    author.goto(f"{link}&lang=zh")
    assert not re.search("[a-z]{3}", author.inner_text("main").replace(RUDE, ""))
    community.appeal(decision)
    community.decide(community.claim(), "remove")
    author.goto(f"{link}&lang=en")
    expect(author.locator("main")).to_contain_text("there is now a new decision")
    community.appeal(decision)
    community.post(KIND, id="other")
    community.decide(community.claim(alone.admin), "remove", alone.admin)
    community.appeal(decision, status=409)


def test_the_authors_page_does_not_claim_that_a_removed_post_is_back(alone, visit):
    community, author = alone.community(), visit()
    decision = community.post(INSULT)
    link = ok(alone.platform.get(f"/decisions/{decision['decision_id']}/statement"))["appeal_url"]
    author.goto(link)
    assert "already deleted" not in author.inner_text("main")
    for action in ("allow", "notice", "fold", "support"):
        community.override(decision, action)
        for language, claim, caveat in (("en", "stays up", "already deleted"), ("zh", "正常显示", "已被删除")):
            author.goto(f"{link}&lang={language}")
            assert claim not in author.inner_text("p:has(.badge)")
            assert caveat in author.inner_text("main")


def test_on_a_phone_the_posts_to_be_ticked_can_be_read(alone, visit):
    community = alone.community()
    community.post(THREAT, author_id="u1")
    page = visit("admin", viewport={"width": 390, "height": 800})
    page.goto(f"/console/decisions?community={community.id}")
    words = page.locator("tbody .words")
    expect(words).to_be_in_viewport(ratio=1)
    expect(words).to_have_css("filter", "blur(7px)")
    page.get_by_role("button", name="Show the text").click()
    expect(words).to_have_css("filter", "none")
