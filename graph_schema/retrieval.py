"""Weigh what lies near a post. Similar cases, concepts and rulebook passages each lend support to principles."""

import re
from collections import defaultdict
from dataclasses import dataclass

from classifiers.normalise import HAN
from graph_schema.graph import CASES, Neighbourhood, Query, SimilarCase, SimilarPassage
from graph_schema.policy import Principle

TOP_PRINCIPLES = 4
# The floors and weights are set for the bundled embedding, on development sets: see docs/quality.md.
CASE_FLOOR, PASSAGE_FLOOR = 0.5, 0.3
_FAINT, _STEEPNESS = 0.2, 3
_NOT_DECIDING = 0.7
_CONCEPT_WEIGHT, _CATEGORY_WEIGHT, _PASSAGE_WEIGHT, _TOGETHER_WEIGHT = 0.2, 0.1, 0.2, 1.0
_HAN = re.compile(f"[{HAN}]")


@dataclass(frozen=True, slots=True)
class Retrieved:
    principles: list[Principle]
    """Those that the query named, the conflict that matters most, and then the best supported."""
    supports: dict[str, float]
    """For each principle that the walk reached."""
    conflicts: list[tuple[str, str]]
    """Among `principles`, each with its restricting side first, and the one that matters most first."""
    cases: list[SimilarCase]
    """The community's own first; in the post's language, where there are any."""
    passages: list[SimilarPassage]
    nearest: dict[str, SimilarCase]
    """For a principle, the nearest case that it decided."""


def rank(query: Query, near: Neighbourhood) -> Retrieved:
    unique = {(found.own, found.case.id): found for found in (*near.cases, *near.illustrations)}.values()
    cases = sorted((found for found in unique if found.case.text != query.without), key=lambda found: -found.similarity)
    passages = [found for found in near.passages if found.similarity >= PASSAGE_FLOOR]
    supports = _supports(query, near, cases, passages)
    known = near.principles
    ranked = sorted(known, key=lambda name: (-supports[name], name))

    together: defaultdict[frozenset[str], float] = defaultdict(float)
    for found in cases:
        together[frozenset(found.case.principles[:2])] += _weight(found)
    pairs = [
        (against, protection)
        for against in ranked
        if known[against].stance == "restrict"
        for protection in ranked
        if known[protection].stance == "protect" and known[against].opposes(known[protection])
    ]
    pairs.sort(key=lambda pair: -supports[pair[0]] - supports[pair[1]] - _TOGETHER_WEIGHT * together[frozenset(pair)])
    named = [name for name in query.principles if name in known]
    # Always include a protection that conflicts with a named principle, however low its support.
    answers = [next((pair[1] for pair in pairs if pair[0] == name), name) for name in named]
    first = dict.fromkeys([*named, *(pairs[0] if pairs else ()), *answers])
    chosen = [*first, *(name for name in ranked if name not in first and supports[name])][
        : max(TOP_PRINCIPLES, len(first))
    ]

    close = [found for found in cases if found.similarity >= CASE_FLOOR]
    shown = [found for found in close if bool(_HAN.search(found.case.text)) == (query.language == "zh")]
    own = [found for found in close if found.own]
    return Retrieved(
        [known[name] for name in chosen],
        {name: supports[name] for name in ranked},
        [pair for pair in pairs if set(pair) <= set(chosen)],
        [*own, *(found for found in shown or close if not found.own)][:CASES],
        passages,
        {found.case.principles[0]: found for found in reversed(shown or close) if found.case.principles},
    )


def _supports(
    query: Query, near: Neighbourhood, cases: list[SimilarCase], passages: list[SimilarPassage]
) -> defaultdict[str, float]:
    supports: defaultdict[str, float] = defaultdict(float)
    for found in cases:
        for place, name in enumerate(found.case.principles):
            supports[name] += _weight(found) * (_NOT_DECIDING if place else 1)
    for cited in passages:
        supports[cited.passage.principle or ""] += _PASSAGE_WEIGHT * cited.similarity
    for name, principle in near.principles.items():
        concepts = [near.concepts[concept] for concept in principle.concepts if concept in near.concepts]
        supports[name] += _CONCEPT_WEIGHT * max([0, *(similarity for similarity, _ in concepts)])
        if principle.stance == "restrict":
            shares = (query.categories.get(category, 0) for _, categories in concepts for category in categories[:1])
            supports[name] += _CATEGORY_WEIGHT * max(shares, default=0)
    return supports


def _weight(found: SimilarCase) -> float:
    return float((max(found.similarity - _FAINT, 0) / (1 - _FAINT)) ** _STEEPNESS)
