"""What a decision rested on, looked up for showing."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from agent.assessment import Assessment
from agent.decision import Action, Decision
from graph_schema.policy import Case, Principle
from service.policy.versions import in_force
from service.storage.decision_rows import DecisionRow
from service.storage.tables import precedents

_SHOWN = 3


@dataclass(frozen=True)
class Grounds:
    in_force: list[Principle]
    principles: list[Principle]
    """Those cited, then those retrieved."""
    cases: list[tuple[Case, float]]


def agents_view(stored: DecisionRow) -> Decision:
    """A human's decision replaces the agent's action and reason, so those are put back."""
    if stored.decided_by == "agent":
        return stored.decision
    own = {"action": Action(stored.first_action), "shadow_action": None, "reason": stored.assessment.reason}
    return stored.decision.model_copy(update=own)


def grounds_of(connection: Connection, community: str, assessment: Assessment | None) -> Grounds:
    policy = in_force(connection, community)
    if not assessment:
        return Grounds(policy.principles, [], [])
    known, retrieved = {principle.id: principle for principle in policy.principles}, assessment.retrieved
    names = [*(cited.id for cited in assessment.principles), *(retrieved.principles if retrieved else [])]
    similar = sorted(retrieved.cases if retrieved else [], key=lambda case: -case.similarity)
    own = select(precedents.c.case_json).filter_by(community=community, status="live")
    stored = connection.scalars(own.where(precedents.c.id.in_([case.id for case in similar])))
    cases = {case.id: case for case in (*policy.cases, *map(Case.model_validate_json, stored))}
    return Grounds(
        policy.principles,
        [known[name] for name in dict.fromkeys(names) if name in known],
        [(cases[match.id], match.similarity) for match in similar if match.id in cases][:_SHOWN],
    )
