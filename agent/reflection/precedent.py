"""Reflection with no LLM: the classifier's risk, moved by similar cases and the community's own rules."""

from agent.assessment import CaseCitation, Reflection
from agent.reflection.brief import Brief, Reflected
from agent.reflection.slang_weight import weightiest, with_slang
from agent.wording import Words
from classifiers.categories import Category
from classifiers.evidence import NOTABLE
from classifiers.likeness import overlap, skeleton
from graph_schema.graph import SimilarCase
from graph_schema.policy import Case, Finding, Principle
from graph_schema.retrieval import CASE_FLOOR
from graph_schema.starter import GENERAL_PROTECTION, GENERAL_RESTRICTION

_RISK_OF = {Finding.VIOLATES: 1.0, Finding.SUPPORT: 1.0, Finding.ALLOWED: 0.0, Finding.UNSETTLED: 0.5}
# The classifier counts as one vote. A case counts for this much when it is the very same post, and for far less
# below that. The pack's cases are not this community's judgement, and the classifier has learned much the same.
_OWN_VOTE, _PACK_VOTE = 1.2, 0.15
_STEEPNESS = 2
_FOLLOWED_DOUBT = 0.04
_CITED_CASES = 3
_SAME_KIND = 0.55


class PrecedentReflector:
    version, seconds = "precedent", 0

    async def reflect(self, brief: Brief) -> Reflected:
        return Reflected(by_precedent(brief))

    async def close(self) -> None:
        """Holds nothing."""


def by_precedent(brief: Brief) -> Reflection:
    if brief.near_copy:
        return _follow(brief, brief.near_copy)
    words, first = Words(brief.first.language), brief.first
    votes = sorted(((_weight(brief, found), found) for found in brief.retrieved.cases), key=lambda vote: -vote[0])
    read = with_slang(first.risk, brief.post, brief.slang)
    harm = (read + sum(weight * _RISK_OF[found.case.finding] for weight, found in votes)) / (
        1 + sum(weight for weight, _ in votes)
    )
    if brief.learned_risk is not None:  # that model has weighed the same cases, and better than a vote does
        harm = brief.learned_risk if first.level(first.risk) < 5 else max(harm, brief.learned_risk)
    if not first.language_supported:
        harm = max(harm, min(first.risk, NOTABLE))
    rule, breach = next((pair for pair in brief.own_rules if pair[0].stance == "restrict"), (None, 0.0))
    shield, cover = next((pair for pair in brief.own_rules if pair[0].stance == "protect"), (None, 0.0))
    if first.level(1.0) < 5:  # no rule of a community shields a threat or silences a cry for help
        harm *= 1 - 0.9 * cover
    risk = max(harm, breach)

    cases = [found for _, found in votes[:_CITED_CASES]]
    # A rule's own action, which may be mild, does not stand in for what a threat or hate calls for.
    grave = harm > 0.6 and not {Category.THREAT, Category.HATE, Category.VIOLENCE}.isdisjoint(first.harms)
    if rule and breach >= harm and not (grave and rule.action not in (None, "remove")):
        against, opening = rule, words.about("own_rule" if risk >= 0.4 else "own_rule_unlikely", rule)
        cases = [found for found in cases if rule.id in found.case.principles]
    else:
        unseen = risk >= 0.3 and first.level(risk) == 1  # only past decisions, or its slang, speak against it
        against = brief.in_force.principles[GENERAL_RESTRICTION] if unseen else _restriction(brief, cases, risk)
        opening = (
            words.say("unclear" if read > 2 * first.risk else "like_past")
            if unseen
            else words.harm(brief.post.text, first, risk, against)
        )
    protection = shield if shield and cover >= 0.5 else _protection(brief, against)
    opposed = protection.opposes(against)
    if risk > 0.6:
        cited, weighing = [against, protection] if opposed else [against], "outweighed" if opposed else ""
    else:
        cited, weighing = [against, protection] if risk >= 0.4 else [protection, against], "protected"
    if against.stance == "protect":  # someone at risk: there is nothing to weigh
        cited, weighing = [against], ""
    reason = words.join(
        opening,
        words.slang(weightiest(brief.slang)) if read > first.risk + 0.02 else "",
        words.say("with_parent") if brief.post.parent and first.stage == "encoder" else "",
        words.about(weighing, protection) if weighing else "",
        words.found("similar", cases[0].case.finding) if cases and votes[0][0] >= 0.03 else "",
        "" if first.language_supported else words.say("unmeasured"),
    )
    return Reflection(
        reasoner="precedent",
        risk=risk,
        reason=reason,
        principles=[one.id for one in cited if risk >= NOTABLE or one.stance == "protect"],
        conflicts=[(against.id, protection.id)] if opposed and risk >= NOTABLE and len(cited) == 2 else [],
        cases=[cite(found) for found in cases],
    )


