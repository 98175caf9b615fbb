"""Logging in and out of the console."""

import re
import secrets
from dataclasses import dataclass
from typing import Annotated, Any
from urllib.parse import quote, unquote, urlencode

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from sqlalchemy import Connection

from graph_schema.fields import Record, Text
from service.access import users
from service.access.callers import Caller, Role
from service.console.rendering import read_form, render
from service.errors import Problem
from service.http.routing import (
    SESSION_COOKIE,
    CurrentCaller,
    RuntimeDep,
    csrf_token,
    is_csrf_token,
    public_url,
    router_for,
)
from service.policy.communities import known_communities
from service.review.queue import Kind, depths
from service.runtime import Runtime

public = APIRouter(prefix="/console", include_in_schema=False)
signed_in = router_for(Role.REVIEWER, "Console", in_schema=False)
routers = [public, signed_in]

_FORM_COOKIE, _COMMUNITY_COOKIE = "fencun_login", "fencun_community"
_YEAR = 365 * 86_400
# After login, redirect only to a console page. Otherwise a link could send the user to another site.
_OWN_PAGE = re.compile(r"/console(?:[/?][!-\[\]-~]*)?")

Depths = dict[Kind, tuple[int, float]]


@dataclass(frozen=True)
class Visit:
    """A request for a page by someone who is logged in."""

    request: Request
    caller: Caller
    community: str
    """The one chosen in the switcher; empty for all."""
    known: list[str]
    queue: Depths
    """In all of the caller's communities, whichever is chosen."""

    @property
    def communities(self) -> tuple[str, ...]:
        """The communities that the page is about; empty for all."""
        return (self.community,) if self.community else self.caller.communities

    def page(self, name: str, **values: Any) -> HTMLResponse:
        frame: dict[str, Any] = {"page": name, "who": self.caller, "community": self.community, "known": self.known}
        token = csrf_token(self.request.cookies[SESSION_COOKIE])
        response = render(self.request, f"{name}.html", csrf=token, urgent=urgent_cases(self.queue), **frame | values)
        if "community" in self.request.query_params:
            response.set_cookie(_COMMUNITY_COOKIE, quote(self.community, safe=""), _YEAR, httponly=True)
        return response


def urgent_cases(queue: Depths) -> tuple[int, float]:
    """How many are open, and the seconds that the oldest has waited."""
    counts, waits = zip(*(depth for kind, depth in queue.items() if kind.urgent), strict=True)
    return sum(counts), max(waits)


def logged_in(connection: Connection, request: Request) -> Caller:
    """Redirects to the login page if nobody is."""
    if caller := users.session_caller(connection, request.cookies.get(SESSION_COOKIE, "")):
        return caller
    asked = request.url.path + (f"?{request.url.query}" if request.url.query else "")
    raise HTTPException(303, "log in first", {"Location": f"/console/login?{urlencode({'next': asked})}"})


async def _visit(request: Request, runtime: RuntimeDep, community: Text | None = None) -> Visit:
    def read(connection: Connection) -> Visit:
        caller = logged_in(connection, request)
        known = sorted(caller.communities or known_communities(connection))
        remembered = unquote(request.cookies.get(_COMMUNITY_COOKIE, ""))
        chosen = community if community is not None else remembered if remembered in known else ""
        if chosen:
            caller.check_community(chosen)
        return Visit(request, caller, chosen, sorted({*known, chosen} - {""}), depths(connection, caller.communities))

    return await runtime.database.read(read)


async def _admin_visit(visit: Annotated[Visit, Depends(_visit)]) -> Visit:
    if visit.caller.role is not Role.ADMIN:
        raise Problem(403, "this page is for admins")
    return visit


Visiting = Annotated[Visit, Depends(_visit)]
AdminVisiting = Annotated[Visit, Depends(_admin_visit)]


class PasswordChange(Record):
    old: Text
    new: Text


@public.get("/login")
async def login_page(request: Request, runtime: RuntimeDep) -> Response:
    return _login_form(request, runtime)


@public.post("/login")
async def log_in(request: Request, runtime: RuntimeDep) -> Response:
    form, nonce = await read_form(request), request.cookies.get(_FORM_COOKIE)
    if not nonce or not is_csrf_token(form.get("token", ""), nonce):  # another site could log someone in as itself
        return _login_form(request, runtime, 403, "stale_form")
    try:
        token = await users.log_in(
            runtime.database, form.get("name", "").strip(), form.get("password", ""), _address(request)
        )
    except Problem as problem:
        if problem.status not in (401, 429):
            raise
        return _login_form(
            request, runtime, problem.status, "wrong_login" if problem.status == 401 else "too_many_logins"
        )
    asked = request.query_params.get("next", "")
    onward = RedirectResponse(asked if _OWN_PAGE.fullmatch(asked) else "/console", 303)
    return _with_cookie(onward, request, runtime, SESSION_COOKIE, token)


@signed_in.post("/console/logout", status_code=204)
async def log_out(request: Request, response: Response, runtime: RuntimeDep) -> None:
    await runtime.database.write(users.log_out, request.cookies.get(SESSION_COOKIE, ""))
    response.delete_cookie(SESSION_COOKIE)


@public.get("/account")
async def account_page(visit: Visiting) -> Response:
    return visit.page("account")


@signed_in.post("/console/password", status_code=204)
async def change_password(change: PasswordChange, request: Request, runtime: RuntimeDep, caller: CurrentCaller) -> None:
    name = caller.id.removeprefix("user:")
    try:
        await users.log_in(runtime.database, name, change.old, _address(request))
    except Problem as problem:
        raise Problem(403, "that is not the current password", "old") if problem.status == 401 else problem from None
    await runtime.database.write(users.set_password, caller, name, change.new)


def _login_form(request: Request, runtime: Runtime, status: int = 200, error: str | None = None) -> Response:
    nonce = request.cookies.get(_FORM_COOKIE, "")
    nonce = nonce if nonce.isascii() and nonce.isalnum() else secrets.token_hex(16)
    page = render(request, "login.html", status, token=csrf_token(nonce), error=error)
    return _with_cookie(page, request, runtime, _FORM_COOKIE, nonce)


def _with_cookie(response: Response, request: Request, runtime: Runtime, name: str, value: str) -> Response:
    secure = public_url(runtime, request).startswith("https:")
    response.set_cookie(name, value, users.SESSION_SECONDS, httponly=True, samesite="lax", secure=secure)
    return response


def _address(request: Request) -> str:
    return request.client.host if request.client else ""
