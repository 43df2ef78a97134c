"""Trains the example bot when its inputs have changed, starts its two servers on loopback, and serves or chats."""

import argparse
import fcntl
import getpass
import hashlib
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import yaml
from rich.console import Console

from rasa_clarque.engine.settings import load_settings
from rasa_clarque.errors import ClarqueError

HOST = "127.0.0.1"
MODELS = Path("models")
LOGS = Path(".rasa/logs")
TRAINING_INPUTS = (
    "config.yml",
    "domain.yml",
    "clarque.yml",
    "ontology.yml",
    "requirements.txt",
    "data",
    "rasa_clarque",
)
ENVIRONMENT = {"RASA_TELEMETRY_ENABLED": "false", "SANIC_HOST": HOST, "TF_CPP_MIN_LOG_LEVEL": "2"}
PATIENCE = 300  # seconds

console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
direct = build_opener(ProxyHandler({}))


@dataclass(frozen=True)
class Child:
    name: str
    process: "subprocess.Popen[bytes]"
    log: Path

    def failure(self, what: str) -> ClarqueError:
        ending = "\n".join(self.log.read_text(errors="replace").splitlines()[-8:])
        return ClarqueError(f"{self.name} {what}. The end of {self.log}:\n{ending}")

    def check(self) -> None:
        if self.process.poll() is not None:
            raise self.failure("stopped")


@contextmanager
def running(name: str, log_name: str, *arguments: object) -> Iterator[Child]:
    log = LOGS / f"{log_name}.log"
    LOGS.mkdir(parents=True, exist_ok=True)
    with log.open("wb") as output:
        command = [sys.executable, "-m", *map(str, arguments)]
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=os.environ | ENVIRONMENT
        )
    try:
        yield Child(name, process, log)
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired, KeyboardInterrupt):
            process.wait(3)
        process.kill()
        process.wait()


@contextmanager
def step(message: str) -> Iterator[None]:
    console.print(f"==> {message}")
    with console.status(""):
        yield


def fingerprint() -> str:
    """Rasa's own cache sees neither the ontology nor the code that a component calls."""
    roots = [Path(name) for name in (*TRAINING_INPUTS, load_settings().ontology) if name]
    digest = hashlib.sha256()
    for file in sorted(path for root in roots for path in (root, *root.rglob("*"))):
        if file.is_file() and "__pycache__" not in file.parts:
            digest.update(bytes(file) + b"\0" + file.read_bytes())
    return digest.hexdigest()[:12]


def trained_model() -> Path:
    MODELS.mkdir(exist_ok=True)
    with (MODELS / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        model = MODELS / f"example-{fingerprint()}.tar.gz"
        if not model.exists():
            train(model)
    return model


def train(model: Path) -> None:
    """The model gets its name only when it is whole, so an interrupted run leaves nothing to be trusted."""
    with step("Training the bot (a minute or two)"), tempfile.TemporaryDirectory(dir=MODELS) as folder:
        with running("Training", "train", "rasa", "train", "--force", "--out", folder) as training:
            if training.process.wait() or not (made := next(Path(folder).glob("*.tar.gz"), None)):
                raise training.failure("failed")
        for old in MODELS.glob("example-*.tar.gz"):
            old.unlink()
        made.rename(model)


def free_port(wanted: int = 0) -> int:
    try:
        with socket.create_server((HOST, wanted)) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        raise ClarqueError(f"Port {wanted} is not free. Choose another: make serve PORT=5006") from error


def chosen_port() -> int:
    port = os.environ.get("PORT") or "5005"
    if not (port.isdecimal() and 0 < int(port) < 2**16):
        raise ClarqueError(f"PORT must be a number from 1 to 65535, not {port!r}.")
    return int(port)


def write_endpoints(folder: Path, action_port: int) -> Path:
    """The bot's own endpoints, with an action server of its own, so that several bots can run at once."""
    endpoints = yaml.safe_load(Path("endpoints.yml").read_text(encoding="utf-8")) or {}
    url = f"http://{HOST}:{action_port}/webhook"
    endpoints["action_endpoint"] = {**(endpoints.get("action_endpoint") or {}), "url": url}
    file = folder / "endpoints.yml"
    file.write_text(yaml.safe_dump(endpoints), encoding="utf-8")
    return file


def wait_for(server: Child, url: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        server.check()
        with suppress(OSError), direct.open(url, timeout=2):
            return
        time.sleep(0.3)
    raise server.failure(f"did not start in {PATIENCE} seconds")


def send(webhook: str, sender: str, text: str) -> list[dict[str, Any]]:
    body = json.dumps({"sender": sender, "message": text}).encode()
    with direct.open(Request(webhook, body, {"Content-Type": "application/json"}), timeout=PATIENCE) as response:
        return list(json.load(response))


@contextmanager
def servers(port: int) -> Iterator[tuple[str, list[Child]]]:
    """Yields the REST webhook's URL once the bot answers there."""
    model = trained_model()
    webhook = f"http://{HOST}:{port}/webhooks/rest/webhook"
    with ExitStack() as stack:
        with step("Starting Rasa and the action server (about half a minute)"):
            action_port = free_port()
            endpoints = write_endpoints(Path(stack.enter_context(tempfile.TemporaryDirectory())), action_port)
            sdk = ("rasa_sdk", "--actions", "actions", "--port", action_port)
            run = ("rasa", "run", "--model", model, "--endpoints", endpoints, "--interface", HOST, "--port", port)
            actions = stack.enter_context(running("The action server", f"actions-{port}", *sdk))
            rasa = stack.enter_context(running("Rasa", f"rasa-{port}", *run))
            wait_for(actions, f"http://{HOST}:{action_port}/health")
            wait_for(rasa, f"http://{HOST}:{port}/")
            # Rasa stays up, and answers with nothing, when its model fails to load.
            if not send(webhook, "start-up", "Where do I live?"):
                raise rasa.failure("started, but does not answer")
        yield webhook, [actions, rasa]


def serve() -> None:
    with servers(free_port(chosen_port())) as (webhook, children):
        console.print(f"The bot is at {webhook}, and its logs are in {LOGS}/. Ctrl-C stops it.")
        while True:
            for child in children:
                child.check()
            time.sleep(1)


def chat() -> None:
    with suppress(ImportError):
        import_module("readline")  # gives input() editing and history
    with servers(free_port()) as (webhook, children), suppress(EOFError):
        console.print("The bot is listening. Ctrl-C or Ctrl-D leaves.")
        while True:
            text = input("you> ")
            if not sys.stdin.isatty():
                print(text)
            for child in children:
                child.check()
            for message in send(webhook, getpass.getuser(), text):
                print(f"bot> {message.get('text') or message.get('image') or message.get('custom')}")
                if buttons := message.get("buttons"):
                    print("    ", *(f"[{button['title']}]" for button in buttons))


def main() -> None:
    commands: dict[str, Callable[[], None]] = {
        "chat": chat,
        "serve": serve,
        "train": lambda: print(trained_model(), end=""),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=commands)
    command = commands[parser.parse_args().command]
    for stopping in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stopping, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            command()
    except ClarqueError as error:
        raise SystemExit(str(error)) from error
    print()


if __name__ == "__main__":
    main()
