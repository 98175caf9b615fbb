import pytest
from playwright.sync_api import expect

from evaluation.alignment import Reading
from service.auditing.history import add_run
from tests.servers.browser import inspect
from tests.servers.fencun import CRY, KIND, THREAT, ok

PHONE, LONG_ID = {"width": 390, "height": 800}, "u7" * 60


@pytest.mark.parametrize(
    ("look", "options"),
    [
        ("en", {}),
        ("zh-phone-dark", {"locale": "zh-CN", "color_scheme": "dark", "viewport": PHONE}),
        pytest.param("zh-dark", {"locale": "zh-CN", "color_scheme": "dark"}, marks=pytest.mark.slow),
        pytest.param("en-phone", {"viewport": PHONE}, marks=pytest.mark.slow),
    ],
)
def test_every_page_is_accessible(alone, visit, look, options):
    community = alone.community(review_from=0, review_to=0.99)
    parent, text = (
        ("Here is my first track, be honest", "Honestly it sounds like a clown made it")
        if look.startswith("en")
        else ("我又送了一血", "你可真是个大聪明")
    )
    decision = community.post(text, author_id=LONG_ID, context=[{"text": parent, "author_id": "u9"}])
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
        f"?community={community.id}",
        f"/author?id={LONG_ID}",
        "/import",
        "/transparency",
        "/webhooks",
        "/log",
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
    cry = community.post(CRY if look.startswith("en") else "我真的不想活了")
    reviewer.keyboard.press("k")
    expect(reviewer.locator(".emergency")).to_be_visible()
    inspect(reviewer, f"{look}-support")
    nobody.goto(ok(alone.platform.get(f"/decisions/{cry['decision_id']}/statement"))["appeal_url"])
    inspect(nobody, f"{look}-help")
