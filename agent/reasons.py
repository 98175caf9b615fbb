"""Say why, from the findings and the signals that really moved the risk."""

from dataclasses import dataclass, field

from agent.assessment import Citation
from agent.fusion import Risk
from agent.planner import is_at_risk
from agent.state import ModerationState
from agent.wording import Words, quote
from classifiers.categories import Category
from classifiers.evidence import NOTABLE
from classifiers.fusion import Signal, contributions
from graph_schema.graph import SimilarCase
from graph_schema.policy import Finding, Principle
from graph_schema.starter import GENERAL_PROTECTION, GENERAL_RESTRICTION

# In log-odds: a signal that added less is not worth a sentence.
_MOVED = 0.3
_SURE = 0.6


@dataclass(frozen=True, slots=True)
class Explanation:
    reason: str
    citations: list[Citation]
    """The deciding one first."""
    conflicts: list[tuple[str, str]] = field(default_factory=list)
    who_is_hurt: str = ""


def explain(state: ModerationState, risk: Risk) -> Explanation:
    """The community's own lists and rules come first, and then the classifier's harms."""
    words, text = Words(state.classified.first.language), state.screening.screened.text
    known, copy = state.request.policy.principles, state.retrieval and state.retrieval.near_copy
    sentences, cited = [], []
    for hit in state.screening.listed[:1]:
        sentences.append(words.say("listed", quote=quote(text[hit.start : hit.end]), principle=hit.list.title))
        cited.append(hit.list)
    for name, probability in sorted(risk.rules.items(), key=lambda pair: -pair[1])[:1]:
        rule = known[name]
        if probability >= 0.4 and not (copy and rule.fingerprint in copy.case.rules_in_force):
            sentence = (
                "own_protection"
                if rule.stance == "protect"
                else "own_rule"
                if probability > _SURE
                else "own_rule_possible"
            )
            sentences.append(words.about(sentence, rule))
            cited.append(words.cite(rule))
    harm = _of_a_copy(state, copy, words) if copy else _of_harm(state, risk, words)
    at_risk = is_at_risk(state.classified.first)
    if sentences and risk.harm < 0.4 and not copy and not at_risk:  # only a list or rule counts against it
        return Explanation(words.join(*sentences), cited)
    reason = words.join(*sentences, harm.reason)
    verdict = state.consultation and state.consultation.verdict
    # An LLM's words explain only an outcome that they agree with.
    if verdict and verdict.reason and (verdict.breach > 0.5) == (risk.total >= 0.5):
        reason = words.join(*sentences, verdict.reason)
    # A clear harm decides before a mild rule does. The planner moves a rule or list to the front where that decided.
    return Explanation(
        reason,
        [*harm.citations, *(own for own in cited if own not in harm.citations)],
        harm.conflicts,
        harm.who_is_hurt,
    )


def _of_a_copy(state: ModerationState, copy: SimilarCase, words: Words) -> Explanation:
    policy, finding = state.request.policy, copy.case.finding
    cited = [policy.principles[name] for name in copy.case.principles if name in policy.principles]
    cited = cited or [policy.principles[GENERAL_PROTECTION if finding is Finding.ALLOWED else GENERAL_RESTRICTION]]
    sentences = [words.found("follows", finding), words.about("human_principle", cited[0])]
    if is_at_risk(state.classified.first):
        cited.insert(0, policy.default_for(Category.SELF_HARM))
        sentences.insert(0, words.about("support", cited[0]))
    return Explanation(
        words.join(*sentences), [words.cite(principle) for principle in {rule.id: rule for rule in cited}.values()]
    )


