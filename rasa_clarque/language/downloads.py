"""Fetching the models. Only set-up does this: a running bot never waits on the network."""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path

from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.model import MODEL
from rasa_clarque.language.relevance import JUDGE
from rasa_clarque.language.vectors import SENTENCES, model_files, model_name

_VERSION = "3.8.0"
_CONDAS = ("micromamba", "mamba", "conda")

Report = Callable[[str], None]


def has_spacy_model() -> bool:
    return find_spec(MODEL) is not None


def spacy_model_mismatch() -> str:
    """It is not replaced unasked, as the host's own pipeline may have been trained on it."""
    found = next((it.version for it in distributions(name=MODEL)), _VERSION)
    if found.split(".")[:2] == _VERSION.split(".")[:2]:
        return ""
    return (
        f"The spaCy model {MODEL} is version {found}, and the grammar needs {_VERSION}. "
        f"Run `pip uninstall {MODEL}` and `clarque setup`, and train again."
    )


def fetch_spacy_model(report: Report) -> None:
    """conda-forge comes first where it has a client, because closed networks mirror it more often than spaCy's host."""
    if has_spacy_model():
        report(spacy_model_mismatch() or f"The spaCy model {MODEL} is installed.")
        return
    if conda := next(filter(None, map(shutil.which, _CONDAS)), None):
        report(f"Fetching the spaCy model {MODEL} from conda-forge (33 MB)...")
        if _from_conda_forge(conda):
            return
    report(f"Fetching the spaCy model {MODEL} with `spacy download` (33 MB)...")
    if not _run(sys.executable, "-m", "spacy", "download", f"{MODEL}-{_VERSION}", "--direct"):
        raise ClarqueError(
            f"The spaCy model could not be fetched. Run `python -m spacy download {MODEL}` to see why, "
            "or install micromamba and try again."
        )


def fetch_hub_models(report: Report) -> None:
    for kind, megabytes in ((SENTENCES, 23), (JUDGE, 91)):
        name = model_name(kind)
        try:
            model_files(name, kind=kind)
        except ClarqueError:
            report(f"Fetching the {kind.title} {name} ({megabytes} MB)...")
            model_files(name, download=True, kind=kind)
        else:
            report(f"The {kind.title} {name} is installed.")


def _from_conda_forge(conda: str) -> bool:
    """The package is pure data, so it can be unpacked anywhere and copied into this environment."""
    with tempfile.TemporaryDirectory() as folder:
        prefix = Path(folder, "model")
        source = ("--override-channels", "-c", "conda-forge", "--no-deps", f"spacy-model-{MODEL}={_VERSION}")
        fetched = _run(conda, "create", "--yes", "--prefix", str(prefix), *source)
        record = next(prefix.rglob(f"{MODEL}-*.dist-info"), None) if fetched else None
        if record is None:
            return False
        _install(record.with_name(MODEL), record)
        return True


def _install(*folders: Path) -> None:
    """Each folder appears whole or not at all, so that an interrupted copy is not taken for the model."""
    packages = Path(sysconfig.get_path("purelib"))
    try:
        with tempfile.TemporaryDirectory(dir=packages) as staging:
            for copy in [Path(shutil.copytree(folder, Path(staging, folder.name))) for folder in folders]:
                shutil.rmtree(packages / copy.name, ignore_errors=True)
                copy.rename(packages / copy.name)
    except OSError as error:
        raise ClarqueError(f"Cannot write to {packages}: {error.strerror}. Run this as its owner.") from error


def _run(*command: str) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False).returncode == 0
