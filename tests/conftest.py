"""Real services on loopback. Each starts when a test first needs it, and stops when the run ends."""

import gc
import shutil
import signal

import pytest

from tests.harness import servers, services

SHARING_SERVERS = ("rest", "production")


def pytest_configure():
    """A run that is told to stop must still stop its servers."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    gc.set_threshold(100_000)  # At 700, the collector walks Rasa's and TensorFlow's objects for a tenth of the run.


def pytest_collection_finish():
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """In a parallel run, tests that share slow fixtures go to one process."""
    for item in items if config.pluginmanager.hasplugin("xdist") else ():
        folder = item.path.parent.name
        item.add_marker(pytest.mark.xdist_group(folder if folder in SHARING_SERVERS else f"{folder}-{item.path.stem}"))


@pytest.fixture(scope="session", autouse=True)
def warm_starts():
    with servers.warm_starts():
        yield


@pytest.fixture(scope="session")
def postgres():
    with services.postgres() as server:
        yield server


@pytest.fixture(scope="session")
def redis_port():
    with services.redis() as port:
        yield port


@pytest.fixture(scope="session")
def rabbitmq_port():
    """The user and the password are `guest`."""
    with services.rabbitmq() as port:
        yield port


@pytest.fixture(params=["sqlite", "postgresql"])
def store_url(request, tmp_path):
    """An empty store, in each database."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'store.db'}"
    else:
        with request.getfixturevalue("postgres").database() as url:
            yield url


@pytest.fixture(scope="session")
def example_model(tmp_path_factory):
    return shutil.copy(servers.example_model(), tmp_path_factory.mktemp("model"))
