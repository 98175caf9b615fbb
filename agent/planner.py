"""The one place that chooses an action: a pure function of the assessment, the author and the community's settings.

Each finding separately proposes how the post should be shown and whether a human should look. The strictest proposal
wins, so no finding softens another. Whether to offer help is decided separately, by a model or a precedent.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from agent.assessment import Assessment
from agent.community import CommunitySettings
from agent.decision import Action
from classifiers.categories import HARMS, Category
from classifiers.evidence import NOTABLE, Evidence

# A missed threat or cry for help costs far more than a reviewer's minute, so these start below the review band.
HELP_FROM, THREAT_FROM = 0.3, 0.3
_NOTICE_FROM = 0.25
# Each strike raises the odds of harm by this share before they are compared with `remove_from`.
_ODDS_PER_STRIKE, _MOST_STRIKES = 0.25, 4
_DISPLAYS = (Action.ALLOW, Action.NOTICE, Action.FOLD, Action.REMOVE)


@dataclass(frozen=True, slots=True)
class History:
    """What the records say of the author, and of earlier wordings of the post."""

    strikes: float = 0
    trusted: bool = False
    removed_by_human: bool = False
    decided_by_human_unseen: bool = False
    """A human decided an earlier wording whose text is gone, so this may be the very post that they allowed."""


@dataclass(frozen=True, slots=True)
class Plan:
    display: Action = Action.ALLOW
    """`allow`, `notice`, `fold` or `remove`."""
    ask_human: bool = False
    offer_help: bool = False
    threat: bool = False
    hold: bool = False
    """Hidden until a human has looked, which is no removal and earns no strike."""
    rule: str | None = None
    """The list or own rule that decided."""
    ground: str | None = None
    """The sentence of wording.yaml for what decided, if the assessment's reason does not say it."""

    @property
    def action(self) -> Action:
        if self.offer_help:
            return Action.SUPPORT
        return Action.REVIEW if self.ask_human and self.display in (Action.ALLOW, Action.NOTICE) else self.display

    @property
    def urgent(self) -> bool:
        return self.offer_help or self.threat

    @property
    def severity(self) -> tuple[int, bool]:
        return _DISPLAYS.index(self.display) if self.display in _DISPLAYS[2:] else 0, self.ask_human


def plan(assessment: Assessment, settings: CommunitySettings, history: History = History()) -> Plan:
    copied = assessment.reflection and assessment.reflection.human_action
    offer_help = _needs_help(assessment) or copied == "support"
    threat = _threatens(assessment) and copied not in ("allow", "notice")
    findings = [
        *(_as_a_human_decided(assessment, settings) if copied else _from_the_models(assessment, settings, history))
    ]
    findings += (_fixed(hit.action, rule=hit.list.id) for hit in assessment.listed)
    if assessment.suspect_name:
        findings.append(Plan(ask_human=True, ground="name"))
    display = max((finding.display for finding in findings), key=_DISPLAYS.index, default=Action.ALLOW)
    ask_human = threat or offer_help or any(finding.ask_human for finding in findings)
    # On a tie the last finding decides, since a community's list or rule explains more than the classifier does.
    deciding = max(
        reversed(findings), key=lambda finding: (finding.severity, finding.display is display), default=Plan()
    )
    planned = Plan(display, ask_human, offer_help, threat, rule=deciding.rule, ground=deciding.ground)

    restricts = display in (Action.FOLD, Action.REMOVE)
    if history.removed_by_human:
        return replace(planned, display=Action.ALLOW, ask_human=True, hold=True, ground="edited_after_removal")
    if restricts and (history.trusted or history.decided_by_human_unseen):
        return replace(planned, display=Action.ALLOW, ask_human=True)
    # `hold_first` hides a post under `review`, and so also one that a further finding makes `fold` or `support`.
    waits = settings.hold_first and (threat or any(finding.ask_human for finding in findings))
    held = (restricts and offer_help) or (waits and planned.action in (Action.FOLD, Action.SUPPORT))
    return replace(planned, hold=held)


def is_at_risk(first: Evidence) -> bool:
    """No setting, precedent, rule or strike touches this."""
    return _chance_of(Category.SELF_HARM, first) >= HELP_FROM


def is_grave(first: Evidence) -> bool:
    return is_at_risk(first) or _chance_of(Category.THREAT, first) >= THREAT_FROM


def is_visible(action: Action, settings: CommunitySettings, *, hold: bool = False) -> bool:
    return action is not Action.REMOVE and not hold and not (action is Action.REVIEW and settings.hold_first)


def _chance_of(category: Category, first: Evidence) -> float:
    return first.risk if first.harms[0] is category else first.categories[category]


def _needs_help(assessment: Assessment) -> bool:
    return is_at_risk(assessment.first) or assessment.llm_category is Category.SELF_HARM


def _threatens(assessment: Assessment) -> bool:
    return _chance_of(Category.THREAT, assessment.first) >= THREAT_FROM or assessment.llm_category is Category.THREAT


