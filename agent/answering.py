"""From an assessment and its plan to the answer that a platform gets."""

import os
import time

from agent.assessment import Assessment, Citation
from agent.community import CommunitySettings
from agent.decision import Action, CitedPrecedent, Decision, MarkedSpan
from agent.planner import Plan, is_visible
from agent.wording import Words
from graph_schema.policy import Finding

_ACTION_FOR = {
    Finding.VIOLATES: Action.REMOVE,
    Finding.ALLOWED: Action.ALLOW,
    Finding.SUPPORT: Action.SUPPORT,
    Finding.UNSETTLED: Action.REVIEW,
}


def decision_for(assessment: Assessment, plan: Plan, settings: CommunitySettings, *, cached: bool = False) -> Decision:
    first, reflection, words = assessment.first, assessment.reflection, Words(assessment.first.language)
    shown = Action.ALLOW if settings.shadow else plan.action
    spans = [MarkedSpan(start=span.start, end=span.end, category=span.category) for span in first.spans]
    spans += [MarkedSpan(start=hit.start, end=hit.end, category="listed") for hit in assessment.listed if hit.end]
    copied = {reflection.follows: reflection.human_action} if reflection else {}
    return Decision(
        decision_id=new_id(),
        action=shown,
        shadow_action=plan.action if settings.shadow else None,
        visible=settings.shadow or is_visible(shown, settings, hold=plan.hold),
        urgent=plan.urgent,
        help=words.help(settings.helplines) if shown is Action.SUPPORT else None,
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
        reason=_reason(assessment, plan, settings, words),
        principles=_deciding_first(assessment, plan),
        precedents=[
            CitedPrecedent(
                id=case.id, similarity=case.similarity, action=Action(copied.get(case.id) or _ACTION_FOR[case.finding])
            )
            for case in (reflection.cases if reflection else [])
        ],
        conflicts=reflection.conflicts if reflection else [],
        versions=assessment.versions,
    )


def new_id() -> str:
    """An id that starts with the time, so that new rows are appended to the end of a database index."""
    return f"{time.time_ns() // 1_000_000:012x}{os.urandom(10).hex()}"


def _reason(assessment: Assessment, plan: Plan, settings: CommunitySettings, words: Words) -> str:
    """The assessment's findings, followed by the planner's own grounds and the outcome."""
    harm = assessment.first.harms[0]
    permitted = plan.action is Action.ALLOW and assessment.risk_level > 1 and settings.categories.get(harm) == "allow"
    if permitted and not (assessment.reflection and assessment.reflection.follows):
        return words.say("permitted", harm=words.name_of(harm))
    ground = words.say(plan.ground) if plan.ground else ""
    # "Nothing in it breaks a rule" would be untrue beside a ground of the planner's own.
    findings = "" if ground and assessment.risk_level == 1 else assessment.reason
    outcome = (
        "held_for_help" if plan.hold and plan.offer_help else "review" if plan.ask_human and not plan.offer_help else ""
    )
    return words.join(findings, ground, words.say(outcome) if outcome else "")


def _deciding_first(assessment: Assessment, plan: Plan) -> list[Citation]:
    own = [*(hit.list for hit in assessment.listed), *(match.rule for match in assessment.rules)]
    deciding = [citation for citation in own if citation.id == plan.rule][:1]
    return [*deciding, *(citation for citation in assessment.principles if citation not in deciding)]
