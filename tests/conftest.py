"""Real services on loopback. Each starts when a test first needs it, and stops when the run ends."""

import shutil

import pytest

from tests.harness import servers, services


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
