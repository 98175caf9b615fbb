"""What a human decides, and all that follows: the decision, the strike, the complaints and the precedent."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field, StrictBool
from sqlalchemy import Connection, Row, delete, insert, select, update

from agent.answering import new_id
from agent.decision import Action, Decision
from agent.policy.knowledge import own_rules
from agent.wording import Words
from classifiers.categories import Category
from classifiers.evidence import NOTABLE
from graph_schema.fields import MAX_TEXT, Record, Slug, Text
from graph_schema.policy import Case, Finding, HumanAction, Policy, Principle
from graph_schema.starter import GENERAL_PROTECTION, GENERAL_RESTRICTION
from service.access.callers import Caller, Role
from service.errors import Problem
from service.policy.communities import Community, standing
from service.policy.precedents import add_precedents, set_status
from service.policy.versions import in_force
from service.review import queue, strikes
from service.review.case_files import earlier_wordings
from service.review.claims import held, is_overdue, others_for
from service.review.fallback import close_reports
from service.review.restating import restate
from service.storage.audit import audit
from service.storage.decision_rows import IS_READABLE, IS_SUGGESTION, DecisionRow, load, load_all, note_change
from service.storage.tables import appeals, cases, decisions, precedents, votes
from service.webhooks.events import emit_about

SEVERITY = {"allow": 0, "support": 0, "notice": 1, "review": 1.5, "fold": 2, "remove": 3}
_FINDINGS = {"allow": Finding.ALLOWED, "notice": Finding.ALLOWED, "support": Finding.SUPPORT}
UNDONE_COLUMNS = (
    "decision_json",
    "action",
    "decided_by",
    "decided_at",
    "reviewer",
    "barred",
    "follows",
    "taught",
    "shadow",
)
_MOST_FOLLOWERS = 1000
# The actor recorded in the history when several reviewers decided by vote.
VOTE = Caller("vote", Role.REVIEWER)


class Verdict(Record):
    action: HumanAction
    principles: Annotated[list[Slug], Field(max_length=10)] = []
    """The deciding one first. Unset, those that the agent cited for this outcome."""
    note: Text = ""
    """For other reviewers and for reflection. It is not in the author's statement."""
    precedent: StrictBool = True
    """With `false` the decision is about this post only."""

    @property
    def finding(self) -> Finding:
        return finding_of(self.action)


def decide(connection: Connection, by: Caller, case_id: str, lease: str, verdict: Verdict) -> Decision | None:
    """None if the case is disputed and this was only a vote."""
    case = held(connection, by, case_id, lease)
    if case.disputed:
        outcome = _vote(connection, by, case, verdict)
        if not outcome:
            return None
        verdict, by = outcome
    members = load_all(connection, decisions.c.case_id == case_id)
    shown = next(stored for stored in members if stored.id == case.decision_id)
    queue.close(connection, case_id, verdict.action)
    _apply(connection, by, shown, members, verdict, "decided", case_id)
    return shown.decision


def dispute(connection: Connection, by: Caller, case_id: str, lease: str, verdict: Verdict) -> Decision | None:
    """Put the case to a vote, of which this verdict is the first."""
    case = held(connection, by, case_id, lease)
    connection.execute(update(cases).filter_by(id=case_id, disputed=False).values(disputed=True, asked_at=time.time()))
    audit(connection, by.id, "case.disputed", case_id, case.community)
    return decide(connection, by, case_id, lease, verdict)


def override(connection: Connection, by: Caller, decision_id: str, verdict: Verdict) -> Decision:
    stored = load(connection, decision_id, by)
    if stored.superseded_by:
        raise Problem(409, f"the post has been edited; its decision is now {stored.superseded_by}", "decision_id")
    case_id = stored.case_id
    case = queue.get_case(connection, case_id) if case_id else None
    if (stored.reviewer == VOTE.id or (case and case.disputed)) and by.role is not Role.ADMIN:
        raise Problem(403, "it was put to a vote, so only an admin can override it")
    own = case and case.not_for == by.id and not is_overdue(case) and others_for(connection, case, by)
    if own and not all(_overturns(verdict.action, appeal) for appeal in _open_appeals(connection, stored)):
        raise Problem(409, "your decision is under appeal, and only another reviewer can uphold it", "action")
    queue.dequeue(connection, stored, verdict.action)
    _apply(connection, by, stored, [stored], verdict, "overridden", case_id)
    return stored.decision


def finding_of(action: str) -> Finding:
    return _FINDINGS.get(action, Finding.VIOLATES)


