"""The models that are not in the package. Only set-up fetches them: a running bot never waits on the network."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable, Iterator
from importlib.metadata import entry_points, version
from pathlib import Path

from packaging.version import Version

from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.spacy_model import MODEL
from rasa_clarque.language.vectors import SENTENCES, model_files, model_name

_VERSION = "3.8.0"
_OLDEST_SPACY = "3.7.5"  # An older one parses that model differently.
_CONDAS = ("micromamba", "mamba", "conda")

Report = Callable[[str], None]


def stop_without_models() -> None:
    """For a server's start. Rasa would log any mere exception, and go on to answer every message with nothing."""
    try:
        require_grammar()
        require_sentence_model()
    except ClarqueError as error:
        raise SystemExit(f"clarque: {error}") from None


def require_spacy() -> None:
    if Version(found := version("spacy")) < Version(_OLDEST_SPACY):
        raise ClarqueError(
            f"spaCy {found} is too old for the plugin. Rasa's extras `spacy` and `full` install it, and Rasa runs as "
            "well on a newer one. Install Rasa without them, then the plugin again, and run `clarque setup`."
        )


def require_grammar() -> None:
    require_spacy()
    found = spacy_models().get(MODEL)
    if found is None:
        raise ClarqueError(f"The spaCy model {MODEL} is missing. Run `clarque setup`.")
    if _series(found) != _series(_VERSION):
        raise ClarqueError(f"The spaCy model {MODEL} is version {found}, not {_VERSION}. Run `clarque setup`.")


def require_sentence_model() -> None:
    folder = os.environ.get(SENTENCES.variable)
    if folder and not Path(folder).is_dir():
        raise ClarqueError(f"{SENTENCES.variable} names {folder}, which is not a folder. Correct it, or unset it.")
    model_files(model_name())


def spacy_models() -> dict[str, str]:
    """The version of each that is installed."""
    points = reversed(list(entry_points(group="spacy_models")))
    return {point.name: point.dist.version for point in points if point.dist}


def outdated_models() -> Iterator[tuple[str, str]]:
    """The host's models of spaCy's own making that Rasa refuses since spaCy was upgraded, with the version to have."""
    series = _series(version("spacy"))
    for name, found in spacy_models().items():
        if name != MODEL and "_core_" in name and _series(found) < series:
            yield name, "{}.{}.0".format(*series)


def fetch_spacy_models(report: Report) -> None:
    require_spacy()
    installed = spacy_models()
    suits = MODEL in installed and _series(installed[MODEL]) == _series(_VERSION)
    if suits:
        report(f"The spaCy model {MODEL} is installed.")
    for name, wanted in [*([] if suits else [(MODEL, _VERSION)]), *outdated_models()]:
        _fetch_spacy_model(name, wanted, report)
        if name in installed:
            report(f"It replaces version {installed[name]}. If your pipeline uses it, train again.")


def fetch_sentence_model(report: Report) -> None:
    try:
        require_sentence_model()
    except ClarqueError:
        if os.environ.get(SENTENCES.variable):
            raise
        report(f"Fetching the {SENTENCES.title} {SENTENCES.name} (23 MB)...")
        _from_the_hub()
    else:
        report(f"The {SENTENCES.title} {model_name()} is installed.")


def _from_the_hub() -> None:
    from huggingface_hub import constants, hf_hub_download

    try:
        Path(cache := constants.HF_HUB_CACHE).mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=cache).close()
    except OSError as error:
        raise ClarqueError(
            f"Cannot write to {cache}: {error.strerror}. Set HF_HOME to a folder that can be written, "
            "here and for both servers."
        ) from error
    try:
        for file in SENTENCES.files:
            hf_hub_download(SENTENCES.name, file, revision=SENTENCES.revision)
    except Exception as error:  # Each release of the hub's client raises those of another HTTP library.
        raise ClarqueError(_why_not_fetched(error)) from error


def _why_not_fetched(error: BaseException) -> str:
    """A proxy's address may hold a password, so only its variable is named."""
    otherwise = f"or set {SENTENCES.variable} to a folder that holds the model."
    while cause := error.__cause__:
        error = cause
    failure = f"The {SENTENCES.title} could not be fetched ({type(error).__name__})"
    proxy = next((name for name in os.environ if name.lower() in ("https_proxy", "all_proxy")), None)
    if proxy and os.environ[proxy]:
        return f"{failure} through the proxy that {proxy} names. Correct that, {otherwise}"
    return f"{failure}. Try again where the model hub can be reached, {otherwise}"


def _fetch_spacy_model(name: str, wanted: str, report: Report) -> None:
    """conda-forge comes first where it has a client, because closed networks mirror it more often than spaCy's host."""
    if conda := next(filter(None, map(shutil.which, _CONDAS)), None):
        report(f"Fetching the spaCy model {name} from conda-forge...")
        if _from_conda_forge(conda, name, wanted):
            return
    report(f"Fetching the spaCy model {name} with `spacy download`...")
    if not _run(sys.executable, "-m", "spacy", "download", f"{name}-{wanted}", "--direct"):
        raise ClarqueError(
            f"The spaCy model could not be fetched. Run `python -m spacy download {name}` to see why, "
            "or install micromamba and try again."
        )


def _from_conda_forge(conda: str, name: str, wanted: str) -> bool:
    """The package is pure data, so it can be unpacked anywhere and copied into this environment."""
    with tempfile.TemporaryDirectory() as folder:
        prefix = Path(folder, "model")
        source = ("--override-channels", "-c", "conda-forge", "--no-deps", f"spacy-model-{name}={wanted}")
        fetched = _run(conda, "create", "--yes", "--prefix", str(prefix), *source)
        record = next(prefix.rglob(f"{name}-*.dist-info"), None) if fetched else None
        if record is None:
            return False
        _install(record.with_name(name), record)
        return True


def _series(release: str) -> tuple[int, ...]:
    return Version(release).release[:2]


def _install(model: Path, record: Path) -> None:
    """Each folder appears whole or not at all, so that an interrupted copy is not taken for the model."""
    packages = Path(sysconfig.get_path("purelib"))
    try:
        with tempfile.TemporaryDirectory(dir=packages) as staging:
            copies = [Path(shutil.copytree(folder, Path(staging, folder.name))) for folder in (model, record)]
            for old in [*packages.glob(f"{model.name}-*.dist-info"), packages / model.name]:
                shutil.rmtree(old, ignore_errors=True)
            for copy in copies:
                copy.rename(packages / copy.name)
    except OSError as error:
        raise ClarqueError(f"Cannot write to {packages}: {error.strerror}. Run this as its owner.") from error


def _run(*command: str) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False).returncode == 0
