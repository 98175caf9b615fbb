import subprocess
import sys

import pytest

from tests.servers.fencun import Fencun


@pytest.mark.parametrize("phases", ["examples,fuzzing", pytest.param("coverage", marks=pytest.mark.slow)])
def test_no_generated_request_gets_a_server_error(tmp_path, phases):
    with Fencun(tmp_path) as service:
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{service.url}/openapi.json"]
        command += ["-H", f"Authorization: Bearer {service.key('admin')}", "--checks", "not_a_server_error"]
        command += ["--max-examples", "8", "--seed", "1", "--phases", phases, "--no-color"]
        # Those would have the service look up made-up hosts, and revoke the key in use.
        command += ["--exclude-name", "POST /webhooks", "--exclude-name", "DELETE /keys/{key_id}"]
        done = subprocess.run(
            [*command, "--suppress-health-check", "all"], cwd=tmp_path, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout[-6000:] + service.log.read_text()[-3000:]