def retire_precedent(connection: Connection, stored: DecisionRow, settings: Community, heir: str | None = None) -> None:
    """Posts that followed it now follow `heir`, which has the same finding, or else go to review unchanged."""
    retired = (
        set_status(connection, stored.community, precedents.c.id == stored.taught, "retired") if stored.taught else []
    )
    if retired and heir:
        connection.execute(update(decisions).where(decisions.c.follows.in_(retired)).values(follows=heir))
    elif retired:
        followed = decisions.c.follows.in_(retired), decisions.c.decided_by == "agent"
        for follower in load_all(connection, *followed, *IS_READABLE, limit=_MOST_FOLLOWERS):
            queue.enqueue(connection, follower, queue.Kind.UNCERTAIN, settings, insist=True)


def _vote(connection: Connection, by: Caller, case: Any, verdict: Verdict) -> tuple[Verdict, Caller] | None:
    """Record a vote. Once enough are in, return the median by severity and who decided. Ties go to the milder side."""
    policy = in_force(connection, case.community)
    cited_for(policy, load(connection, case.decision_id), verdict)
    connection.execute(delete(votes).filter_by(case_id=case.id, reviewer=by.id))
    connection.execute(insert(votes).values(case_id=case.id, reviewer=by.id, verdict_json=verdict.model_dump_json()))
    audit(connection, by.id, "case.voted", case.id, case.community, action=verdict.action)
    stored = connection.scalars(select(votes.c.verdict_json).where(votes.c.case_id == case.id))
    cast = sorted(map(Verdict.model_validate_json, stored), key=lambda vote: SEVERITY[vote.action])
    electorate = 1 + others_for(connection, case, by)
    if len(cast) < min(standing(connection, case.community).settings.votes, electorate) and not is_overdue(case):
        connection.execute(update(cases).where(cases.c.id == case.id).values(queue.NO_LEASE))
        return None
    action = cast[(len(cast) - 1) // 2].action
    winners = [vote for vote in cast if vote.action == action]
    principles = Counter(
        name for vote in winners for name in vote.principles if any(rule.id == name for rule in policy.principles)
    )
    outcome = Verdict(
        action=action,
        principles=[name for name, _ in principles.most_common(10)],
        note="\n".join(f"{vote.action}: {vote.note[:500]}".rstrip(": ") for vote in cast),
        precedent=any(vote.precedent for vote in winners),
    )
    return outcome, VOTE if len(cast) > 1 else by


def _apply(
    connection: Connection,
    by: Caller,
    shown: DecisionRow,
    members: list[DecisionRow],
    verdict: Verdict,
    event: str,
    case_id: str | None,
) -> None:
    settings, now = standing(connection, shown.community).settings, time.time()
    case_kind = queue.get_case(connection, case_id).kind if case_id else None
    policy = in_force(connection, shown.community)
    cited = cited_for(policy, shown, verdict)
    # A verdict that may be about an earlier wording must not become a precedent for the current text.
    teaches = verdict.precedent and settings.learning and not earlier_wordings(connection, shown, case_kind)
    case = as_case(shown, verdict, cited, own_rules(policy), settings.categories) if teaches else None
    for stored in members:
        before = {column: getattr(stored, column) for column in UNDONE_COLUMNS}
        before["struck_at"] = strikes.time_of(connection, stored)
        taught = _replace_precedent(connection, stored, verdict, case, settings)
        if stored.shadow and not settings.shadow and not _stays_in_shadow(connection, stored):
            stored.save(connection, shadow=False)  # the community has gone live since, so this verdict takes effect
        state_verdict(connection, by, stored, verdict, cited, settings, now, taught=taught)
        note_change(connection, stored, event, by.id, now, note=verdict.note, case_id=case_id, before=before)
        emit_about(connection, stored, "decision.changed", cause=event)
        close_reports(connection, stored, now)
        won = _close_appeals(connection, stored, settings, now)
        if verdict.action == "remove" and case_kind != queue.Kind.SUPPORT:
            strikes.give(connection, stored, settings)
        else:
            strikes.take_back(connection, stored, settings, any_wording=won)
    if case:
        add_precedents(connection, shown.community, [(case, shown.post_key)])
    audit(connection, by.id, f"decision.{event}", shown.id, shown.community, action=verdict.action, posts=len(members))


def _replace_precedent(
    connection: Connection, stored: DecisionRow, verdict: Verdict, case: Case | None, settings: Community
) -> str | None:
    """Retire or confirm the post's precedent. Returns the id of the one that it has after the verdict."""
    new = case.id if case else None
    if finding_of(stored.action) != verdict.finding:
        retire_precedent(connection, stored, settings)
    elif new:
        retire_precedent(connection, stored, settings, heir=new)
    elif stored.taught:  # confirmed, and an appeal may have suspended it
        set_status(connection, stored.community, precedents.c.id == stored.taught, "live")
        return stored.taught
    return new


def state_verdict(
    connection: Connection,
    by: Caller,
    stored: DecisionRow,
    verdict: Verdict,
    cited: list[Principle],
    settings: Community,
    at: float | None = None,
    taught: str | None = None,
) -> None:
    words = Words(stored.language)
    restate(
        connection,
        stored,
        Action(verdict.action),
        settings,
        decided_by="human",
        reason=words.join(words.found("human", verdict.finding), words.about("human_principle", cited[0])),
        principles=[words.cite(principle) for principle in cited],
    )
    stored.save(
        connection,
        reviewer=by.id,
        barred=verdict.action == "remove",
        follows=None,
        taught=taught,
        decided_at=at or time.time(),
    )


def as_case(
    stored: DecisionRow,
    verdict: Verdict,
    cited: list[Principle],
    rules: Sequence[Principle] = (),
    categories: Mapping[Category, str] | None = None,
) -> Case | None:
    """`rules` and `categories` are those that were in force when the reviewer decided."""
    post = stored.post
    if not post or not post.with_title.strip():
        return None
    if stored.assessment.suspect_name and verdict.finding is Finding.VIOLATES:
        return None  # the name may be what was wrong, and others may write the same words
    return Case(
        id=f"p-{new_id()}",
        text=post.with_title[:MAX_TEXT],
        context=[earlier.text for earlier in post.context[-1:]],
        scene=post.scene,
        finding=verdict.finding,
        principles=[principle.id for principle in cited],
        reason=verdict.note,
        action=verdict.action,
        rules_in_force=[rule.fingerprint for rule in rules],
        categories_in_force=None if categories is None else dict(categories),
        author_name=post.author_name if stored.assessment.suspect_name else None,
    )


def cited_for(policy: Policy, stored: DecisionRow, verdict: Verdict) -> list[Principle]:
    """Every verdict rests on a principle."""
    known = {principle.id: principle for principle in policy.principles}
    for name in verdict.principles:
        if name not in known:
            raise Problem(422, f"there is no principle {name}", "principles")
    if verdict.principles:
        if verdict.finding is Finding.VIOLATES and known[verdict.principles[0]].stance == "protect":
            raise Problem(422, "a post cannot be restricted under a principle that protects", "principles")
        return [known[name] for name in verdict.principles]
    stance = "restrict" if verdict.finding is Finding.VIOLATES else "protect"
    if verdict.finding is Finding.SUPPORT:
        suggested = [rule for rule in known.values() if Category.SELF_HARM in rule.default_for]
    else:
        cited = (known.get(citation.id) for citation in stored.assessment.principles if stored.risk >= NOTABLE)
        suggested = [
            rule for rule in cited if rule and rule.stance == stance and Category.SELF_HARM not in rule.default_for
        ]
    return suggested[:1] or [known[GENERAL_RESTRICTION if stance == "restrict" else GENERAL_PROTECTION]]


def _stays_in_shadow(connection: Connection, stored: DecisionRow) -> bool:
    """Whether it was imported, sent in shadow mode or only suggested, so that no verdict on it may take effect."""
    if stored.imported or (stored.post and stored.post.shadow):
        return True
    return bool(connection.scalar(select(decisions.c.id).where(decisions.c.id == stored.id, IS_SUGGESTION)))


def _open_appeals(connection: Connection, stored: DecisionRow) -> list[Row[Any]]:
    return list(connection.execute(select(appeals).filter_by(post_key=stored.post_key, closed_at=None)))


def favours(reporter_id: str, action: str, *, over: str) -> bool:
    """A reporter gains by a harsher action. The author, whose `reporter_id` is empty, gains by a milder one."""
    return SEVERITY[action] > SEVERITY[over] if reporter_id else SEVERITY[action] < SEVERITY[over]


def _overturns(action: str, appeal: Row[Any]) -> bool:
    return favours(appeal.reporter_id, action, over=appeal.against)


def _close_appeals(connection: Connection, stored: DecisionRow, settings: Community, now: float) -> bool:
    """Whether the author won one."""
    won = False
    for appeal in _open_appeals(connection, stored):
        status = "overturned" if _overturns(stored.action, appeal) else "upheld"
        connection.execute(update(appeals).where(appeals.c.id == appeal.id).values(status=status, closed_at=now))
        emit_about(connection, stored, "appeal.decided", appeal_id=appeal.id, status=status)
        won |= status == "overturned" and not appeal.reporter_id
        if appeal.decision_id != stored.id:  # an earlier wording, whose precedent the appeal had suspended
            appealed = load(connection, appeal.decision_id)
            if status == "overturned":
                retire_precedent(connection, appealed, settings)
            set_status(connection, stored.community, precedents.c.id == appealed.taught, "live")
    return won
