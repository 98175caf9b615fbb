"""Starting the service: check what can be wrong, say one line about it, and otherwise serve."""

import json
import shlex
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial

import uvicorn
from sqlalchemy import Connection, select
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from classifiers.folder import locate, read_manifest
from service.access.callers import COMMAND_LINE, Role
from service.access.keys import NewKey, create_key
from service.access.users import NewUser, create_user
from service.app import create_app
from service.errors import SetupError
from service.monitoring.workers import pooled_metrics
from service.runtime import check_addresses
from service.settings import Settings
from service.storage.counters import count
from service.storage.database import open_database
from service.storage.tables import users

_EXAMPLE = json.dumps({"text": "你就是个废物，滚出这个群"}, ensure_ascii=False)


def serve(settings: Settings, listening: Callable[[str], None] = lambda url: None) -> None:
    # All that can fail comes before the first secrets are made, since they are shown only once.
    read_manifest(locate(settings.model))
    check_addresses(settings)
    with listen(settings) as listener:
        with closing(open_database(settings)) as database, database.transaction() as connection:
            first = first_start(connection)
        url = address_of(listener)
        print(f"Fencun is at {url}  (console: {url}/console, API: {url}/docs)", flush=True)
        if first:
            print(_welcome(url, *first), flush=True)
        listening(url)
        run(settings, listener)


def listen(settings: Settings) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
        listener = socket.create_server((settings.host, settings.port), family=family, backlog=2048)
    except OSError as error:
        cause = (error.strerror or str(error)).split(" (while")[0]
        raise SetupError(
            f"cannot listen on {settings.host} port {settings.port}: {cause}; try --port or --host"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://{'127.0.0.1' if host == '0.0.0.0' else f'[{host}]' if ':' in host else host}:{port}"


def first_start(connection: Connection) -> tuple[str, str] | None:
    """The admin's password and a platform key, if the service has never started here."""
    if count(connection, "starts") > 1 or connection.scalar(select(users.c.name).filter_by(name="admin")):
        return None
    password = create_user(connection, COMMAND_LINE, NewUser(name="admin", role=Role.ADMIN))
    return password, create_key(connection, COMMAND_LINE, NewKey(name="first", role=Role.PLATFORM))


def run(settings: Settings, listener: socket.socket) -> None:
    # No access log: a key can stand in a query, and a signature in an appeal link.
    config = uvicorn.Config(
        partial(create_app, settings),
        factory=True,
        workers=settings.workers,
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=30,
        # Longer than the minute for which clients and load balancers keep an idle connection.
        timeout_keep_alive=75,
        # On a busy machine a worker takes longer than the default 5 s to start, and would be killed again and again.
        timeout_worker_healthcheck=60,
    )
    if settings.workers > 1:
        with pooled_metrics():
            (workers := Multiprocess(config, sockets=[listener])).run()
        started = all(process.exitcode != STARTUP_FAILURE for process in workers.processes)
    else:
        server = uvicorn.Server(config)
        with suppress(KeyboardInterrupt):
            server.run([listener])
        started = server.started
    if not started:
        raise SetupError("the service could not start; the log above says why")


def _welcome(url: str, password: str, key: str) -> str:
    return f"""
This is the first start. These are shown only once:

  Console login   admin
  Password        {password}
  Platform key    {key}

Try it:

  curl {url}/moderate -H 'Authorization: Bearer {key}' -H 'Content-Type: application/json' -d {shlex.quote(_EXAMPLE)}
"""
