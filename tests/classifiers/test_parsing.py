import pytest
from hypothesis import given
from hypothesis import strategies as st

from classifiers.parsing.post import IMITATION, LINK, QUOTED, parse


def words(text):
    return " ".join(parse(text).said.text.split())


@pytest.mark.parametrize(
    "marked",
    [
        "you **worthless** _fool_",
        "you worth||less|| fool",
        "you >!worthless!< fool",
        "<p>you <b>worth</b>less&nbsp;&#102;ool</p>",
        "[color=red]you [b]worthless[/b][/color] fool",
        "<@80351110224678912> you worthless fool <:kek:80351110224678912>",
        "[CQ:at,qq=10001] you worthless fool[CQ:face,id=178]",
        "you worthless[doge] fool",
    ],
)
def test_markup_neither_shows_nor_hides_a_word(marked):
    assert "you worthless fool" in words(marked)
    assert not set(words(marked)) & set("*_|<>[]&0123456789")


@pytest.mark.parametrize("text", ["<you worthless fool>", "[you worthless fool]", "<!-- you worthless fool -->"])
def test_words_dressed_as_markup_are_still_read(text):
    assert "worthless fool" in words(text)


@pytest.mark.parametrize(
    ("text", "domain", "reputation"),
    [
        ("https://www.youtube.com/watch?v=dQw4w9WgXcQ", "youtube.com", "known"),
        ("看这个https://b23.tv/Ab3xY9很好笑", "b23.tv", "known"),
        ("https://news.allotment-club.co.uk/a", "allotment-club.co.uk", "unknown"),
        ("https://steamcommunlty.com/gift", "steamcommunlty.com", "imitation"),
        ("https://paypal.com.account-check.net/", "account-check.net", "imitation"),
        ("https://paypal.com@account-check.net/", "account-check.net", "imitation"),
        ("[discord.com](https://discord-nitro-gift.xyz/a)", "discord-nitro-gift.xyz", "imitation"),
    ],
)
def test_a_link_is_read_by_its_registered_domain(text, domain, reputation):
    link = parse(text).links[-1]
    assert (link.domain, link.reputation) == (domain, reputation)
    assert (IMITATION if reputation == "imitation" else LINK) in words(text)


def test_a_links_path_is_not_read_and_a_file_name_is_no_link():
    assert words("https://youtu.be/dQw4w9WgXcQ") == LINK
    assert parse("see readme.md, and main.py").links == ()


@pytest.mark.parametrize(
    "text",
    [
        "> you fool\n\nthat was unkind",
        "[quote=ann]you fool[/quote]that was unkind",
        "<blockquote>you fool</blockquote><p>that was unkind</p>",
        "that was unkind//@ann:you fool",
        "「ann：you fool」\n- - - - - - - - -\nthat was unkind",
    ],
)
def test_a_quotation_is_what_the_author_answers(text):
    assert (words(text), parse(text).context.strip()) == ("that was unkind", f"{QUOTED}you fool")
    assert parse(text, parent="well, you fool").context.strip() == "you fool"


@pytest.mark.parametrize(
    "text", [">be me\n>you fool\nbye", "> you fool", "> you fool\n\n!!", "[quote]you fool", f"{QUOTED}you fool"]
)
def test_a_quotation_with_nothing_added_or_in_greentext_is_the_authors_own(text):
    assert "you fool" in words(text)
    assert QUOTED not in words(text)


PIECES = [
    "<b>",
    "</b>",
    "[quote]",
    "[/quote]",
    "> ",
    "\n",
    "||",
    "**",
    "&amp;",
    "https://a.com/b",
    "傻",
    "ab",
    " ",
    "//@a:",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=20).map("".join))
def test_all_that_is_read_maps_back_into_the_text_as_sent(text):
    post = parse(text)
    places = [*zip(post.said.starts, post.said.ends, strict=True), *((link.start, link.end) for link in post.links)]
    assert all(0 <= start <= end <= len(text) for start, end in places)
