"""The statement of reasons that an author is owed, and the signed link that lets them read it and appeal."""

import hashlib
import hmac
import secrets
from datetime import datetime
from pathlib import Path
from urllib.parse import urlencode

import yaml
from pydantic import BaseModel
from sqlalchemy import Connection, select

from agent.decision import Action
from agent.wording import Words
from classifiers.evidence import NOTABLE
from graph_schema.fields import in_language
from service.appeals.filing import APPEAL_SECONDS, after_appeal, check_appealable
from service.errors import Problem
from service.policy.communities import standing
from service.policy.versions import in_force
from service.review.verdicts import finding_of
from service.storage.counters import read_note
from service.storage.database import upsert
from service.storage.decision_rows import DecisionRow, ever_at_risk
from service.storage.tables import notes, reports

SENTENCES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
_SECRET = "link-secret"


class StatedRule(BaseModel):
    id: str
    title: str
    text: str


class Statement(BaseModel):
    decision_id: str
    language: str
    action: Action
    measure: str
    """What was decided."""
    rules: list[StatedRule]
    facts: str
    """Empty for a reporter."""
    help: str | None
    """For an author who may be at risk, whatever was done with the post."""
    prompted_by_report: bool
    automated_detection: bool
    automated_decision: bool
    automation: str
    redress: str
    decided_at: datetime
    appeal_until: datetime
    can_appeal: bool
    appeal_url: str
    """Needs no account. Give it to the author alone, or with `reporter_id` to that reporter."""


def ensure_secret(connection: Connection) -> None:
    statement = upsert(connection, notes).values(name=_SECRET, value=secrets.token_hex(32))
    connection.execute(statement.on_conflict_do_nothing())


def signature(connection: Connection, decision_id: str, party: str) -> str:
    secret = read_note(connection, _SECRET)
    assert secret, "the service makes it as it starts"
    return hmac.new(secret.encode(), f"{decision_id}\n{party}".encode(), hashlib.sha256).hexdigest()[:40]


def make_statement(
    connection: Connection, stored: DecisionRow, base_url: str, party: str, language: str | None
) -> Statement:
    """`party` is a reporter's id, or empty for the author."""
    linked, stored = stored.id, after_appeal(connection, stored, party)
    decision, words = stored.decision, Words(language or stored.language)
    sentences = SENTENCES[words.language]
    known = {principle.id: principle for principle in in_force(connection, stored.community).principles}
    # A reporter learns what was done and under which rule. Every post that stays gets the same explanation,
    # because a missing detail would reveal that its author was thought to be at risk.
    action = decision.action
    if party and action is Action.SUPPORT:
        action = Action.ALLOW if decision.visible else Action.REVIEW
    stance = "protect" if action in (Action.ALLOW, Action.SUPPORT) else "restrict"
    private = bool(party) and action in (Action.ALLOW, Action.REVIEW)
    rules = [
        StatedRule(
            id=cited.id, title=words.title(known[cited.id]), text=in_language(known[cited.id].text, words.language)
        )
        if cited.id in known
        else StatedRule(id=cited.id, title=cited.title, text="")
        for cited in decision.principles
        if cited.stance == stance and not private
    ]
    try:
        check_appealable(connection, stored, party)
    except Problem:
        can_appeal = False
    else:
        can_appeal = True
    reports_before = (
        select(reports).filter_by(post_key=stored.post_key).where(reports.c.created_at <= stored.decided_at)
    )
    reported = connection.execute(reports_before.limit(1)).first() is not None
    at_risk = not party and (ever_at_risk(connection, stored) or stored.action == Action.SUPPORT)
    automated = decision.decided_by == "agent"
    query = {"signature": signature(connection, linked, party)} | ({"reporter": party} if party else {})
    return Statement.model_validate(
        {
            "decision_id": linked,
            "language": words.language,
            "action": action,
            "measure": sentences["measures"][
                "held" if action is not Action.REMOVE and not decision.visible else action
            ],
            "rules": rules,
            "facts": "" if party else _facts(stored, words, rules),
            "help": words.help(standing(connection, stored.community).settings.helplines) if at_risk else None,
            "prompted_by_report": reported and not automated,
            "automated_detection": stored.first_action != Action.ALLOW and not private,
            "automated_decision": automated,
            "automation": sentences["automated" if automated else "human_after_report" if reported else "human"],
            "redress": sentences["redress" if can_appeal else "no_redress"],
            "decided_at": stored.decided_at,
            "appeal_until": stored.decided_at + APPEAL_SECONDS,
            "can_appeal": can_appeal,
            "appeal_url": f"{base_url.rstrip('/')}/appeal/{linked}?{urlencode(query)}",
        }
    )


def _facts(stored: DecisionRow, words: Words, rules: list[StatedRule]) -> str:
    """The stored reason if the statement is in the post's language, or else a short version in the other one."""
    if words.language == Words(stored.language).language:
        return stored.decision.reason
    first, finding = stored.assessment.first, finding_of(stored.action)
    if stored.decided_by == "human":
        return words.found("human", finding)
    if not rules or stored.action == Action.ALLOW:
        return ""
    if stored.action == Action.SUPPORT:
        return words.say("support", principle=rules[0].title)
    by_classifier = first.risk >= NOTABLE and not stored.assessment.listed and not stored.assessment.rules
    sentence = "possible" if by_classifier else "unclear"
    return words.say(sentence, harm=words.name_of(first.harms[0]), principle=rules[0].title)
