"""Refusals as the console's readers get them: in their language, and in words that name no field or pattern."""

from fastapi import Request, Response

from service.console.rendering import language_of, render
from service.console.rewording import reworded_refusal
from service.http.problems import FieldError, problem_response


def for_people(request: Request, status: int, detail: str, errors: list[FieldError]) -> Response | None:
    from_a_page = "x-csrf-token" in request.headers
    for_a_page = request.method == "GET" and request.url.path.startswith(("/console", "/appeal/"))
    if status < 400 or not (from_a_page or for_a_page):
        return None
    language = language_of(request)
    said = [
        FieldError.model_construct(field=error.field, detail=reworded_refusal(error.detail, language))
        for error in errors
    ]
    summary = said[0].detail if said else reworded_refusal(detail, language)
    return (
        problem_response(status, summary, said) if from_a_page else render(request, "error.html", status, said=summary)
    )
