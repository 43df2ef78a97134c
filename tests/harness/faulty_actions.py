"""Copied among a bot's actions. The action that the file `broken` names raises, as a fault in the host's code would."""

from pathlib import Path

from rasa_sdk.executor import ActionExecutor

_run = ActionExecutor.run


async def _run_unless_broken(executor, call):
    if Path("broken").exists() and Path("broken").read_text() == call["next_action"]:
        raise RuntimeError("The test has broken this action.")
    return await _run(executor, call)


ActionExecutor.run = _run_unless_broken
