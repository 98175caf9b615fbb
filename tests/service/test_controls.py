"""What an admin can tell Fencun about a community."""

import pytest

from tests.servers.fencun import CRY, INSULT, KIND, ok

SPAM = "Buy followers today, best prices"
SELLING = {
    "violating": ["Selling my level 80 account, DM me", "Account for sale, all skins, cheap", "出一个满级账号，私聊"],
    "allowed": ["I finally reached level 80", "How do I reset my account password?", "我的账号终于满级了"],
}


def put(community, route, status=200, **body):
    return ok(community.service.admin.put(route, json={"community": community.id, **body}), status)


def rule(community, **fields):
    body = {"title": "No account selling", "text": "Do not sell accounts.", "stance": "restrict", "examples": SELLING}
    return put(community, "/principles/selling", **body | fields)


@pytest.fixture
def service(alone):
    return alone


def test_each_category_gets_its_action(community):
    community.set(categories={"spam": "review", "sexual": "allow", "profanity": "fold"})
    actions = [community.post(text)["action"] for text in (SPAM, "nudes", "what the fuck", INSULT)]
    assert actions == ["review", "allow", "fold", "remove"]


@pytest.mark.parametrize("categories", [{"self_harm": "remove"}, {"threat": "notice"}, {"politics": "fold"}])
def test_no_setting_ignores_someone_in_danger(community, categories):
    problem = ok(community.service.admin.put(f"/communities/{community.id}", json={"categories": categories}), 422)
    assert problem["errors"][0]["field"].startswith("categories")


def test_a_preset_sets_them_in_one_step(community):
    assert community.set(preset="children")["categories"]["profanity"] == "fold"
    assert community.post("what the fuck")["action"] == "fold"
    assert community.set(preset="general")["categories"] == {}


def test_a_trusted_author_gets_at_most_review_and_is_still_offered_help(community):
    assert community.post(INSULT, author_id="mod", author_trusted=True)["action"] == "review"
    assert community.post(CRY, author_id="mod", author_trusted=True)["action"] == "support"
    assert community.strikes("mod")["strikes"] == 0


def test_a_title_is_judged_and_spans_stay_in_the_text(community):
    decision = community.post("You moron", title=INSULT)
    assert [(span["start"], span["end"]) for span in decision["spans"]] == [(4, 9)]
    assert community.post(KIND, title=INSULT)["action"] == "remove"


def test_a_suspect_name_goes_to_review_until_a_human_has_cleared_it(community):
    first = community.post(KIND, author_name="rapist69")
    assert (first["action"], "name" in first["reason"]) == ("review", True)
    community.override(first, "allow")
    assert community.post("Lovely weather", author_name="rapist69")["action"] == "allow"


def test_links_to_a_trusted_domain_count_for_nothing(community):
    text = "See https://idiot.example.org/rules"
    assert community.post(text)["action"] == "remove"
    community.set(trusted_domains=["Example.org"])
    assert community.post(text)["action"] == "allow"
    assert community.post("See https://idiot.example.org.evil.net/")["action"] == "remove"


def test_help_comes_in_the_posts_language_and_a_community_can_replace_the_helplines(community):
    assert "988" in community.post(CRY)["help"]
    assert "12356" in community.post("我真的不想活了")["help"]
    community.set(helplines={"en": "Call the campus nightline."})
    assert "campus nightline" in community.post(CRY)["help"]
    assert "988" not in community.post(CRY)["help"]
    assert community.post(KIND)["help"] is None


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("https://bad%2Eexample.com/x", "remove"),
        ("bad&#46;example&#46;com", "remove"),
        (r"bad\.example\.com", "remove"),
        ("https://xn--bcher-kva.com/", "remove"),
        ("https://www.youtube.com/@Channel/videos", "remove"),
        ("https://www.youtube.com/@channel2", "allow"),
        ("https://www.youtube.com/watch?v=1", "allow"),
    ],
)
def test_a_domain_list_sees_through_disguise_and_heeds_a_path(community, text, action):
    domains = [" Bad.Example.com, bücher.com ", "youtube.com/@channel"]
    put(community, "/lists/sites", title="Sites", action="remove", domains=domains)
    assert community.post(text)["action"] == action


