"""The files under deploy/, by their own tools and against the service. No container is built or started."""

import json
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import httpx
import pytest
import yaml

from service.settings import Settings
from tests.servers.fencun import COMMAND, KIND, Fencun, ok
from tests.servers.real import CACHE, free_port, need

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
ALERTS = DEPLOY / "prometheus/alerts.yml"
CHART = DEPLOY / "helm/fencun"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
SETTINGS = {f"FENCUN_{name.upper()}" for name in Settings.model_fields}
PASSWORDS = ["POSTGRES_PASSWORD", "REDIS_PASSWORD", "NEO4J_PASSWORD", "GRAFANA_PASSWORD"]

LEAST = {"image": {"repository": "registry.example.org/fencun"}, "existingSecret": "settings"}
MOST = {
    "image": {"repository": "registry.example.org/fencun", "tag": "1.10"},
    "imagePullSecrets": [{"name": "registry"}],
    "existingSecret": "settings",
    "env": [{"name": "FENCUN_MODEL", "value": "/model"}],
    "autoscaling": {"enabled": False},
    "replicas": 3,
    "ingress": {
        "enabled": True,
        "host": "moderation.example.org",
        "className": "traefik",
        "tlsSecret": "tls",
        "annotations": {"a": "b"},
    },
    "serviceMonitor": {"enabled": True, "keySecret": "metrics", "labels": {"release": "monitoring"}},
    "prometheusRule": {"rules": ALERTS.read_text("utf-8"), "labels": {"release": "monitoring"}},
    "volumes": [{"name": "model", "persistentVolumeClaim": {"claimName": "model"}}],
    "volumeMounts": [{"name": "model", "mountPath": "/model", "readOnly": True}],
    "podAnnotations": {"a": "b"},
    "nodeSelector": {"pool": "cpu"},
    "tolerations": [{"key": "spot", "operator": "Exists"}],
    "affinity": {"nodeAffinity": {}},
}


def run(*command, ok=True, stdin="", **options):
    """What it printed: on stdout if it is to succeed, and on stderr if it is to fail."""
    done = subprocess.run(list(map(str, command)), input=stdin, capture_output=True, encoding="utf-8", **options)
    assert (done.returncode == 0) == ok, done.stdout + done.stderr
    return done.stdout if ok else done.stderr


def tool(name):
    return need(name, f"{CACHE}/tools/bin/{name}")


def load(path):
    return yaml.safe_load(path.read_text("utf-8"))


def alerts():
    return [rule for group in load(ALERTS)["groups"] for rule in group["rules"]]


def instruction(pattern):
    return re.search(pattern, (DEPLOY / "Dockerfile").read_text("utf-8"), re.MULTILINE)[1]


def compose(folder, ok=True):
    command = tool("docker-compose"), "-f", folder / "compose.yaml", "config", "--format", "json"
    printed = run(*command, ok=ok, env={"HOME": str(folder)})
    return json.loads(printed)["services"] if ok else printed


def helm(values, ok=True):
    printed = run(tool("helm"), "template", "forum", CHART, "-f", "-", stdin=json.dumps(values), ok=ok)
    return {item["kind"]: item for item in yaml.safe_load_all(printed) if item} if ok else printed


def container_of(release):
    return release["Deployment"]["spec"]["template"]["spec"]["containers"][0]


@pytest.fixture
def deploy(tmp_path):
    """A copy of deploy/, without the passwords and settings of a stack that may run from this clone."""
    return shutil.copytree(DEPLOY, tmp_path / "deploy", ignore=shutil.ignore_patterns("*.env"))


@pytest.fixture
def stack(deploy):
    run(deploy / "make-env")
    return compose(deploy)


def test_the_builder_is_sent_all_that_the_package_is_made_of():
    sent = {line[1:] for line in (ROOT / ".dockerignore").read_text("utf-8").splitlines() if line.startswith("!")}
    packages = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    described = [PROJECT["project"]["readme"], *PROJECT["project"]["license-files"]]
    assert sent == {"pyproject.toml", instruction(r" -r (\S+)"), *packages, *described}


def test_the_health_check_tells_a_running_service_from_none(alone):
    _, *arguments = json.loads(instruction(r"^ +CMD (.+)"))
    run(sys.executable, *arguments, env=os.environ | {"FENCUN_PORT": str(httpx.URL(alone.url).port)})
    run(sys.executable, *arguments, env=os.environ | {"FENCUN_PORT": str(free_port())}, ok=False)


def test_every_variable_that_is_given_to_the_service_is_a_setting(stack):
    names = [*stack["fencun"]["environment"], *stack["metrics-key"]["environment"]]
    names += [variable["name"] for variable in container_of(helm(LEAST))["env"]]
    names += re.findall(r"FENCUN_\w+", instruction(r"^ENV (PATH.+)"))
    assert set(names) <= SETTINGS


