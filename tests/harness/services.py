"""PostgreSQL, Redis and RabbitMQ on loopback, each with its data in a temporary folder."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import sqlalchemy as sa

ROOT = Path(__file__).parents[2]
HOST = "127.0.0.1"
START_SECONDS = 300


def free_port():
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def program(name):
    """scripts/services.sh knows where to look, and installs what is missing."""
    found = subprocess.run(["bash", ROOT / "scripts/services.sh", name], stdout=subprocess.PIPE, text=True, check=True)
    return Path(found.stdout.strip())


@contextmanager
def _folder():
    # Not pytest's own, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="clarque-") as name:
        yield Path(name)


def _wait(process, log, ready):
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError, sa.exc.OperationalError):
            return ready().close()
        time.sleep(0.05)
    raise AssertionError(f"{process.args[0]} did not start:\n{log.read_text(errors='replace')[-3000:]}")


@contextmanager
def _listening(command, port, folder, env=None):
    log = folder / f"{port}.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            command, cwd=folder, env=env, stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True
        )
    try:
        _wait(process, log, lambda: socket.create_connection((HOST, port)))
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


class Postgres:
    def __init__(self, folder):
        self.port, self._folder, self.process = free_port(), folder, None
        self._programs = program("postgres").resolve().parent
        # PostgreSQL refuses to run as root.
        self._as = {"cwd": folder, "user": "nobody" if os.geteuid() == 0 else None}
        if self._as["user"]:
            shutil.chown(folder, "nobody")
        options = ["-D", "data", "-U", "clarque", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        subprocess.run([self._programs / "initdb", *options], stdout=subprocess.DEVNULL, check=True, **self._as)

    def url(self, database="postgres"):
        return f"postgresql+psycopg2://clarque@{HOST}:{self.port}/{database}"

    def start(self):
        command = [self._programs / "postgres", "-D", "data", "-h", HOST, "-p", str(self.port), "-k", "", "-F"]
        log = self._folder / "log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(command, stdout=output, stderr=output, **self._as)
        _wait(self.process, log, self.connect)

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait()

    @contextmanager
    def frozen(self):
        """Its connections stay open and silent, so no time-out of its own can help."""
        with self.connect() as connection:
            others = "SELECT pid FROM pg_stat_activity WHERE client_port > 0 AND pid <> pg_backend_pid()"
            processes = [self.process.pid, *connection.exec_driver_sql(others).scalars()]
        try:
            for process in processes:
                os.kill(process, signal.SIGSTOP)
            yield
        finally:
            for process in processes:
                os.kill(process, signal.SIGCONT)

    def run(self, statement, database="postgres"):
        with self.connect(database) as connection:
            connection.exec_driver_sql(statement)

    @contextmanager
    def database(self):
        """The URL of an empty database."""
        name = f"test_{uuid4().hex}"
        self.run(f"CREATE DATABASE {name}")
        yield self.url(name)
        self.run(f"DROP DATABASE {name} WITH (FORCE)")

    def connect(self, database="postgres"):
        options = {"future": True, "poolclass": sa.pool.NullPool, "isolation_level": "AUTOCOMMIT"}
        return sa.create_engine(self.url(database), **options).connect()


@contextmanager
def postgres():
    with _folder() as folder:
        server = Postgres(folder)
        try:
            server.start()
            yield server
        finally:
            server.stop()


@contextmanager
def redis():
    """Yields its port."""
    port = free_port()
    command = [program("redis-server"), "--bind", HOST, "--port", str(port), "--save", ""]
    with _folder() as folder, _listening(command, port, folder):
        yield port


@contextmanager
def rabbitmq():
    """Yields its port. The user and the password are `guest`."""
    server, port, names = program("rabbitmq-server"), free_port(), free_port()
    path = f"{server.parent}{os.pathsep}{os.environ['PATH']}"
    with _folder() as folder:
        (folder / "plugins").write_text("[].")
        env = os.environ | {
            "PATH": path,
            "HOME": str(folder),
            "ERL_EPMD_PORT": str(names),
            "ERL_EPMD_ADDRESS": HOST,
            "RABBITMQ_NODENAME": f"clarque{port}@localhost",
            "RABBITMQ_NODE_IP_ADDRESS": HOST,
            "RABBITMQ_NODE_PORT": str(port),
            "RABBITMQ_DIST_PORT": str(free_port()),
            "RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS": "+S 1 +sbwt none -kernel inet_dist_use_interface {127,0,0,1}",
            "RABBITMQ_CONF_ENV_FILE": str(folder / "none"),
            "RABBITMQ_CONFIG_FILE": str(folder / "none"),
            "RABBITMQ_ENABLED_PLUGINS_FILE": str(folder / "plugins"),
            "RABBITMQ_MNESIA_BASE": str(folder / "data"),
            "RABBITMQ_LOG_BASE": str(folder),
            "RABBITMQ_LOGS": "-",
        }
        # Left to itself, Erlang starts its name server as a daemon that would outlive the tests.
        with _listening([shutil.which("epmd", path=path)], names, folder, env), _listening([server], port, folder, env):
            yield port
