"""Real programs that call Fencun, each in an environment of its own, since their dependencies clash with ours."""

import os
import subprocess
import sys
from contextlib import contextmanager

import httpx
import yaml

from tests.servers.real import CACHE, Server, free_port, listening

LITELLM_KEY = "sk-only-for-this-test"


def installed(name, *requirements):
    folder = CACHE / name
    if not (folder / "complete").exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
        python, uv = folder / "bin/python", os.environ.get("FENCUN_UV")
        install = [uv, "pip", "install", "--python", python] if uv else [python, "-m", "pip", "install"]
        subprocess.run([*install, "--quiet", *requirements], check=True)
        (folder / "complete").touch()
    return folder / "bin"


@contextmanager
def _serving(command, port, folder):
    url = f"http://127.0.0.1:{port}"
    with (
        Server(url, command, lambda: listening(port), folder, cwd=folder),
        httpx.Client(base_url=url, timeout=120) as client,
    ):
        yield client


def litellm(folder, model_url, fencun_url, key):
    port, programs = free_port(), installed("litellm", "litellm[proxy]==1.108.22")
    guardrail = {"guardrail": "generic_guardrail_api", "mode": ["pre_call", "post_call"], "default_on": True}
    config = {
        "model_list": [
            {"model_name": "m", "litellm_params": {"model": "openai/m", "api_base": model_url, "api_key": "x"}}
        ],
        "guardrails": [
            {"guardrail_name": "fencun", "litellm_params": guardrail | {"api_base": fencun_url, "api_key": key}}
        ],
        "general_settings": {"master_key": LITELLM_KEY},
    }
    (folder / "config.yaml").write_text(yaml.safe_dump(config))
    # Without the variable it downloads a table of prices.
    command = ["env", "LITELLM_LOCAL_MODEL_COST_MAP=True", programs / "litellm", "--config", "config.yaml"]
    return _serving([*command, "--host", "127.0.0.1", "--port", str(port)], port, folder)


def synapse(folder, fencun_url, key):
    port, programs = free_port(), installed("synapse", "matrix-synapse==1.163.2", "synapse-http-antispam==0.5.1")
    antispam = {"base_url": f"{fencun_url}/integrations/matrix", "authorization": key, "do_ping": True}
    config = {
        "server_name": "here.test",
        "report_stats": False,
        "listeners": [
            {"port": port, "bind_addresses": ["127.0.0.1"], "type": "http", "resources": [{"names": ["client"]}]}
        ],
        "database": {"name": "sqlite3", "args": {"database": "synapse.db"}},
        "signing_key": "ed25519 a_test " + "A" * 43,
        "trusted_key_servers": [],
        "federation_domain_whitelist": [],
        "macaroon_secret_key": "only for this test",
        "enable_registration": True,
        "enable_registration_without_verification": True,
        "modules": [
            {
                "module": "synapse_http_antispam.HTTPAntispam",
                "config": antispam | {"enabled_callbacks": ["check_event_for_spam"]},
            }
        ],
    }
    (folder / "homeserver.yaml").write_text(yaml.safe_dump(config))
    return _serving([programs / "python", "-m", "synapse.app.homeserver", "-c", "homeserver.yaml"], port, folder)