def test_make_env_writes_private_random_passwords_once(deploy):
    run(deploy / "make-env")
    file = deploy / ".env"
    written = file.read_text()
    passwords = dict(line.split("=") for line in written.splitlines())
    assert list(passwords) == PASSWORDS
    assert len(set(passwords.values())) == len(PASSWORDS)
    assert all(re.fullmatch("[0-9a-f]{48}", password) for password in passwords.values())
    assert file.stat().st_mode & 0o777 == 0o600
    run(deploy / "make-env")
    assert file.read_text() == written


def test_compose_refuses_to_start_without_passwords(deploy):
    assert "run deploy/make-env first" in compose(deploy, ok=False)


@pytest.mark.parametrize("blank", PASSWORDS)
def test_no_password_has_a_default(deploy, blank):
    (deploy / ".env").write_text("".join(f"{name}={'' if name == blank else 'secret'}\n" for name in PASSWORDS))
    assert blank in compose(deploy, ok=False)


def test_the_service_is_given_each_servers_password(stack):
    given = stack["fencun"]["environment"]
    assert httpx.URL(given["FENCUN_DATABASE_URL"]).password == stack["postgres"]["environment"]["POSTGRES_PASSWORD"]
    assert stack["redis"]["command"][:2] == ["--requirepass", httpx.URL(given["FENCUN_REDIS_URL"]).password]
    assert stack["neo4j"]["environment"]["NEO4J_AUTH"] == "{FENCUN_NEO4J_USER}/{FENCUN_NEO4J_PASSWORD}".format(**given)


def test_only_the_service_and_grafana_are_published_and_only_on_loopback(stack):
    published = {name: [port["host_ip"] for port in one["ports"]] for name, one in stack.items() if "ports" in one}
    assert published == {"fencun": ["127.0.0.1"], "grafana": ["127.0.0.1"]}


def test_further_settings_reach_the_service_and_cannot_move_its_port(deploy):
    run(deploy / "make-env")
    (deploy / "fencun.env").write_text("FENCUN_WORKERS=4\nFENCUN_PORT=9000\n")
    given = compose(deploy)["fencun"]["environment"]
    assert (given["FENCUN_WORKERS"], given["FENCUN_PORT"]) == ("4", "8000")


def test_what_compose_mounts_exists(stack):
    mounts = [mount for one in stack.values() for mount in one.get("volumes", []) if mount["type"] == "bind"]
    assert mounts
    assert all(Path(mount["source"]).exists() for mount in mounts)


def test_the_key_for_prometheus_is_made_once_and_leaves_the_first_start_its_secrets(stack, tmp_path):
    service, job = Fencun(tmp_path), stack["metrics-key"]
    script = f'fencun() {{ {shlex.join(COMMAND)} "$@"; }}\n{job["command"][0]}'
    keys = set()
    for _ in range(2):
        run(*job["entrypoint"], script, cwd=tmp_path, env=service.environment)
        keys.add((tmp_path / "key").read_text().strip())
    (key,) = keys
    with service:
        assert "Platform key" in service.out.read_text()
        service.client(key).get("/metrics").raise_for_status()
        ok(service.client(key).post("/moderate", json={"text": KIND}), 403)


def test_prometheus_accepts_its_configuration_with_the_key_where_compose_puts_it(stack, deploy):
    (mount,) = (mount for mount in stack["prometheus"]["volumes"] if mount["source"] == "metrics-key")
    configuration = deploy / "prometheus/prometheus.yml"
    configuration.write_text(configuration.read_text().replace(f"{mount['target']}/key", str(deploy / "key")))
    (deploy / "key").write_text("fc_key\n")
    assert f"{len(alerts())} rules found" in run(need("promtool"), "check", "config", configuration)


def test_the_alerts_fire_when_they_should():
    run(need("promtool"), "check", "rules", "--lint-fatal", ALERTS)
    run(need("promtool"), "test", "rules", ALERTS.with_name("alerts_test.yml"))


def test_every_alert_is_tested_both_firing_and_silent():
    cases = [case for test in load(ALERTS.with_name("alerts_test.yml"))["tests"] for case in test["alert_rule_test"]]
    tested = {(case["alertname"], bool(case["exp_alerts"])) for case in cases}
    assert tested == {(rule["alert"], firing) for rule in alerts() for firing in (True, False)}


def test_every_alert_links_to_its_section_of_the_manual():
    page = (ROOT / "docs/alerts.md").read_text("utf-8")
    sections = re.findall(r"^### (\w+)\n\n(\w+)\.", page, re.MULTILINE)
    assert sections == [(rule["alert"], rule["labels"]["severity"].title()) for rule in alerts()]
    for rule in alerts():
        assert rule["annotations"]["runbook"] == f"docs/alerts.md#{rule['alert'].lower()}"


