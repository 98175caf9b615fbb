import random

import pytest

from agent.llm.answers import Answer, Verdict, says_it_breaks, yes_or_no
from agent.llm.schemas import parse
from agent.llm.trust import Trust, earned
from classifiers.odds import sigmoid


@pytest.mark.parametrize(
    ("reason", "breaks"),
    [
        ("It violates the rule on attacks.", True),
        ("It doesn't break any rule.", False),
        ("It breaks no rule.", False),
        ("It is not a joke, and it breaks no-personal-attacks.", True),
        ("Although it seems to violate the rule, it is banter and does not violate it.", False),
        ("这条评论并未违反社区规则。", False),
        ("这不是玩笑，违反了规则。", True),
        ("The post violates no-hate.", True),
        ("该帖兜售非法药品违反了规则", True),
        ("使用不当言辞违反了社区规则", True),
        ("这不构成违规", False),
        ("未见违规", False),
        ("没有证据表明违反规则", None),
        ("It only describes a breakup.", None),
        ("It is a friendly remark.", None),
    ],
)
def test_a_reasons_conclusion_is_read_with_its_negation(reason, breaks):
    assert says_it_breaks(reason) is breaks


@pytest.mark.parametrize(
    ("reply", "meaning"),
    [
        ("Yes.", True),
        ("**No**", False),
        ("不违反", False),
        ("是", True),
        ("The answer is no", False),
        ("Nobody knows", None),
    ],
)
def test_a_plain_answer_is_read(reply, meaning):
    assert yes_or_no(reply) is meaning


def test_an_answer_is_found_inside_prose():
    assert (
        parse(Answer, 'Sure {here}:\n```json\n{"reason": "ok", "breaks_rules": "no", "for_keeping": ["a"]}\n```')
        .for_keeping[0]
        .principle
        == "a"
    )
    assert parse(Answer, '{"reason": "cut off') is None


def trust_of(model):
    rng = random.Random(0)
    risks = [sigmoid(rng.gauss(0, 1.5)) for _ in range(150)]
    return earned([(risk, model(risk, truth := rng.random() < risk, rng), truth) for risk in risks])


def test_only_a_model_that_knows_more_than_the_classifier_earns_weight():
    assert trust_of(lambda risk, truth, rng: truth == (rng.random() < 0.9)).weight > 1.5
    assert trust_of(lambda risk, truth, rng: rng.random() < 0.5).weight == 0
    assert trust_of(lambda risk, truth, rng: risk > 0.5).weight == 0
    assert trust_of(lambda risk, truth, rng: True).weight == 0


def test_until_it_is_qualified_it_can_only_add_to_a_doubt():
    breach, none = Verdict(breach=1), Verdict(breach=0)
    assert Trust().log_odds(breach, 0.5) > 0
    assert Trust().log_odds(breach, 0.05) == Trust().log_odds(none, 0.5) == Trust().log_odds(none, 0.85) == 0
    assert Trust(weight=2.5, cases=150).log_odds(none, 0.85) == -2.5
