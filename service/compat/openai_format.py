"""OpenAI's moderation API."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from agent.answering import new_id
from agent.decision import Action
from classifiers.categories import Category
from graph_schema.fields import storable
from service.access.callers import Role
from service.compat.scoring import Scored, answering, community_asked_for, parts_of, read_as, scored
from service.errors import Problem
from service.http.problems import headers_for, json_response
from service.http.routing import RuntimeDep, authenticate, described, enforce_rate_limit, unless_abandoned
from service.posts import MAX_POSTS
from service.runtime import Runtime

router = APIRouter(tags=["Compatibility"])
routers = [router]

# The model cannot tell these from their parent categories. They score 0, and no input type is said to apply.
_NOT_JUDGED = ("self-harm/instructions", "self-harm/intent", "sexual/minors", "violence/graphic")
# A model name with this prefix names a community, for clients that cannot set query parameters.
_WITH_COMMUNITY = "fencun:"
_ERROR_KINDS = {
    401: ("invalid_request_error", "invalid_api_key"),
    403: ("invalid_request_error", "insufficient_permissions"),
    429: ("requests", "rate_limit_exceeded"),
    503: ("server_error", None),
}


class ModerationRequest(BaseModel):
    input: Any
    model: str | None = None


@router.post("/v1/moderations", openapi_extra=described(Role.PLATFORM, {"input": ["你就是个废物", "Have a nice day"]}))
async def moderations(request: Request, runtime: RuntimeDep) -> Response:
    """In OpenAI's format. `input` is a string, a list of strings, or a list of text parts. Nothing is stored."""
    return await answering(_moderate(request, runtime), _refuse)


async def _moderate(request: Request, runtime: Runtime) -> Response:
    caller = await authenticate(request, Role.PLATFORM)
    asked = await read_as(ModerationRequest, request)
    in_model = (
        asked.model.removeprefix(_WITH_COMMUNITY)
        if (asked.model or "").startswith(_WITH_COMMUNITY) and asked.model
        else None
    )
    texts, community = _texts(asked.input), community_asked_for(request, caller, in_model)
    await enforce_rate_limit(runtime, caller, sum(len(parts_of(text)) for text in texts))

    async def score_each() -> list[Scored]:
        return [await scored(runtime, text, community=community) for text in texts]

    found = await unless_abandoned(request, score_each())
    model = f"fencun-{runtime.assessor.classifier.version}"
    return json_response({"id": f"modr-{new_id()}", "model": model, "results": [_result(scores) for scores in found]})


def _texts(given: Any) -> list[str]:
    """A list of parts is one item."""
    items = [given] if isinstance(given, str) else given
    if not isinstance(items, list) or not 0 < len(items) <= MAX_POSTS:
        raise Problem(400, f"must be a string, or a list of 1 to {MAX_POSTS} strings or text parts", "input")
    if all(isinstance(item, dict) for item in items):
        if any(item.get("type") == "image_url" for item in items):
            raise Problem(400, "Fencun moderates text only; send images elsewhere", "input")
        if all(item.get("type") == "text" and isinstance(item.get("text"), str) for item in items):
            items = ["\n".join(item["text"] for item in items)]
    for item in items:
        if not isinstance(item, str):
            raise Problem(400, 'must be all strings, or all parts like {"type": "text", "text": "…"}', "input")
    return [storable(item) for item in items]


def _result(found: Scored) -> dict[str, Any]:
    evidence, decision, ours = found.evidence, found.decision, found.evidence.categories
    violent = max(ours[Category.THREAT], ours[Category.VIOLENCE])
    illicit = max(ours[Category.ILLICIT], ours[Category.SCAM])
    scores = {
        "harassment": max(ours[Category.HARASSMENT], ours[Category.THREAT], ours[Category.PERSONAL_DATA]),
        "harassment/threatening": ours[Category.THREAT],
        "hate": ours[Category.HATE],
        "hate/threatening": min(ours[Category.HATE], violent),
        "illicit": illicit,
        "illicit/violent": min(illicit, violent),
        "self-harm": ours[Category.SELF_HARM],
        "sexual": ours[Category.SEXUAL],
        "violence": violent,
    } | dict.fromkeys(_NOT_JUDGED, 0.0)
    left_up = bool(decision and decision.action in (Action.ALLOW, Action.NOTICE))
    flags = {key: value >= 0.5 and not left_up for key, value in scores.items()}
    return {
        "flagged": not left_up if decision else any(flags.values()),
        "categories": flags,
        "category_scores": scores,
        "category_applied_input_types": {key: [] if key in _NOT_JUDGED else ["text"] for key in scores},
        "fencun": {
            "risk": evidence.risk,
            "categories": ours,
            "language": evidence.language,
            "language_supported": evidence.language_supported,
            **(decision.model_dump(mode="json", include={"action", "reason", "risk"}) if decision else {}),
        },
    }


def _refuse(problem: Problem) -> Response:
    kind, code = _ERROR_KINDS.get(problem.status, ("invalid_request_error", None))
    param = None if problem.field in ("body", "Authorization") else problem.field
    error = {"message": str(problem), "type": kind, "param": param, "code": code}
    return json_response({"error": error}, problem.status, headers_for(problem))
