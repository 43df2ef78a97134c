"""The files and the conversation of docs/tutorial.md."""

import re

from tests.harness.services import ROOT

PAGE = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")


def write_files(folder, until="\0"):
    for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", PAGE.partition(until)[0], re.DOTALL):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def conversation():
    return re.findall(r"^> (.*)\n(.*)$", PAGE, re.MULTILINE)
