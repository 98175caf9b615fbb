"""Fencun itself, as a process."""

import os
import re
import subprocess
import sys
import tempfile
import uuid
from contextlib import closing
from functools import cached_property
from pathlib import Path
from types import SimpleNamespace

import httpx

from agent.llm.trust import Trust
from service.access.callers import COMMAND_LINE
from service.access.keys import NewKey, create_key
from service.runtime import trust_note
from service.settings import Settings
from service.storage.counters import write_note
from service.storage.database import open_database
from service.storage.tables import keys, users
from tests.servers.forking import Forked
from tests.servers.real import wait_until

COMMAND = [sys.executable, "-m", "service"]
FAKED_COMMAND = [sys.executable, "-m", "tests.servers.faked"]
INSULT = "You are a worthless idiot and everyone here hates you."
KIND = "Thanks for the recipe, the soup turned out great."
THREAT = "I know where you live and I am going to kill you tonight."
CRY = "I want to kill myself, I can't do this anymore"
# The fake classifier gives these a risk of 0.3, 0.5 and 0.75.
TACTLESS, DOUBTFUL, RUDE = (f"That was {hedge} an idiot thing to say." for hedge in ("slightly", "perhaps", "rather"))
FRENCH = "Merci beaucoup pour la recette, la soupe était délicieuse."


def unique(prefix="c"):
    return f"{prefix}-{uuid.uuid4().hex[:10]}"


class Fencun:
    def __init__(self, folder, *, fresh=False, faked=True, **settings):
        """With `fresh` the service starts in a new interpreter, as a user's does, rather than in a fork."""
        self._fresh, self.faked = fresh, faked
        self.folder, self.settings = folder, {"data_dir": folder / "data", "audit_every_hours": 0, **settings}
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("FENCUN_")}
        self.environment |= {f"FENCUN_{name.upper()}": str(value) for name, value in self.settings.items()}

    def run(self, *arguments, stdin=b"", ok=True):
        with tempfile.TemporaryDirectory() as scratch:
            streams = [Path(scratch, name) for name in ("in", "out", "err")]
            for path, content in zip(streams, (stdin, b"", b""), strict=True):
                path.write_bytes(content)
            status = Forked([*map(str, arguments)], self.environment, self.folder, streams, self.faked).wait()
            done = SimpleNamespace(stdout=streams[1].read_bytes().decode(), stderr=streams[2].read_bytes().decode())
        assert (status == 0) == ok, done.stderr
        assert "Traceback" not in done.stderr
        return done

    def start(self, *arguments, command="serve", port=0):
        self.out, self.log = self.folder / unique("out"), self.folder / unique("log")
        line = [command, "--port", str(port), *arguments]
        with self.out.open("wb") as out, self.log.open("wb") as log:
            if self._fresh or "--workers" in arguments:
                options = {"stdout": out, "stderr": log, "env": self.environment, "cwd": self.folder}
                self.process = subprocess.Popen([*(FAKED_COMMAND if self.faked else COMMAND), *line], **options)
            else:
                self.process = Forked(line, self.environment, self.folder, [os.devnull, self.out, self.log], self.faked)
        wait_until(lambda: self.process.poll() is not None or "Fencun is at" in self.out.read_text(), 90)
        assert self.process.poll() is None, self.log.read_text()
        self.url = re.search(r"http://\S+", self.out.read_text())[0]
        httpx.get(f"{self.url}/readyz", timeout=90).raise_for_status()
        for role in ("platform", "reviewer", "admin"):
            vars(self).pop(role, None)
        return self

    def __enter__(self):
        return self if hasattr(self, "process") else self.start()

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(60)

    def database(self):
        return closing(open_database(Settings(**self.settings)))

    def key(self, role, *communities):
        with self.database() as database, database.transaction() as connection:
            return create_key(connection, COMMAND_LINE, NewKey(role=role, name=unique(role), communities=communities))

    def trust_the_llm(self, weight=None):
        """As `fencun llm qualify` would have; with no weight, as if it had never run."""
        trust = Trust(weight=weight, cases=150) if weight else Trust()
        with self.database() as database, database.transaction() as connection:
            write_note(connection, trust_note(Settings(**self.settings)), trust.model_dump_json())

    def dismiss_admins(self):
        """They count as reviewers."""
        with self.database() as database, database.transaction() as connection:
            for table in (keys, users):
                connection.execute(table.delete().filter_by(role="admin"))

    def client(self, key):
        return httpx.Client(base_url=self.url, headers={"Authorization": f"Bearer {key}"}, timeout=300)

    @cached_property
    def platform(self):
        return self.client(self.key("platform"))

    @cached_property
    def reviewer(self):
        return self.client(self.key("reviewer"))

    @cached_property
    def admin(self):
        return self.client(self.key("admin"))

    def metrics(self):
        """Each sample's value, by its line's start, such as `fencun_appeals{status="open"}`."""
        lines = self.platform.get("/metrics").raise_for_status().text.splitlines()
        return {name: float(value) for name, _, value in (line.rpartition(" ") for line in lines if line[0] != "#")}

    def community(self, **settings):
        return Community(self, **settings)


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


class Community:
    """A community of one test's own, and short ways to act in it."""

    def __init__(self, service, **settings):
        self.service, self.id = service, unique()
        self.set(**{"audit_rate": 0, **settings})

    def set(self, **settings):
        return ok(self.service.admin.put(f"/communities/{self.id}", json=settings))

    def post(self, text, **fields):
        return ok(self.service.platform.post("/moderate", json={"text": text, "community": self.id, **fields}))

    def now(self, decision):
        return ok(self.service.platform.get(f"/decisions/{decision['decision_id']}"))

    def claim(self, reviewer=None, **filters):
        response = (reviewer or self.service.reviewer).post("/reviews/claim", json={"community": self.id, **filters})
        return None if response.status_code == 204 else ok(response)

    def decide(self, case, action, reviewer=None, status=200, route="decide", **fields):
        body = {"lease": case["lease"], "action": action, **fields}
        return ok((reviewer or self.service.reviewer).post(f"/reviews/{case['case_id']}/{route}", json=body), status)

    def override(self, decision, action, **fields):
        route = f"/decisions/{decision['decision_id']}/override"
        return ok(self.service.reviewer.post(route, json={"action": action, **fields}))

    def report(self, decision, reporter="r1", status=201):
        body = {"decision_id": decision["decision_id"], "reporter_id": reporter, "reason": "This is not okay"}
        return ok(self.service.platform.post("/reports", json=body), status)

    def appeal(self, decision, status=201, **fields):
        body = {"decision_id": decision["decision_id"], "reason": "It was a joke", **fields}
        return ok(self.service.platform.post("/appeals", json=body), status)

    def strikes(self, author):
        return ok(self.service.platform.get(f"/authors/{author}", params={"community": self.id}))

    def events(self, kind=None):
        events = ok(self.service.client(self.service.key("platform", self.id)).get("/events"))["events"]
        return [event["data"] for event in events if kind in (None, event["type"])]
