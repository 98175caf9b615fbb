"""What surrounds every request: an id, a count, a log line, and a last catch that shows nothing of the error."""

import logging
import re
import secrets
import time

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from structlog.contextvars import bound_contextvars

from service.http.problems import problem_response
from service.monitoring.metrics import REQUEST_SECONDS, REQUESTS

_PLAIN_ID = re.compile(rb"[\w.-]{1,64}")

log = logging.getLogger(__name__)


class RequestContextMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        given = next((value for name, value in scope["headers"] if name == b"x-request-id"), b"")
        request_id = given.decode() if _PLAIN_ID.fullmatch(given) else secrets.token_hex(8)
        status, started = 0, time.perf_counter()

        async def send_marked(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                marks = (b"x-request-id", request_id.encode()), (b"x-content-type-options", b"nosniff")
                message["headers"] = [*message.get("headers", ()), *marks]
            await send(message)

        with bound_contextvars(request_id=request_id):
            try:
                await self._app(scope, receive, send_marked)
            except ClientDisconnect:
                pass
            except Exception:
                log.exception("a request failed")
                if not status:
                    response = problem_response(500, f"an error of ours; the log has it as {request_id}")
                    await response(scope, receive, send_marked)
            if status:
                _note(scope, status, time.perf_counter() - started)
        return None


def _note(scope: Scope, status: int, seconds: float) -> None:
    """Count and log by the route's pattern, since paths are unbounded and can hold a name or a signature."""
    route = getattr(scope.get("route"), "path", "other")
    REQUESTS.labels(route, status).inc()
    REQUEST_SECONDS.labels(route).observe(seconds)
    fields = {"method": scope["method"], "route": route, "status": status, "seconds": round(seconds, 4)}
    log.log(logging.WARNING if status >= 500 else logging.INFO, "answered", extra=fields)
