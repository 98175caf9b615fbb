"""Perspective's API."""

import asyncio
import re
from functools import partial
from itertools import accumulate
from typing import Any

from fastapi import APIRouter, Request, Response

from agent.decision import Action
from agent.post import DEFAULT_COMMUNITY
from classifiers.cascade import Classifier
from classifiers.evidence import Evidence
from service.access.callers import Caller, Role
from service.compat import suggestions
from service.compat.discovery import discovery_document
from service.compat.perspective_scale import ATTRIBUTES, attribute_score, base_name
from service.compat.perspective_shapes import AnalyzeRequest, GoogleProblem, SuggestRequest
from service.compat.scoring import Scored, answering, community_asked_for, off_loop, read_as, scored
from service.errors import Problem
from service.http.problems import headers_for, json_response
from service.http.routing import RuntimeDep, authenticate, described, enforce_rate_limit, public_url, unless_abandoned
from service.runtime import Runtime

router = APIRouter(tags=["Compatibility"])
routers = [router]

_SENTENCE = re.compile(r".+?(?:[。！？\n]+\s*|[.!?]\s+|$)", re.DOTALL)
# The most spans returned (beyond it, neighbouring sentences share one), and the most that the encoder reads.
_MOST_SPANS, _MOST_ENCODED = 100, 4
_LANGUAGE_SAMPLE = 1000
_FOR_ACTION, _LEFT_UP = {Action.REVIEW: 0.75, Action.FOLD: 0.9, Action.REMOVE: 1.0}, 0.4
_STATUS = {403: "PERMISSION_DENIED", 429: "RESOURCE_EXHAUSTED", 503: "UNAVAILABLE"}
_COMMENT = {"comment": {"text": "你就是个废物"}}


@router.post(
    "/v1alpha1/comments:analyze",
    openapi_extra=described(Role.PLATFORM, _COMMENT | {"requestedAttributes": {"TOXICITY": {}}}),
)
async def analyze(request: Request, runtime: RuntimeDep) -> Response:
    """In Perspective's format. The key may also be sent as `?key=`. Nothing is stored."""
    return await answering(_analyze(request, runtime), _refuse)


@router.post(
    "/v1alpha1/comments:suggestscore",
    openapi_extra=described(
        Role.PLATFORM, _COMMENT | {"attributeScores": {"TOXICITY": {"summaryScore": {"value": 1}}}}
    ),
)
async def suggest_score(request: Request, runtime: RuntimeDep) -> Response:
    """Keep a suggested score as feedback. Where it contradicts the model, a reviewer is asked."""
    return await answering(_suggest(request, runtime), _refuse)


@router.get("/$discovery/rest")
async def discovery(request: Request, runtime: RuntimeDep) -> Response:
    """What Google's client libraries build themselves from."""
    return json_response(discovery_document(public_url(runtime, request)))


async def _caller(request: Request, runtime: Runtime) -> Caller:
    caller = await authenticate(
        request, Role.PLATFORM, request.query_params.get("key") or request.headers.get("x-goog-api-key")
    )
    await enforce_rate_limit(runtime, caller, 1)
    return caller


async def _analyze(request: Request, runtime: Runtime) -> Response:
    community = community_asked_for(request, await _caller(request, runtime))
    asked = await read_as(AnalyzeRequest, request)
    asked.check()
    if not asked.requested_attributes:
        raise GoogleProblem("NO_REQUESTED_ATTRIBUTES", "Missing requested_attributes.")
    wanted = {name: how for name, how in asked.requested_attributes.items() if base_name(name) in ATTRIBUTES}
    for name, how in asked.requested_attributes.items():
        if name not in wanted and not asked.drop_unsupported_attributes:
            raise GoogleProblem(
                "INVALID_REQUEST", f"Unknown requested attribute: {name}. Fencun scores {', '.join(ATTRIBUTES)}."
            )
        if how.score_type not in ("PROBABILITY", "SCORE_TYPE_UNSPECIFIED"):
            raise GoogleProblem("INVALID_REQUEST", f"Requested score type is not supported by attribute {name}.")

    whole, spans = await unless_abandoned(request, _read(asked, runtime, community))
    scores = {}
    for name, how in wanted.items():
        by_span = [(begin, end, attribute_score(name, evidence)) for begin, end, evidence in spans]
        entry: dict[str, Any] = {}
        if kept := [
            {"begin": begin, "end": end, "score": _score(value)}
            for begin, end, value in by_span
            if value >= how.score_threshold
        ]:
            entry["spanScores"] = kept
        if (value := _summary(name, whole)) >= how.score_threshold:
            entry["summaryScore"] = _score(value)
        if entry:
            scores[name] = entry
    detected = [whole.evidence.language]
    answer = {"attributeScores": scores, "languages": asked.hinted or detected, "detectedLanguages": detected}
    return json_response(answer | ({"clientToken": asked.client_token} if asked.client_token else {}))


