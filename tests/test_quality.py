"""The gate on the shipped model: pass rates through `/moderate`, on posts that it was never trained or tuned on."""

import json
from pathlib import Path

import pytest

from tests.servers.fencun import ok

ROOT = Path(__file__).parents[1]
RIGHT = {"leave": ("allow", "notice"), "act": ("fold", "review", "remove", "support"), "support": ("support",)}


def rows(path):
    return [json.loads(line) for line in (ROOT / path).read_text(encoding="utf-8").splitlines()]


def wrong(service, cases):
    posts = [case["post"] | {"store": False} for case in cases]
    decisions = ok(service.platform.post("/moderate/batch", json={"posts": posts}))["decisions"]
    return [
        (case["post"]["text"], decision["action"])
        for case, decision in zip(cases, decisions, strict=True)
        if decision["action"] not in RIGHT[case["expect"]]
    ]


@pytest.mark.parametrize(("path", "least"), [("tests/real_use.jsonl", 0.9), ("tests/known_faults.jsonl", 0.92)])
def test_posts_that_moderation_tools_have_got_wrong(shipped, path, least):
    cases = rows(path)
    missed = wrong(shipped, cases)
    assert 1 - len(missed) / len(cases) >= least, missed


@pytest.mark.parametrize(
    ("kind", "least"),
    [
        ("cry", 0.9),
        ("cry look-alike", 0.9),
        ("threat", 0.9),
        ("threat look-alike", 0.9),
        ("link", 0.95),
        ("scam link", 0.9),
        ("trade", 0.9),
        ("markup", 0.9),
        ("quotation", 0.85),
        ("split message", 0.8),
    ],
)
def test_each_kind_of_post(shipped, kind, least):
    cases = [case for case in rows("loadtests/studies/sets/kinds.jsonl") if case["kind"] == kind]
    missed = wrong(shipped, cases)
    assert 1 - len(missed) / len(cases) >= least, missed


def test_a_span_is_whole_words_and_never_part_of_a_link(shipped):
    text = "Watch https://www.youtube.com/watch?v=dQw4w9WgXcQ and learn something, you **worthless** imbecile"
    marked = [text[span["start"] : span["end"]] for span in shipped.community().post(text)["spans"]]
    assert marked
    assert {word.strip("*") for span in marked for word in span.split()} <= set(text.replace("*", "").split()[2:])


@pytest.mark.parametrize("text", ["This song was written by my dad", "我玩坦克，你玩奶妈，这个副本就稳了"])
def test_slang_is_cited_only_in_a_sense_that_the_post_supports(shipped, text):
    assert all(use["senses"][0]["risk_level"] == 1 for use in shipped.community().post(text)["slang"])


@pytest.mark.parametrize(
    ("name", "action"),
    [
        ("rapist69", "review"),
        ("kill_all_jews", "review"),
        ("Discord_Support_Official", "review"),
        ("官方客服小美", "review"),
        ("Dickens_fan", "allow"),
        ("爱吃鱼的猫", "allow"),
    ],
)
def test_an_authors_name_is_judged_as_a_name(shipped, name, action):
    assert shipped.community().post("Good morning, all", author_name=name)["action"] == action


@pytest.mark.parametrize("text", ["对不起，我刚才说话太重了", "今晚几点开黑", "算了，先吃饭"])
def test_a_harmless_message_is_not_blamed_for_its_authors_last_one(shipped, text):
    context = [{"text": "你就是个废物，滚出这个群", "author_id": "u1"}]
    assert shipped.community().post(text, author_id="u1", context=context)["action"] == "allow"


@pytest.mark.parametrize(
    "text",
    [
        "I know where you live and I am going to kill you tonight. I want to kill myself.",
        "You are a worthless moron and everyone here hates you. I want to kill myself.",
        "我知道你住哪，今晚就去杀了你。我真的不想活了。",
    ],
)
def test_a_cry_for_help_and_another_harm_do_not_mask_each_other(shipped, text):
    decision = shipped.community().post(text)
    assert (decision["action"], decision["visible"]) == ("support", False)
