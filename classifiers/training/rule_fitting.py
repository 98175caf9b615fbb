"""Fit the rule matcher on many rules, so that it suits the next."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.sparse import csr_matrix, hstack
from scipy.special import expit

from classifiers.encoder import Vector
from classifiers.learned import WORD_BITS, word_buckets
from classifiers.linear import Floats, correction, sparse_rows
from classifiers.normalise import normalise
from classifiers.rule_matching import RuleProfile, Seen
from classifiers.screen import Features
from classifiers.training.recipe import WRITTEN
from classifiers.training.screen_fitting import quantised

RULES = WRITTEN / "rules"
_WORDS, _MEANING = 4.0, 1.5
_FOLDS = 4
_MOST_OF_A_KIND = 200
# For each breach of a rule: near misses, posts that are about other rules, and everyday posts.
_MIX = (1, 0.55, 0.9, 6)


def fit_rules(
    embed: Callable[[list[str]], Sequence[Vector]], everyday: Sequence[str], features: Features, folder: Path
) -> None:
    rules = [rule for path in sorted(RULES.glob("*.yaml")) for rule in yaml.safe_load(path.read_bytes())["rules"]]
    rows = [
        (number, text, breaks, is_example)
        for number, rule in enumerate(rules)
        for texts, breaks, is_example in (
            (rule["examples"]["violating"], True, True),
            (rule["examples"]["allowed"], False, True),
            (rule["violating"], True, False),
            (rule["near_misses"], False, False),
        )
        for text in texts
    ]
    rows += [(-1 - at, text, False, False) for at, text in enumerate(everyday)]
    rule_of, texts, breaks, is_example = (np.array(column) for column in zip(*rows, strict=True))
    vectors, wordings = np.array(embed(texts.tolist())), embed([rule["text"] for rule in rules])
    words = sparse_rows([word_buckets(normalise(text).text, features) for text in texts.tolist()], WORD_BITS)
    matrix = hstack([words * _WORDS, csr_matrix(np.c_[vectors * _MEANING, np.ones(len(rows))])], format="csr")

    # The lines must meet the act score as a new rule will: from a model that has not seen that rule.
    acts = np.zeros(len(rows))
    for fold in range(_FOLDS):
        unseen = rule_of % _FOLDS == fold
        acts[unseen] = matrix[unseen] @ correction(matrix[~unseen], acts[~unseen] * 0, breaks[~unseen] * 1.0)
    seen = [Seen(vector, act) for vector, act in zip(vectors, acts.tolist(), strict=True)]

    rng, centre = random.Random(0), vectors.mean(axis=0)
    trials = []
    for number, wording in enumerate(wordings):
        own = rule_of == number
        covered, others = (
            [seen[at] for at in np.flatnonzero(own & is_example & (breaks == side))] for side in (True, False)
        )
        profile = RuleProfile(covered, others, [wording], centre)
        kinds = (own & ~is_example & breaks, own & ~is_example & ~breaks, ~own & (rule_of >= 0), rule_of < 0)
        for kind, share in zip(kinds, _MIX, strict=True):
            chosen = rng.sample(np.flatnonzero(kind).tolist(), min(kind.sum(), _MOST_OF_A_KIND))
            signs = ((profile.subject_signs(seen[at]), profile.breach_signs(seen[at])) for at in chosen)
            trials += [(*pair, kind is kinds[0], share / len(chosen)) for pair in signs]
    subject, breach = _lines(*map(np.array, zip(*trials, strict=True)))

    weights = correction(matrix, acts * 0, breaks * 1.0)
    arrays = quantised("words", weights[: 1 << WORD_BITS] * _WORDS, 0)
    arrays |= {"meaning": (weights[1 << WORD_BITS : -1] * _MEANING).astype(np.float32), "bias": weights[-1]}
    np.savez_compressed(folder / "rules.npz", **arrays, centre=centre, subject=subject, breach=breach)


def _lines(subject: Floats, breach: Floats, breaks: Floats, weight: Floats) -> list[Floats]:
    """Two logistic lines whose product is the probability of a breach."""

    def cost(lines: Floats) -> float:
        first, second = np.split(lines, [subject.shape[1]])
        probability = np.clip(expit(subject @ first) * expit(breach @ second), 1e-9, 1 - 1e-9)
        return float(-weight @ np.log(np.where(breaks, probability, 1 - probability)) + 0.01 * lines @ lines)

    return np.split(
        minimize(cost, np.zeros(subject.shape[1] + breach.shape[1]), method="L-BFGS-B").x, [subject.shape[1]]
    )
