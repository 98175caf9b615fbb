"""A throwaway instance with sample traffic."""

import random
import re
import tempfile
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

import httpx

from graph_schema.starter import starter_pack
from service import server
from service.access.callers import COMMAND_LINE, Role
from service.access.keys import NewKey, create_key
from service.settings import Settings
from service.storage.database import open_database

_AT_FIRST = 120
_SECONDS_APART = 3
_APPEALS = {"en": "It was a joke between friends.", "zh": "我们是朋友，开玩笑的。"}
_REPORTS = {"en": "This seems aimed at me.", "zh": "这条好像是在针对我。"}


def run_demo(configured: Settings) -> None:
    """It uses only the configured address and model, so it cannot touch a real database."""
    with tempfile.TemporaryDirectory() as folder:
        kept = {"host": configured.host, "port": configured.port, "model": configured.model}
        settings = Settings.model_construct(data_dir=Path(folder), **kept)  # type: ignore[arg-type]
        with closing(open_database(settings)) as database, database.transaction() as connection:
            key = create_key(connection, COMMAND_LINE, NewKey(name="sample traffic", role=Role.PLATFORM))
        print("A demo: it posts sample traffic to itself, and all of it is deleted when it stops.")
        server.serve(settings, lambda url: threading.Thread(target=_send_traffic, args=(url, key), daemon=True).start())


def _send_traffic(url: str, key: str) -> None:
    """The starter pack's cases, once each, with a few reports and appeals."""
    rng, headers = random.Random(0), {"Authorization": f"Bearer {key}"}
    cases = rng.sample(starter_pack().cases, len(starter_pack().cases))
    with suppress(httpx.HTTPError), httpx.Client(base_url=url, headers=headers, timeout=120, trust_env=False) as client:
        for number, case in enumerate(cases):
            language = "zh" if re.search(r"[\u4e00-\u9fff]", case.text) else "en"
            post = {
                "text": case.text,
                "context": [{"text": text, "author_id": f"user-{rng.randrange(40)}"} for text in case.context],
                "id": f"post-{number}",
                "author_id": f"user-{rng.randrange(40)}",
                "community": f"sample-{language}",
            }
            decision = client.post("/moderate", json=post).raise_for_status().json()
            about = {"decision_id": decision["decision_id"]}
            if decision["action"] == "remove" and rng.random() < 0.08:
                client.post("/appeals", json=about | {"reason": _APPEALS[language]})
            elif decision["action"] in ("allow", "notice") and rng.random() < 0.08:
                client.post("/reports", json=about | {"reporter_id": "user-41", "reason": _REPORTS[language]})
            time.sleep(_SECONDS_APART if number >= _AT_FIRST else 0)
