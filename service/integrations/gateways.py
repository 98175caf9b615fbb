"""LLM gateways: LiteLLM's generic guardrail, and Dify's moderation extension. No prompt or answer is stored."""

import json
from collections import Counter
from typing import Any, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from agent.decision import Decision
from graph_schema.fields import Name
from service.access.callers import Caller, Role
from service.compat.scoring import Body, parts_of, validated
from service.errors import Problem
from service.http.routing import RuntimeDep, authenticate, described, read_body
from service.integrations.blocking import refusal_text, should_block
from service.integrations.communities import community_for
from service.moderation.routes import moderate_for
from service.posts import MAX_POSTS, PostRequest
from service.runtime import Runtime

router = APIRouter(tags=["Integrations"])
routers = [router]

_MOST_TEXTS, _MOST_CHARACTERS = 8 * MAX_POSTS, 1_000_000
# LiteLLM sends each photo twice, in base64.
_LARGEST_BODY = 64 << 20
_APP_ROLES = ("system", "developer")


class GuardrailRequest(BaseModel):
    texts: list[str | None] | None = Field(None, fail_fast=True)
    input_type: Any = None
    structured_messages: Any = None


class DifyParams(BaseModel):
    inputs: dict[str, Any] | None = None
    query: str | None = None
    text: str | None = None


class DifyRequest(BaseModel):
    point: Literal["ping", "app.moderation.input", "app.moderation.output"]
    params: DifyParams | None = None


@router.post("/beta/litellm_basic_guardrail_api", openapi_extra=described(Role.PLATFORM, {"texts": ["Hello"]}))
async def litellm(request: Request, runtime: RuntimeDep, community: Name | None = None) -> dict[str, str]:
    """LiteLLM's `generic_guardrail_api`. The key may come as `x-api-key`."""
    caller = await authenticate(request, Role.PLATFORM, request.headers.get("x-api-key"))
    community = community_for(caller, community)
    texts = _without_system_prompts(await _read(GuardrailRequest, request))
    blocked = await _first_blocked(request, runtime, caller, community, texts)
    return {"action": "BLOCKED", "blocked_reason": refusal_text(blocked)} if blocked else {"action": "NONE"}


@router.post("/integrations/dify", openapi_extra=described(Role.PLATFORM, {"point": "ping"}))
async def dify(request: Request, runtime: RuntimeDep, community: Name | None = None) -> dict[str, str | bool]:
    """Dify's API-based extension for moderation."""
    caller = await authenticate(request, Role.PLATFORM)
    community = community_for(caller, community)
    asked = await _read(DifyRequest, request)
    if asked.point == "ping":
        return {"result": "pong"}
    params = asked.params or DifyParams()
    texts = [params.query, params.text, *(params.inputs or {}).values()]
    blocked = await _first_blocked(request, runtime, caller, community, texts)
    reply = refusal_text(blocked) if blocked else ""
    return {"flagged": bool(blocked), "action": "direct_output", "preset_response": reply}


async def _read(model: type[Body], request: Request) -> Body:
    """With no limit on an object's fields, since a refusal fails the user's request even in shadow mode."""
    body = await read_body(request, _LARGEST_BODY)
    try:
        return validated(model, json.loads(body))
    except (RecursionError, ValueError):
        raise Problem(400, "not valid JSON", "body") from None


def _without_system_prompts(asked: GuardrailRequest) -> list[str]:
    """`texts` has no roles. A text is left out only if the app's own messages account for every copy of it."""
    messages = [] if asked.input_type == "response" else _objects_in(asked.structured_messages)
    apps = Counter(text for message in messages if message.get("role") in _APP_ROLES for text in _texts_of(message))
    others = {text for message in messages if message.get("role") not in _APP_ROLES for text in _texts_of(message)}
    return [text for text, copies in Counter(asked.texts).items() if text and (copies > apps[text] or text in others)]


def _texts_of(message: dict[str, Any]) -> list[str]:
    content = message.get("content")
    return [text for text in (content, *(part.get("text") for part in _objects_in(content))) if isinstance(text, str)]


def _objects_in(found: object) -> list[dict[str, Any]]:
    return [each for each in found if isinstance(each, dict)] if isinstance(found, list) else []


async def _first_blocked(
    request: Request, runtime: Runtime, caller: Caller, community: str, given: list[Any]
) -> Decision | None:
    texts = list(dict.fromkeys(text for text in given if isinstance(text, str) and text.strip()))
    if len(texts) > _MOST_TEXTS or sum(map(len, texts)) > _MOST_CHARACTERS:
        raise Problem(413, f"the limits are {_MOST_TEXTS:,} texts and {_MOST_CHARACTERS:,} characters", "body")
    posts = [PostRequest(text=part, community=community, store=False) for text in texts for part in parts_of(text)]
    for start in range(0, len(posts), MAX_POSTS):
        decisions = await moderate_for(posts[start : start + MAX_POSTS], request, runtime, caller)
        if blocked := next(filter(should_block, decisions), None):
            return blocked
    return None
