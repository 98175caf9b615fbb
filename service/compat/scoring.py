"""Scores for the routes that stand in for other services. Nothing of a text is kept."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from fastapi import Request, Response
from pydantic import BaseModel, ValidationError

from agent.answering import decision_for
from agent.decision import Action, Decision
from agent.planner import plan
from agent.post import Earlier, Post
from classifiers.cascade import Classifier
from classifiers.categories import CATEGORIES
from classifiers.evidence import Evidence
from graph_schema.fields import MAX_TEXT
from service.access.callers import Caller
from service.errors import Problem
from service.http.problems import field_errors
from service.http.routing import parse_json, read_body
from service.posts import PostRequest
from service.runtime import Runtime

Body = TypeVar("Body", bound=BaseModel)
T = TypeVar("T")

LONGEST_TEXT = 400_000
# Parts overlap, so that a sentence cut at the end of one part is whole in the next.
_OVERLAP = 300
# The encoder reads the windows that the screen finds most suspicious. Coral gives up after 800 ms.
_MOST_WINDOWS = 4
_MILDEST_FIRST = (Action.ALLOW, Action.NOTICE, Action.SUPPORT, Action.REVIEW, Action.FOLD, Action.REMOVE)


@dataclass(frozen=True, slots=True)
class Scored:
    evidence: Evidence
    decision: Decision | None = None
    """Under a community's policy, if the caller asked for that."""


def parts_of(text: str) -> list[str]:
    if len(text) > LONGEST_TEXT:
        raise Problem(400, f"a text has {len(text):,} characters, and the limit is {LONGEST_TEXT:,}", "input")
    return [text[start : start + MAX_TEXT] for start in range(0, max(len(text) - _OVERLAP, 1), MAX_TEXT - _OVERLAP)]


def community_asked_for(request: Request, caller: Caller, named: str | None = None) -> str | None:
    community = request.query_params.get("community") or named
    if community:
        caller.check_community(community)
    return community or None


async def scored(runtime: Runtime, text: str, parent: str = "", community: str | None = None) -> Scored:
    """The worst of its parts, which are read one at a time, so that a long text takes turns with other requests."""
    found = []
    for part in parts_of(text):
        if community:
            found.append(await _under_policy(runtime, part, parent, community))
        else:
            found.append(Scored(await off_loop(runtime, part, partial(_score, text=part, parent=parent))))
    worst = max(
        found, key=lambda part: (_MILDEST_FIRST.index(part.decision.action) if part.decision else 0, part.evidence.risk)
    )
    highest = {category: max(part.evidence.categories[category] for part in found) for category in CATEGORIES}
    return replace(worst, evidence=replace(worst.evidence, categories=highest))


async def off_loop(runtime: Runtime, text: str, work: Callable[[Classifier], T]) -> T:
    """Run the classifier directly in a thread, bypassing the agent and its cache."""
    with runtime.intake.shedder.admit([Post.model_construct(text=text)]):
        return await runtime.assessor.tools_for(Post(text="")).threads.run(lambda: work(runtime.assessor.classifier))


async def read_as(model: type[Body], request: Request) -> Body:
    return validated(model, parse_json(await read_body(request)))


def validated(model: type[Body], content: Any) -> Body:
    try:
        return model.model_validate(content)
    except ValidationError as error:
        first = field_errors(error.errors())[0]
        raise Problem(400, first.detail, first.field) from None


async def answering(work: Coroutine[Any, Any, Response], refuse: Callable[[Problem], Response]) -> Response:
    """Await the work, and return any refusal in the other service's error format."""
    try:
        return await work
    except Problem as problem:
        return refuse(problem)


def _score(classifier: Classifier, text: str, parent: str) -> Evidence:
    return classifier.judge(classifier.screen(text, parent).worst(_MOST_WINDOWS))


async def _under_policy(runtime: Runtime, text: str, parent: str, community: str) -> Scored:
    try:
        post = PostRequest(
            text=text, community=community, context=[Earlier(text=parent[:MAX_TEXT])] if parent else [], store=False
        )
    except ValidationError as error:
        raise Problem(400, error.errors()[0]["msg"], "community") from None
    (tried,) = await runtime.intake.try_out([post], llm=False)
    settings = tried.settings.model_copy(update={"shadow": False})
    return Scored(tried.assessment.first, decision_for(tried.assessment, plan(tried.assessment, settings), settings))
