"""Starts `python -m rasa` and `python -m rasa_sdk` as forks of a parent that has done their slow imports.

A parent holds libraries and the English models. It has read no project, and has imported neither the plugin's
components nor its actions, so each child does all of that itself, in a process of its own.
"""

import gc
import json
import os
import runpy
import signal
import subprocess
import sys
import threading
import time
from contextlib import nullcontext, suppress
from importlib import import_module

SHARED = ("spacy", "onnxruntime", "tokenizers", "huggingface_hub.file_download", "sqlalchemy", "networkx")
IMPORTS = {
    # skops searches every module that is loaded, for seconds if TensorFlow's are among them.
    "rasa": ("skops.io", "rasa.core.run", "rasa.model_training", "rasa.engine.recipes.default_components", *SHARED),
    "rasa_sdk": ("rasa_sdk.endpoint", "alembic.command", *SHARED),
}


class Parent:
    """It starts with its first child, and kills those that are left when it is closed or the tests die."""

    def __init__(self, module, folder, env):
        self._command, self._options = [sys.executable, "-m", __name__, module], {"cwd": folder, "env": env}
        self._process, self._turn = None, threading.Lock()

    def fork(self, arguments, folder, env, log):
        return Child(self, self.ask(arguments=list(map(str, arguments)), folder=str(folder), env=env, log=str(log)))

    def ask(self, **request):
        with self._turn:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "start_new_session": True}
            self._process = self._process or subprocess.Popen(self._command, **pipes, **self._options)
            print(json.dumps(request), file=self._process.stdin, flush=True)
            answer = self._process.stdout.readline()
        assert answer, f"{self._command} stopped. Its reason is on stderr."
        return json.loads(answer)

    def close(self):
        if self._process:
            self._process.communicate()


class Child:
    """As much of `Popen` as the tests use. It leads a process group."""

    def __init__(self, parent, pid):
        self._parent, self.pid, self.returncode = parent, pid, None

    def poll(self):
        if self.returncode is None:
            self.returncode = self._parent.ask(poll=self.pid)
        return self.returncode

    def wait(self):
        while self.poll() is None:
            time.sleep(0.1)
        return self.returncode


def _warm_up(module):
    gc.disable()
    for name in IMPORTS[module]:
        import_module(name)
    from rasa_clarque.language import lexicon, spacy_model

    spacy_model.english()
    lexicon.verb_forms("ships")
    lexicon.frequencies()
    gc.freeze()  # Or each child's collector would walk, and so copy, all of this.
    gc.set_threshold(100_000)
    gc.enable()
    assert threading.active_count() == 1, "A fork takes no thread with it."


def _serve(answers):
    """Returns only in a child, with what it is to run."""
    running = set()
    with suppress(BrokenPipeError):
        for request in map(json.loads, sys.stdin):
            if "poll" in request:
                ended, status = os.waitpid(request["poll"], os.WNOHANG)
                running.discard(ended)
                answer = os.waitstatus_to_exitcode(status) if ended else None
            elif answer := os.fork():
                os.setpgid(answer, answer)
                running.add(answer)
            else:
                return request
            os.write(answers, f"{json.dumps(answer)}\n".encode())
    for pid in running:
        os.killpg(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
    os._exit(0)


def _become(module, arguments, folder, env, log):
    with open(os.devnull) as nothing, open(log, "ab") as output:  # noqa: PTH123
        for number, file in enumerate((nothing, output, output)):
            os.dup2(file.fileno(), number)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:], sys.path[0] = arguments, folder
    import_module("numpy.random").seed()
    with import_module("tests.harness.quick").command(arguments[0]) if module == "rasa" else nullcontext():
        runpy.run_module(module, run_name="__main__", alter_sys=True)


def main(module):
    answers = os.dup(1)
    os.dup2(2, 1)  # What a library prints is no answer.
    _warm_up(module)
    request = _serve(answers)
    os.close(answers)
    _become(module, **request)


if __name__ == "__main__":
    main(sys.argv[1])
