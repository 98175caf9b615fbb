"""Routes that check the caller before they read the body, and read the body within limits."""

import asyncio
import hmac
import json
from collections.abc import Callable, Coroutine
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect

from agent.runtime.fair_threads import TENANT
from service.access.callers import Caller, Role
from service.access.keys import digest
from service.access.users import session_caller
from service.errors import Problem
from service.http.problems import MEDIA_TYPE
from service.runtime import Runtime

MAX_BODY = 4 << 20
_MOST_FIELDS = 100
SESSION_COOKIE = "fencun_session"
_PROBLEM = {"description": "Refused", "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}}

T = TypeVar("T")
Handler = Callable[[Request], Coroutine[Any, Any, Response]]


async def runtime_of(request: Request) -> Runtime:
    runtime: Runtime = request.state.runtime
    return runtime


async def _caller_of(request: Request) -> Caller:
    caller: Caller = request.state.caller
    return caller


RuntimeDep = Annotated[Runtime, Depends(runtime_of)]
CurrentCaller = Annotated[Caller, Depends(_caller_of)]


def router_for(role: Role | None, tag: str, *, in_schema: bool = True, outlasts_database: bool = False) -> APIRouter:
    """Routes for one role and for admins; with None, for any but a monitor."""

    class Guarded(APIRoute):
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            kwargs["openapi_extra"] = described(role)
            super().__init__(*args, **kwargs)

        def get_route_handler(self) -> Handler:
            handle = super().get_route_handler()

            async def guarded(request: Request) -> Response:
                request.state.caller = await authenticate(request, role, or_remembered=outlasts_database)
                return await handle(await as_json(request))

            return guarded

    return APIRouter(
        route_class=Guarded, tags=[tag], include_in_schema=in_schema, responses={"4XX": _PROBLEM, 503: _PROBLEM}
    )


def described(role: Role | None, example: dict[str, Any] | None = None) -> dict[str, Any]:
    """For OpenAPI. An `example` is for a route that reads its own body."""
    body = {"content": {"application/json": {"schema": {"type": "object", "examples": [example]}, "example": example}}}
    return {"security": [{"key": []}], "x-role": role or "any"} | ({"requestBody": body} if example else {})


async def authenticate(
    request: Request, role: Role | None, key: str | None = None, *, or_remembered: bool = False
) -> Caller:
    """Identify the caller by an API key, or by a console session with its CSRF token."""
    runtime = await runtime_of(request)
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    key = key or (bearer.strip() if scheme.lower() == "bearer" else None)
    session, proof = request.cookies.get(SESSION_COOKIE), request.headers.get("x-csrf-token")
    if key:
        caller = await runtime.keyring.caller(key, or_remembered=or_remembered)
    elif session and proof and is_csrf_token(proof, session):
        caller = await runtime.database.read(session_caller, session)
    else:
        raise Problem(401, "send a key, as `Authorization: Bearer KEY`", "Authorization")
    if not caller:
        raise Problem(401, "the key is unknown or revoked" if key else "the session has ended", "Authorization")
    if not caller.may_act_as(role):
        raise Problem(
            403,
            f"this needs {f'the role {role}' if role else 'another role'}, and yours is {caller.role}",
            "Authorization",
        )
    TENANT.set((caller.id, ""))
    return caller


def csrf_token(session: str) -> str:
    return digest(f"csrf/{session}")


def is_csrf_token(proof: str, session: str) -> bool:
    return hmac.compare_digest(digest(proof), digest(csrf_token(session)))


async def read_body(request: Request, limit: int = MAX_BODY) -> bytes:
    too_large = Problem(413, f"the request is over the limit of {limit:,} bytes", "body")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


def parse_json(body: bytes) -> Any:
    try:
        return json.loads(body, object_hook=_of_sane_size)
    except json.JSONDecodeError as error:
        raise Problem(
            400, f"not valid JSON: {error.msg}, at line {error.lineno}, column {error.colno}", "body"
        ) from None
    except UnicodeDecodeError:
        raise Problem(400, "not valid UTF-8", "body") from None
    except (RecursionError, ValueError):
        raise Problem(400, "the JSON is nested too deeply, or holds too long a number", "body") from None


def _of_sane_size(found: dict[str, Any]) -> dict[str, Any]:
    """Naming each of 400,000 unknown fields would hold the event loop for seconds."""
    if len(found) > _MOST_FIELDS:
        raise Problem(422, f"an object has more than {_MOST_FIELDS} fields", "body")
    return found


class _ReadRequest(Request):
    raw: bytes
    parsed: Any

    async def body(self) -> bytes:
        return self.raw

    async def json(self) -> Any:
        return self.parsed


async def as_json(request: Request) -> Request:
    """The body is JSON whatever its Content-Type says, since `curl -d` calls everything a form."""
    headers = [pair for pair in request.scope["headers"] if pair[0] != b"content-type"]
    read = _ReadRequest(
        {**request.scope, "headers": [*headers, (b"content-type", b"application/json")]}, request.receive
    )
    read.raw = await read_body(request)
    read.parsed = parse_json(read.raw) if read.raw else None
    return read


async def enforce_rate_limit(runtime: Runtime, caller: Caller, posts: int) -> None:
    if runtime.limiter and (wait := await runtime.limiter.wait_for(caller.id, posts)):
        raise Problem(429, f"over this key's limit of {runtime.settings.rate_limit:g} posts a second", retry_after=wait)


async def unless_abandoned(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """Call it once the body has been read. If the client goes away, the work is cancelled."""
    working, gone = asyncio.create_task(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, gone], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        gone.cancel()


def public_url(runtime: Runtime, request: Request) -> str:
    """Where the world reaches us, with no trailing slash."""
    return (runtime.settings.public_url or str(request.base_url)).rstrip("/")
