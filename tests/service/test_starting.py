import json
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import delete, exc

from classifiers.folder import BUNDLE
from service.storage.tables import audit_log, metadata
from tests.servers import real
from tests.servers.fencun import INSULT, KIND, Fencun, ok

ROOT = Path(__file__).parents[2]


def test_the_first_start_prints_a_curl_line_that_works_and_a_killed_service_loses_nothing(fencun):
    early = fencun.run("keys", "create", "--role", "admin", "--name", "early").stdout.strip()
    with fencun:
        line = re.search(r"curl .*", fencun.out.read_text())[0]
        decision = json.loads(subprocess.run(line, shell=True, check=True, capture_output=True).stdout)
        assert decision["action"] == "remove"
        fencun.process.kill()
    with fencun.start():
        assert "curl" not in fencun.out.read_text()
        assert ok(fencun.client(early).get(f"/decisions/{decision['decision_id']}"))["action"] == "remove"


def refusal(fencun, *arguments):
    (line,) = fencun.run("serve", *(arguments or ("--port", "0")), ok=False).stderr.splitlines()
    return line


def test_a_taken_port_stops_the_start_before_any_secret_is_made(fencun):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in refusal(fencun, "--port", taken.getsockname()[1])
    assert not (fencun.folder / "data").exists()


def test_a_misspelt_variable_is_named(tmp_path):
    assert "did you mean FENCUN_DATABASE_URL?" in Fencun(tmp_path, databse_url="x").run("keys", "list").stderr


def test_a_missing_or_damaged_model_stops_the_start(tmp_path):
    fencun = Fencun(tmp_path, model=tmp_path / "model")
    assert "does not exist" in refusal(fencun)
    shutil.copytree(BUNDLE, tmp_path / "model")
    with (tmp_path / "model" / "judge.onnx").open("r+b") as file:
        file.truncate(1000)
    assert "judge.onnx is damaged" in refusal(fencun)


def test_an_unwritable_data_folder_stops_the_start(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot write to the data folder" in refusal(Fencun(tmp_path, data_dir=tmp_path / "file" / "data"))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"rate_limit": "fast"}, "FENCUN_RATE_LIMIT"),
        ({"database_url": "mysql://x"}, "FENCUN_DATABASE_URL"),
        ({"redis_url": "localhost"}, "FENCUN_REDIS_URL"),
        ({"llm_model": "m"}, "FENCUN_LLM_BASE_URL"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, settings, message):
    assert message in refusal(Fencun(tmp_path, **settings))


def test_flags_beat_variables_which_beat_the_file(tmp_path):
    (tmp_path / "fencun.toml").write_text('\ufeffmodel = "./from-file"\nport = 1\n')
    assert "from-file" in refusal(Fencun(tmp_path))
    assert "from-variable" in refusal(Fencun(tmp_path, model="./from-variable"))
    assert (
        "from-flag"
        in Fencun(tmp_path, model="./from-variable").run("check", "a", "--model", "./from-flag", ok=False).stderr
    )


def test_a_database_from_a_newer_release_is_left_alone(fencun):
    fencun.run("keys", "list")
    with closing(sqlite3.connect(fencun.folder / "data" / "fencun.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer Fencun" in refusal(fencun)


def test_the_migrations_build_the_schema_and_an_audit_log_that_only_grows(service):
    service.key("platform")
    with service.database() as database:
        with database.transaction() as connection:
            assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        with pytest.raises(exc.DBAPIError, match="append-only"), database.transaction() as connection:
            connection.execute(delete(audit_log))


def test_with_the_database_down_the_answer_is_503_and_with_redis_down_it_is_a_decision(tmp_path):
    with (
        real.postgres() as postgres,
        real.redis() as redis,
        Fencun(tmp_path, database_url=postgres.url, redis_url=redis.url) as service,
    ):
        ok(service.platform.post("/moderate", json={"text": KIND}))
        redis.stop()
        assert ok(service.platform.post("/moderate", json={"text": INSULT}))["degraded"] == ["redis"]
        assert service.metrics()["fencun_database_up"] == 1
        postgres.stop()
        refused = service.platform.post("/moderate", json={"text": INSULT})
        assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
        assert service.platform.get("/readyz").status_code == 503
        assert service.metrics()["fencun_database_up"] == 0
        postgres.start()
        ok(service.platform.post("/moderate", json={"text": INSULT}))
        assert "idiot" not in service.log.read_text()


def test_help_imports_nothing_slow():
    script = "import sys, service.cli; print({'langgraph', 'onnxruntime', 'sqlalchemy', 'fastapi'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"


def test_the_wheel_holds_every_file_of_the_packages(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    held = set(zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist())
    files = (
        path
        for name in ("classifiers", "graph_schema", "agent", "evaluation", "service")
        for path in (ROOT / name).rglob("*")
    )
    assert {str(path.relative_to(ROOT)) for path in files if path.is_file() and path.suffix != ".pyc"} <= held
