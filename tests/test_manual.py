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


def test_each_promise_of_privacy_names_a_test():
    page = (ROOT / "docs/privacy.md").read_text(encoding="utf-8")
    tests = " ".join(re.findall(r"def (test_\w+)", "".join(it.read_text() for it in ROOT.glob("tests/**/test_*.py"))))
    rows = [row for table in re.findall(r"\| Promise .*?\n\n", page, re.DOTALL) for row in table.splitlines()[2:-1]]
    named = [re.findall(r"`(\w+)`", row.split("|")[2]) for row in rows]
    assert all(named)
    assert [name for names in named for name in names if name not in tests] == []


def test_the_grammar_has_dialogues_to_run():
    assert sum(case.id.startswith("grammar") for case in DIALOGUES) > 20
