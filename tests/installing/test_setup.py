"""Each route runs for real, against a stand-in for the program that would reach the network."""

import sys

import huggingface_hub
import pytest

from rasa_clarque.errors import ClarqueError
from rasa_clarque.installing.settings_checks import check_models
from rasa_clarque.language import downloads
from rasa_clarque.language.vectors import SENTENCES, model_files

CONDA = f"""#!{sys.executable}
import pathlib, sys
prefix = pathlib.Path(sys.argv[sys.argv.index("--prefix") + 1], "site-packages")
for folder in ("en_core_web_md", "en_core_web_md-3.8.0.dist-info"):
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
    monkeypatch.setattr(downloads, "has_spacy_model", lambda: False)
    monkeypatch.setattr(downloads.sysconfig, "get_path", lambda _: str(tmp_path / "packages"))
    return tmp_path


def install(program, text):
    program.write_text(text)
    program.chmod(0o755)


def test_models_that_are_there_are_left_alone(clarque):
    result = clarque("setup")
    assert (result.exit_code, result.output.count("is installed")) == (0, 3)


def test_the_conda_package_is_copied_into_the_environment(machine):
    install(machine / "micromamba", CONDA)
    downloads.fetch_spacy_model(print)
    sources = [(folder / "source").read_text() for folder in (machine / "packages").iterdir()]
    assert sources == ["spacy-model-en_core_web_md=3.8.0"] * 2


def test_spacy_download_takes_over_when_conda_fails(machine):
    install(machine / "conda", "#!/bin/sh\nexit 1\n")
    (machine / "spacy.py").write_text("import sys; open(__file__ + '.called', 'w').write(' '.join(sys.argv[1:]))")
    downloads.fetch_spacy_model(print)
    assert (machine / "spacy.py.called").read_text() == "download en_core_web_md-3.8.0 --direct"


def test_when_both_routes_fail_one_line_says_what_to_do(machine):
    with pytest.raises(ClarqueError, match=r"^[^\n]*install micromamba[^\n]*$"):
        downloads.fetch_spacy_model(print)


def test_a_spacy_model_of_another_version_is_named_and_left_alone(tmp_path, monkeypatch, clarque):
    (record := tmp_path / "en_core_web_md-3.4.1.dist-info").mkdir()
    (record / "METADATA").write_text("Name: en-core-web-md\nVersion: 3.4.1\n")
    monkeypatch.syspath_prepend(tmp_path)
    (problem,) = check_models(None)
    assert not problem.fatal
    assert "is version 3.4.1, and the grammar needs 3.8.0" in clarque("setup").output


@pytest.fixture
def cached(tmp_path, monkeypatch):
    """Puts a revision of the sentence model in an empty cache of the hub, as a download of its `main` does."""
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda *_, revision: f"fetched/{revision}")
    model = tmp_path / f"models--{SENTENCES.name.replace('/', '--')}"

    def caching(revision):
        for file in [model / "refs/main", *(model / "snapshots" / revision / name for name in SENTENCES.files)]:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(revision)

    return caching


def test_the_pinned_sentence_model_is_fetched_and_preferred(cached):
    assert {file.name for file in model_files(SENTENCES.name, download=True)} == {SENTENCES.revision}
    cached(SENTENCES.revision)
    cached("f" * 40)
    assert {file.read_text() for file in model_files(SENTENCES.name)} == {SENTENCES.revision}


def test_a_sentence_model_that_was_fetched_before_it_was_pinned_still_serves(cached):
    cached("f" * 40)
    assert {file.read_text() for file in model_files(SENTENCES.name)} == {"f" * 40}
