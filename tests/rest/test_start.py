import os
import subprocess
import sys

from tests.harness.services import free_port


def test_rasa_does_not_start_without_a_model(example_model, tmp_path):
    server = ["run", "--enable-api", "--model", example_model, "--interface", "127.0.0.1", "--port", str(free_port())]
    environment = {**os.environ, "HF_HUB_CACHE": str(tmp_path), "RASA_TELEMETRY_ENABLED": "false"}
    command = [sys.executable, "-m", "rasa", *server]
    ended = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=300)
    assert ended.returncode == 1
    assert "is missing. Run `clarque setup`" in ended.stderr
