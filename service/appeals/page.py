"""The page behind a signed link, where someone with no account reads the statement of reasons and appeals."""

import hmac
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import ValidationError
from sqlalchemy import Connection

from graph_schema.fields import Name, Text
from service.access.callers import Caller, Role
from service.appeals.filing import AppealRequest, file_appeal, last_appeal
from service.appeals.statement import make_statement, signature
from service.console.rendering import language_of, read_form, render
from service.console.rewording import reworded_refusal
from service.errors import Problem
from service.http.problems import field_errors
from service.http.routing import RuntimeDep, public_url
from service.runtime import Runtime
from service.storage.decision_rows import DecisionRow, full_record, latest, load

pages = APIRouter(include_in_schema=False)
routers = [pages]

_LINK = Caller("appeal link", Role.PLATFORM)


@pages.get("/appeal/{decision_id}")
async def show(decision_id: Name, request: Request, runtime: RuntimeDep, reporter: Text = "") -> Response:
    return await _refusal(runtime, request, decision_id, reporter) or await _page(
        runtime, request, decision_id, reporter
    )


@pages.post("/appeal/{decision_id}")
async def send(decision_id: Name, request: Request, runtime: RuntimeDep, reporter: Text = "") -> Response:
    if refusal := await _refusal(runtime, request, decision_id, reporter):
        return refusal
    reason = (await read_form(request)).get("reason", "")
    try:
        appeal = AppealRequest(decision_id=decision_id, reason=reason, reporter_id=reporter or None)
        await runtime.database.write(file_appeal, _LINK, appeal)
    except (ValidationError, Problem) as error:
        cause = field_errors(error.errors())[0].detail if isinstance(error, ValidationError) else error.detail
        return await _page(runtime, request, decision_id, reporter, cause, reason)
    return RedirectResponse(f"?{request.url.query}", 303)


async def _refusal(runtime: Runtime, request: Request, decision_id: str, party: str) -> Response | None:
    expected = await runtime.database.read(signature, decision_id, party)
    if hmac.compare_digest(expected.encode(), request.query_params.get("signature", "").encode()):
        return None
    return render(request, "appeal.html", 403, statement=None)


async def _page(
    runtime: Runtime, request: Request, decision_id: str, party: str, error: str = "", typed: str = ""
) -> Response:
    def read(connection: Connection) -> dict[str, Any]:
        stored = load(connection, decision_id)
        language = language_of(request, stored.language)
        statement = make_statement(connection, stored, public_url(runtime, request), party, language)
        return {
            "statement": statement,
            "language": language,
            "error": error and reworded_refusal(error, language),
            # A reporter has seen it, and must not keep a copy through us.
            "text": None if party else stored.with_title,
            "changed": not party and _has_changed(connection, latest(connection, stored)),
            "appeal": last_appeal(connection, stored, party),
        }

    return render(request, "appeal.html", 422 if error else 200, typed=typed, **await runtime.database.read(read))


def _has_changed(connection: Connection, current: DecisionRow) -> bool:
    """Whether the platform may have acted on an earlier decision about the post."""
    return current.id != current.post_key or len(full_record(connection, current).history) > 1
