"""The same conversations with a bot, before and after `clarque init`. It prints those that differ, to be read.

    python -m benchmarks.guest [BOT...] [--conversations FOLDER]

The bots of benchmarks/hosts and their conversations are model-written, by an author who had not seen the plugin.
FOLDER holds other conversations, as BOT.yml: a list of lists of messages.
"""

import argparse
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from rasa_clarque.files import read_yaml
from tests.harness.servers import Bot, run

HOSTS = Path(__file__).with_name("hosts")


def trained(name: str, folder: Path, *, plugin: bool) -> Bot:
    project = shutil.copytree(HOSTS / name, folder / f"{name}-{'after' if plugin else 'before'}")
    if plugin:
        run(project, "clarque", "init", "--yes")
    run(project, "rasa", "train", "--fixed-model-name", "model")
    return Bot(project, project / "models" / "model.tar.gz")


def differences(before, after, conversations: list[list[str]]) -> Iterator[str]:
    for texts in conversations:
        chats = before.chat(), after.chat()
        turns = [(text, *(chat.say(text).text for chat in chats)) for text in texts]
        if any(old != new for _, old, new in turns):
            said = (f"  {old}" if old == new else f"- {old}\n+ {new}" for _, old, new in turns)
            yield "\n".join(f"> {text}\n{replies}" for text, replies in zip(texts, said, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bots", nargs="*", default=sorted(it.name for it in HOSTS.iterdir()))
    parser.add_argument("--conversations", type=Path)
    given = parser.parse_args()
    for name in given.bots:
        file = given.conversations / f"{name}.yml" if given.conversations else HOSTS / name / "conversations.yml"
        conversations = read_yaml(file)
        with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
            bots = (trained(name, Path(folder), plugin=plugin) for plugin in (False, True))
            found = list(differences(*(running.enter_context(closing(it)).start() for it in bots), conversations))
        print(*found, f"{name}: {len(found)} of {len(conversations)} conversations differ.\n", sep="\n\n")


if __name__ == "__main__":
    main()
