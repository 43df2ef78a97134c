import runpy
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from rasa_clarque.errors import ClarqueError

SCRIPT = Path(__file__).parents[2] / "scripts" / "bot.py"


@pytest.fixture
def runner(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CLARQUE_CONFIG", raising=False)
    return SimpleNamespace(**runpy.run_path(str(SCRIPT)))


def test_only_a_change_to_the_content_of_an_input_asks_for_training(runner):
    Path("data").mkdir()
    Path("clarque.yml").write_text("ontology: shop.yml")
    seen = {runner.fingerprint()}
    for name in ("data/nlu.yml", "domain.yml", "shop.yml"):
        Path(name).write_text("a")
        seen.add(runner.fingerprint())
    Path("domain.yml").write_text("a")
    Path("notes.txt").write_text("a")
    assert len(seen) == 4
    assert runner.fingerprint() in seen


def test_the_endpoints_keep_everything_but_the_action_servers_address(runner, tmp_path):
    Path("endpoints.yml").write_text("action_endpoint: {url: x, token: t}\ntracker_store: {type: sql}")
    (folder := tmp_path / "made").mkdir()
    assert yaml.safe_load(runner.write_endpoints(folder, 7000).read_text()) == {
        "action_endpoint": {"url": "http://127.0.0.1:7000/webhook", "token": "t"},
        "tracker_store": {"type": "sql"},
    }


def test_a_server_is_stopped_on_ctrl_c(runner):
    port = runner.free_port()
    server = runner.running("It", "it", "http.server", port, "--bind", "127.0.0.1")
    with pytest.raises(KeyboardInterrupt), server as child:
        runner.wait_for(child, f"http://127.0.0.1:{port}/")
        raise KeyboardInterrupt
    assert child.process.returncode is not None


def test_a_server_that_dies_is_reported_with_the_end_of_its_log(runner):
    with runner.running("It", "it", "no_such_server") as child, pytest.raises(ClarqueError, match="No module named"):
        runner.wait_for(child, f"http://127.0.0.1:{runner.free_port()}/")


def test_a_port_in_use_is_refused_in_one_line_before_any_training(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv("PORT", str(taken.getsockname()[1]))
        done = subprocess.run([sys.executable, SCRIPT, "serve"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "is not free" in done.stderr
    assert not any(tmp_path.iterdir())
