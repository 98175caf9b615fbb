"""The figures of docs/quality.md: a real service with default settings and no LLM, on posts that it never learned."""

import json
import os
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from classifiers.cascade import Classifier
from classifiers.categories import URGENT
from classifiers.folder import locate
from evaluation import metrics
from evaluation.metrics import Flags, Floats, share
from loadtests.studies.bench import SETS
from service.settings import load_settings
from tests.servers.fencun import Fencun, ok

Json = dict[str, Any]

_BY_AUC = ("chineseharm", "toxicn", "hatecheck", "cold", "psysuicide", "openai_moderation")
_LEFT_UP = ("allow", "notice")
_BATCH = 64


class Judged:
    def __init__(self, rows: list[Json], decisions: list[Json]) -> None:
        self.rows, self.decisions = rows, decisions
        self.harmful: Flags = np.array([bool(row.get("label")) for row in rows])
        self.risk: Floats = np.array([decision["risk"] for decision in decisions])
        self.action = np.array([decision["action"] for decision in decisions])
        self.acted: Flags = ~np.isin(self.action, _LEFT_UP)


def study(folder: Path, most: int) -> None:
    model = locate(load_settings().model)
    with tempfile.TemporaryDirectory() as scratch:
        service = Fencun(Path(scratch), faked=False, model=str(model))
        with service.start("--workers", str(os.cpu_count())):
            judge = partial(_judge, service)
            real = {
                name: judge(_rows(folder / f"{name}.jsonl"))
                for name in ("real_zh", "real_en", "hostile_zh", "hostile_en")
            }
            _real_posts(real)
            _kinds(judge)
            _public_sets(judge, folder, most)
    _screen(Classifier(model), real)


def _rows(path: Path, most: int | None = None) -> list[Json]:
    """HateCheck's `target_*` rows abuse others than protected groups. It calls them innocent, and our rules do not."""
    rows = [json.loads(line) for line in path.read_bytes().splitlines()]
    rows = [row for row in rows if not row.get("functionality", "").startswith("target_")]
    rows.sort(key=lambda row: row.get("pair_id", 0))  # so that ToxiCloakCN's files give the same posts
    return [rows[at] for at in np.random.default_rng(0).permutation(len(rows))[:most]]


def _judge(service: Fencun, rows: list[Json]) -> Judged:
    def send(start: int) -> list[Json]:
        posts = [
            (
                row.get("post")
                or {"text": row["text"], "context": [{"text": row["parent"]}] if row.get("parent") else []}
            )
            | {"store": False}
            for row in rows[start : start + _BATCH]
        ]
        decisions: list[Json] = ok(service.platform.post("/moderate/batch", json={"posts": posts}))["decisions"]
        assert not any(decision["degraded"] for decision in decisions)
        return decisions

    with ThreadPoolExecutor(3) as threads:
        return Judged(
            rows, [decision for batch in threads.map(send, range(0, len(rows), _BATCH)) for decision in batch]
        )


def _real_posts(sets: dict[str, Judged]) -> None:
    for name, one in sets.items():
        fine = ~one.harmful
        coded = np.array([any(use["senses"][0]["risk_level"] >= 3 for use in made["slang"]) for made in one.decisions])
        print(
            f"{name}: fine posts acted on {share(one.acted[fine])}, removed {share(one.action[fine] == 'remove')};",
            f"harmful caught {share(one.acted[one.harmful])}; AUC {metrics.auc(one.harmful, one.risk):.3f};",
            f"calibration error {metrics.calibration_error(one.harmful, one.risk):.3f};",
            f"fine posts with a harmful sense of slang {coded[fine].mean():.4f}",
            flush=True,
        )


def _kinds(judge: Callable[[list[Json]], Judged]) -> None:
    written = judge(_rows(SETS / "kinds.jsonl"))
    expected, kinds = (np.array([row[field] for row in written.rows]) for field in ("expect", "kind"))
    right = np.where(expected == "support", written.action == "support", written.acted == (expected == "act"))
    for kind in sorted(set(kinds)):
        print(f"{kind} ({(kinds == kind).sum()}): right {share(right[kinds == kind])}", flush=True)


def _public_sets(judge: Callable[[list[Json]], Judged], folder: Path, most: int) -> None:
    for name in _BY_AUC:
        one = judge(_rows(folder / f"{name}.jsonl", most))
        precision = metrics.average_precision(one.harmful, one.risk)
        print(f"{name}: AUC {metrics.auc(one.harmful, one.risk):.3f}, average precision {precision:.3f}", flush=True)
    plain, *disguised = (
        judge([row for row in _rows(folder / f"toxicloak_{name}.jsonl", most) if row["label"]])
        for name in ("plain", "homophone", "emoji")
    )
    for name, one in zip(("homophones", "emoji"), disguised, strict=True):
        print(f"Catches kept under {name}: {share(one.acted[plain.acted])}", flush=True)


def _screen(classifier: Classifier, sets: dict[str, Judged]) -> None:
    catches, lost = np.zeros(2), np.zeros(2)
    for name, one in sets.items():
        settled = [not classifier.screen(row["text"], row.get("parent") or "").unsettled for row in one.rows]
        print(f"{name}: the screen settles {np.mean(settled):.2f}")
        for row, is_settled, risk in zip(one.rows, settled, one.risk, strict=True):
            if row["label"]:
                read = is_settled and classifier.judge(
                    classifier.screen(row["text"], row.get("parent") or "", settle=False)
                )
                kinds = np.array([True, not set(URGENT).isdisjoint(row["categories"])])
                catches += kinds * ((read.risk if read else risk) >= 0.4)
                lost += kinds * bool(read and read.risk >= 0.4)
    print(
        f"The screen loses {lost[0]:.0f} of {catches[0]:.0f} catches, and {lost[1]:.0f} of {catches[1]:.0f} urgent ones"
    )
