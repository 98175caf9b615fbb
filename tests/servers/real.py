"""Real servers on loopback, each in a temporary folder on a free port."""

import glob
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import httpx
import psycopg
import pytest

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "fencun-tests"
HERE = Path(__file__).parent


def need(program, *elsewhere):
    """In CI a missing server fails the run. Elsewhere its tests are skipped."""
    found = shutil.which(program) or next((path for pattern in elsewhere for path in sorted(glob.glob(pattern))), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed; see .ci/run")
    return found


def k6(scenario, **options):
    """The command that runs one of loadtests/k6, with no report to its makers and no port of its own."""
    command = [need("k6", f"{CACHE}/tools/bin/k6"), "run", "--quiet", "--no-usage-report", "--address="]
    script = HERE.parents[1] / "loadtests" / "k6" / f"{scenario}.js"
    return [*command, *(f"--env={name}={value}" for name, value in options.items()), script]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=30, every=0.05):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(every)
    return result


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Server:
    def __init__(self, url, command, ready, folder, **options):
        self.url, self._command, self._ready, self._options = url, command, ready, options
        self._log = Path(folder, "server.log")

    def start(self):
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(self._command, stdout=log, stderr=log, **self._options)
        wait_until(lambda: self._process.poll() is not None or self._ready(), 180)
        assert self._process.poll() is None, self._log.read_text()[-2000:]

    def stop(self, how=signal.SIGTERM):
        self._process.send_signal(signal.SIGINT if "postgres" in str(self._command[0]) else how)
        self._process.wait(60)

    @contextmanager
    def frozen(self):
        """It keeps its connections, and answers nothing."""
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop(signal.SIGKILL)  # its data is thrown away, and Neo4j takes ten seconds to stop


@contextmanager
def postgres():
    programs = Path(need("initdb", "/usr/lib/postgresql/*/bin/initdb")).resolve().parent
    with tempfile.TemporaryDirectory() as folder:
        user = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(folder, "nobody")
            user["user"] = "nobody"
        init = [programs / "initdb", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync", "-U", "fencun", "data"]
        subprocess.run(init, check=True, capture_output=True, **user)
        port = str(free_port())
        command = [str(programs / "postgres"), "-D", "data", "-p", port, "-h", "127.0.0.1", "-k", "", "-F"]

        def ready():
            return subprocess.run([programs / "pg_isready", "-q", "-h", "127.0.0.1", "-p", port]).returncode == 0

        with Server(f"postgresql://fencun@127.0.0.1:{port}/postgres", command, ready, folder, **user) as server:
            yield server


def new_database(server):
    """The address of an empty database on that PostgreSQL."""
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(server.url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return server.url.removesuffix("postgres") + name


@contextmanager
def redis():
    port = free_port()
    command = [need("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"redis://127.0.0.1:{port}/0", command, lambda: listening(port), folder, cwd=folder) as server,
    ):
        yield server


@contextmanager
def prometheus(target, key):
    """It scrapes one address every second."""
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        job = {"job_name": "fencun", "authorization": {"credentials": key}, "static_configs": [{"targets": [target]}]}
        Path(folder, "prometheus.yml").write_text(
            json.dumps({"global": {"scrape_interval": "1s"}, "scrape_configs": [job]})
        )
        command = [
            need("prometheus"),
            "--config.file=prometheus.yml",
            "--storage.tsdb.path=data",
            f"--web.listen-address=127.0.0.1:{port}",
        ]

        def ready():
            return listening(port) and httpx.get(f"http://127.0.0.1:{port}/-/ready").status_code == 200

        with Server(f"http://127.0.0.1:{port}", command, ready, folder, cwd=folder) as server:
            yield server


@contextmanager
def neo4j(quick_start=True):
    """A quick start does without the optimising compiler, which a benchmark needs, and without verifying classes."""
    java, jars = need("java"), CACHE / "neo4j-5.26.30"
    if not (jars / "complete").exists():
        fetch = ["-q", "-B", "-f", HERE / "pom.xml", "dependency:copy-dependencies", f"-DoutputDirectory={jars}"]
        subprocess.run([need("mvn"), *fetch], check=True)
        (jars / "complete").touch()
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        settings = {
            "server.bolt.enabled": "true",
            "server.bolt.listen_address": f"127.0.0.1:{port}",
            "server.http.enabled": "false",
            "dbms.security.auth_enabled": "false",
            "dbms.usage_report.enabled": "false",
            "server.memory.pagecache.size": "512m",
            "db.tx_log.preallocate": "false",
        }
        Path(folder, "neo4j.conf").write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
        light = [
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Xms512m",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote",
        ]
        entry = ["org.neo4j.server.CommunityEntryPoint", f"--home-dir={folder}", f"--config-dir={folder}"]
        command = [java, "-Xmx2g", *(light if quick_start else []), "-cp", f"{jars}/*", *entry]
        with Server(f"bolt://127.0.0.1:{port}", command, lambda: listening(port), folder) as server:
            yield server


@contextmanager
def llama(size="135M", threads=1):
    """SmolLM2. Its verdicts are useless, which makes it a good test of the guards.

    Its threads wait for each other by spinning, so more than one is far slower on a busy machine.
    """
    program = need("llama-server", f"{CACHE}/llama/bin/llama-server")
    weights = CACHE / f"smollm2-{size.lower()}-q8.gguf"
    if not weights.exists():
        from tests.servers.smollm import convert

        CACHE.mkdir(parents=True, exist_ok=True)
        convert(size, weights)
    port = free_port()
    command = [program, "-m", str(weights), "--host", "127.0.0.1", "--port", str(port), "--offline", "-c", "8192"]
    # After a long prompt, the default attention writes three times as slowly on a CPU.
    command += ["--threads", str(threads), "--flash-attn", "off", "-ctk", "f32", "-ctv", "f32"]

    def ready():
        return listening(port) and httpx.get(f"http://127.0.0.1:{port}/health").status_code == 200

    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"http://127.0.0.1:{port}/v1", command, ready, folder) as server,
    ):
        yield server
