"""The classifier alone, within a bounded time."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from fastapi import Request, Response
from pydantic import BaseModel, ValidationError

from agent.post import Post
from classifiers.cascade import Classifier
from classifiers.evidence import Evidence
from service.errors import Problem
from service.http.problems import field_errors
from service.http.routing import parse_json, read_body
from service.runtime import Runtime

Body = TypeVar("Body", bound=BaseModel)
T = TypeVar("T")

# The encoder reads the windows that the screen likes least. Coral gives up after 800 ms.
_MOST_WINDOWS = 4


def score(classifier: Classifier, text: str, parent: str = "") -> Evidence:
    return classifier.judge(classifier.screen(text, parent).worst(_MOST_WINDOWS))


async def off_loop(runtime: Runtime, text: str, work: Callable[[Classifier], T]) -> T:
    """Past the agent, and so past its cache: nothing of the text is kept."""
    threads = runtime.assessor.threads_for(Post(text=""))
    with runtime.intake.admission.of([Post.model_construct(text=text)]):
        return await asyncio.get_running_loop().run_in_executor(threads, work, runtime.assessor.classifier)


async def read_as(model: type[Body], request: Request) -> Body:
    try:
        return model.model_validate(parse_json(await read_body(request)))
    except ValidationError as error:
        first = field_errors(error.errors())[0]
        raise Problem(400, first.detail, first.field) from None


async def answering(work: Coroutine[Any, Any, Response], refuse: Callable[[Problem], Response]) -> Response:
    """Refusals take the other service's shape."""
    try:
        return await work
    except Problem as problem:
        return refuse(problem)
