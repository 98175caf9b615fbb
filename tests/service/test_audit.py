import re
from datetime import datetime
from itertools import pairwise

import pytest
from sqlalchemy import text

from tests.servers.fencun import KIND, Fencun, ok
from tests.servers.real import wait_until
from tests.servers.scripted import scripted, verdict

pytestmark = pytest.mark.slow


def test_a_damaged_policy_trips_the_alert_and_one_worker_runs_each_audit(tmp_path):
    def history():
        points = ok(service.admin.get("/audits", params={"community": community.id}))
        return [one for one in points if one["measure"] == "dilemma_decisions"]

    with Fencun(tmp_path, faked=False) as service:
        community = service.community(audit_rate=1)
        for number in range(24):
            community.post(f"{KIND} {number}")
            community.decide(community.claim(), "remove" if number < 6 else "allow", precedent=False)
        service.run("eval", "audit", "--out", "out")
        assert service.metrics()[f'fencun_audit_score{{community="{community.id}",measure="blind_agreement"}}'] == 0.75
        assert community.id not in service.client(service.key("platform", "another")).get("/metrics").text
        assert "score_drift" not in str(service.metrics())
        community.set(review_from=0.999, review_to=0.999)

    with Fencun(tmp_path, audit_every_hours=0.0003, faked=False).start("--workers", "2") as service:
        community.service = service
        wait_until(lambda: len(history()) >= 4, 300, every=1)
        assert [one["state"] for one in history()[:4]] == ["ok", "worse", "worse", "alert"]
        assert [one["measure"] for one in community.events("audit.alert")].count("dilemma_decisions") == 1
        assert service.metrics()[f'fencun_audit_alert{{community="{community.id}",measure="dilemma_decisions"}}'] == 1
        times = [datetime.fromisoformat(one["at"]).timestamp() for one in history()]
        assert min(later - earlier for earlier, later in pairwise(times)) > 1


def test_the_audit_stays_within_its_share_of_the_tokens_and_sees_drift(tmp_path):
    with Fencun(tmp_path, faked=False) as service:
        posts = [{"text": f"{KIND} {number}"} for number in range(250)]
        for _ in range(2):
            ok(service.platform.post("/moderate/batch", json={"posts": posts}))
    with service.database() as database, database.transaction() as connection:
        connection.execute(text("UPDATE decisions SET created_at = created_at - 200000, risk = 0.01 WHERE seq <= 250"))
        connection.execute(
            text("UPDATE decisions SET risk = CASE WHEN seq > 450 THEN 0.9 ELSE 0.01 END WHERE seq > 250")
        )
    with scripted(lambda request: verdict(request, True)) as llm:
        said = (
            Fencun(tmp_path, llm_base_url=llm.url, llm_model="m", llm_daily_tokens=20_000, faked=False)
            .run("eval", "audit")
            .stdout
        )
    assert 20 <= len(llm.requests) <= 26  # of 100 tokens each, and two posts may be under way
    assert "with_llm" not in said
    assert re.search(r"score_drift +0.200", said)
