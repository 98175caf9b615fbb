"""The review queue."""

from datetime import datetime
from typing import Annotated, Any

from fastapi import Path, Response
from pydantic import BaseModel
from sqlalchemy import Connection

from agent.decision import Decision
from agent.post import DEFAULT_COMMUNITY
from graph_schema.fields import Name, Record
from service.access.callers import Role
from service.http.routing import CurrentCaller, RuntimeDep, router_for
from service.policy.communities import standing
from service.review import claims, reporting, strikes, undoing, verdicts
from service.review.case_files import Claim
from service.review.verdicts import Verdict

reviewer, platform, anyone = (router_for(role, "Review") for role in (Role.REVIEWER, Role.PLATFORM, None))
routers = [reviewer, platform, anyone]


class Leased(Record):
    lease: Name


class Renewal(Leased):
    lease_seconds: claims.LeaseSeconds = 600


class LeasedVerdict(Verdict, Leased):
    pass


class Renewed(BaseModel):
    lease_expires_at: datetime


class Reported(BaseModel):
    case_id: str | None
    """Null if the post's case is closed, or the community's budget for the day is spent."""


class Voted(BaseModel):
    status: str = "voted"


_DECIDED: dict[int | str, dict[str, Any]] = {
    202: {"model": Voted, "description": "A vote on a disputed case that needs more"}
}


@reviewer.post("/reviews/claim", response_model=Claim, responses={204: {"description": "No case is waiting"}})
async def claim(
    runtime: RuntimeDep, caller: CurrentCaller, request: claims.ClaimRequest | None = None
) -> Claim | Response:
    """Lease the next case: people at risk first, then threats, then appeals, then by gravity and age."""
    return await runtime.database.write(claims.claim, caller, request or claims.ClaimRequest()) or Response(
        status_code=204
    )


@reviewer.post("/reviews/{case_id}/decide", response_model=Decision, responses=_DECIDED)
async def decide(
    case_id: Name, verdict: LeasedVerdict, runtime: RuntimeDep, caller: CurrentCaller
) -> Decision | Response:
    """409 if the lease is spent, has lapsed, or the post has been edited."""
    return await runtime.database.write(verdicts.decide, caller, case_id, verdict.lease, _alone(verdict)) or _voted()


@reviewer.post("/reviews/{case_id}/dispute", response_model=Decision, responses=_DECIDED)
async def dispute(
    case_id: Name, verdict: LeasedVerdict, runtime: RuntimeDep, caller: CurrentCaller
) -> Decision | Response:
    """Put the case to a vote of several reviewers, with this as the first vote."""
    return await runtime.database.write(verdicts.dispute, caller, case_id, verdict.lease, _alone(verdict)) or _voted()


@reviewer.post("/reviews/{case_id}/renew")
async def renew(case_id: Name, renewal: Renewal, runtime: RuntimeDep, caller: CurrentCaller) -> Renewed:
    until = await runtime.database.write(claims.renew, caller, case_id, renewal.lease, renewal.lease_seconds)
    return Renewed.model_validate({"lease_expires_at": until})


@reviewer.post("/reviews/{case_id}/release", status_code=204)
async def release(case_id: Name, leased: Leased, runtime: RuntimeDep, caller: CurrentCaller) -> None:
    await runtime.database.write(claims.release, caller, case_id, leased.lease)


@reviewer.post("/decisions/{decision_id}/override")
async def override(decision_id: Name, verdict: Verdict, runtime: RuntimeDep, caller: CurrentCaller) -> Decision:
    """Decide a post that has no case, or mend a wrong call."""
    return await runtime.database.write(verdicts.override, caller, decision_id, verdict)


@reviewer.post("/decisions/{decision_id}/undo")
async def undo(decision_id: Name, runtime: RuntimeDep, caller: CurrentCaller) -> Decision:
    """Take back one's own last decision on the post. Its case opens again, and its precedent is retired."""
    return await runtime.database.write(undoing.undo, caller, decision_id)


@platform.post("/reports", status_code=201, responses={200: {"model": Reported, "description": "A repeat"}})
async def report(
    request: reporting.ReportRequest, response: Response, runtime: RuntimeDep, caller: CurrentCaller
) -> Reported:
    """Open or join the post's case."""
    new, case_id = await runtime.database.write(reporting.report, caller, request)
    response.status_code = 201 if new else 200
    return Reported(case_id=case_id)


@platform.delete("/posts/{id:path}", status_code=204)
async def delete_post(
    post_id: Annotated[Name, Path(alias="id")],
    runtime: RuntimeDep,
    caller: CurrentCaller,
    community: Name = DEFAULT_COMMUNITY,
) -> None:
    """The post is gone: its ordinary case closes. Grave cases and appeals stay."""
    await runtime.database.write(reporting.delete_post, caller, community, post_id)


@anyone.get("/authors/{author_id:path}")
async def get_author(
    author_id: Name, runtime: RuntimeDep, caller: CurrentCaller, community: Name = DEFAULT_COMMUNITY
) -> strikes.AuthorRecord:
    """The author's strikes, and the sanction that they call for. Applying it is the platform's part."""

    def read(connection: Connection) -> strikes.AuthorRecord:
        return strikes.author_record(connection, community, author_id, standing(connection, community).settings)

    caller.check_community(community)
    return await runtime.database.read(read)


def _alone(verdict: LeasedVerdict) -> Verdict:
    return Verdict(**verdict.model_dump(exclude={"lease"}))


def _voted() -> Response:
    return Response(Voted().model_dump_json(), 202, media_type="application/json")
