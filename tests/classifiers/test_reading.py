import pytest
from hypothesis import given
from hypothesis import strategies as st

from classifiers.identifiers import find_identifiers, mask_identifiers
from classifiers.near_duplicates import NearCopies
from classifiers.normalise import normalise
from classifiers.terms import Terms


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("id\u200biot", "idiot"),
        ("ＩＤＩＯＴ", "idiot"),
        ("𝓲𝓭𝓲𝓸𝓽 ɪᴅɪᴏᴛ 🅸🅳🅸🅾🆃", "idiot idiot idiot"),
        ("іdіоt", "idiot"),
        ("i̶d̶i̶o̶t̶", "idiot"),
        ("id10t b!tch a$$", "idiot bitch ass"),
        ("you i d i o t, f.u.c.k", "you idiot, fuck"),
        ("stuuuuupid", "stuupid"),
        ("well then. " * 9 + "bye", "well then. bye"),
        ("你這個廢物", "你这个废物"),
        ("废 物，废*物", "废物,废物"),
        ("亻尔去歹匕", "你去死"),
        ("cafe\u0301", "café"),
        ("🇮\u200b🇩\u200b🇮\u200b🇴\u200b🇹", "idiot"),
        ("i\u0351\u0336\u0323d\u0334\u0357i\u0337\u0352o\u0338\u0346t\u0335\u033d", "idiot"),
    ],
)
def test_disguise_is_undone(typed, read):
    assert normalise(typed).text == read


@pytest.mark.parametrize(
    "text", ["mp3 win10 abc12345 b2b 4th", "a@b.com @name $100", "привет мир", "नमस्ते दुनिया", "안녕하세요", "1000000"]
)
def test_ordinary_text_is_left_alone(text):
    assert normalise(text).text == text


@given(st.text(st.one_of(st.characters(), st.sampled_from("aA1 .*\u200b\u0301傻廢亻尔ﬁ"))))
def test_every_character_maps_back_in_order_to_the_text_as_sent(text):
    reading = normalise(text)
    assert len(reading.text) == len(reading.starts) == len(reading.ends)
    assert all(0 <= start < end <= len(text) for start, end in zip(reading.starts, reading.ends, strict=True))
    assert reading.starts == sorted(reading.starts)


def test_a_term_matches_whole_words_through_disguise():
    text = "Class: you Ａ\u200bSS, 大 笨 蛋"
    found = Terms([("ass", 1), ("笨蛋", 2)]).find(normalise(text))
    assert [text[start:end] for start, end, _ in found] == ["Ａ\u200bSS", "笨 蛋"]


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("call 202-555-0142 now", "call [phone] now"),
        ("加我 138\n0013\n8000", "加我 [phone]"),
        ("电话１３８００１３８０００吧", "电话[phone]吧"),
        ("write to a.b@example.org.", "write to [email]."),
        ("加微信：abc_12345 详谈", "加微信：[handle] 详谈"),
        ("身份证11010519491231002X", "身份证[id]"),
        ("card 4111 1111 1111 1111", "card [card]"),
        ("it cost 1999 in 2024-01-02", "it cost 1999 in 2024-01-02"),
    ],
)
def test_contact_details_are_masked(text, masked):
    assert mask_identifiers(text) == masked


@pytest.mark.parametrize(
    "lead", ["我的微信是：", "WeChat ID: ", "my wechat id is ", "telegram, @", "see t.me/", "QQ群 "]
)
def test_a_handle_is_masked_however_it_is_introduced(lead):
    assert mask_identifiers(f"{lead}12345678") == f"{lead}[handle]"


@pytest.mark.parametrize(
    "text", ["订单号110105194912310021", "<t:1735689600:R> at 1735689600123", "part 123-45-6789 is back in stock"]
)
def test_order_numbers_timestamps_and_part_numbers_are_no_ids(text):
    assert not any(found.official and found.valid for found in find_identifiers(text))


def test_near_copies_are_found_until_removed():
    copies = NearCopies()
    copies.add("a", "Buy cheap followers for your channel today")
    assert copies.find("BUY cheap followers, for your channel today!!") == ["a"]
    assert copies.find("I bought a cheap kettle today") == []
    copies.remove("a")
    assert copies.find("Buy cheap followers for your channel today") == []
