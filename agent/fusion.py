"""The one place that makes a post's risk, from whatever signals the nodes have given so far."""

import re
from dataclasses import dataclass
from math import prod

from agent.assessment import SlangUse
from agent.planner import is_grave
from agent.post import Post
from agent.state import ModerationState
from classifiers.fusion import Signal, probability_of_harm
from classifiers.near_duplicates import canonical_form, overlap
from classifiers.odds import logit, sigmoid
from graph_schema.graph import SimilarCase
from graph_schema.policy import Case, Finding
from graph_schema.retrieval import CASE_FLOOR

_VOTES = {Finding.VIOLATES: 1, Finding.SUPPORT: 1, Finding.ALLOWED: -1, Finding.UNSETTLED: 0}
# In bytes. A shorter post, such as "+1", takes its meaning from its parent.
_STANDS_ALONE = 30
_LAUGHING = re.compile(r"哈哈|hhh|嘿嘿|😂|🤣|❤|\blo+l\b|\blmao\b|\bhaha", re.IGNORECASE)
_AIMED = re.compile(r"[你您]|\b(?:you|your|u|ur)\b|@\w", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Risk:
    signals: dict[Signal, float]
    """The signals that the agent adds to the classifier's."""
    harm: float
    """The probability of one of the classifier's harms."""
    rules: dict[str, float]
    """The probability that the post falls under each own rule that it touches."""
    total: float
    """The probability of a harm that no own rule protects, or of a breach of an own rule."""


def risk_of(state: ModerationState) -> Risk:
    first, policy = state.classified.first, state.request.policy
    signals, rules = _signals(state), _rule_probabilities(state)
    harm = probability_of_harm(first.signals | signals, policy.calibration_for(first.language).weights)
    against = {name: probability for name, probability in rules.items() if policy.principles[name].stance == "restrict"}
    # No rule of a community shields a threat or silences a cry for help.
    unprotected = 1 if is_grave(first) else prod(1 - rules[name] for name in rules.keys() - against)
    return Risk(signals, harm, rules, 1 - (1 - harm * unprotected) * (1 - max(against.values(), default=0)))


def in_like_context(post: Post, case: Case) -> bool:
    return overlap(canonical_form(post.previous), canonical_form(case.context[-1] if case.context else "")) >= 0.5


def _signals(state: ModerationState) -> dict[Signal, float]:
    post, found = state.request.post, state.classified
    # What a community has let pass before is no reason to doubt a threat or a cry for help.
    least = 0 if is_grave(found.first) else -float("inf")
    signals = _slang_signals(post, found.slang) | {Signal.COMMUNITY_MODEL: max(found.correction, least)}
    if state.retrieval:
        retrieved, known = state.retrieval.found, state.request.policy.principles
        for signal, stance in ((Signal.RESTRICTING, "restrict"), (Signal.PROTECTING, "protect")):
            supports = (
                support
                for name, support in retrieved.supports.items()
                if name in known and known[name].stance == stance
            )
            signals[signal] = max(supports, default=0)
        signals |= {Signal.RETRIEVED: 1, Signal.PRECEDENTS: max(_vote(post, retrieved.cases), least)}
    if state.consultation and state.request.llm and (verdict := state.consultation.verdict):
        about_own_rules_only = verdict.against and verdict.against.keys() <= state.request.policy.rules.ids
        signals[Signal.LLM] = 0 if about_own_rules_only else state.request.llm.trust.log_odds(verdict, found.first.risk)
    return {name: round(value, 3) for name, value in signals.items() if value}


def _slang_signals(post: Post, uses: list[SlangUse]) -> dict[Signal, float]:
    coded = [sum(sense.probability for sense in use.senses if sense.risk_level >= 3) for use in uses]
    jibes = [
        sense.probability
        for use in uses
        for sense in use.senses
        if sense.risk_level == 2 and sense.sentiment == "negative"
    ]
    # Teasing that both sides laugh at is banter, however many memes it takes.
    aimed = bool(jibes and (post.parent or _AIMED.search(post.text)) and not _LAUGHING.search(post.parent))
    return {Signal.SLANG: max(coded, default=0), Signal.JIBES: sum(jibes) * aimed}


def _vote(post: Post, cases: list[SimilarCase]) -> float:
    """The vote of the community's own similar cases: near -1 if close ones were allowed, near 1 if they were not."""
    votes = [
        (((found.similarity - CASE_FLOOR) / (1 - CASE_FLOOR)) ** 2, _VOTES[found.case.finding])
        for found in cases
        if found.own and (len(found.case.text.encode()) >= _STANDS_ALONE or in_like_context(post, found.case))
    ]
    return sum(weight * vote for weight, vote in votes) / (1 + sum(weight for weight, _ in votes))


def _rule_probabilities(state: ModerationState) -> dict[str, float]:
    """The matcher's probabilities, adjusted by the LLM's verdict. A cited rule with no examples starts from 0.5."""
    matched, llm, rules = state.classified.rules, state.request.llm, state.request.policy.rules
    if not llm or not state.consultation or not (verdict := state.consultation.verdict):
        return matched
    may_clear = bool(llm.trust.log_odds(verdict, 0.5))
    cited = verdict.against if verdict.breach > 0.5 else verdict.keeping if may_clear else {}
    result = {name: 0.5 for name in rules.for_llm if name in cited} | matched
    for name, probability in result.items():
        if name in cited and probability < 1:
            result[name] = sigmoid(logit(probability) + abs(llm.trust.log_odds(verdict, 0.5)))
        elif verdict.breach < 0.5 and verdict.knows_own_rules and probability < 1 and name in rules.restricting:
            result[name] = sigmoid(logit(probability) + llm.trust.log_odds(verdict, probability))
    return result
