"""Errors as RFC 9457 problem documents."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from service.errors import Problem

MEDIA_TYPE = "application/problem+json"
_MOST_ERRORS = 20


class FieldError(BaseModel):
    field: str
    """Such as `posts[3].text`."""
    detail: str


class ProblemDocument(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str
    errors: list[FieldError] = []


def problem_response(
    status: int, detail: str, errors: Sequence[FieldError] = (), headers: Mapping[str, str] | None = None
) -> Response:
    document = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "detail": detail}
    return json_response(document | {"errors": [dict(error) for error in errors]}, status, headers, MEDIA_TYPE)


def json_response(
    content: Any, status: int = 200, headers: Mapping[str, str] | None = None, media_type: str = "application/json"
) -> Response:
    """In ASCII, since what a client sent may hold a lone surrogate."""
    return Response(json.dumps(content), status, headers, media_type)


def headers_for(problem: Problem) -> dict[str, str]:
    if problem.retry_after is not None:
        return {"Retry-After": str(max(math.ceil(problem.retry_after), 1))}
    return {"WWW-Authenticate": 'Bearer realm="fencun"'} if problem.status == 401 else {}


def field_errors(errors: Sequence[Any]) -> list[FieldError]:
    """From pydantic's errors. The value at fault is never repeated: it may be a post."""
    result = []
    for error in errors[:_MOST_ERRORS]:
        steps = [step for step in error["loc"] if "[" not in str(step)]  # skip the names of union members
        steps = steps[1:] if steps[:1] in (["body"], ["query"], ["path"]) else steps
        field = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:100]}" for step in steps).lstrip(".")
        detail = "there is no such field" if error["type"] == "extra_forbidden" else error["msg"]
        result.append(FieldError.model_construct(field=field or "body", detail=detail.removeprefix("Value error, ")))
    return result


# Takes the request, the status, the cause and the fields at fault. Returns a response for a person, or None for a
# program.
ForPeople = Callable[[Request, int, str, list[FieldError]], Response | None]


def install_handlers(app: FastAPI, for_people: ForPeople) -> None:
    def answer(
        request: Request, status: int, detail: str, errors: list[FieldError], headers: Mapping[str, str] | None = None
    ) -> Response:
        return for_people(request, status, detail, errors) or problem_response(status, detail, errors, headers)

    @app.exception_handler(Problem)
    async def refused(request: Request, problem: Problem) -> Response:
        errors = [FieldError.model_construct(field=problem.field, detail=problem.detail)] if problem.field else []
        return answer(request, problem.status, str(problem), errors, headers_for(problem))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        errors = field_errors(error.errors())
        return answer(request, 422, "; ".join(f"{fault.field}: {fault.detail}" for fault in errors[:3]), errors)

    @app.exception_handler(HTTPException)
    async def unroutable(request: Request, error: HTTPException) -> Response:
        return answer(request, error.status_code, error.detail, [], error.headers)