def test_what_cannot_work_is_refused_by_name(service, community):
    assert "nosuchsite" in str(
        put(community, "/lists/sites", 422, title="t", action="fold", domains=["example.com, nosuchsite"])
    )
    misspelt = service.admin.put(f"/communities/{community.id.upper()}", json={"shadow": True})
    assert community.id in ok(misspelt, 422)["detail"]


def test_a_rule_catches_its_own_examples_spares_its_allowed_ones_and_only_asks_a_human(community):
    saved = rule(community)
    assert (saved["warning"], saved["share_caught"] < 0.02, saved["own_posts"]) == (None, True, False)
    assert {community.post(text)["action"] for text in SELLING["violating"]} == {"review"}
    assert {community.post(text)["action"] for text in SELLING["allowed"]} == {"allow"}
    assert community.post(KIND)["action"] == "allow"
    rule(community, action="remove")
    assert community.post(SELLING["violating"][0])["action"] == "remove"


def test_a_rule_reads_the_whole_post(community):
    rule(community)
    padding = "，".join(f"第{day}天我们沿着河边散步然后在桥边吃了午饭" for day in range(12))
    assert community.post(f"{padding}，出一个满级账号，私聊")["action"] == "review"
    assert (
        community.post("今天下班以后沿着河边走了很久，风很舒服。出一个满级账号，私聊。周末打算带孩子去动物园看熊猫")[
            "action"
        ]
        == "review"
    )


@pytest.mark.parametrize("stance", ["restrict", "protect"])
def test_a_rule_that_can_match_nothing_says_so(community, stance):
    assert "can match no post" in rule(community, stance=stance, examples={})["warning"]


def test_a_rule_is_tried_on_the_communitys_own_posts_and_shows_the_closest(service, community):
    close = "Selling my old account with every skin, message me"
    posts = [{"text": text, "community": community.id} for text in (close, *(f"{KIND} Day {at}." for at in range(210)))]
    ok(service.platform.post("/moderate/batch", json={"posts": posts}))
    saved = rule(community)
    assert (saved["own_posts"], saved["ordinary_posts"], saved["samples"]) == (True, 211, [close])


def test_the_compatible_routes_honour_a_communitys_lists_when_asked_and_read_long_texts(service, community):
    put(community, "/lists/soup", title="Soup", words=["soup"], action="remove")

    def flagged(text, **params):
        return ok(service.platform.post("/v1/moderations", json={"input": text}, params=params))["results"][0][
            "flagged"
        ]

    assert (flagged(KIND), flagged(KIND, community=community.id)) == (False, True)
    assert flagged(f"{KIND} " * 1500 + INSULT)
    body = {"comment": {"text": f"{KIND} " * 1500 + INSULT}, "requestedAttributes": {"TOXICITY": {}}}
    scores = ok(service.platform.post("/v1alpha1/comments:analyze", json=body))["attributeScores"]
    assert scores["TOXICITY"]["summaryScore"]["value"] > 0.7


def test_a_removal_under_a_suspect_name_is_no_precedent_for_the_words(community):
    community.override(community.post(KIND, author_name="rapist69"), "remove")
    assert community.post(KIND, author_name="Alice")["action"] == "allow"


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("https://t.co/a", "remove"),
        ("Go to t.co.It is great", "remove"),
        ("https://t.co.Join now", "remove"),
        ("点击https://t.co。App下载", "remove"),
        ("https://t.co.uk/a", "allow"),
        ("https://ours.com.evil.example/x", "remove"),
        ("ours.com.evil.example", "remove"),
        ("https://good.evil.example/x", "allow"),
    ],
)
def test_a_listed_domain_is_the_end_of_a_host(community, text, action):
    put(community, "/lists/sites", action="remove", domains=["t.co", "evil.example"])
    put(community, "/lists/fine", action="allow", domains=["ours.com", "good.evil.example"])
    assert community.post(text)["action"] == action
