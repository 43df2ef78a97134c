"""Real Rasa servers and action servers on loopback, and conversations with them."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener
from uuid import uuid4

from tests.harness.services import ROOT, START_SECONDS, free_port
from tests.harness.warm import IMPORTS, Parent

EXAMPLE = ("config.yml", "domain.yml", "clarque.yml", "prior.txt", "ontology.yml", "data", "actions")

_parents = {}


def call(url, body=None):
    """A dictionary is sent as JSON, and a text as YAML."""
    kind, text = ("x-yaml", body) if isinstance(body, str) else ("json", body and json.dumps(body))
    request = Request(url, text and text.encode(), {"Content-Type": f"application/{kind}"})
    with build_opener(ProxyHandler({})).open(request, timeout=120) as response:
        return json.load(response)


def environment(folder):
    inherited = {name: value for name, value in os.environ.items() if name not in ("CLARQUE_STORE", "CLARQUE_CONFIG")}
    return inherited | {
        "RASA_TELEMETRY_ENABLED": "false",
        "RASA_CACHE_DIRECTORY": str(folder / ".rasa"),
        "SANIC_HOST": "127.0.0.1",
        "OMP_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
    }


@contextmanager
def warm_starts():
    """Inside it, Rasa and rasa-sdk are forked where they can be. Only on Linux is that safe after their imports."""
    with ExitStack() as stack:
        stack.callback(_parents.clear)
        for module in IMPORTS if sys.platform == "linux" else ():
            _parents[module] = stack.enter_context(closing(Parent(module, ROOT, environment(ROOT))))
        yield


def launch(folder, arguments, log, env=None, python=sys.executable):
    """`python -m`, in a process group of its own. A variable that an import might read calls for a cold start."""
    (module, *rest), whole = arguments, environment(folder) | (env or {})
    if module in _parents and python == sys.executable and all(name.startswith("CLARQUE_") for name in env or ()):
        return _parents[module].fork(rest, folder, whole, log)
    with log.open("ab") as output:
        command = [python, "-m", *arguments]
        return subprocess.Popen(command, cwd=folder, env=whole, stdout=output, stderr=output, start_new_session=True)


def run(folder, program, *arguments):
    """Run `rasa` or `clarque` in a project, and return what it printed."""
    with NamedTemporaryFile() as log:
        if program in _parents:
            status = launch(folder, [program, *arguments], Path(log.name)).wait()
        else:
            command = [Path(sys.executable).with_name(program), *arguments]
            status = subprocess.call(command, cwd=folder, env=environment(folder), stdout=log, stderr=log)
        printed = Path(log.name).read_text()
    assert status == 0, printed[-4000:]
    return printed


def example_model():
    """Trained once for each version of the example bot and the plugin, and shared with `make run`."""
    command = [sys.executable, "scripts/bot.py", "train"]
    paths = filter(None, (str(Path(__file__).with_name("cold")), os.environ.get("PYTHONPATH")))
    env = environment(ROOT) | {"PYTHONPATH": os.pathsep.join(paths)}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return ROOT / done.stdout.strip()


def copy_example(project):
    for name in EXAMPLE:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, project / name)
    return project


class Server:
    def __init__(self, folder, arguments, ready, env=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"server-{self.port}.log"
        self.folder, self._arguments, self._ready, self.process = folder, arguments, ready, None
        self.python = sys.executable
        self._env = env

    def start(self):
        arguments = [*self._arguments, "--port", str(self.port)]
        self.process = launch(self.folder, arguments, self.log, self._env, self.python)
        return self

    def wait(self):
        deadline = time.monotonic() + START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                return call(self.url + self._ready)
            except HTTPError as error:
                if error.code != 503 or b"starting" not in error.read():
                    break  # Rasa stays up when its model fails to load.
                time.sleep(0.2)
            except OSError:
                time.sleep(0.2)
        raise AssertionError(f"The server did not start:\n{self.log.read_text()[-3000:]}")

    def close(self):
        if self.process and self.process.returncode is None:
            os.killpg(self.process.pid, signal.SIGKILL)  # The current rasa-sdk serves from child processes.
            self.process.wait()


class Bot:
    """A trained project, served from an empty folder that holds only its model."""

    def __init__(self, project, model, *, endpoints=None, credentials=None, env=None):
        self.project = project
        code = "".join(file.read_text() for file in project.glob("actions/*.py"))
        health = "/clarque/health" if "rasa_clarque" in code else "/health"
        self.actions = Server(project, ["rasa_sdk", "--actions", "actions"], health, env)
        empty = project.with_name(f"{project.name}-served-{self.actions.port}")
        empty.mkdir()
        shutil.copy(model, empty / "model.tar.gz")
        action_endpoint = {"action_endpoint": {"url": f"{self.actions.url}/webhook"}}
        (empty / "endpoints.yml").write_text(json.dumps(action_endpoint | (endpoints or {})))
        (empty / "credentials.yml").write_text(json.dumps({"rest": None} | (credentials or {})))
        arguments = ["rasa", "run", "-m", "model.tar.gz", "-i", "127.0.0.1", "--enable-api"]
        self.rasa = Server(empty, arguments, "/status", env)
        self.url = self.rasa.url

    def start(self):
        servers = [self.rasa, self.actions] if (self.project / "actions").is_dir() else [self.rasa]
        for server in [server.start() for server in servers]:
            server.wait()
        return self

    def close(self):
        self.rasa.close()
        self.actions.close()

    def chat(self, channel="rest"):
        return Chat(self.url, uuid4().hex, channel)

    def parse(self, text):
        return call(f"{self.url}/model/parse", {"text": text})

    def test_stories(self, stories):
        """Rasa's report on test stories, judged from their texts."""
        return call(f"{self.url}/model/test/stories?e2e=true", stories)


@dataclass(frozen=True)
class Said:
    """All that the bot said in one turn."""

    messages: list

    @property
    def text(self):
        return " ".join(message["text"] for message in self.messages if "text" in message)

    @property
    def buttons(self):
        """Payloads by title."""
        return {it["title"]: it["payload"] for message in self.messages for it in message.get("buttons", [])}


@dataclass(frozen=True)
class Chat:
    url: str
    sender: str
    channel: str = "rest"

    def say(self, *texts):
        """Send each text in turn, and return the reply to the last."""
        for text in texts:
            body = {"sender": self.sender, "message": text, "input_channel": self.channel}
            said = Said(call(f"{self.url}/webhooks/rest/webhook", body))
        return said

    @property
    def tracker(self):
        return call(f"{self.url}/conversations/{self.sender}/tracker?include_events=ALL")

    @property
    def actions(self):
        return [event for event in self.tracker["events"] if event["event"] == "action"]

    @property
    def decisions(self):
        notes = (event.get("metadata") or {} for event in self.tracker["events"])
        return [note["clarque"] for note in notes if "clarque" in note]
