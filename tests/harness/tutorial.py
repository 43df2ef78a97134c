"""The files and the conversations of docs/tutorial.md."""

import re
import shutil

from tests.harness.services import ROOT

PAGE = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")


def write_files(folder, until="\0"):
    steps = PAGE.partition(until)[0]
    for copied in re.findall(r"cp -r /path/to/clone/(\S+)/\* \.", steps):
        shutil.copytree(ROOT / copied, folder, dirs_exist_ok=True)
    for name, text in re.findall(r"```\w+\n(?:#|<!--) (\S+)(?: -->)?\n(.*?)```", steps, re.DOTALL):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def conversations():
    """Each is a list of what is typed, with what is printed."""
    blocks = re.findall(r"```console\n(.*?)```", PAGE, re.DOTALL)
    return [turns for block in blocks if (turns := re.findall(r"^> (.*)\n(.*)$", block, re.MULTILINE))]