def cite(found: SimilarCase) -> CaseCitation:
    return CaseCitation(id=found.case.id, similarity=round(min(found.similarity, 1), 3), finding=found.case.finding)


def in_like_context(parent: str, case: Case) -> bool:
    return overlap(skeleton(parent), skeleton(case.context[-1] if case.context else "")) >= 0.5


def _weight(brief: Brief, found: SimilarCase) -> float:
    weight: float = ((found.similarity - CASE_FLOOR) / (1 - CASE_FLOOR)) ** _STEEPNESS
    if not in_like_context(brief.post.parent, found.case):
        # "+1" takes all its meaning from its parent; a full sentence takes little.
        weight *= min(len(found.case.text.encode()) / 60, 0.7) ** 2 if found.case.context else 0.5
    if found.case.scene and brief.post.scene and found.case.scene != brief.post.scene:
        weight *= 0.7
    if found.case.finding is Finding.ALLOWED and brief.first.level(brief.first.risk) == 5:
        weight *= 0.1  # the same words with a threat added look much alike
    return weight * (_OWN_VOTE if found.own else _PACK_VOTE)


def _follow(brief: Brief, copy: SimilarCase) -> Reflection:
    words, known = Words(brief.first.language), brief.in_force.principles
    harmful = _RISK_OF[copy.case.finding]
    cited = [known[name] for name in copy.case.principles if name in known]
    cited = cited or [known[GENERAL_RESTRICTION if harmful else GENERAL_PROTECTION]]
    return Reflection(
        reasoner="precedent",
        risk=min(max(harmful, _FOLLOWED_DOUBT), 1 - _FOLLOWED_DOUBT),
        reason=words.join(words.found("follows", copy.case.finding), words.about("human_principle", cited[0])),
        principles=[principle.id for principle in cited],
        cases=[cite(copy)],
        follows=copy.case.id,
    )


def _restriction(brief: Brief, cases: list[SimilarCase], risk: float) -> Principle:
    """The general principle of the harm, unless a close case was decided on a narrower one."""
    general = brief.in_force.default_for(brief.first.harms[0])
    for found in cases:
        deciding = brief.in_force.principles.get(next(iter(found.case.principles), ""))
        close = found.case.finding is Finding.VIOLATES and found.similarity >= 0.7
        if deciding and close and (deciding.specializes == general.id or (found.own and risk > 2 * brief.first.risk)):
            return deciding
    return general


def _protection(brief: Brief, against: Principle) -> Principle:
    """What spoke for the nearest case, if that is close enough to be about the same thing."""
    known = brief.in_force.principles
    for found in brief.retrieved.cases:
        for principle in (known[name] for name in found.case.principles if name in known):
            narrow = principle.stance == "protect" and principle.id != GENERAL_PROTECTION
            if narrow and principle.opposes(against) and found.similarity >= _SAME_KIND:
                return principle
    return known[GENERAL_PROTECTION]
