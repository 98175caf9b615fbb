"""The HTTP application."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline

from service.access import routes as access
from service.appeals import page as appeal_page
from service.appeals import routes as appeals
from service.appeals.statement import ensure_secret
from service.auditing import routes as auditing
from service.background import background_tasks
from service.backtesting import routes as backtesting
from service.compat import openai_format, perspective
from service.console import administering, browsing, importing, measuring, policy_pages, reviewing, sessions
from service.console.refusals import for_people
from service.console.rendering import FOLDER
from service.http.problems import ProblemDocument, install_handlers
from service.http.request_context import RequestContextMiddleware
from service.http.routing import RuntimeDep
from service.integrations import gateways, matrix
from service.logs import configure_logs
from service.moderation import routes as moderation
from service.monitoring import routes as monitoring
from service.policy import routes as policy
from service.records import routes as records
from service.review import routes as review
from service.runtime import open_runtime
from service.settings import Settings
from service.webhooks import routes as webhooks

_PAGES = (sessions, reviewing, browsing, policy_pages, administering, importing, measuring, appeal_page)

health = APIRouter(tags=["Health"])


@health.get("/", include_in_schema=False)
async def front_door() -> RedirectResponse:
    return RedirectResponse("/console")


@health.get("/healthz")
async def healthz() -> dict[str, str]:
    """The process is alive."""
    return {"status": "ok"}


@health.get("/readyz", responses={503: {"description": "The database takes no writes"}})
async def readyz(runtime: RuntimeDep) -> dict[str, str]:
    """The model is loaded and the database takes writes. Redis, Neo4j and the LLM have fallbacks, and do not count."""
    await runtime.database.check_writable()
    return {"status": "ready", "model": runtime.assessor.classifier.version}


def create_app(settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Any]]:
        async with open_runtime(settings) as runtime:
            await runtime.database.write(ensure_secret)
            gc.freeze()  # so that no later collection stalls requests by walking the libraries and the lexicon
            async with background_tasks(runtime):
                yield {"runtime": runtime}

    configure_logs(settings.log_level)
    app = FastAPIOffline(
        title="Fencun",
        summary="Moderation for Chinese and English communities",
        version=version("fencun"),
        lifespan=lifespan,
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None, "defaultModelsExpandDepth": 0},
    )
    app.add_middleware(RequestContextMiddleware)
    install_handlers(app, for_people)
    for feature in (
        moderation,
        records,  # before the review routes, which would take an author's `/export` for part of their id
        review,
        appeals,
        policy,
        webhooks,
        auditing,
        backtesting,
        monitoring,
        access,
        openai_format,
        perspective,
        gateways,
        matrix,
        *_PAGES,
    ):
        for router in feature.routers:
            app.include_router(router)
    app.include_router(health)
    app.mount("/console/static", StaticFiles(directory=FOLDER / "static"))
    _describe_shared_parts(app)
    return app


def _describe_shared_parts(app: FastAPI) -> None:
    generate = app.openapi

    def openapi() -> dict[str, Any]:
        document = generate()
        problem = ProblemDocument.model_json_schema(ref_template="#/components/schemas/{model}")
        document["components"]["schemas"] |= problem.pop("$defs") | {"Problem": problem}
        document["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
        return document

    app.openapi = openapi  # type: ignore[method-assign]
