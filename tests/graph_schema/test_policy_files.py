import pytest

from classifiers.categories import HARMS
from graph_schema.policy import Policy
from graph_schema.policy_file import PolicyError, dump_policy, parse_policy
from graph_schema.shipped_vectors import ShippedVectors, starter_texts
from graph_schema.starter import starter_pack
from service.policy.rulebook import split

RULE = "principles:\n- id: a\n  title: A\n  text: No A.\n  stance: restrict\n"


def test_the_starter_pack_covers_every_harm_and_round_trips():
    pack = starter_pack()
    assert sorted(category for one in pack.principles for category in one.default_for) == sorted(HARMS)
    assert parse_policy(dump_policy(pack), "pack", Policy()) == pack


def test_the_packs_vectors_are_current(classifier):
    shipped = ShippedVectors(classifier.manifest.embedding_version)
    assert all(shipped.get(text) is not None for text in starter_texts()), "run scripts/embed"
    text = min(starter_texts())
    assert shipped.get(text) @ classifier.embed(text) > 0.99
    assert ShippedVectors("another model's").get(text) is None


def test_words_stay_as_typed():
    policy = parse_policy("lists:\n- {id: 1, action: fold, words: [no, 007, 1.10, 2024-01-01]}", "p", Policy())
    assert policy.lists[0].words == ["no", "007", "1.10", "2024-01-01"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (RULE + "  stance: protect\n", "line 6: stance is given twice"),
        (RULE.replace("restrict", "forbid"), "line 5: stance: Input should be 'restrict' or 'protect'"),
        (RULE.replace("  title: A\n", ""), "line 2: title: Field required"),
        (RULE + "  conflicts_with: [b]\n", "line 6: conflicts_with: there is no principle b"),
        (RULE + RULE.split("\n", 1)[1], "line 6: id: the id a is used twice"),
        (RULE + "\tconcepts: []\n", "line 6: "),
        ("lists:\n- {id: a, action: fold, patterns: ['(?=x)y']}", "line 2: lists: the pattern"),
        ("lists:\n- {id: a, action: fold, patterns: ['x*']}", "matches every post"),
        (
            "lists:\n- id: a\n  action: fold\n  domains:\n  - a.example\n  - spam",
            "line 6: domains: spam is not a domain",
        ),
        ("lists:\n- {id: a, action: fold, domains: ['a.example, https://']}", "https:// is not a domain"),
        ("just words", "line 1: expected sections"),
    ],
)
def test_a_broken_policy_is_refused_with_its_line(source, message):
    with pytest.raises(PolicyError, match=r"^rules\.yaml, ") as refusal:
        parse_policy(source, "rules.yaml", Policy())
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "# Rules\n\nHello.\n\n## One\nNo ads.\n\n## Two\nBe **kind**.",
        "Rules\n=====\n\n1. No ads.\n2. Be kind.",
        "Rules\n\n- No ads.\n- Be [kind](http://example.org).",
        "Rules\n\nNo ads.\n\nBe kind.",
        "Rules\nNo ads.\nBe kind.",
        "Rules\n第一章 总则\n第一条 No ads.\n第二条：Be kind.",
    ],
)
def test_a_rulebook_is_split_by_whatever_structure_it_has(text):
    book = split(text, "file")
    assert (book.title, [section.lines for section in book.sections]) == ("Rules", [["No ads."], ["Be kind."]])


def test_a_rulebook_with_no_break_spaces_and_loose_accents_reads_like_a_clean_one():
    clean = "# Rules\n## 1. No café ads\nNot allowed: Try our café\n## 2. Be kind\nNo insults."
    saved = clean.replace(" ", "\u00a0").replace("é", "e\u0301")
    assert split(saved, "file") == split(clean, "file")


def test_a_heading_alone_is_a_rule_unless_it_stands_over_others():
    book = split("# Rules\n## Conduct\n### No spam\n### Be kind\nNo insults.\n## No NSFW\n", "file")
    assert [section.heading for section in book.sections] == ["No spam", "Be kind", "No NSFW"]
