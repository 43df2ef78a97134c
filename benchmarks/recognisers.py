"""Tasks against real replies from the Schema-Guided Dialogue data set.

    python benchmarks/recognisers.py FOLDER [--tuning]

FOLDER holds slot_replies.jsonl (`question`, `slot`, `reply`, `gold`) and confirmations.jsonl (`confirmed`, `reply`,
`gold`, `corrections`). Each row becomes a task of its own, with types guessed from the slots' names. A value is right
if it is what the bot makes of the gold words alone. The rules were tuned on the odd lines, so the even ones are scored.
"""

import argparse
import json
import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rasa_clarque import Clarque, read_reply
from rasa_clarque.ontology.tables import identifier

Row = dict[str, Any]

KINDS = {
    "date": r"date$",
    "time": r"time$",
    "number": r"^number_of|amount$|size$|travelers|passengers|length$",
    "name": r"(recipient|doctor|dentist|stylist).*name",
    "listed": r"genre|cuisine|category|type$|device|class$|airlines|language",
    "boolean": r"subtitles|shared|insurance",
}


def kind_of(slot: str) -> str:
    return next((kind for kind, pattern in KINDS.items() if re.search(pattern, slot)), "text")


def bot_for(prompts: dict[str, str], seen: dict[str, set[str]], *, confirm: bool = False) -> Clarque:
    """A slot with a closed set of values gets those that the data set has."""
    types: dict[str, Any] = {"record": {"properties": {}}}
    for slot, prompt in prompts.items():
        kind = kind_of(slot)
        types["record"]["properties"][f"the_{slot}" if slot == "type" else slot] = {
            "type": f"{slot}_value" if kind == "listed" else kind,
            "ask": prompt,
            "words": [slot.removeprefix("number_of_").replace("_", " ")],
        }
        if kind == "listed":
            types |= {f"{slot}_value": {}} | {
                identifier(each): {"is_a": f"{slot}_value"} for each in sorted(seen[slot])
            }
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "ontology.yml")
        tasks = {"begin": {"builds": "record", "confirm": confirm}}
        file.write_text(json.dumps({"types": types, "tasks": tasks}), encoding="utf-8")
        return Clarque(ontology=file)


def result(bot: Clarque, user: str, *messages: str) -> str | None:
    reply = [bot.reply(user, message) for message in ("begin", *messages)][-1]
    return reply.result and re.sub(r"\b(?:the|a)\b|\W", "", json.dumps(reply.result).lower())


def answers(rows: list[Row], seen: dict[str, set[str]]) -> Iterator[tuple[str, str, Row]]:
    for row in rows:
        bot = bot_for({row["slot"]: row["question"]}, seen)
        got, wanted = result(bot, "said", row["reply"]), result(bot, "gold", row["gold"])
        yield (
            kind_of(row["slot"]),
            "asked again" if not got else "right" if got == wanted else "wrong",
            row | {"got": got},
        )


def confirmations(rows: list[Row], seen: dict[str, set[str]]) -> Iterator[tuple[str, str, Row]]:
    def replies(values: dict[str, str]) -> list[str]:
        return [{"True": "yes", "False": "no"}.get(value, value) for value in values.values()]

    for row in rows:
        old, new = row["confirmed"], row["confirmed"] | row["corrections"]
        bot = bot_for({slot: f"{slot}?" for slot in old}, seen, confirm=True)
        if old.keys() != new.keys() or not (before := result(bot, "old", *replies(old), "yes")):
            continue  # It changes something that was not said back, or the bot never came to confirm.
        got = result(bot, "said", *replies(old), row["reply"])
        if row["gold"] == "yes":
            kind = "yes and a question" if read_reply(row["reply"]).hitch == "question" else "yes"
            yield kind, "asked again" if not got else "right" if got == before else "wrong", row
        elif got or not row["corrections"]:
            yield "no", "wrong" if got else "right", row
        else:
            # The user sees the new summary, so a correction that is missed costs a turn, and no more.
            got = result(bot, "again", *replies(old), row["reply"], "yes")
            yield (
                "no",
                "right" if got == result(bot, "new", *replies(new), "yes") else "asked again",
                row | {"got": got},
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tuning", action="store_true", help="take the odd lines, and print each miss")
    given = parser.parse_args()
    for name, judge in (("slot_replies", answers), ("confirmations", confirmations)):
        lines = (given.folder / f"{name}.jsonl").read_text(encoding="utf-8").split("\n")
        rows, seen = [json.loads(line) for line in lines if line], defaultdict[str, set[str]](set)
        for row in rows:
            values = [(row["slot"], row["gold"])] if "slot" in row else (row["confirmed"] | row["corrections"]).items()
            for slot, value in values:
                seen[slot].add(value)
        tallies = defaultdict[str, Counter[str]](Counter)
        for kind, verdict, row in judge(rows[0 if given.tuning else 1 :: 2], seen):
            tallies[kind][verdict] += 1
            if given.tuning and verdict != "right":
                print(verdict, kind, row["reply"], row.get("corrections") or row["gold"], row.get("got"), sep=" | ")
        for kind, tally in sorted(tallies.items()):
            shares = (f"{each} {tally[each] / tally.total():.0%}" for each in ("right", "wrong", "asked again"))
            print(f"{name}, {kind} ({tally.total()}): {', '.join(shares)}")


if __name__ == "__main__":
    main()
