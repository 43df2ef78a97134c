"""Installs the package as a user would, outside the checkout and without the pins, and has it do its main job.

    make test-packages

A built wheel, and then the last commit from its git URL, goes into two environments: Python 3.10 that has Rasa already,
and Python 3.11 with the current rasa-sdk. The wheel goes into the first by the image's own script, and the rest with
pip as the README says. The first one's Rasa serves the example bot with each one's action server, by the commands of
the Compose file, on PostgreSQL and Redis.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from uuid import uuid4

from tests.harness import services
from tests.harness.servers import Chat, Server, copy_example, environment
from tests.harness.services import HOST, ROOT

UV = sys.argv[1]
ENVIRONMENTS = {"rasa": (sys.executable, "", "rasa==3.6.21"), "current": ("3.11", "[postgres]", "rasa-sdk")}


def run(folder, *command, text="", status=0, env=None):
    env = environment(folder) | (env or {})
    done = subprocess.run(command, cwd=folder, env=env, input=text, capture_output=True, text=True, check=False)
    assert done.returncode == status, f"{command}:\n{done.stdout[-2000:]}{done.stderr[-4000:]}"
    return done.stdout + done.stderr


def install(folder, name, source):
    python, extras, host = ENVIRONMENTS[name]
    programs, fresh = folder / name / "bin", not (folder / name).exists()
    if fresh:
        run(folder, UV, "venv", "--seed", "--python", python, name)
        run(folder, UV, "pip", "install", "--python", programs / "python", host)
    if fresh and name == "rasa":
        path = f"{programs}{os.pathsep}{os.environ['PATH']}"
        run(folder / "bot", "sh", "deploy/install.sh", env={"PATH": path, "PIP_COMPILE": "false"})
    else:
        run(folder, programs / "pip", "uninstall", "--yes", "rasa-clarque")
        run(folder, programs / "pip", "install", "--no-compile", f"rasa-clarque{extras} @ {source}")
        run(folder, programs / "pip", "check")
    if fresh and name == "current":
        assert "Run `clarque setup`" in run(folder, programs / "clarque", "chat", text="I live in Oslo.\n", status=1)
        run(folder, programs / "clarque", "setup")
    assert str(folder) in run(folder, programs / "python", "-c", "import rasa_clarque as it; print(it.__file__)")
    said = run(folder, programs / "clarque", "chat", text="I will travel.\nto Oslo\nWhere will I travel?\n")
    assert "You will travel to Oslo." in said, said
    return programs


def converse(chat):
    assert "Your card bill" in chat.say("pay", "the credit card").text
    assert "Leeds" in chat.say("half", "My brother works in Leeds.", "Where does my brother work?").text
    assert "what happened" in chat.say("/make_claim").text


def composed(project):
    """The services as Compose itself reads them."""
    (project / "deploy/.env").write_text("TAG=1\nPOSTGRES_PASSWORD=secret\n")
    command = [services.program("docker-compose"), "--file", "deploy/compose.yaml", "config", "--format", "json"]
    found = json.loads(run(project, *command))["services"]
    published = {name: [it["host_ip"] for it in each["ports"]] for name, each in found.items() if "ports" in each}
    assert published == {"rasa": [HOST]}, published
    assert json.dumps(found["rasa"]["command"]) in (project / "deploy/Dockerfile").read_text()
    return found


def server(project, service, ready, here, *more):
    """A service's own command and variables. `here` has the values that differ outside Compose's network."""
    env = {name: here.get(name, value) for name, value in service["environment"].items()} | {"HF_HUB_OFFLINE": "1"}
    return Server(project, [*service["command"][2:], *more], ready, env)


def check(folder, kind, source, stores):
    project, installed = folder / "bot", {name: install(folder, name, source) for name in ENVIRONMENTS}
    if not (project / "models").exists():
        run(project, installed["rasa"] / "rasa", "train", "--fixed-model-name", "model")
    compose = composed(project)
    actions = server(project, compose["actions"], "/clarque/health", stores)
    here = stores | {"ACTIONS_URL": f"{actions.url}/webhook"}
    with closing(server(project, compose["rasa"], "/webhooks/rest/", here, "--interface", HOST)) as rasa:
        rasa.python = installed["rasa"] / "python"
        rasa.start()
        for name, programs in installed.items():
            actions.python = programs / "python"
            with closing(actions.start()):
                actions.wait()
                rasa.wait()
                converse(Chat(rasa.url, uuid4().hex))
            print(f"The {kind} works in the environment `{name}`.", flush=True)


def check_both_stores_were_used(postgres):
    """Rasa keeps conversations in memory, with only a line in its log, if it cannot reach its store."""
    with postgres.connect() as connection:
        for table in ("events", "clarque_facts"):
            assert connection.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar(), f"{table} is empty"


def check_names_a_broken_pin(folder):
    programs, project = folder / "rasa/bin", folder / "bot"
    (project / "endpoints.yml").write_text((ROOT / "endpoints.yml").read_text())
    run(project, programs / "clarque", "check")
    run(folder, programs / "pip", "install", "--no-compile", "sqlalchemy>=2")
    assert "rasa needs SQLAlchemy" in run(project, programs / "clarque", "check", status=1)
    print("`clarque check` names a package that is outside Rasa's pins.", flush=True)


def main():
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory() as name, services.postgres() as postgres, services.redis() as redis_port:
        folder, database = Path(name).resolve(), postgres.url()
        os.environ["HF_HOME"] = str(folder / "models")  # as in the image: only what `clarque setup` fetches is there
        run(folder, UV, "build", "--out-dir", folder, ROOT)
        wheel = next(folder.glob("*.whl"))
        shutil.copytree(ROOT / "deploy", folder / "bot/deploy", ignore=shutil.ignore_patterns("*.whl", ".env"))
        shutil.copy(wheel, folder / "bot/deploy")
        shutil.copy(ROOT / "credentials.yml", copy_example(folder / "bot"))
        stores = {"CLARQUE_STORE": database, "TRACKER_STORE": database}
        stores |= {"REDIS_HOST": HOST, "REDIS_PORT": str(redis_port)}
        check(folder, "wheel", wheel.as_uri(), stores)
        check(folder, "commit", f"git+{ROOT.as_uri()}", stores)
        check_both_stores_were_used(postgres)
        check_names_a_broken_pin(folder)


if __name__ == "__main__":
    main()
