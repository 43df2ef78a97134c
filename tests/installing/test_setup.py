"""Each route runs for real, against a stand-in for the program that would reach the network."""

import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import huggingface_hub
import pytest

from rasa_clarque.errors import ClarqueError
from rasa_clarque.language import downloads
from rasa_clarque.language.vectors import SENTENCES, model_files

CONDA = f"""#!{sys.executable}
import pathlib, sys
prefix = pathlib.Path(sys.argv[sys.argv.index("--prefix") + 1], "site-packages")
name, version = sys.argv[-1].removeprefix("spacy-model-").split("=")
for folder in (name, name + "-" + version + ".dist-info"):
    (prefix / folder).mkdir(parents=True)
    (prefix / folder / "source").write_text(sys.argv[-1])
"""


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """It lacks the spaCy model and conda, and its `spacy download` fails."""
    (tmp_path / "packages").mkdir()
    (tmp_path / "spacy.py").write_text("raise SystemExit(1)")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(downloads, "spacy_models", dict)
    monkeypatch.setattr(downloads.sysconfig, "get_path", lambda _: str(tmp_path / "packages"))
    return tmp_path


def install(program, text):
    program.write_text(text)
    program.chmod(0o755)


def test_models_that_are_there_are_left_alone(clarque):
    result = clarque("setup")
    assert (result.exit_code, result.output.count("is installed")) == (0, 2)


def test_the_conda_package_is_copied_into_the_environment(machine):
    install(machine / "micromamba", CONDA)
    downloads.fetch_spacy_models(print)
    sources = [(folder / "source").read_text() for folder in (machine / "packages").iterdir()]
    assert sources == ["spacy-model-en_core_web_md=3.8.0"] * 2


def test_spacy_download_takes_over_when_conda_fails(machine):
    install(machine / "conda", "#!/bin/sh\nexit 1\n")
    (machine / "spacy.py").write_text("import sys; open(__file__ + '.called', 'w').write(' '.join(sys.argv[1:]))")
    downloads.fetch_spacy_models(print)
    assert (machine / "spacy.py.called").read_text() == "download en_core_web_md-3.8.0 --direct"


def test_when_both_routes_fail_one_line_says_what_to_do(machine):
    with pytest.raises(ClarqueError, match=r"^[^\n]*install micromamba[^\n]*$"):
        downloads.fetch_spacy_models(print)


def test_the_models_that_rasas_spacy_extra_left_behind_are_replaced(machine, monkeypatch):
    old = {"en_core_web_md": "3.4.1", "en_core_web_lg": "3.4.1", "en_our_own": "0.1"}
    for name, version in old.items():
        (machine / "packages" / f"{name}-{version}.dist-info").mkdir()
    monkeypatch.setattr(downloads, "spacy_models", lambda: old)
    with pytest.raises(SystemExit, match=r"version 3\.4\.1, not 3\.8\.0\. Run `clarque setup`"):
        downloads.stop_without_models()
    install(machine / "micromamba", CONDA)
    downloads.fetch_spacy_models(print)
    records = sorted(it.stem for it in (machine / "packages").glob("*.dist-info"))
    assert records == ["en_core_web_lg-3.8.0", "en_core_web_md-3.8.0", "en_our_own-0.1"]


@pytest.mark.parametrize("command", [["init", "--yes"], ["setup"]])
def test_the_spacy_of_rasas_extra_is_refused_before_anything_is_changed(clarque, files, monkeypatch, command):
    (record := Path("site", "spacy-3.4.4.dist-info")).mkdir(parents=True)
    (record / "METADATA").write_text("Name: spacy\nVersion: 3.4.4\n")
    monkeypatch.syspath_prepend(record.parent.absolute())
    before = files()
    assert "spaCy 3.4.4 is too old" in str(clarque(*command).exception)
    assert files() == before


def test_a_mistyped_folder_is_not_taken_for_a_name_on_the_hub(monkeypatch):
    monkeypatch.setenv(SENTENCES.variable, "modles/minilm")
    with pytest.raises(ClarqueError, match="names modles/minilm, which is not a folder"):
        downloads.fetch_sentence_model(print)


def test_a_cache_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "home").touch()
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "home/hub"))
    with pytest.raises(ClarqueError, match=r"Cannot write to .*home/hub: .* Set HF_HOME"):
        downloads.fetch_sentence_model(print)


def run(*command, **variables):
    environment = {name: it for name, it in os.environ.items() if "proxy" not in name.lower()} | variables
    return subprocess.run([sys.executable, *command], env=environment, capture_output=True, text=True, timeout=200)


def test_a_proxy_that_refuses_is_named_without_its_password(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as proxy:  # It knows no CONNECT.
        Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        place = f"127.0.0.1:{proxy.server_port}"
        hub = {"HF_HUB_CACHE": str(tmp_path), "HF_ENDPOINT": f"https://{place}", "HF_HUB_OFFLINE": "0"}
        setup = "from rasa_clarque.cli import main; main()"
        said = run("-c", setup, "setup", HTTPS_PROXY=f"http://ann:hunter2@{place}", **hub).stderr
        proxy.shutdown()
    assert "through the proxy that HTTPS_PROXY names" in said.splitlines()[-1]
    assert "hunter2" not in said
    assert "Traceback" not in said


def test_the_action_server_does_not_start_without_a_model(tmp_path):
    server = ("-m", "rasa_sdk", "--actions", "rasa_clarque.actions", "--port", "0")
    ended = run(*server, HF_HUB_CACHE=str(tmp_path), SANIC_HOST="127.0.0.1")
    assert ended.returncode == 1
    assert "is missing. Run `clarque setup`" in ended.stderr.splitlines()[-1]


@pytest.fixture
def cached(tmp_path, monkeypatch):
    """Puts a revision of the sentence model in an empty cache of the hub, as a download of its `main` does."""
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda *_, revision: caching(revision))
    model = tmp_path / f"models--{SENTENCES.name.replace('/', '--')}"

    def caching(revision):
        for file in [model / "refs/main", *(model / "snapshots" / revision / name for name in SENTENCES.files)]:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(revision)

    return caching


def test_the_pinned_sentence_model_is_fetched_and_preferred(cached):
    downloads.fetch_sentence_model(print)
    cached("f" * 40)
    assert {file.read_text() for file in model_files(SENTENCES.name)} == {SENTENCES.revision}


def test_a_sentence_model_that_was_fetched_before_it_was_pinned_still_serves(cached):
    cached("f" * 40)
    assert {file.read_text() for file in model_files(SENTENCES.name)} == {"f" * 40}
