"""Synapse's spam checker, through synapse-http-antispam.

That module blocks a message on any error that is JSON, even when it is set to fail open. So ours are plain text.
"""

import json
import logging
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, ValidationError
from sqlalchemy import Connection

from agent.decision import Action, Decision
from agent.post import Earlier
from graph_schema.fields import MAX_TEXT, first_fault
from service.access.callers import Role
from service.appeals.statement import make_statement
from service.compat.scoring import parts_of
from service.errors import Problem
from service.http.problems import json_response
from service.http.routing import RuntimeDep, authenticate, described, public_url, read_body
from service.integrations.blocking import refusal_text, should_block
from service.integrations.communities import community_for
from service.integrations.reply_fallbacks import split_fallback
from service.moderation.routes import moderate_for
from service.posts import PostRequest
from service.review.reporting import ReportRequest, report
from service.runtime import Runtime
from service.storage.decision_rows import current, load

router = APIRouter(tags=["Integrations"])
routers = [router]

_TEXT_FIELDS = ("body", "formatted_body", "topic", "name")
_LONGEST_NAME = 200
_QUOTATION_REFUSED = "The text that your message quotes cannot be posted here. Send the message without it."
_QUOTATION_DOUBTED = "The text that this message quotes may break a rule, and the sender may have made it up."

log = logging.getLogger(__name__)


class Event(BaseModel):
    event_id: str | None = None
    room_id: str | None = None
    sender: str | None = None
    content: dict[str, Any] = {}


class Callback(BaseModel):
    id: str | None = None
    event: Event | None = None


@router.post("/integrations/matrix/{callback}", openapi_extra=described(Role.PLATFORM, {"id": "1"}))
async def matrix(callback: str, request: Request, runtime: RuntimeDep) -> Response:
    """`check_event_for_spam` is judged, `ping` is answered, and any other callback passes. It takes `?community=`."""
    try:
        return await _answer(callback, request, runtime)
    except Problem as problem:
        return PlainTextResponse(f"Fencun: {problem}", problem.status)
    except ValidationError as error:
        return PlainTextResponse(f"Fencun: {first_fault(error)}", 422)
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError):
        return PlainTextResponse("Fencun: the body is not valid JSON", 400)
    except Exception:
        log.exception("a request failed")
        return PlainTextResponse("Fencun: an error of ours", 500)


async def _answer(callback: str, request: Request, runtime: Runtime) -> Response:
    caller = await authenticate(request, Role.PLATFORM)
    community = community_for(caller, request.query_params.get("community"))
    asked = Callback.model_validate(json.loads(await read_body(request)))  # with no limit on an object's fields
    if callback == "ping":
        return json_response({"id": asked.id, "status": "ok"})
    if callback != "check_event_for_spam" or not asked.event:
        return json_response({})
    posts, quotations = await runtime.database.read(_posts_of, asked.event, community)
    decisions = await moderate_for([*posts, *quotations], request, runtime, caller) if posts else []
    of_posts, of_quotations = decisions[: len(posts)], decisions[len(posts) :]
    if blocked := next(filter(should_block, of_posts), None):
        link = await runtime.database.read(_appeal_link, blocked, public_url(runtime, request))
        return _refusal(f"{refusal_text(blocked)} {link}")
    if any(map(should_block, of_quotations)):
        return _refusal(_QUOTATION_REFUSED)
    if any(decision.action in (Action.REVIEW, Action.SUPPORT) for decision in of_quotations):
        doubt = ReportRequest(decision_id=of_posts[0].decision_id, reporter_id="fencun", reason=_QUOTATION_DOUBTED)
        with suppress(Problem):  # its sender has just been erased, so there is nothing to review
            await runtime.database.write(report, caller, doubt)
    return json_response({})


def _refusal(text: str) -> Response:
    return json_response({"errcode": "M_FORBIDDEN", "error": text}, 403)


def _posts_of(connection: Connection, event: Event, community: str) -> tuple[list[PostRequest], list[PostRequest]]:
    """The sender's own words, and those of a reply's fallback. An encrypted event has neither.

    Clients differ in which of an event's texts they show, so all are read. A fallback is stored only as context, where
    its author's erasure finds it. The sender can forge one, so it is also judged, as a post that is not stored.
    """
    contents = (_part(event.content, "m.new_content"), event.content)
    found = (content.get(field) for content in contents for field in _TEXT_FIELDS)
    splits = [split_fallback(words) for words in found if isinstance(words, str)]
    # An edit repeats its text after "* ", for clients that know nothing of edits.
    text = "\n".join(dict.fromkeys(split.own.removeprefix("* ") for split in splits))
    quoted = "\n".join(dict.fromkeys(split.quoted for split in splits if split.quoted))
    if not (text + quoted).strip():
        return [], []
    quoted_author = next((split.quoted_author for split in splits if split.quoted_author), None)
    relation, name = _part(event.content, "m.relates_to"), event.event_id
    if relation.get("rel_type") == "m.replace" and (edited := _event_id(relation)):
        original = current(connection, [(community, edited)]).get((community, edited))
        name = edited if original and original.author_id == event.sender else name  # anyone can claim to edit anything
    parent = None if relation.get("is_falling_back") else _event_id(_part(relation, "m.in_reply_to"))
    posts = [
        PostRequest(
            text=part,
            id=f"{name}/{at}" if name and at else name,
            community=community,
            author_id=event.sender and event.sender[:_LONGEST_NAME],
            thread_id=event.room_id and event.room_id[:_LONGEST_NAME],
            reply_to=parent,
            context=[Earlier(text=quoted[:MAX_TEXT], author_id=quoted_author)] if quoted else [],
        )
        for at, part in enumerate(parts_of(text))
    ]
    return posts, [PostRequest(text=part, community=community, store=False) for part in parts_of(quoted) if part]


def _part(content: dict[str, Any], name: str) -> dict[str, Any]:
    part = content.get(name)
    return part if isinstance(part, dict) else {}


def _event_id(relation: dict[str, Any]) -> str | None:
    """The sender controls this id, so a bad one is ignored: an error here would let the message pass."""
    name = relation.get("event_id")
    return name if isinstance(name, str) and 0 < len(name) <= _LONGEST_NAME and name.isprintable() else None


def _appeal_link(connection: Connection, decision: Decision, base_url: str) -> str:
    return make_statement(connection, load(connection, decision.decision_id), base_url, "", None).appeal_url