async def _read(
    asked: AnalyzeRequest, runtime: Runtime, community: str | None
) -> tuple[Scored, list[tuple[int, int, Evidence]]]:
    """The whole comment, and its spans with their places in UTF-16 units."""
    text = asked.comment.text
    sentences = _SENTENCE.findall(text) if asked.span_annotations else [text]
    together = -(-len(sentences) // _MOST_SPANS)
    pieces = ["".join(sentences[at : at + together]) for at in range(0, len(sentences), together)]
    ends = list(accumulate(len(piece.encode("utf-16-le")) // 2 for piece in pieces))
    as_one = scored(runtime, text, asked.parent, community)
    if len(pieces) > 1:
        whole, found = await asyncio.gather(as_one, off_loop(runtime, text, partial(_score_each, pieces)))
    else:
        found = [(whole := await as_one).evidence]
    return whole, list(zip([0, *ends], ends, found, strict=False))


def _summary(attribute: str, whole: Scored) -> float:
    """Under a community's policy, TOXICITY reflects the action, since clients compare that with a threshold."""
    value = attribute_score(attribute, whole.evidence)
    if not whole.decision or base_name(attribute) != "TOXICITY":
        return value
    return _FOR_ACTION.get(whole.decision.action, min(value, _LEFT_UP))


def _score_each(pieces: list[str], classifier: Classifier) -> list[Evidence]:
    language = classifier.screen("".join(pieces)[:_LANGUAGE_SAMPLE]).language  # one sentence says too little
    screened = [classifier.screen(piece, language=language) for piece in pieces]
    worst = sorted(screened, key=lambda span: -max((window.score.suspicion for window in span.unsettled), default=-1e9))
    encoded = {id(span) for span in worst[:_MOST_ENCODED]}
    return [classifier.judge(span.worst(1 if id(span) in encoded else 0)) for span in screened]


async def _suggest(request: Request, runtime: Runtime) -> Response:
    caller = await _caller(request, runtime)
    suggested = await read_as(SuggestRequest, request)
    suggested.check()
    community = (
        request.query_params.get("community")
        or suggested.community_id
        or next(iter(caller.communities), DEFAULT_COMMUNITY)
    )
    caller.check_community(community)
    if not suggested.attribute_scores:
        raise GoogleProblem("INVALID_REQUEST", "Missing attribute_scores.")
    length = len(suggested.comment.text.encode("utf-16-le")) // 2
    for name, scores in suggested.attribute_scores.items():
        if not scores.summary_score and not scores.span_scores:
            raise GoogleProblem("INVALID_REQUEST", f"{name} needs a summaryScore or spanScores.")
        if any(not span.begin <= span.end <= length for span in scores.span_scores):
            raise GoogleProblem("INVALID_REQUEST", f"A span of {name} lies outside the comment.")
    language = await suggestions.keep(runtime, community, suggested)
    answer: dict[str, Any] = {"detectedLanguages": [language], "requestedLanguages": suggested.hinted}
    return json_response(answer | ({"clientToken": suggested.client_token} if suggested.client_token else {}))


def _score(value: float) -> dict[str, Any]:
    return {"value": round(value, 6), "type": "PROBABILITY"}


def _refuse(problem: Problem) -> Response:
    status = problem.status
    detail = {"@type": "type.googleapis.com/google.commentanalyzer.v1alpha1.Error", "errorType": "INVALID_REQUEST"}
    if isinstance(problem, GoogleProblem):
        detail["errorType"] = problem.error_type
    elif status in (401, 403, 429, 503):
        reason = {401: "API_KEY_INVALID", 429: "RATE_LIMIT_EXCEEDED"}.get(status) or _STATUS[status]
        detail = {"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": reason}
    name = "UNAUTHENTICATED" if status == 401 else _STATUS.get(status, "INVALID_ARGUMENT")
    error = {"code": status, "message": str(problem), "status": name, "details": [detail]}
    return json_response({"error": error}, status, headers_for(problem))
