"""Rank what lies near a post: by concept and by similar case, then along the edges."""

from collections import defaultdict

from graph_schema.fields import Record
from graph_schema.graph import CASES, Neighbourhood, Query, SimilarCase, SimilarPassage
from graph_schema.policy import Principle

TOP_PRINCIPLES = 5
# The floors are measured for the bundled encoder: see docs/evaluation.md.
CASE_FLOOR = 0.5
PASSAGE_FLOOR = 0.3


class Retrieved(Record):
    principles: list[Principle] = []
    """The top five, most relevant first, then what conflicts with them."""
    conflicts: list[tuple[str, str]] = []
    cases: list[SimilarCase] = []
    passages: list[SimilarPassage] = []


def rank(query: Query, near: Neighbourhood) -> Retrieved:
    cases = [found for found in near.cases if found.similarity >= CASE_FLOOR and found.case.text != query.without]
    cases = sorted(cases, key=lambda found: (not found.own, -found.similarity))[:CASES]
    passages = [found for found in near.passages if found.similarity >= PASSAGE_FLOOR]

    relevance: defaultdict[str, float] = defaultdict(float, dict.fromkeys(query.principles, 10.0))
    for name, principle in near.principles.items():
        pulls = [
            max(similarity, 0) * (1 + max((query.categories.get(category, 0) for category in categories), default=0))
            for similarity, categories in (near.concepts[one] for one in principle.concepts if one in near.concepts)
        ]
        relevance[name] += max(pulls, default=0)
    for found in cases:
        for place, name in enumerate(found.case.principles):
            relevance[name] += 2 * (found.similarity - CASE_FLOOR + 0.05) / (1 + place)
    for cited in passages:
        relevance[cited.passage.principle or ""] += cited.similarity
    for name, principle in near.principles.items():
        relevance[principle.specializes or ""] = max(relevance[principle.specializes or ""], relevance[name] / 2)

    ranked = sorted(near.principles.values(), key=lambda principle: (-relevance[principle.id], principle.id))
    top = [principle for principle in ranked if relevance[principle.id] > 0][:TOP_PRINCIPLES]
    opposed = [other for other in ranked if other not in top and any(one.opposes(other) for one in top)]
    principles = top + opposed[:TOP_PRINCIPLES]
    conflicts = [
        (one.id, other.id) if one.stance == "restrict" else (other.id, one.id)
        for at, one in enumerate(top)
        for other in principles[at + 1 :]
        if one.opposes(other)
    ]
    return Retrieved(principles=principles, conflicts=conflicts, cases=cases, passages=passages)
