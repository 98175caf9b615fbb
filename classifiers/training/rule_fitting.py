"""Fit the rule matcher on many rules, so that it generalises to new ones."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.special import expit

from classifiers.encoder import Embedding, Vector
from classifiers.linear import Floats
from classifiers.rule_matching import RuleFeatures, RuleProfile
from classifiers.training.manner_fitting import MannerNetwork, fit_manner
from classifiers.training.ngram_fitting import quantised

_FOLDS = 4
_MOST_OF_A_KIND = 200
# For each breach of a rule: near misses, breaches of other rules, and everyday posts.
_MIX = (1, 1.3, 0.3, 6)


@dataclass(frozen=True)
class _Rule:
    wording: Vector
    covered: list[Embedding]
    others: list[Embedding]
    breaches: list[Embedding]
    near_misses: list[Embedding]


def fit_rules(
    files: list[Path], read: Callable[[list[str]], list[Embedding]], everyday: list[str], real: list[str], folder: Path
) -> None:
    """`everyday` and `real` are harmless posts.

    A sample of the real ones is kept, as features, to set thresholds by.
    """
    written = [rule for path in files for rule in yaml.safe_load(path.read_bytes())["rules"]]
    rules = [
        _Rule(
            read([rule["text"]])[0].vector,
            *(read(rule["examples"][side]) for side in ("violating", "allowed")),
            *(read(rule[side]) for side in ("violating", "near_misses")),
        )
        for rule in written
    ]
    ordinary, chat = read(real[::2]), read(everyday + real[1::2])
    posts = [*chat, *(post for rule in rules for post in (*rule.breaches, *rule.near_misses))]
    centre = np.mean([post.vector for post in posts], axis=0)

    # Fit the logistic lines on rules that the network has not seen, since that is how it will meet a new rule.
    trials: list[tuple[list[float], int, float]] = []
    for fold in range(_FOLDS):
        network = _network(
            [rule for at, rule in enumerate(rules) if at % _FOLDS != fold],
            [post for at, post in enumerate(chat) if at % _FOLDS != fold],
        )
        trials += _trials(network, rules[fold::_FOLDS], chat[fold::_FOLDS], centre)
    lines = _lines(*map(np.array, zip(*trials, strict=True)))

    network = _network(rules, chat)
    arrays = quantised("tokens", network.tokens.weight.numpy().T, network.tokens.bias.tolist())
    arrays |= quantised("triples", network.triples.weight.numpy().T, network.triples.bias.tolist())
    arrays |= {"top": network.top.weight.numpy().T, "top_bias": network.top.bias.numpy()}
    if ordinary:
        vectors = np.array([post.vector for post in ordinary])
        arrays["ordinary"] = np.round(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
        arrays["ordinary_outputs"] = network(_states(ordinary)).numpy().astype(np.float16)
    np.savez_compressed(folder / "rules.npz", **arrays, centre=centre, lines=lines)


def _network(rules: Sequence[_Rule], chat: Sequence[Embedding]) -> MannerNetwork:
    sides = [(_states(rule.covered + rule.breaches), _states(rule.others + rule.near_misses)) for rule in rules]
    return fit_manner(sides, _states(chat))


def _states(posts: Sequence[Embedding]) -> list[Vector]:
    return [post.states for post in posts]


def _trials(
    network: MannerNetwork, rules: Sequence[_Rule], chat: Sequence[Embedding], centre: Vector
) -> Iterator[tuple[list[float], int, float]]:
    """Posts under each rule: their signs, their place in `_MIX`, and their weight."""

    def see(posts: Sequence[Embedding]) -> list[RuleFeatures]:
        return list(map(RuleFeatures, (post.vector for post in posts), network(_states(posts)).numpy()))

    rng, breaches, everyday = random.Random(0), [see(rule.breaches) for rule in rules], see(chat)
    for rule, own in zip(rules, breaches, strict=True):
        profile = RuleProfile(see(rule.covered), see(rule.others), [rule.wording], centre)
        foreign = [post for posts in breaches if posts is not own for post in posts]
        for kind, posts in enumerate((own, see(rule.near_misses), foreign, everyday)):
            chosen = rng.sample(posts, min(len(posts), _MOST_OF_A_KIND))
            yield from (
                (row, kind, _MIX[kind] / len(chosen)) for row in profile.signs(RuleFeatures.stacked(chosen)).tolist()
            )


def _lines(signs: Floats, kind: Floats, weight: Floats) -> Floats:
    """Two logistic lines whose product is the probability of a breach."""

    def cost(lines: Floats) -> tuple[float, Floats]:
        factors = expit(lines.reshape(2, -1) @ signs.T)
        product = np.clip(factors.prod(axis=0), 1e-9, 1 - 1e-9)
        slopes = weight * np.where(kind == 0, -1, product / (1 - product)) * (1 - factors)
        loss = -weight @ np.log(np.where(kind == 0, product, 1 - product)) + 0.01 * lines @ lines
        return float(loss), (slopes @ signs).ravel() + 0.02 * lines

    start = np.zeros(2 * signs.shape[1])
    start[0] = 1  # so that the first line takes the subject
    return np.asarray(minimize(cost, start, jac=True, method="BFGS").x).reshape(2, -1)
