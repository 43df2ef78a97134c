"""The manual's dialogues are true word for word, its links lead somewhere, and its reference leaves no name out."""

import re
from dataclasses import fields
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import pytest
from typer.main import get_command

from rasa_clarque import Clarque, cli
from rasa_clarque.ambiguity.intent_rules import IntentRules
from rasa_clarque.engine.settings import Settings
from rasa_clarque.files import read_yaml

ROOT = Path(__file__).parents[1]
PAGES = {page: page.read_text(encoding="utf-8") for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])}
CORPUS = re.findall(r"^> .*(?:\n.+)*", (ROOT / "tests/manual/dialogues.txt").read_text(encoding="utf-8"), re.MULTILINE)
DIALOGUES = [
    *(pytest.param(block, id=f"corpus: {block[2:40]}") for block in CORPUS),
    *(
        pytest.param(block, id=f"{page.stem}: {block[2:40]}")
        for page, text in PAGES.items()
        for block in re.findall(r"```dialogue\n(.*?)\n```", text, re.DOTALL)
    ),
]


def prose(page):
    return re.sub(r"```.*?```", "", PAGES[page], flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def relative_links(page):
    """Rasa's markup of an entity looks like a link, and is none inside a code span."""
    outside_code = re.sub(r"`[^`]*`", "", prose(page))
    return re.findall(r"\]\((?!https?:)([^)]+)\)", outside_code)


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = (page.parent / path).resolve() if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def commands(group, prefix=""):
    for name, command in group.commands.items():
        yield from commands(command, f"{name} ") if hasattr(command, "commands") else [(prefix + name, command)]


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


def test_the_corpus_and_the_pages_have_dialogues_to_run():
    assert len(DIALOGUES) > len(CORPUS) > 20


def test_each_promise_of_privacy_names_a_test():
    tests = " ".join(re.findall(r"def (test_\w+)", "".join(it.read_text() for it in ROOT.glob("tests/**/test_*.py"))))
    named = read_yaml(ROOT / "tests/manual/promises.yml").values()
    assert all(named)
    assert [name for names in named for name in names if name not in tests] == []


def test_every_relative_link_and_anchor_resolves():
    links = [(page, link) for page in PAGES for link in relative_links(page)]
    assert links
    assert [(page.name, link) for page, link in links if not resolves(page, link)] == []


def test_the_readme_lists_every_page():
    pages = [f"(docs/{page.name})" for page in ROOT.glob("docs/*.md")]
    assert [page for page in pages if page not in PAGES[ROOT / "README.md"]] == []


def test_the_reference_has_every_setting():
    keys = [f"`{key.name}`" for key in (*fields(Settings), *fields(IntentRules))]
    assert [key for key in keys if key not in PAGES[ROOT / "docs/settings.md"]] == []


def test_the_reference_has_every_command_and_flag():
    for module in iter_modules(cli.__path__):
        import_module(f"{cli.__name__}.{module.name}")
    found = dict(commands(get_command(cli.app)))
    flags = {flag for it in found.values() for option in it.params for flag in option.opts if flag.startswith("--")}
    assert [name for name in (*found, *flags) if f"`{name}" not in PAGES[ROOT / "docs/commands.md"]] == []