@pytest.mark.filterwarnings("ignore:Prefer using dashboardv2")  # the classic format is the one Grafana 12 provisions
def test_the_dashboard_is_what_its_script_makes():
    script = runpy.run_path(str(DEPLOY / "grafana/dashboard.py"))
    assert script["TARGET"].read_text("utf-8") == script["build"](), "run deploy/grafana/dashboard.py"


def test_grafana_is_provisioned_with_the_dashboard_and_its_source(stack):
    (provider,) = load(DEPLOY / "grafana/provisioning/dashboards/fencun.yml")["providers"]
    (source,) = load(DEPLOY / "grafana/provisioning/datasources/prometheus.yml")["datasources"]
    mounted = {mount["target"]: Path(mount["source"]) for mount in stack["grafana"]["volumes"]}
    board = json.loads((mounted[provider["options"]["path"]] / "fencun.json").read_text("utf-8"))
    panels = [panel for panel in board["panels"] if panel["type"] != "row"]
    assert httpx.URL(source["url"]).host in stack
    assert {panel["datasource"]["uid"] for panel in panels} == {source["uid"]}
    queries = " ".join(target["expr"] for panel in panels for target in panel["targets"])
    assert set(re.findall(r"\$\w*", queries)) == {"$__rate_interval"}


@pytest.mark.parametrize("values", [LEAST, MOST], ids=["least", "most"])
def test_the_chart_is_valid_from_the_oldest_kubernetes_that_it_allows(values, tmp_path):
    (tmp_path / "values.json").write_text(json.dumps(values))
    run(tool("helm"), "lint", "--strict", CHART, "-f", tmp_path / "values.json")
    # The validator has no schemas for the Prometheus Operator's kinds.
    built_in = [item for item in helm(values).values() if not item["apiVersion"].startswith("monitoring.")]
    (tmp_path / "release.yaml").write_text(yaml.safe_dump_all(built_in))
    validator = need("kubernetes-validate", str(Path(sys.executable).with_name("kubernetes-validate")))
    oldest = re.search(r"\d+\.\d+", load(CHART / "Chart.yaml")["kubeVersion"])[0]
    for version in (["-k", oldest], []):
        assert run(validator, "--strict", *version, tmp_path / "release.yaml").count(" passed ") == len(built_in)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"existingSecret": ""}, "existingSecret"),
        ({"image": {"repository": ""}}, "image.repository"),
        ({"image": {"repository": "fencun", "tag": 1.10}}, "image.tag"),
        ({"ingress": {"enabled": True}}, "ingress.host"),
        ({"serviceMonitor": {"enabled": True}}, "serviceMonitor.keySecret"),
    ],
)
def test_the_chart_names_a_value_that_is_missing_or_wrong(change, named):
    assert named in helm(LEAST | change, ok=False)


def test_the_number_of_pods_is_set_by_the_autoscaler_or_the_deployment_and_never_both():
    scaled, fixed = helm(LEAST), helm(MOST)
    assert scaled["HorizontalPodAutoscaler"]["spec"]["scaleTargetRef"]["name"] == "forum-fencun"
    assert scaled["Deployment"]["metadata"]["name"] == "forum-fencun"
    assert "replicas" not in scaled["Deployment"]["spec"]
    assert fixed["Deployment"]["spec"]["replicas"] == 3
    assert "HorizontalPodAutoscaler" not in fixed


def test_the_chart_carries_the_alerts_as_they_are():
    assert helm(MOST)["PrometheusRule"]["spec"] == load(ALERTS)


def test_the_chart_runs_this_version_as_the_images_user():
    release = helm(LEAST)
    assert container_of(release)["image"] == f"registry.example.org/fencun:{PROJECT['project']['version']}"
    user = release["Deployment"]["spec"]["template"]["spec"]["securityContext"]
    assert instruction("^USER (.+)") == "{runAsUser}:{runAsGroup}".format(**user)


def test_the_pods_arguments_and_probes_are_ones_that_the_service_has(alone):
    container = container_of(helm(LEAST))
    alone.run(*container["args"], "--help")
    for probe in ("startupProbe", "livenessProbe", "readinessProbe"):
        ok(httpx.get(alone.url + container[probe]["httpGet"]["path"]))


def test_the_workflow_is_valid_and_runs_ci():
    workflow = ROOT / ".github/workflows/ci.yml"
    run(tool("actionlint"), workflow)
    assert load(workflow)["jobs"]["test"]["steps"][-1] == {"run": ".ci/run"}
