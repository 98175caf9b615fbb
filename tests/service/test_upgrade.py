"""What users stored with the first release opens whole. That release is taken from git, and run."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import real
from tests.servers.fencun import CRY, INSULT, KIND, Fencun, ok

RELEASE = "63fc51e"
SPOILER = "The butler turns out to be the killer in the last episode"
RULE = {
    "title": "No resale",
    "text": "Do not resell tickets.",
    "stance": "restrict",
    "action": "fold",
    "examples": {"violating": ["Selling two tickets for Friday, DM me"], "allowed": ["Got my tickets!"]},
}
LIST = {"title": "Sites", "action": "remove", "domains": ["bad.example.com"], "words": ["pineapple"]}


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.run(
        ["git", "-c", "safe.directory=*", "archive", RELEASE],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=True,
    )
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


def released(release, folder, **settings):
    """The first release's service, and an admin's client, made by its own command so that nothing is migrated."""
    old = Fencun(folder, fresh=True, faked=False, **settings)
    old.environment["PYTHONPATH"] = str(release)

    def run(*arguments):
        command = [sys.executable, "-m", "service", *arguments]
        return subprocess.run(
            command, env=old.environment, cwd=folder, capture_output=True, text=True, check=True
        ).stdout

    key = run("keys", "create", "--role", "admin", "--name", "first").strip()
    old.key = lambda *_: key
    return old, run


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_a_database_and_a_policy_file_open_whole(release, tmp_path, database, request):
    settings = (
        {"database_url": real.new_database(request.getfixturevalue("postgres"))} if database == "postgres" else {}
    )
    old, run = released(release, tmp_path, **settings)
    with old:
        community = old.community(scene="gaming", daily_reviews=50)
        ok(old.admin.put("/principles/resale", json=RULE | {"community": community.id}))
        ok(old.admin.put("/lists/sites", json=LIST | {"community": community.id}))
        posts = [community.post(text, author_id="u1") for text in (KIND, INSULT, CRY, SPOILER, "pineapple")]
        assert "urgent" not in posts[0]
        community.override(posts[3], "fold", note="a spoiler")
        appeal = community.appeal(posts[1])
        before, strikes = [community.now(post) for post in posts], community.strikes("u1")
    (tmp_path / "past.csv").write_text("id,text,action,author_id\n17,an old post,remove,ann\n,another one,allow,ann")
    run("history", "import", "past.csv", "--community", community.id)
    (tmp_path / "policy.yaml").write_text(run("policy", "export", "--community", community.id))

    with Fencun(tmp_path, **settings) as new:
        new.key, community.service = old.key, new
        for was, now in zip(before, map(community.now, posts), strict=True):
            assert _within(was, now), json.dumps([was, now])
        assert community.strikes("u1") == strikes
        assert community.set()["daily_reviews"] == 50
        assert ok(new.admin.get(f"/appeals/{appeal['appeal_id']}"))["status"] == "open"
        assert [community.claim()["kind"] for _ in range(2)] == ["support", "appeal"]
        assert community.post(SPOILER)["action"] == "fold"
        ok(new.admin.post(f"/decisions/{posts[3]['decision_id']}/undo"))
        assert community.post(KIND, id="17")["action"] == "allow"
        assert "Imported 0 " in new.run("history", "import", "past.csv", "--community", community.id).stdout
        fresh = new.community()
        new.run("policy", "import", "policy.yaml", "--community", fresh.id)
        for place in (community, fresh):
            texts = (RULE["examples"]["violating"][0], "see bad.example.com")
            assert [place.post(text)["action"] for text in texts] == ["fold", "remove"]


def _within(was, now):
    """Whether all that was there is there still."""
    if isinstance(was, dict):
        return all(name in now and _within(value, now[name]) for name, value in was.items())
    if isinstance(was, list):
        return len(was) == len(now) and all(map(_within, was, now))
    return was == now


def test_a_model_folder_still_judges(release, tmp_path):
    with Fencun(tmp_path, faked=False, model=str(release / "classifiers/bundle")) as service:
        community = service.community()
        ok(service.admin.put("/principles/resale", json=RULE | {"community": community.id}))
        texts = (KIND, INSULT, CRY, RULE["examples"]["violating"][0])
        assert [community.post(text, author_name="ann")["action"] for text in texts] == [
            "allow",
            "remove",
            "support",
            "fold",
        ]
