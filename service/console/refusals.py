"""Refusals as the console's readers get them: in their language, and in words that name no field or pattern."""

import re
from pathlib import Path

import yaml
from fastapi import Request, Response

from service.console.rendering import LANGUAGES, language_of, render
from service.http.problems import FieldError, problem_response

_WORDINGS = [
    (re.compile(pattern, re.DOTALL), dict(zip(LANGUAGES, texts, strict=True)))
    for pattern, texts in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")).items()
]


def reworded(cause: str, language: str) -> str:
    """`cause` is what the API says."""
    return next(str(match.expand(texts[language])) for pattern, texts in _WORDINGS if (match := pattern.search(cause)))


def for_people(request: Request, status: int, detail: str, errors: list[FieldError]) -> Response | None:
    from_a_page = "x-csrf-token" in request.headers
    for_a_page = request.method == "GET" and request.url.path.startswith(("/console", "/appeal/"))
    if status < 400 or not (from_a_page or for_a_page):
        return None
    language = language_of(request)
    said = [FieldError.model_construct(field=error.field, detail=reworded(error.detail, language)) for error in errors]
    summary = said[0].detail if said else reworded(detail, language)
    return (
        problem_response(status, summary, said) if from_a_page else render(request, "error.html", status, said=summary)
    )
