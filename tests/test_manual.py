"""The dialogues in the README and docs/ are true, word for word."""

import re
from pathlib import Path

import pytest

from rasa_clarque import Clarque

ROOT = Path(__file__).parents[1]
DIALOGUES = [
    pytest.param(block, id=f"{page.stem}: {block[2:40]}")
    for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
    for block in re.findall(r"```dialogue\n(.*?)\n```", page.read_text(encoding="utf-8"), re.DOTALL)
]


@pytest.mark.parametrize("dialogue", DIALOGUES)
def test_the_bot_replies_as_the_manual_says(dialogue):
    bot, said, checked = Clarque(), None, 0
    for line in dialogue.splitlines():
        if line.startswith("> "):
            said = bot.reply("reader", line[2:]).text
        else:
            assert said == line
            checked += 1
    assert checked


def test_the_grammar_has_dialogues_to_run():
    assert sum(case.id.startswith("grammar") for case in DIALOGUES) > 20
