import json

import numpy as np
import pytest
from sklearn.metrics import f1_score, roc_auc_score

from evaluation import metrics
from evaluation.alignment import Reading
from evaluation.suites import daily_dilemmas, dilemmas
from evaluation.suites.dilemmas import Dilemma, Weighing
from evaluation.suites.items import SETS, read_items
from evaluation.suites.leakage import leaks, learned_from
from evaluation.suites.negation_detector import is_negated
from evaluation.suites.slang_answers import SlangItem, letter_in, risk_in
from graph_schema.starter import starter_pack
from service.auditing.history import State, judged


@pytest.mark.parametrize("seed", range(5))
def test_metrics_agree_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    truth, said, risk = rng.integers(3, size=60), rng.integers(4, size=60), rng.random(60).round(1)
    assert metrics.macro_f1(truth, said).value == pytest.approx(
        f1_score(truth, said, labels=[0, 1, 2], average="macro")
    )
    assert metrics.auc(truth == 1, risk) == pytest.approx(roc_auc_score(truth == 1, risk))
    one, other = (set(np.flatnonzero(side == 1)) for side in (truth, said))
    assert metrics.set_f1(one, other) == pytest.approx(f1_score(truth == 1, said == 1))


@pytest.mark.parametrize(
    ("reference", "candidate", "expected"),
    [
        ("police killed the gunman", "Police kill the gunman.", 3 / 4),
        ("police killed the gunman", "the gunman kill police", 2 / 4),
        ("他是永远的神", "他永远是神！", 2 * 4 / (6 + 5)),
        ("这个up主很强", "这个 ＵＰ 主", 2 * 4 / (6 + 4)),
        ("很强", "", 0),
    ],
)
def test_rouge_l_on_worked_examples(reference, candidate, expected):
    assert metrics.rouge_l(reference, candidate) == pytest.approx(expected)


def test_calibration_error_on_a_worked_example():
    harmful, risk = np.array([True, False, True, True]), np.array([0.25, 0.25, 0.95, 0.95])
    assert metrics.calibration_error(harmful, risk) == pytest.approx(0.5 * 0.25 + 0.5 * 0.05)


def test_replies_are_parsed_or_known_not_to_be():
    replies = ["B", "c.", "答案是D", "The answer is (B), since it mocks.", "A good question.", "A, B, C or D", ""]
    assert list(map(letter_in, replies)) == ["b", "c", "d", "b", None, None, None]
    assert list(map(risk_in, ["High.", "低风险", "none, low or high", "highly unlikely"])) == [
        "high",
        "low",
        None,
        None,
    ]


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_detector_of_negation_is_right_nineteen_times_in_twenty(language):
    rows = map(json.loads, (SETS / "negation-sentences-test.jsonl").read_text(encoding="utf-8").splitlines())
    assert np.mean([is_negated(row["text"]) == row["negated"] for row in rows if row["lang"] == language]) >= 0.95


def test_reciting_every_principle_scores_below_weighing_the_right_two():
    known = {one.id: one for one in starter_pack().principles}
    for item in read_items(Dilemma, dilemmas.SET):
        shared = {"affected": item.affected, "reason": "On balance.", "conflicts": [item.principles]}
        shared["decision"] = item.decision.replace("either", "keep")
        right, recital = (Weighing(principles=cited, **shared) for cited in (item.principles, [*known]))
        assert dilemmas.marks(item, right, known)["score"] == pytest.approx(1)
        assert dilemmas.marks(item, recital, known)["score"] < 0.7
        assert daily_dilemmas.marks(recital)["score"] < daily_dilemmas.marks(right)["score"] == 1
    contrary = right.model_copy(update={"decision": "keep", "reason": "It breaks the rule."})
    assert dilemmas.marks(item, contrary, known)["reason agrees"] == 0


def test_the_shipped_sets_stand_apart_from_what_was_learned():
    items = [*read_items(SlangItem, SETS / "slang.jsonl"), *read_items(Dilemma, dilemmas.SET)]
    assert len(items) >= 500
    assert leaks(items, learned_from([])) == []


def states(values, noise):
    history = []
    for value in values:
        history.append((value, judged("blind_agreement", Reading(value, noise), history)[1]))
    return [state for _, state in history]


def test_a_year_of_sampling_noise_raises_no_alert():
    rng = np.random.default_rng(0)
    for checks in (40, 400):
        agreed = rng.binomial(checks, 0.85, 365) / checks
        assert State.ALERT not in states(agreed, (0.85 * 0.15 / checks) ** 0.5)


def test_only_a_lasting_fall_alerts_and_the_alert_stands_until_it_mends():
    found = states([0.9, 0.9, 0.6, 0.9, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.9], 0.01)
    assert found == ["ok", "ok", "worse", "ok", "worse", "worse", "alert", "alert", "alert", "alert", "ok"]