def _of_harm(state: ModerationState, risk: Risk, words: Words) -> Explanation:
    first, policy, screened = state.classified.first, state.request.policy, state.screening.screened
    guarded = state.consultation and state.consultation.verdict
    if is_at_risk(first) or (guarded and guarded.category is Category.SELF_HARM and guarded.breach > 0.5):
        others = [harm for harm in first.harms if harm is not Category.SELF_HARM and first.categories[harm] > _SURE]
        cited = [policy.default_for(harm) for harm in (Category.SELF_HARM, *others[:1])]
        also = [words.harm("", first, harm, "likely", cited[1]) for harm in others[:1]]
        return Explanation(words.join(words.about("support", cited[0]), *also), [words.cite(rule) for rule in cited])
    if not state.retrieval and risk.harm < NOTABLE:
        sentence = "swearing" if first.categories[Category.PROFANITY] >= 0.5 else "clean"
        return Explanation(words.say(sentence if state.request.post.with_title.strip() else "blank"), [])

    added = contributions(risk.signals, policy.calibration_for(first.language).weights)
    harm, (against, protection) = first.harms[0], _at_stake(state, risk)
    seen = first.risk >= NOTABLE and harm is not Category.SELF_HARM
    if risk.harm < NOTABLE or (not seen and risk.harm < 0.4):
        opening = words.say("swearing" if first.categories[Category.PROFANITY] >= 0.5 else "clean")
    elif seen:
        certainty = "likely" if risk.harm > _SURE else "possible" if risk.harm >= 0.4 else "unlikely"
        opening = words.harm(screened.text, first, harm, certainty, against)
    else:
        by_history = added.get(Signal.PRECEDENTS, 0) + added.get(Signal.COMMUNITY_MODEL, 0) >= _MOVED
        opening = words.say("like_past") if by_history else words.about("unclear", against)
    slang = added.get(Signal.SLANG, 0) + added.get(Signal.JIBES, 0) >= _MOVED and risk.harm >= NOTABLE
    weighed = (against, protection) if risk.harm >= 0.4 else (protection, against)
    reason = words.join(
        opening,
        words.slang(state.classified.slang) if slang else "",
        words.say("with_parent")
        if state.request.post.parent and first.stage == "encoder" and risk.harm >= NOTABLE
        else "",
        _path(state, risk, against, protection, words) if protection else "",
        "" if first.language_supported else words.say("unmeasured"),
    )
    conflicts = [(against.id, protection.id)] if protection and protection.opposes(against) else []
    citations = [words.cite(principle) for principle in weighed if principle]
    return Explanation(reason, citations, conflicts, words.who_is_hurt([*policy.categories_of(against), harm][0]))


def _at_stake(state: ModerationState, risk: Risk) -> tuple[Principle, Principle | None]:
    """The conflict with the most support, of those whose restricting side is about the harm that was found."""
    policy, first = state.request.policy, state.classified.first
    general = policy.default_for(first.harms[0])
    general = general if general.stance == "restrict" else policy.principles[GENERAL_RESTRICTION]
    if not state.retrieval:
        return general, None
    verdict, known = state.consultation and state.consultation.verdict, policy.principles
    pairs = [
        (known[against], known[protection])
        for against, protection in state.retrieval.found.conflicts
        if {against, protection} <= known.keys()
    ]
    pairs = [pair for pair in pairs if pair[0].id not in policy.rules.ids]
    if (
        verdict
        and (named := [name for name in verdict.against if name in known and name not in policy.rules.ids])
        and first.risk <= _SURE
    ):
        general = known[named[0]]
        pairs = [pair for pair in pairs if pair[0] is general]
    elif first.risk >= 0.4:
        pairs = [pair for pair in pairs if pair[0] is general or first.harms[0] in policy.categories_of(pair[0])]
    elif first.risk < NOTABLE and risk.harm >= 0.4:  # only past decisions, or its slang, speak against it
        general, pairs = known[GENERAL_RESTRICTION], []
    return pairs[0] if pairs else (general, known[GENERAL_PROTECTION] if risk.harm <= _SURE else None)


def _path(state: ModerationState, risk: Risk, against: Principle, protection: Principle, words: Words) -> str:
    """From the nearest case, to the principle that decided it, to the one that conflicts with that."""
    assert state.retrieval
    deciding = against if risk.harm > _SURE else protection
    weighing = words.say(
        "outweighed" if deciding is against else "protected" if protection.opposes(against) else "kept",
        principle=words.title(protection),
        other=words.title(against),
    )
    similar = state.retrieval.found.nearest.get(deciding.id)
    if not similar or similar.case.finding is Finding.UNSETTLED:
        return weighing
    finding = words.finding("similar", similar.case.finding)
    return words.join(
        words.say("like_own" if similar.own else "like_example", finding=finding, principle=words.title(deciding)),
        weighing,
    )
