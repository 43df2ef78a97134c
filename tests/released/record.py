"""Records what a release leaves behind, for later ones to be tested on. Add a folder for each; never replace one.

python -m tests.released.record FOLDER
"""

import json
import os
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness.servers import Bot, copy_example, example_model, run

# Each conversation is cut before its last message.
OVER_REST = [
    ["pay", "the credit card"],
    ["move some money, checking", "from"],
    ["send 20 or 30 to Lisa", "the second"],
    ["send money", "Tariq", "lisa", "yes"],
    ["send $45 to John", "park"],
    ["send $45 to John", "smith", "no, the other John"],
    ["how much have I spent at Metro", "books"],
    ["list your branches", "are Elm Park and Quayside open on Saturday?", "is it open at the weekend?", "both"],
    ["I want to make a claim", "I hit a deer"],
]
TOLD = "I live in Oslo.\nI live in Lyon.\nBen, my landlord, called.\nI went to Rome and bought a hat.\n"


def over_rest(bot, *opening, last):
    chat = bot.chat()
    buttons = chat.say(*opening).buttons
    events = [_lean(event) for event in chat.tracker["events"]]
    return {"opening": opening, "events": events, "buttons": buttons, "message": last, "reply": chat.say(last).text}


def _lean(value):
    """Without times, so that the session never expires, and without what only takes room."""
    spare = ("timestamp", "intent_ranking", "model_id", "assistant_id", "text_tokens")
    if isinstance(value, dict):
        kept = {key: item for key, item in value.items() if key not in spare and (item is not None or key == "value")}
        return {key: _lean(item) for key, item in kept.items()}
    return [_lean(item) for item in value] if isinstance(value, list) else value


def _write(file, rows):
    file.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    os.environ["CLARQUE_STORE"] = "sqlite://"
    with TemporaryDirectory() as name:
        (project := Path(name, "bot")).mkdir()
        (copy_example(project) / "told.txt").write_text(TOLD)
        run(project, "clarque", "memory", "import", "ann", "told.txt")
        (folder / "export.jsonl").write_text(run(project, "clarque", "memory", "export", "ann"), encoding="utf-8")
        with closing(Bot(project, example_model())) as bot:
            bot.start()
            _write(folder / "trackers.jsonl", [over_rest(bot, *talk[:-1], last=talk[-1]) for talk in OVER_REST])
