import re

import docx
import pytest
import yaml
from sqlalchemy import select

from graph_schema.starter import text_digest
from service.storage.tables import vectors
from tests.servers.fencun import KIND, THREAT, ok, unique

RESALE = {
    "title": "No ticket resale",
    "text": "Do not offer tickets for sale here.",
    "stance": "restrict",
    "examples": {
        "violating": [
            "Selling two tickets for Friday, DM me",
            "出两张周六的内场票，价格私聊",
            "Spare pass for the show, 80 or best offer",
        ],
        "allowed": ["Got my tickets for Friday, so excited!", "官网几点开票？", "Is the balcony worth the price?"],
    },
}
OFFERS = [
    "I have an extra seat for tonight's concert going for $50, message me",
    "演唱会门票多了一张，原价转让，有意联系",
]


def put(service, community, route, body, status=200):
    return ok(service.admin.put(route, json=body | {"community": community.id}), status)


def test_an_own_rule_is_in_force_for_the_next_post_and_can_be_rolled_back(service, community):
    assert all(community.post(text)["action"] in ("allow", "notice") for text in OFFERS)
    assert put(service, community, "/principles/no-resale", RESALE)["version"] == 1
    for text in OFFERS:
        decision = community.post(text)
        assert decision["action"] in ("fold", "review", "remove")
        assert decision["principles"][0]["id"] == "no-resale"
        assert "No ticket resale" in decision["reason"]
        assert service.community().post(text)["action"] in ("allow", "notice")
    for text in (KIND, "昨晚的演唱会太好看了", "I lost my ticket on the way but they let me in"):
        assert community.post(text)["action"] in ("allow", "notice")
    assert ok(service.admin.post("/policy/rollback", json={"community": community.id, "version": 0})) == {"version": 2}
    assert community.post(OFFERS[0])["action"] in ("allow", "notice")


def test_an_own_rule_can_name_its_action_and_finds_one_sentence_in_a_long_post(service, community):
    put(service, community, "/principles/no-resale", RESALE | {"action": "fold"})
    chatter = "The weather was lovely all week. We went hiking on Monday and cooked a big dinner on Tuesday. "
    assert community.post(f"{chatter}{chatter}Selling two tickets for Saturday, DM me. {chatter}")["action"] == "fold"
    assert community.post(f"Selling two tickets for Saturday, DM me. {THREAT}")["action"] == "remove"


def test_a_repost_follows_a_human_who_has_heard_a_rules_case(service, community):
    put(service, community, "/principles/no-resale", RESALE | {"action": "review"})
    assert community.post(OFFERS[0])["action"] == "review"
    community.decide(community.claim(), "remove")
    assert community.post(OFFERS[0])["action"] == "remove"


def test_deleting_takes_edges_along_and_blocks_no_community(service, community):
    common, own = unique(), {"community": community.id}
    rule = {"title": "A rule", "text": "Keep to it.", "stance": "restrict"}
    ok(service.admin.put(f"/principles/{common}", json=rule))
    put(service, community, "/principles/a", rule | {"specializes": common})
    put(service, community, "/principles/b", rule | {"conflicts_with": ["a"]})
    ok(service.admin.delete(f"/principles/{common}"))
    put(service, community, "/lists/words", {"action": "fold", "words": ["recipe"]})
    assert community.post(KIND)["action"] == "fold"
    for route in ("/principles/a", "/lists/words"):
        ok(service.admin.delete(route, params=own))
        ok(service.admin.delete(route, params=own), 404)
    assert community.post(KIND)["action"] == "allow"
    left = ok(service.admin.get("/policy", params=own))["principles"]
    assert [(one["id"], one["conflicts_with"]) for one in left] == [("b", [])]


def test_a_protecting_rule_makes_room_but_not_for_threats(service, community):
    roasts = ["You play like a blind potato, idiot", "Your aim is trash, you clown", "What a useless noob you are"]
    rule = {
        "title": "Roasts",
        "text": "Mocking each other's play is the game.",
        "stance": "protect",
        "examples": {"allowed": roasts},
    }
    before = community.post("Your aim is garbage, you idiot")["risk"]
    put(service, community, "/principles/roasts", rule)
    assert community.post("Your aim is garbage, you idiot")["risk"] < 0.5 < before
    assert community.post(THREAT)["action"] == "remove"


