"""Hostile messages at the length limit, beside ordinary prose of the same length, in CPU time.

    python -m benchmarks.reading [--reader] [--mixes N] [--ontology FILE]

Each is sent to a new user: first, in the middle of a task, and as the reply to a question. It exits 1 if one costs over
five times the prose in the same place. With --reader, only the reader of values is timed, and nothing fails.
"""

import argparse
import itertools
import random
import signal
import sys
import time
from collections.abc import Callable
from datetime import date
from functools import partial
from uuid import uuid4

from benchmarks.caches import forget_texts
from rasa_clarque import Clarque
from rasa_clarque.language.text.cleaning import MOST_CHARACTERS
from rasa_clarque.language.text.words import split
from rasa_clarque.language.values.finder import read_values
from rasa_clarque.language.values.value_rules import Clock

MOST_RATIO, GIVE_UP_RATIO, TRIES = 5, 15, 3
PROSE = (
    "I came home on Tuesday and found that the back door was open. The lock looked as if it had been forced, and there "
    "was mud all over the floor. My neighbour says that she heard a noise at about nine, but she thought it was the "
    "wind. We walked through the house together and made a list of what was missing. They took a laptop, two watches "
    "and a box of old coins that belonged to my grandfather. I rang the police, who came the next morning and took "
    "photographs. They gave me a leaflet and told me to speak to you. I have never had to do this before, so I am not "
    "sure what you need from me. I kept the receipt for the laptop, but the watches were gifts. The door has been "
    "boarded up for now, and a carpenter is coming later in the week to look at the frame. My husband is away for work "
    "until the end of the month, and I would like to have things in order before he gets back. Please let me know what "
    "happens next, and whether somebody will have to visit the house. I am at home on most afternoons. Thank you."
)
REPEATED = (
    *("1 ", "1", "1,", "1.", "1-", "1/", "1:", "$1 ", "1st ", "a1", "a1-", "12345 ", "3/4 ", "5 May ", "at 8 ", "9pm "),
    *("tomorrow ", "friday ", "2 days ", "@", "a@", "a@b.c ", "a.", ". ", "a'", "(", "one ", "twenty one thousand "),
    *("half a ", "me and ", "a,", "and ", "not ", "it ", "no, ", "pin ", "x", "Anna ", "Robin Hale, ", "kitchen "),
    *("I ran. ", "Hi. ", "Why? ", "a\n", "my friend's ", "that he said ", "in the car "),
)
# What was said before, and how the message starts.
PLACES = {
    "first": ((), ""),
    "starting a task": ((), "I want to report a theft worth "),
    "in a task": (("I want to report a theft", "yesterday"), ""),
    "as a reply": (("I will go.",), ""),
}


class TooSlowError(BaseException):
    """Not an Exception, which a responder would catch."""


def give_up(*_: object) -> None:
    raise TooSlowError


def messages(mixes: int) -> dict[str, str]:
    chance = random.Random(0)
    mixed = {f"mix {n}": chance.choices(chance.sample(REPEATED, 2 + n), k=MOST_CHARACTERS) for n in range(mixes)}
    return {repr(each): each * MOST_CHARACTERS for each in REPEATED} | {n: "".join(m) for n, m in mixed.items()}


def seconds(call: Callable[[], object], limit: float = 0) -> float:
    start = time.process_time()
    try:
        signal.setitimer(signal.ITIMER_PROF, limit)
        call()
        signal.setitimer(signal.ITIMER_PROF, 0)
    except TooSlowError:
        pass
    return time.process_time() - start


def turn(bot: Clarque, place: str, text: str, limit: float = 0) -> float:
    (earlier, opening), user = PLACES[place], uuid4().hex
    for message in earlier:
        bot.reply(user, message)
    forget_texts()
    return seconds(partial(bot.reply, user, (opening + text)[:MOST_CHARACTERS]), limit)


def time_turns(ontology: str, hostile: dict[str, str]) -> bool:
    bot, worst = Clarque(ontology=ontology), 0.0
    long_prose = f"{PROSE} " * (1 + MOST_CHARACTERS // len(PROSE))
    for place in PLACES:
        prose, ratios = min(turn(bot, place, long_prose) for _ in range(TRIES)), {}
        for name, text in hostile.items():
            # A first try also pays for whatever it is the first to load.
            for _ in range(2):
                ratios[name] = turn(bot, place, text, GIVE_UP_RATIO * prose) / prose
                if ratios[name] <= MOST_RATIO:
                    break
        ranked = sorted(ratios, key=ratios.get, reverse=True)
        shown = [name for name in ranked if ratios[name] > MOST_RATIO] or ranked[:1]
        print(f"{place}: prose {prose * 1e3:.0f} ms;", ", ".join(f"{name} {ratios[name]:.1f}x" for name in shown))
        worst = max(worst, *ratios.values())
    print(f"The worst is {worst:.1f} times prose. A turn is stopped at {GIVE_UP_RATIO}.")
    return worst <= MOST_RATIO


def time_reader(hostile: dict[str, str]) -> None:
    def cost(text: str, asked: str = "") -> float:
        read = partial(read_values, text, split(text), Clock(date.today()), asked)
        return min(seconds(read) for _ in range(TRIES)) * 1e3

    sentences = PROSE.split(". ")
    print(f"A sentence of prose: {sum(map(cost, sentences)) / len(sentences):.2f} ms; all of it: {cost(PROSE):.1f} ms")
    for length in (MOST_CHARACTERS, 4 * MOST_CHARACTERS):
        cases = itertools.product(hostile, ("", "number", "date", "time"))
        most, name = max((cost((hostile[name] * 4)[:length], asked), name) for name, asked in cases)
        print(f"The worst of {length} characters: {most:.1f} ms, for {name}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--reader", action="store_true")
    parser.add_argument("--mixes", type=int, default=8, choices=range(len(REPEATED) - 1), metavar="N")
    parser.add_argument("--ontology", default="ontology.yml")
    given = parser.parse_args()
    signal.signal(signal.SIGPROF, give_up)
    if given.reader:
        time_reader(messages(given.mixes))
        return 0
    return int(not time_turns(given.ontology, messages(given.mixes)))


if __name__ == "__main__":
    sys.exit(main())
