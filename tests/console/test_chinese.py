"""What the service writes in English reaches a Chinese reader in Chinese."""

import re

import httpx
from playwright.sync_api import expect

from tests.servers.browser import inspect
from tests.servers.fencun import INSULT, THREAT, ok
from tests.servers.real import wait_until
from tests.servers.scripted import scripted


def english_in(locator):
    return re.findall(r"\b[a-z]{3,}\b", " ".join(locator.all_inner_texts()))


def test_versions_and_the_log(alone, visit):
    community, page = alone.community(preset="gaming", fallback="fold", daily_reviews=None), visit("admin")
    community.set(categories={"spam": "review"})
    ok(alone.admin.put("/lists/水果", json={"community": community.id, "action": "fold", "words": ["榴莲"]}))
    ok(alone.admin.delete("/lists/水果", params={"community": community.id}))
    ok(alone.admin.post("/policy/rollback", json={"community": community.id, "version": 1}))
    decision = community.post(INSULT)
    link = ok(alone.platform.get(f"/decisions/{decision['decision_id']}/statement"))["appeal_url"]
    assert httpx.post(link, data={"reason": "开玩笑的"}).status_code == 303

    page.goto(f"/console/rules?community={community.id}&lang=zh")
    versions = page.locator("section", has=page.get_by_role("heading", name="版本")).locator(".grow")
    assert (versions.count(), english_in(versions)) == (4, [])
    page.goto("/console/log?lang=zh")
    assert english_in(page.locator("td.wide, tbody tr:first-child td:nth-child(2)")) == []
    page.locator("tr", has_text="提交了申诉").get_by_role("link").click()
    assert page.url.endswith(decision["decision_id"])


def test_an_imports_warnings_and_faults(alone, visit):
    community, page = alone.community(), visit("admin", locale="zh-CN")
    page.goto(f"/console/import?community={community.id}")
    for form, name, content, shown, words in (
        ("#rulebook", "群规.md", "1. 不得倒卖门票。\n2. 不得剧透。", "#draft .alert", "不会命中"),
        ("#rulebook", "群规.txt", " ", "#rulebook .fault", "是空的"),
        ("#history", "记录.csv", "甲,乙\n一,二\n", "#history .fault", "内容所在的列"),
        ("#history", "记录.csv", "内容\n你好啊\n", "#history .fault", "标签"),
    ):
        page.set_input_files(f"{form} [type=file]", {"name": name, "mimeType": "text/csv", "buffer": content.encode()})
        page.click(f"{form} button.primary")
        expect(page.locator(shown).first).to_contain_text(words)
        assert set(english_in(page.locator(shown))) <= {"csv", "txt", "label"}
    inspect(page, "zh-import")


def test_a_webhooks_failures(alone, visit):
    community, page = alone.community(), visit("admin", locale="zh-CN")
    with scripted() as receiver:
        receiver.answer = lambda _: (500, {})
        hook = ok(alone.admin.post("/webhooks", json={"url": receiver.url, "community": community.id}), 201)
        community.post(THREAT)
        wait_until(lambda: ok(alone.admin.get(f"/webhooks/{hook['id']}/failures")))
        page.goto("/console/webhooks")
        card = page.locator("section", has_text=receiver.url)
        expect(card).to_contain_text("紧急案件 接收方返回了 HTTP 500")
        inspect(page, "zh-webhook")
        card.get_by_role("button", name="发送测试").click()
        expect(page.locator("#toast")).to_contain_text("接收方返回了 HTTP 500")
        ok(alone.admin.delete(f"/webhooks/{hook['id']}"), 204)
