"""Clarque against the thesis's baselines, with a simulated user who brings the same goals to each.

    python benchmarks/baselines.py

Each conversation has one goal of each kind, in a random order, about different events of events.yml. What a user leaves
out is drawn by chance, and never by what Clarque would ask. The user sees only the bot's words, and never tires.
A baseline asks the best question if there is one, else where, when or why, and never of a reply to its own.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import yaml

from rasa_clarque.engine.bot import build_bot
from rasa_clarque.engine.settings import Settings
from rasa_clarque.evaluation.baselines import STRATEGIES, with_strategy
from rasa_clarque.evaluation.bots import LocalBot
from rasa_clarque.evaluation.simulation import Goal, Message, Pursuit, pursue

WOMEN = ("Anna", "Maria", "Sarah", "Emma", "Laura", "Julia", "Nina", "Alice")
MEN = ("Peter", "David", "Oscar", "Henry")
OTHER_TIME = "in December"


@dataclass(frozen=True)
class Event:
    base: str
    past: str
    details: dict[str, str]

    def told(self, subject: str, omitted: Sequence[str] = (), **unsaid: str) -> Message:
        said = " ".join(detail for edge, detail in self.details.items() if edge not in omitted)
        return Message(f"{subject} {self.past} {said}".strip() + ".", unsaid | {it: self.details[it] for it in omitted})

    def asked(self, who: str, edge: str, **unsaid: str) -> Message:
        thing = f" {self.details['what']}" if "what" in self.details and edge != "what" else ""
        return Message(f"{edge.capitalize()} did {who} {self.base}{thing}?", unsaid)

    def key_word(self, edge: str) -> str:
        return self.details[edge].split()[-1]


def told_in_full(event: Event, random: Random) -> Goal:
    edge = random.choice(list(event.details))
    return Goal((event.told("I"), event.asked("I", edge)), event.key_word(edge))


def detail_left_out(event: Event, random: Random) -> Goal:
    """The user leaves one detail out, and later asks for that very one."""
    edge = random.choice(list(event.details))
    return Goal((event.told("I", [edge]), event.asked("I", edge)), event.key_word(edge))


def unclear_pronoun(event: Event, random: Random) -> Goal:
    pair = random.sample(WOMEN, 2)
    meant, other = random.sample(pair, 2)
    asking = Message(event.told("Who").text.removesuffix(".") + "?", {})
    return Goal(
        (Message(" and ".join(pair) + " are my friends.", {}), event.told("She", who=meant), asking), meant, other
    )


def broad_question(event: Event, random: Random) -> Goal:
    """Two facts differ in time and place, and the user's question does not say which time they mean."""
    man, place = random.choice(MEN), event.details["where"].split()[0] + " Lisbon"
    other = Event(event.base, event.past, event.details | {"where": place, "when": OTHER_TIME})
    facts = random.sample([event.told(man), other.told(man)], 2)
    return Goal((*facts, event.asked(man, "where", when=event.details["when"])), event.key_word("where"), "Lisbon")


KINDS: tuple[Callable[[Event, Random], Goal], ...] = (told_in_full, detail_left_out, unclear_pronoun, broad_question)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--conversations", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rows = yaml.safe_load(Path(__file__).with_name("events.yml").read_text(encoding="utf-8"))
    events, random = [Event(*row.pop("verb"), row) for row in rows], Random(arguments.seed)
    scripts = [
        [
            (kind.__name__.replace("_", " "), kind(event, random))
            for kind, event in zip(random.sample(KINDS, len(KINDS)), random.sample(events, len(KINDS)), strict=True)
        ]
        for _ in range(arguments.conversations)
    ]
    for strategy in ("clarque", *STRATEGIES):
        bot = build_bot(Settings(store="sqlite://"))
        talker = LocalBot(with_strategy(bot, strategy, random) if strategy in STRATEGIES else bot)
        by_kind = defaultdict(list)
        for user, script in enumerate(scripts):
            for kind, goal in script:
                by_kind[kind].append(pursue(talker, str(user), goal))
        print(f"{strategy}: {figures([each for pursuits in by_kind.values() for each in pursuits])}")
        print("".join(f"    {kind}: {figures(by_kind[kind])}\n" for kind in sorted(by_kind)), end="", flush=True)


def figures(pursuits: Sequence[Pursuit]) -> str:
    goals, questions = len(pursuits), sum(it.questions for it in pursuits)
    return (
        f"{sum(it.reached for it in pursuits) / goals:.1%} of {goals} goals reached, "
        f"{sum(it.turns for it in pursuits) / goals:.2f} turns a goal, "
        f"{sum(it.needless for it in pursuits)} of {questions} questions needless"
    )


if __name__ == "__main__":
    main()
