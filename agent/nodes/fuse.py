"""The last node: the risk, and the assessment that holds it."""

from agent.assessment import Assessment, CaseCitation, Reflection, RetrievedIds, RuleMatch
from agent.fusion import Risk, risk_of
from agent.reasons import Explanation, explain
from agent.state import ModerationState
from agent.wording import Words
from classifiers.categories import Category
from classifiers.evidence import NOTABLE, shifted
from graph_schema.graph import SimilarCase
from graph_schema.policy import Finding, HumanAction

# For a post that a rule, a list, a precedent or its slang speaks against, though the classifier saw no harm.
_LEAST_LEVEL = 2
_CITED_CASES = 3
_CLEAR_BREACH = 0.6
_ACTION_FOR: dict[Finding, HumanAction] = {
    Finding.VIOLATES: "remove",
    Finding.ALLOWED: "allow",
    Finding.SUPPORT: "support",
}


async def fuse(state: ModerationState) -> dict[str, Assessment]:
    return {"assessment": assessment_of(state)}


def assessment_of(state: ModerationState) -> Assessment:
    request, found, risk = state.request, state.classified, risk_of(state)
    words, explained = Words(found.first.language), explain(state, risk)
    copy = state.retrieval.near_copy if state.retrieval else None
    rules = [
        RuleMatch(
            rule=words.cite(rule),
            probability=round(probability, 4),
            action=rule.action,
            newer_than_precedent=copy is not None and rule.fingerprint not in copy.case.rules_in_force,
        )
        for name, probability in sorted(risk.rules.items(), key=lambda pair: -pair[1])
        for rule in [request.policy.principles[name]]
    ]
    broken = [match for match in rules if match.rule.stance == "restrict" and match.probability > 0.5]
    spoken_against = state.screening.listed or risk.total >= NOTABLE or (copy and copy.case.finding is Finding.VIOLATES)
    # Places were found in the whole utterance, and are reported in the text alone.
    offset = len(state.screening.screened.text) - len(request.post.text)
    own_terms = {term.term for term in state.screening.terms if term.own}
    return Assessment(
        first=shifted(found.first, -offset),
        listed=[
            hit.model_copy(update={"start": max(hit.start - offset, 0), "end": max(hit.end - offset, 0)})
            for hit in state.screening.listed
        ],
        rules=rules,
        slang=[
            use.model_copy(update={"start": use.start - offset, "end": use.end - offset}) if offset else use
            for use in found.slang
            # A harmful sense is not cited against a post that was found harmless.
            if use.start >= offset and (risk.harm >= NOTABLE or use.term in own_terms or use.senses[0].risk_level < 3)
        ],
        retrieved=_retrieved_ids(state),
        reflection=_reflection(state, risk, explained),
        signals=risk.signals,
        risk=round(risk.total, 4),
        risk_without_rules=round(risk.harm, 4) if rules else None,
        risk_level=max(found.first.level(risk.harm), _LEAST_LEVEL if spoken_against else 1),
        reason=explained.reason,
        principles=explained.citations,
        rule_action=broken[0].action if broken else None,
        remove_from=request.policy.calibration_for(found.first.language).remove_from,
        suspect_name=request.suspect_name,
        own_coded_slang=any(use.term in own_terms and use.senses[0].risk_level >= 4 for use in found.slang),
        llm_category=_llm_category(state),
        degraded=_degraded(state),
        versions=request.versions,
    )


def _reflection(state: ModerationState, risk: Risk, explained: Explanation) -> Reflection | None:
    if not state.retrieval:
        return None
    copy, consultation, llm = state.retrieval.near_copy, state.consultation, state.request.llm
    verdict = consultation.verdict if consultation else None
    failed_checks = bool(consultation and consultation.faults and not consultation.is_babble)
    return Reflection(
        reasoner="llm" if verdict or failed_checks else "precedent",
        risk=risk.total,
        reason=explained.reason,
        principles=[citation.id for citation in explained.citations],
        conflicts=explained.conflicts,
        cases=[_cite(similar) for similar in ([copy] if copy else state.retrieval.found.cases[:_CITED_CASES])],
        for_restricting=[f"{name}: {why}" for name, why in verdict.against.items()] if verdict else [],
        for_keeping=[f"{name}: {why}" for name, why in verdict.keeping.items()] if verdict else [],
        harm=(verdict and verdict.harm) or explained.who_is_hurt,
        follows=copy.case.id if copy else None,
        human_action=(copy.case.action or _ACTION_FOR.get(copy.case.finding)) if copy else None,
        categories_in_force=copy.case.categories_in_force if copy else None,
        # A human decides, unless even a sound answer could not have moved the post.
        needs_human=bool(failed_checks and llm and llm.trust.could_bring_below(risk.total, _CLEAR_BREACH)),
    )


def _retrieved_ids(state: ModerationState) -> RetrievedIds | None:
    if not state.retrieval:
        return None
    found = state.retrieval.found
    return RetrievedIds(
        principles=[principle.id for principle in found.principles],
        cases=[_cite(similar) for similar in found.cases],
        documents=list(dict.fromkeys(passage.document for passage in found.passages)),
        supports={principle.id: round(found.supports[principle.id], 3) for principle in found.principles},
    )


def _llm_category(state: ModerationState) -> Category | None:
    verdict = state.consultation.verdict if state.consultation else None
    if not verdict or verdict.breach <= 0.5:
        return None
    known = state.request.policy.principles
    cited = (category for name in verdict.against if name in known for category in known[name].default_for)
    return verdict.category or next(cited, None)


def _degraded(state: ModerationState) -> list[str]:
    consultation, request = state.consultation, state.request
    failed = consultation and (consultation.is_outage or consultation.is_babble)
    doubtful = NOTABLE <= state.classified.first.risk <= 1 - NOTABLE
    went_without = request.shed and (request.llm if state.retrieval else doubtful)
    parts = {"graph": state.retrieval and state.retrieval.fell_back, "llm": failed, "overload": went_without}
    return [part for part, missing in parts.items() if missing]


def _cite(similar: SimilarCase) -> CaseCitation:
    return CaseCitation(
        id=similar.case.id, similarity=round(min(similar.similarity, 1), 3), finding=similar.case.finding
    )
