"""Pages in the reader's language. Jinja escapes every value, and the content policy allows no inline script."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

import yaml
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from agent.decision import MarkedSpan
from graph_schema.fields import in_language, storable
from service.console.rewording import reworded_remark
from service.http.routing import read_body

FOLDER = Path(__file__).parent
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
LANGUAGES = ("en", "zh")
_TEXTS = yaml.safe_load((FOLDER / "texts.yaml").read_text(encoding="utf-8"))
_WORDS = {language: {key: pair[at] for key, pair in _TEXTS.items()} for at, language in enumerate(LANGUAGES)}
_LARGEST_FORM = 256 << 10


def language_of(request: Request, default: str | None = None) -> str:
    browser = "zh" if request.headers.get("accept-language", "").lower().startswith("zh") else "en"
    choices = (request.query_params.get("lang"), request.cookies.get("fencun_language"), default, browser)
    return next(choice for choice in choices if choice in LANGUAGES)


def render(
    request: Request, template: str, status: int = 200, language: str | None = None, **values: Any
) -> HTMLResponse:
    language = language or language_of(request)
    shared = {
        "t": _WORDS[language],
        "lang": language,
        "theme": request.cookies.get("fencun_theme", ""),
        "request": request,
    }
    return HTMLResponse(_templates.get_template(template).render(shared | values), status, HEADERS)


async def read_form(request: Request) -> dict[str, str]:
    body = (await read_body(request, _LARGEST_FORM)).decode(errors="replace")
    return {name: storable(value) for name, value in parse_qsl(body)}


def pieces(text: str, spans: Sequence[MarkedSpan]) -> list[tuple[str, bool]]:
    """The text, cut where marking starts or stops."""
    cuts = sorted({0, len(text), *(span.start for span in spans), *(span.end for span in spans)})
    return [(text[start:end], any(span.start <= start < span.end for span in spans)) for start, end in pairwise(cuts)]


def _when(at: float | datetime) -> str:
    return f"{at if isinstance(at, datetime) else datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M}"


def _age(seconds: float, words: dict[str, str]) -> str:
    unit, size = ("days", 86_400) if seconds >= 172_800 else ("hours", 3600) if seconds >= 7200 else ("minutes", 60)
    return words[f"age_{unit}"].format(count=int(seconds // size))


_templates = Environment(
    loader=FileSystemLoader(FOLDER / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters |= {
    "pieces": pieces,
    "when": _when,
    "age": _age,
    "in_language": in_language,
    "reworded": reworded_remark,
}
