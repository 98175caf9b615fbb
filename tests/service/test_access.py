import re

import httpx
import pytest

from tests.servers.fencun import INSULT, KIND, Fencun, ok, unique
from tests.servers.real import wait_until

ALL = {"platform", "reviewer", "admin", "monitor"}
# Who may use each route. An admin may use all.
ROLES = {
    "platform": """POST /moderate, POST /moderate/batch, POST /explain, POST /reports, POST /appeals,
        DELETE /posts/{id}, GET /events, POST /v1/moderations, POST /beta/litellm_basic_guardrail_api,
        POST /integrations/dify, POST /integrations/matrix/{callback},
        POST /v1alpha1/comments:analyze, POST /v1alpha1/comments:suggestscore""",
    "reviewer": """POST /reviews/claim, POST /reviews/{case_id}/decide, POST /reviews/{case_id}/dispute,
        POST /reviews/{case_id}/renew, POST /reviews/{case_id}/release, POST /decisions/{decision_id}/override,
        POST /decisions/{decision_id}/undo""",
    "any": """GET /decisions/{decision_id}, GET /decisions/{decision_id}/statement, GET /appeals/{appeal_id},
        GET /authors/{author_id}, GET /principles, GET /communities/{id}""",
    "monitor": "GET /metrics",
    "nobody in particular": "GET /healthz, GET /readyz, GET /$discovery/rest",
}


def test_every_route_admits_just_the_roles_that_it_should(alone):
    stated = {route.strip(): role for role, routes in ROLES.items() for route in routes.split(",")}
    allowed = {"any": ALL - {"monitor"}, "monitor": ALL, "nobody in particular": ALL | {"none", "unknown"}}
    clients = {role: alone.client(alone.key(role)) for role in ALL}
    clients |= {"none": httpx.Client(base_url=alone.url), "unknown": alone.client("fc_wrong")}
    paths = ok(clients["none"].get("/openapi.json"))["paths"]
    routes = [(method.upper(), path) for path, methods in paths.items() for method in methods]
    assert stated.keys() <= {f"{method} {path}" for method, path in routes}
    for method, path in routes:
        role = stated.get(f"{method} {path}", "admin")
        for name, client in clients.items():
            status = client.request(method, re.sub(r"\{\w+}", "nothing", path), json={"nonsense": 1}).status_code
            if name in allowed.get(role, {role, "admin"}):
                assert status not in (401, 403), (method, path, name)
            else:
                assert status == (403 if name in ALL else 401), (method, path, name)


def test_a_key_can_be_made_listed_and_revoked_while_the_service_runs(service):
    name = unique("forum")
    secret = service.run("keys", "create", "--role", "platform", "--name", name).stdout
    assert re.fullmatch(r"fc_\w+\n", secret)
    client = service.client(secret.strip())
    ok(client.post("/moderate", json={"text": KIND}))
    listing = service.run("keys", "list").stdout
    assert name in listing
    assert secret.strip() not in listing
    service.run("keys", "revoke", name)
    wait_until(lambda: client.post("/moderate", json={"text": KIND}).status_code == 401, 5)
    assert "no working key" in service.run("keys", "revoke", name, ok=False).stderr


def test_keys_are_stored_hashed(alone):
    secret = ok(alone.admin.post("/keys", json={"role": "reviewer", "name": "hashed"}), 201)["secret"]
    assert all(secret.encode() not in path.read_bytes() for path in (alone.folder / "data").iterdir())


def test_a_limited_key_reaches_only_its_communities(service, wary):
    other = service.community(review_from=0, review_to=1)
    foreign = other.post(INSULT)
    reviewer, platform = (service.client(service.key(role, wary.id)) for role in ("reviewer", "platform"))
    assert reviewer.post("/reviews/claim", json={}).status_code == 204
    assert reviewer.post("/reviews/claim", json={"community": other.id}).status_code == 403
    assert reviewer.get(f"/decisions/{foreign['decision_id']}").status_code == 403
    assert reviewer.post(f"/decisions/{foreign['decision_id']}/override", json={"action": "allow"}).status_code == 403
    assert platform.post("/moderate", json={"text": KIND, "community": other.id}).status_code == 403
    wary.post(KIND)
    assert ok(reviewer.post("/reviews/claim"))["post"]["community"] == wary.id


@pytest.mark.parametrize("store", ["memory", "redis"])
def test_each_key_has_its_own_rate_limit(tmp_path, request, store):
    shared = {"redis_url": request.getfixturevalue("redis").url} if store == "redis" else {}
    with Fencun(tmp_path, rate_limit=2, **shared) as service:
        ok(service.platform.post("/moderate/batch", json={"posts": [{"text": ""}] * 200}))
        refused = service.platform.post("/moderate", json={"text": ""})
        assert refused.status_code == 429
        assert 50 < int(refused.headers["retry-after"]) <= 100
        ok(service.admin.post("/moderate", json={"text": ""}))
