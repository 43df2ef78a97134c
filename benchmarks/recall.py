"""How often memory and the business's text answer rightly, wrongly, or though they were never told.

    python -m benchmarks.recall DATA [locomo] [prior] [documents] [--every N]

DATA holds two files of JSON Lines. A line of recall.jsonl is one speaker of LoCoMo (Maharana et al. 2024): `user`, the
messages that they `said`, and `questions`, each with `ask` and an `answer` that is null if they never told it. A line
of site.jsonl is one restaurant's FAQ from DSTC9 (Kim et al. 2020): `name`, and `questions` with `ask`, `answer`, and
whether that answer is `told` to the bot.
"""

import argparse
import json
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from spacy.lang.en.stop_words import STOP_WORDS

from rasa_clarque import Clarque

ANSWERS = ("answer", "qualified")
WORDS_READ, STEM = 60, 4


def stems(text: str) -> set[str]:
    return {word[:STEM] for word in re.findall(r"[a-z0-9]+", text.lower()) if word not in STOP_WORDS}


def outcome(reply, *, told: bool, right: bool) -> str:
    if reply.kind not in ANSWERS:
        return "silent" if told else "untold, silent"
    return "untold, answered" if not told else "right" if right else "wrong"


def locomo(rows) -> Iterator[str]:
    """A reply is right if its first words have half of those in the expected answer that the question lacks."""
    bot = Clarque()
    for row in rows:
        for text in row["said"]:
            bot.reply(row["user"], text)
        for question in row["questions"]:
            reply, expected = bot.reply(row["user"], question["ask"]), stems(question["answer"] or "")
            expected = expected - stems(question["ask"]) or expected
            said = stems(" ".join(reply.text.split()[:WORDS_READ]))
            yield outcome(reply, told=question["answer"] is not None, right=2 * len(expected & said) >= len(expected))


def site(source: str, rows) -> Iterator[str]:
    """A reply is right if no sentence of the text is more like it than the expected one."""
    for row in rows:
        lines = [question["answer"] for question in row["questions"] if question["told"]]
        with tempfile.TemporaryDirectory() as folder:
            text = "\n\n".join(lines)
            Path(folder, "about.md").write_text(f"# {row['name']}\n\n{text}", encoding="utf-8")
            bot = Clarque(prior=text) if source == "prior" else Clarque(documents=folder)
        for number, question in enumerate(row["questions"]):
            reply = bot.reply(str(number), question["ask"])
            like = partial(likeness, reply.text, row["name"])
            yield outcome(reply, told=question["told"], right=0 < like(question["answer"]) >= max(map(like, lines)))


def likeness(reply: str, name: str, line: str) -> float:
    said, own = (stems(text) - stems(name) for text in (reply, line))
    return len(said & own) / max(len(said | own), 1)


SUITES = {
    "locomo": ("recall.jsonl", locomo),
    "prior": ("site.jsonl", partial(site, "prior")),
    "documents": ("site.jsonl", partial(site, "documents")),
}


def main(data: Path, suites: list[str], every: int) -> None:
    for name in suites or SUITES:
        file, run = SUITES[name]
        rows = [json.loads(line) for line in (data / file).read_text(encoding="utf-8").split("\n") if line]
        tally = Counter(run(rows[::every]))
        told = tally["right"] + tally["wrong"] + tally["silent"]
        untold = tally.total() - told
        print(
            f"{name}: of {told} questions, {tally['right'] / told:.1%} right and {tally['wrong'] / told:.1%} wrong; "
            f"of {untold} never told, {tally['untold, answered'] / max(untold, 1):.1%} answered",
            flush=True,
        )


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("data", type=Path)
    options.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(SUITES))
    options.add_argument("--every", type=int, default=1, help="take only every Nth speaker or restaurant")
    main(**vars(options.parse_args()))