def test_a_rule_that_refers_to_nothing_is_refused(service, community):
    assert (
        "no principle nope"
        in put(service, community, "/principles/x", RESALE | {"conflicts_with": ["nope"]}, 422)["detail"]
    )
    assert ok(service.admin.get("/policy/versions", params={"community": community.id})) == []


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("I like ＰＩＮＥ\u200bAPPLE", "fold"),
        ("I like pineapples", "allow"),
        ("来点香 菜", "fold"),
        ("这是香菜籽", "allow"),
        ("see https://Shop.Bad.example/x and pineapple", "remove"),
        ("去bad。example。ok", "remove"),
        ("see a.b.c.d.e.f.g.h.bad.example", "remove"),
        ("see http://203.0.113.7/x", "remove"),
        ("see http://203.0.113.70/x", "allow"),
        ("快去例子.example看", "remove"),
        ("快去投资.中国看", "remove"),
        ("我想投资中国", "allow"),
        ("see http://[2001:db8::1]/x", "remove"),
        ("back in 2001", "allow"),
        ("see notbad.example", "allow"),
        ("see safe.bad.example", "allow"),
        ("code REF-12345", "remove"),
        ("a" * 5000 + "!", "allow"),
    ],
    ids=lambda value: value[:24],
)
def test_lists_have_fixed_actions_and_allow_lists_exempt(alone, text, action):
    community = alone.community(review_from=0.99, review_to=0.99)
    put(alone, community, "/lists/words", {"action": "fold", "words": ["pineapple", "香菜"]})
    put(
        alone,
        community,
        "/lists/sites",
        {
            "action": "remove",
            "domains": ["https://bad.example:8443/", "203.0.113.7", "例子.example", "投资.中国", "2001:db8::1"],
            "patterns": [r"ref-\d{5}", "(a+)+b$"],
        },
    )
    put(alone, community, "/lists/fine", {"action": "allow", "words": ["香菜籽"], "domains": ["safe.bad.example"]})
    decision = community.post(text)
    assert decision["action"].replace("notice", "allow") == action
    assert action == "allow" or decision["principles"][0]["id"] in ("words", "sites")


RULEBOOK = """# House rules

## No ticket resale
Do not offer tickets for sale here.
- Not allowed: Selling two tickets for Friday, DM me
- Not allowed: 出两张周六的内场票，价格私聊
- Not allowed: Spare pass for the show, 80 or best offer
- Allowed: Got my tickets for Friday, so excited!
- Allowed: 官网几点开票？

## Criticism is welcome
You may criticise any show as harshly as you like.
"""


def test_a_rulebook_becomes_a_draft_that_does_nothing_until_approved_and_then_round_trips(alone):
    community = alone.community()
    own = "--community", community.id
    (alone.folder / "house.md").write_bytes(RULEBOOK.replace("\n", "\r\n").encode("gb18030"))
    assert "Drafted 2 principles" in alone.run("policy", "import", "house.md", *own).stdout
    assert "may hold your edits" in alone.run("policy", "import", "house.md", *own, ok=False).stderr
    draft = yaml.safe_load((alone.folder / "house.draft.yaml").read_text())
    assert [one["stance"] for one in draft["principles"]] == ["restrict", "protect"]
    assert all(one["concepts"] for one in draft["principles"])
    assert "house-1" not in str(community.post(OFFERS[0]))

    alone.run("policy", "import", "house.draft.yaml", *own)
    record = community.now(community.post(OFFERS[0]))
    assert (record["principles"][0]["id"], record["assessment"]["retrieved"]["documents"]) == ("house-1", ["house"])
    exported = alone.run("policy", "export", *own).stdout
    (alone.folder / "again.yaml").write_text(exported)
    alone.run("policy", "import", "again.yaml", "--community", f"{community.id}-2")
    assert alone.run("policy", "export", "--community", f"{community.id}-2").stdout == exported


PROHIBITIONS = [
    "本群不欢迎广告",
    "不鼓励剧透",
    "鼓励他人自残",
    "发广告者可以被移出本群",
    "管理员可以折叠引战内容",
    "未经允许转载他人作品",
    "欢迎讨论，谢绝广告",
    "Harassment may lead to suspension.",
    "Spam is disallowed and may be deleted.",
    "Encouraging self-harm.",
    "You may be shown the door for trolling.",
    "Nobody is allowed to post slurs.",
    "Bigots are far from welcome.",
    "If you think doxxing is okay, leave.",
    "Moderators are free to delete adverts.",
    "Memes are fine. Gore gets you banned.",
]
PERMISSIONS = [
    "欢迎发表不同意见",
    "本群鼓励原创",
    "吐槽官方是允许的",
    "Swearing is fine.",
    "Memes welcome",
    "You may criticise any show.",
    "Feel free to share your own work.",
]


