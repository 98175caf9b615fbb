"""Every panel's query, and every alert's metrics, against a real Prometheus that scraped real load from k6."""

import json
import re
import subprocess
from pathlib import Path

import httpx
import pytest
import yaml

from loadtests.measuring import written
from tests.servers import real
from tests.servers.fencun import INSULT, Fencun, ok
from tests.servers.real import wait_until

ROOT = Path(__file__).parents[2]


def values_of(key, node):
    if isinstance(node, dict):
        yield from [node[key]] if key in node else []
        node = list(node.values())
    for child in node if isinstance(node, list) else []:
        yield from values_of(key, child)


@pytest.mark.slow
def test_every_panel_has_data_and_every_alert_names_real_metrics(tmp_path):
    (tmp_path / "posts.json").write_text(json.dumps(written("test/*-short.txt")[:300]))
    service = Fencun(tmp_path)
    with (
        service.start("--workers", "2"),
        real.prometheus(service.url.removeprefix("http://"), service.key("reviewer")) as prometheus,
    ):

        def query(expression):
            asked = {"query": expression.replace("$__rate_interval", "2m")}
            found = ok(httpx.get(f"{prometheus.url}/api/v1/query", params=asked))["data"]["result"]
            return [one for one in found if one["value"][1] != "NaN"]

        wait_until(lambda: query("fencun_database_up"))
        community = service.community()
        for _ in range(20):
            community.appeal(community.post(INSULT))
            community.decide(community.claim(), "allow", precedent=False)
        service.run("eval", "audit")
        service.platform.post("/moderate", json={})
        options = {
            "URL": service.url,
            "KEY": service.key("platform"),
            "POSTS": tmp_path / "posts.json",
            "RATE": 20,
            "SECONDS": 6,
        }
        subprocess.run(real.k6("steady", **options), check=True, capture_output=True)
        wait_until(lambda: query("sum(fencun_posts_total) > 60"))

        panels = list(values_of("expr", json.loads((ROOT / "deploy/grafana/dashboards/fencun.json").read_text())))
        assert len(panels) > 15
        assert [expression for expression in panels if not query(expression)] == []
        alerts = " ".join(values_of("expr", yaml.safe_load((ROOT / "deploy/prometheus/alerts.yml").read_text())))
        assert [name for name in set(re.findall(r"fencun_\w+", alerts)) if not query(name)] == []
