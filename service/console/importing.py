"""The console's page for importing a rulebook or past decisions."""

import asyncio
import re
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from evaluation.posts import labelled_rows
from graph_schema.fields import Name, Record
from graph_schema.policy import COMMON
from graph_schema.policy_file import PolicyError
from readers.decoding import FileError, read_text
from service.access.callers import Role
from service.console.rendering import render
from service.console.sessions import AdminVisiting
from service.errors import Problem
from service.http.routing import CurrentCaller, RuntimeDep, authenticate, read_body, router_for
from service.policy.importing import (
    LARGEST_FILE,
    Draft,
    draft_policy,
    idle_entries,
    import_policy,
    read_policy_file,
    read_rulebook,
)
from service.records.history import import_history, past_decision

pages = APIRouter(prefix="/console/import", include_in_schema=False)
fragments = router_for(Role.ADMIN, "Console", in_schema=False)
routers = [pages, fragments]

MOST_DECISIONS = 5000


class Approval(Record):
    community: Name | None = None
    name: Name
    source: Annotated[str, Field(max_length=LARGEST_FILE)]


@pages.get("")
async def import_page(visit: AdminVisiting) -> Response:
    return visit.page("import", most=MOST_DECISIONS)


@pages.post("/rulebook")
async def draft_rulebook(request: Request, runtime: RuntimeDep, name: Name, community: Name | None = None) -> Response:
    """The body is the file. Nothing is in force until the draft is approved."""
    await authenticate(request, Role.ADMIN)
    async with _uploaded(request, name) as path:
        if path.suffix.lower() in (".yaml", ".yml"):
            source = await asyncio.to_thread(read_text, path)
            policy = await read_policy_file(runtime, community or COMMON, source, path.name)
            draft = Draft(source, len(policy.principles), await asyncio.to_thread(idle_entries, runtime, policy))
        else:
            book = await asyncio.to_thread(read_rulebook, path, None)
            draft = await draft_policy(runtime, book, path.stem, community or COMMON)
    return render(request, "draft.html", draft=draft, name=path.name, community=community or "")


@fragments.post("/console/import/approve")
async def approve(approval: Approval, request: Request, runtime: RuntimeDep, caller: CurrentCaller) -> Response:
    owner = approval.community or COMMON
    try:
        version, warnings = await import_policy(runtime, caller, owner, approval.source, approval.name)
    except PolicyError as error:
        raise Problem(422, f"the file cannot be read: {error}", "source") from None
    return render(request, "approved.html", version=version, warnings=warnings, community=owner)


@pages.post("/history")
async def import_decisions(
    request: Request, runtime: RuntimeDep, name: Name, community: Name, precedents: bool = False, column: str = ""
) -> Response:
    """The body is the file."""
    caller = await authenticate(request, Role.ADMIN)
    async with _uploaded(request, name) as path:
        rows = await asyncio.to_thread(labelled_rows, path, column or None)
        if len(rows) > MOST_DECISIONS:
            raise Problem(413, f"it has over {MOST_DECISIONS} decisions", "file")
        past = [past_decision(row, community) for row in rows]
    done = await import_history(runtime, caller, community, past, precedents, lambda _: None)
    return render(request, "imported.html", done=done, known=len(past) - done.new)


@asynccontextmanager
async def _uploaded(request: Request, name: str) -> AsyncIterator[Path]:
    """Save the request body as a temporary file. An error in reading it becomes a 422."""
    content = await read_body(request, LARGEST_FILE)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, re.sub(r"^\.+|[^\w.-]", "_", name)[-60:])
        await asyncio.to_thread(path.write_bytes, content)
        try:
            yield path
        except (FileError, PolicyError) as error:
            cause = str(error).replace(str(path), path.name)
            raise Problem(422, f"the file cannot be read: {cause}", "file") from None