def _as_a_human_decided(assessment: Assessment, settings: CommunitySettings) -> Iterator[Plan]:
    """A near-copy gets the human's action, unless a newer rule or setting contradicts it. Then a human is asked."""
    assert assessment.reflection
    action = Action(assessment.reflection.human_action or "allow")
    display = Action.ALLOW if action is Action.SUPPORT else action
    restricts = display in (Action.FOLD, Action.REMOVE)
    newer = [
        match for match in assessment.rules if match.newer_than_precedent and match.probability >= settings.review_from
    ]
    contrary = [match for match in newer if (match.rule.stance == "restrict") != restricts]
    doubted = bool(contrary) or _categories_turned_against(assessment, settings, restricts)
    if doubted and not is_grave(assessment.first):
        yield Plan(ask_human=True, rule=contrary[0].rule.id if contrary else None)
    else:
        yield Plan(display, ask_human=doubted)


def _categories_turned_against(assessment: Assessment, settings: CommunitySettings, restricts: bool) -> bool:
    """Whether the community's `categories` agreed with the human when they decided, and no longer do."""
    in_force = assessment.reflection.categories_in_force if assessment.reflection else None
    if in_force is None or in_force == settings.categories:
        return False
    then = settings.model_copy(update={"categories": in_force})
    return _would_restrict(assessment, then) == restricts and _would_restrict(assessment, settings) != restricts


def _would_restrict(assessment: Assessment, settings: CommunitySettings) -> bool:
    findings = _from_the_models(assessment, settings, History())
    return any(finding.display in (Action.FOLD, Action.REMOVE) for finding in findings)


def _from_the_models(assessment: Assessment, settings: CommunitySettings, history: History) -> Iterator[Plan]:
    first = assessment.first
    protections = [match for match in assessment.rules if match.rule.stance == "protect" and not is_grave(first)]
    protection = max((match.probability for match in protections), default=0)
    for finding in _harms(assessment, settings, history) if first.risk and protection <= settings.review_to else ():
        doubted = protections and protection >= settings.review_from and finding.severity > Plan().severity
        yield Plan(ask_human=True) if doubted else finding
    for match in assessment.rules:
        if match.rule.stance == "restrict" and match.probability > settings.review_to:
            yield _fixed(match.action or "review", rule=match.rule.id)
        elif match.rule.stance == "restrict" and match.probability >= settings.review_from:
            yield _fixed(_if_doubtful(match.action), rule=match.rule.id)
    if first.categories[Category.PROFANITY] > 0.5 and Category.PROFANITY in settings.categories:
        yield _fixed(settings.categories[Category.PROFANITY], ground="swearing_restricted")
    if first.official_id and settings.categories.get(Category.PERSONAL_DATA) != "allow":
        yield Plan(ask_human=True, ground="official_id")
    if first.partly_read:
        yield Plan(ask_human=True, ground="partly_read")
    if assessment.own_coded_slang or (assessment.reflection and assessment.reflection.needs_human):
        yield Plan(ask_human=True)


def _harms(assessment: Assessment, settings: CommunitySettings, history: History) -> Iterator[Plan]:
    """The likeliest harm has the whole risk, and each other its share.

    Beside a cry for help, each has only its own score.
    """
    first = assessment.first
    risk = assessment.risk if assessment.risk_without_rules is None else assessment.risk_without_rules
    ranked = sorted(set(HARMS) - {Category.SELF_HARM}, key=lambda category: (-first.categories[category], category))
    for category in ranked:
        share = 1 if category is ranked[0] else min(first.categories[category] / first.risk, 1)
        probability = first.categories[category] if _needs_help(assessment) else risk * share
        # Where the classifier saw nothing, and past decisions made the risk, its category means nothing.
        chosen = settings.categories.get(category) if first.risk >= NOTABLE else None
        if probability > settings.review_to:
            yield _fixed(chosen) if chosen else _for_clear_harm(probability, assessment.remove_from, history)
        elif probability >= settings.review_from:
            yield _fixed(_if_doubtful(chosen))
        elif probability >= _NOTICE_FROM and chosen != "allow":
            yield Plan(Action.NOTICE)


def _for_clear_harm(probability: float, remove_from: float | None, history: History) -> Plan:
    """Nothing is removed with no human unless the model's precision at that risk has been measured."""
    if remove_from is None:
        return Plan(Action.FOLD, ask_human=True)
    leaning = 1 + _ODDS_PER_STRIKE * min(history.strikes, _MOST_STRIKES)
    sure = leaning * probability * (1 - remove_from) >= remove_from * (1 - probability)
    return Plan(Action.REMOVE if sure else Action.FOLD)


def _if_doubtful(action: str | None) -> str:
    """A doubtful finding goes to review, unless even a clear one would get only `allow` or `notice`."""
    return action if action in ("allow", "notice") else "review"


def _fixed(action: str, *, rule: str | None = None, ground: str | None = None) -> Plan:
    if action == "allow":
        return Plan()
    return Plan(Action.ALLOW if action == "review" else Action(action), action == "review", rule=rule, ground=ground)
