"""From an assessment to an action: pure functions of it, the author's record and the community's settings."""

import os
import time

from agent.assessment import Assessment
from agent.community import CommunitySettings
from agent.decision import Action, CitedPrecedent, Decision, MarkedSpan
from agent.wording import Words
from classifiers.categories import Category
from classifiers.evidence import Evidence
from graph_schema.policy import Finding

# Value costs. The unit is the harm of leaving one plain insult up.
_HARM_BY_LEVEL = {1: 0.3, 2: 0.6, 3: 1.0, 4: 1.6, 5: 3.0}
_HARM_PER_STRIKE = 0.25
_HARM_LEFT_UP = {Action.ALLOW: 1.0, Action.NOTICE: 0.85, Action.FOLD: 0.3, Action.REMOVE: 0.0}
_SPEECH_LOST = {Action.ALLOW: 0.0, Action.NOTICE: 0.035, Action.FOLD: 0.5, Action.REMOVE: 2.0}
_REVIEWERS_TIME = 0.62
_SUPPORT_FROM = 0.4

_ACTION_FOR = {
    Finding.VIOLATES: Action.REMOVE,
    Finding.ALLOWED: Action.ALLOW,
    Finding.SUPPORT: Action.SUPPORT,
    Finding.UNSETTLED: Action.REVIEW,
}


def plan(assessment: Assessment, settings: CommunitySettings, strikes: float = 0) -> Action:
    risk = assessment.risk
    if needs_support(assessment):
        return Action.SUPPORT
    if assessment.listed:
        return Action(assessment.listed[0].action)
    if not assessment.first.risk:  # blank text, whatever the band
        return Action.ALLOW
    if settings.review_from <= risk <= settings.review_to:
        return Action.REVIEW
    if assessment.reflection and assessment.reflection.needs_human:
        return Action.REVIEW
    if risk > settings.review_to and assessment.rule_action:
        return Action(assessment.rule_action)

    harm = _HARM_BY_LEVEL[assessment.risk_level] * (1 + _HARM_PER_STRIKE * min(strikes, 4))
    options = (Action.ALLOW, Action.NOTICE) if risk < settings.review_from else (Action.FOLD, Action.REMOVE)
    costs = {one: risk * harm * _HARM_LEFT_UP[one] + (1 - risk) * _SPEECH_LOST[one] for one in options}
    costs[Action.REVIEW] = _REVIEWERS_TIME
    return min(costs, key=costs.__getitem__)


def needs_support(assessment: Assessment) -> bool:
    """A community's thresholds move what is restricted, never who is offered help."""
    reflection = assessment.reflection
    if reflection and reflection.follows:
        return reflection.cases[0].finding is Finding.SUPPORT
    return is_at_risk(assessment.first, assessment.risk)


def is_at_risk(first: Evidence, risk: float) -> bool:
    return Category.SELF_HARM in first.harms and min(risk, 2 * first.risk) >= _SUPPORT_FROM


def is_visible(action: Action, settings: CommunitySettings) -> bool:
    return action is not Action.REMOVE and not (action is Action.REVIEW and settings.hold_first)


def decide(assessment: Assessment, action: Action, settings: CommunitySettings, *, cached: bool = False) -> Decision:
    first, reflection = assessment.first, assessment.reflection
    shown = Action.ALLOW if settings.shadow else action
    spans = [MarkedSpan(start=span.start, end=span.end, category=span.category) for span in first.spans]
    spans += [MarkedSpan(start=hit.start, end=hit.end, category="listed") for hit in assessment.listed]
    words = Words(first.language)
    return Decision(
        decision_id=new_id(),
        action=shown,
        shadow_action=action if settings.shadow else None,
        visible=is_visible(shown, settings),
        risk=assessment.risk,
        risk_level=assessment.risk_level,
        categories={category: round(score, 4) for category, score in first.categories.items()},
        route="reflection" if reflection else "fast",
        reasoner=reflection.reasoner if reflection else None,
        cached=cached,
        degraded=assessment.degraded,
        language=first.language,
        language_supported=first.language_supported,
        spans=sorted(spans, key=lambda span: span.start),
        slang=assessment.slang,
        reason=words.join(assessment.reason, words.say("review") if action is Action.REVIEW else ""),
        principles=assessment.principles,
        precedents=[
            CitedPrecedent(id=case.id, similarity=case.similarity, action=_ACTION_FOR[case.finding])
            for case in (reflection.cases if reflection else [])
        ],
        conflicts=reflection.conflicts if reflection else [],
        versions=assessment.versions,
    )


def new_id() -> str:
    """Begins with the time, so that a database index grows at its end."""
    return f"{time.time_ns() // 1_000_000:012x}{os.urandom(10).hex()}"
