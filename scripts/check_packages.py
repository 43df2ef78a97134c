"""Installs the package as a user would, outside the checkout and without the pins, and has it do its main job.

    make test-packages

A built wheel, and then the last commit from its git URL, goes into two environments: Python 3.10 that has Rasa already,
with pip as the README says, and Python 3.11 with the current rasa-sdk. The first one's Rasa, with an SQL tracker store,
serves the example bot with each one's action server.
"""

import signal
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.harness.servers import Bot, copy_example, environment
from tests.harness.services import ROOT

UV = sys.argv[1]
ENVIRONMENTS = {"rasa": (sys.executable, "", "rasa==3.6.21"), "current": ("3.11", "[postgres]", "rasa-sdk")}
TRACKERS = {"tracker_store": {"type": "SQL", "dialect": "sqlite", "db": "trackers.db"}}


def run(folder, *command, text="", status=0):
    done = subprocess.run(
        command, cwd=folder, env=environment(folder), input=text, capture_output=True, text=True, check=False
    )
    assert done.returncode == status, f"{command}:\n{done.stdout[-2000:]}{done.stderr[-4000:]}"
    return done.stdout + done.stderr


def install(folder, name, source):
    python, extras, host = ENVIRONMENTS[name]
    programs, fresh = folder / name / "bin", not (folder / name).exists()
    if fresh:
        run(folder, UV, "venv", "--seed", "--python", python, name)
        run(folder, UV, "pip", "install", "--python", programs / "python", host)
    run(folder, programs / "pip", "uninstall", "--yes", "rasa-clarque")
    run(folder, programs / "pip", "install", "--no-compile", f"rasa-clarque{extras} @ {source}")
    run(folder, programs / "pip", "check")
    if fresh:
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


def check(folder, kind, source):
    installed = {name: install(folder, name, source) for name in ENVIRONMENTS}
    if not (project := folder / "bot").exists():
        project.mkdir()
        run(copy_example(project), installed["rasa"] / "rasa", "train", "--fixed-model-name", "model")
    with closing(Bot(project, project / "models/model.tar.gz", endpoints=TRACKERS)) as bot:
        bot.rasa.python = installed["rasa"] / "python"
        bot.rasa.start()
        for name, programs in installed.items():
            bot.actions.python = programs / "python"
            with closing(bot.actions.start()):
                bot.actions.wait()
                bot.rasa.wait()
                converse(bot.chat())
            print(f"The {kind} works in the environment `{name}`.", flush=True)


def check_names_a_broken_pin(folder):
    programs, project = folder / "rasa/bin", folder / "bot"
    (project / "endpoints.yml").write_text((ROOT / "endpoints.yml").read_text())
    run(project, programs / "clarque", "check")
    run(folder, programs / "pip", "install", "--no-compile", "sqlalchemy>=2")
    assert "rasa needs SQLAlchemy" in run(project, programs / "clarque", "check", status=1)
    print("`clarque check` names a package that is outside Rasa's pins.", flush=True)


def main():
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        run(folder, UV, "build", "--out-dir", folder, ROOT)
        check(folder, "wheel", next(folder.glob("*.whl")).as_uri())
        check(folder, "commit", f"git+{ROOT.as_uri()}")
        check_names_a_broken_pin(folder)


if __name__ == "__main__":
    main()
