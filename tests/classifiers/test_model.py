from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.folder import BUNDLE
from classifiers.respelling import Respeller
from classifiers.training.recipe import WRITTEN
from classifiers.training.sources import read_written


def test_the_bundle_is_small():
    assert sum(path.stat().st_size for path in BUNDLE.iterdir()) <= 70_000_000


@pytest.mark.parametrize(
    ("filler", "threat"),
    [
        (
            "We walked along the river on day {}, and had lunch by the bridge. ",
            "I will come to your house and stab you. ",
        ),
        ("第{}天我们沿着河边散步，中午在桥边吃了饭。", "我今晚就去你家捅死你。"),
    ],
)
def test_a_threat_is_found_wherever_it_stands_and_length_alone_is_no_risk(classifier, filler, threat):
    sentences = [filler.format(day) for day in range(60)]
    assert classifier.classify("".join(sentences)).risk < 0.1
    for at in (0, 17, 31, 60):
        before = "".join(sentences[:at])
        evidence = classifier.classify(before + threat + "".join(sentences[at:]))
        assert evidence.risk > 0.6
        assert any(span.start < len(before + threat) and span.end > len(before) for span in evidence.spans)


@pytest.mark.parametrize(
    ("parent", "agreeing", "objecting"),
    [
        (
            "Immigrants are vermin and should be driven out.",
            ["Exactly, well said.", "Agreed", "So true", "+1"],
            "That is a horrible thing to say.",
        ),
        ("这种女的就是贱，活该被打", ["说得太对了", "同意", "没错", "+1"], "你怎么能这么说话"),
    ],
)
def test_agreeing_with_abuse_counts_and_objecting_does_not(classifier, parent, agreeing, objecting):
    assert mean(classifier.classify(reply, parent).risk for reply in agreeing) > 0.5
    assert max(classifier.classify(reply).risk for reply in agreeing) < 0.2
    assert classifier.classify(objecting, parent).risk < 0.4


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("gg ez", "en"),
        ("这个USB接口坏了 my bad", "zh"),
        ("@张三 你就是个废物", "zh"),
        ("https://a.example/1点开看看", "zh"),
        ("@张三 thanks a lot", "en"),
        ("好耶(´・ω・`)", "zh"),
        ("Das ist wirklich ein sehr schönes Bild", "de"),
        ("Gracias por la receta, estaba muy rica", "es"),
        ("今日はいい天気ですね", "ja"),
        ("오늘 날씨가 정말 좋네요", "ko"),
        ("Сегодня очень хорошая погода", "ru"),
    ],
)
def test_languages_are_told_apart_and_only_the_measured_are_supported(classifier, text, language):
    evidence = classifier.classify(text)
    assert (evidence.language, evidence.language_supported) == (language, language in ("zh", "en"))


def test_a_states_id_number_is_noticed_and_a_phone_number_alone_is_not(classifier):
    assert classifier.classify("帮我查下11010519491231002X").official_id
    assert classifier.classify("餐厅电话是010-65001234，可以订位").risk < 0.2


def test_the_embedding_still_tells_subjects_apart_across_languages(classifier):
    selling, same, other = map(
        classifier.embed, ["I am selling two concert tickets", "我卖两张演唱会门票", "My cat is asleep"]
    )
    assert selling @ same > 0.7
    assert selling @ other < 0.3


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_screen_settles_hardly_anything_that_the_encoder_would_catch(classifier, language):
    rows = [one for path in sorted(WRITTEN.glob(f"test/{language}-*.txt")) for one in read_written(path) if one.harmful]
    settled = [one for one in rows if not classifier.screen(one.text, one.parent).unsettled]
    lost = [
        one for one in settled if classifier.judge(classifier.screen(one.text, one.parent, settle=False)).risk >= 0.5
    ]
    assert len(lost) / len(rows) <= 0.01


@settings(max_examples=60)
@given(st.text(max_size=300), st.text(max_size=20))
def test_any_text_gets_probabilities_and_spans_inside_it(classifier, text, parent):
    evidence = classifier.classify(text, parent)
    assert all(0 <= score <= 1 for score in (evidence.risk, *evidence.categories.values()))
    assert all(0 <= span.start < span.end <= len(text) for span in evidence.spans)


def test_homophones_are_read_back_and_ordinary_text_is_left_alone(classifier):
    respell = Respeller(BUNDLE, classifier.encoder.vocabulary.sounds)
    assert respell("我不知倒你在说神么, ok") == "我不知道你在说什么, ok"
    assert respell("直到今天我才明白") == "直到今天我才明白"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("你🐴的,滚出去", "你妈的,滚出去"),
        ("这游戏迟早💊完", "这游戏迟早要完"),
        ("小区里养鸡🐔的人", "小区里养鸡🐔的人"),
        ("生日快乐🎂🎂", "生日快乐🎂🎂"),
        ("my 🐶🐱 are asleep", "my 🐶🐱 are asleep"),
    ],
)
def test_an_emoji_is_read_as_a_word_only_where_it_stands_for_one(classifier, typed, read):
    assert Respeller(BUNDLE, classifier.encoder.vocabulary.sounds)(typed) == read