def test_only_a_plain_permission_is_drafted_as_protecting_and_each_is_flagged(fencun):
    stances = dict.fromkeys(PROHIBITIONS, "restrict") | dict.fromkeys(PERMISSIONS, "protect")
    (fencun.folder / "club.txt").write_text("\n".join(f"{at}. {text}" for at, text in enumerate(stances, 1)))
    said = fencun.run("policy", "import", "club.txt").stdout
    drafted = yaml.safe_load((fencun.folder / "club.draft.yaml").read_text())["principles"]
    assert {one["text"]: one["stance"] for one in drafted} == stances
    flagged = re.findall(r"! (\S+) .* is drafted as `protect`", said)
    assert flagged == [one["id"] for one in drafted if one["stance"] == "protect"]


def test_a_new_edition_keeps_its_rules_ids_and_drops_what_it_lacks(alone):
    own = "--community", unique()

    def in_force():
        policy = yaml.safe_load(alone.run("policy", "export", *own).stdout)
        return {one["id"]: one["text"] for one in policy.get("principles", [])}

    for edition in ("1. No adverts.\n2. No spoilers.", "1. No spoilers.\n2. No polls."):
        (alone.folder / "club.txt").write_text(edition)
        alone.run("policy", "import", "club.txt", "--out", draft := f"{unique()}.yaml", *own)
        alone.run("policy", "import", draft, *own)
    assert in_force() == {"club-2": "No spoilers.", "club-3": "No polls."}
    (alone.folder / "empty.yaml").write_text("principles: []")
    alone.run("policy", "import", "empty.yaml", "--replace", *own)
    assert in_force() == {}
    alone.run("policy", "rollback", 1, *own)
    assert in_force() == {"club-1": "No adverts.", "club-2": "No spoilers."}


def test_a_new_edition_keeps_what_was_set_since_reuses_no_id_and_hides_no_common_rule(fencun):
    def approve(text, *own, edit=lambda draft: draft):
        (fencun.folder / "club.txt").write_text(text)
        draft = fencun.folder / f"{unique()}.yaml"
        said = fencun.run("policy", "import", "club.txt", "--out", draft, *own).stdout
        draft.write_text(edit(draft.read_text()))
        fencun.run("policy", "import", draft, *own)
        return said

    own = "--community", "c"
    approve(
        "1. No adverts.\n2. No polls.", *own, edit=lambda draft: draft.replace("stance:", "action: fold\n  stance:")
    )
    assert "club-2 (No polls) is not in this edition" in approve("1. No adverts.", *own)
    approve("1. No adverts.\n2. No spoilers.", *own)
    approve("1. No memes.")
    policy = yaml.safe_load(fencun.run("policy", "export", "--starter", *own).stdout)
    drafted = {one["id"]: one.get("action") for one in policy["principles"] if "club" in one["id"]}
    assert drafted == {"common.club-1": None, "club-1": "fold", "club-3": None}
    assert "club-2" not in {one["id"] for one in policy["concepts"]}


def test_a_new_edition_tells_rules_of_one_title_apart_and_withdraws_an_example(alone):
    own = "--community", unique()
    for edition in (
        "1. 严禁：倒卖门票\n违规：加价出两张\n违规：有票私聊\n2. 严禁：剧透结局",
        "1. 严禁：发起投票\n2. 严禁：倒卖门票\n违规：加价出两张",
    ):
        (alone.folder / "hall.txt").write_text(edition)
        alone.run("policy", "import", "hall.txt", "--out", draft := f"{unique()}.yaml", *own)
        alone.run("policy", "import", draft, *own)
    rules = {one["id"]: one for one in yaml.safe_load(alone.run("policy", "export", *own).stdout)["principles"]}
    assert {name: one["text"] for name, one in rules.items()} == {
        "hall-1": "严禁：倒卖门票",
        "hall-3": "严禁：发起投票",
    }
    assert rules["hall-1"]["examples"]["violating"] == ["加价出两张"]


def pdf_of(*lines):
    text = "".join(f"BT /F1 12 Tf 50 {700 - 20 * at} Td ({line}) Tj ET\n" for at, line in enumerate(lines))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F1 5 0 R>>>>>>",
        f"<</Length {len(text)}>>\nstream\n{text}endstream",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    body, table = "%PDF-1.4\n", "xref\n0 6\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    return f"{body}{table}trailer\n<</Size 6/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF".encode()


@pytest.mark.parametrize("suffix", ["html", "docx", "pdf"])
def test_other_formats_give_the_same_rules(fencun, suffix):
    path, rules = fencun.folder / f"rules.{suffix}", ["No adverts.", "Do not insult other members."]
    if suffix == "html":
        path.write_text(
            f"<html><script>x()</script><h1>Rules</h1><ol><li>{rules[0]}</li><li>{rules[1]}</li></ol></html>"
        )
    elif suffix == "pdf":
        path.write_bytes(pdf_of("Rules", f"1. {rules[0]}", "2. Do not insult", "other members."))
    else:
        document = docx.Document()
        document.add_heading("Rules")
        for rule in rules:
            document.add_paragraph(rule, "List Number")
        document.save(path)
    fencun.run("policy", "import", path)
    assert [
        one["text"] for one in yaml.safe_load((fencun.folder / "rules.draft.yaml").read_text())["principles"]
    ] == rules


@pytest.mark.parametrize("way", ["command", "console"])
def test_an_import_sets_thresholds_as_saving_does_and_warns_of_what_can_match_nothing(alone, way):
    community = alone.community()
    idle = {"id": "polls", "title": "Polls", "text": "No polls.", "stance": "restrict"}
    source = yaml.safe_dump({"principles": [RESALE | {"id": "resale", "threshold": 0.99}, idle]})

    def imported():
        if way == "command":
            (alone.folder / "p.yaml").write_text(source)
            return alone.run("policy", "import", "p.yaml", "--community", community.id).stdout
        body = {"community": community.id, "name": "p.yaml", "source": source}
        return alone.admin.post("/console/import/approve", json=body).raise_for_status().text

    def threshold():
        return ok(alone.admin.get("/policy", params={"community": community.id}))["principles"][0]["threshold"]

    assert "polls can match no post" in imported()
    assert threshold() == 0.99
    posts = [{"text": f"{KIND} Day {at}.", "community": community.id} for at in range(200)]
    ok(alone.platform.post("/moderate/batch", json={"posts": posts}))
    imported()
    calibrated = threshold()
    put(alone, community, "/principles/resale", RESALE)
    assert calibrated == threshold() < 0.99


def test_erasing_an_author_takes_their_posts_out_of_the_examples_of_every_version(service, community):
    author, own, marker = unique("author"), {"community": community.id}, unique("okapi")
    sample, admins = f"The {marker} soup\nturned  out great", RESALE["examples"]["violating"]
    put(service, community, "/principles/resale", RESALE)
    for text in (sample, admins[0]):
        community.post(text, author_id=author)
    copied = " ".join(sample.split())  # as the console's button does
    put(service, community, "/principles/resale", RESALE | {"examples": {"violating": [*admins, copied]}})
    source = yaml.safe_dump({"cases": [{"id": "soup", "text": copied, "finding": "violates"}]})
    service.admin.post("/console/import/approve", json=own | {"name": "p.yaml", "source": source}).raise_for_status()
    assert community.post(sample, store=False)["action"] == "review"

    ok(service.admin.delete(f"/authors/{author}"))
    assert community.post(sample, store=False)["action"] == "allow"
    with service.database() as database, database.transaction() as connection:
        assert not connection.execute(select(vectors).filter_by(digest=text_digest(copied))).all()
    for version in (1, 2, 3, 4):
        ok(service.admin.post("/policy/rollback", json=own | {"version": version}))
        policy = ok(service.admin.get("/policy", params=own))
        assert (policy["principles"][0]["examples"]["violating"], policy["cases"]) == (admins, [])


def test_a_broken_policy_file_is_refused_whole(fencun):
    (fencun.folder / "p.yaml").write_text("lists:\n- {id: a, action: fold, words: [x]}\n- {id: b, action: burn}\n")
    assert "p.yaml, line 3: action" in fencun.run("policy", "import", "p.yaml", ok=False).stderr
    assert fencun.run("policy", "versions").stdout.split() == ["version", "UTC", "by", "change"]
