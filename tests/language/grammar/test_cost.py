"""No message within the limit costs over five times ordinary prose of its length."""

from time import process_time
from uuid import uuid4

import pytest

from rasa_clarque import Clarque

PROSE = (
    "Last week I travelled to the coast with my sister, and we stayed in a small hotel near the harbour. The weather "
    "was poor for the first two days, so we spent most of our time in the museum. On Wednesday the sun came out and we "
    "walked along the cliffs to the next village. My sister bought a painting from a local artist who has a studio "
    "behind the church. I lost my wallet on the way back, but a kind farmer found it and brought it to the hotel. "
)
REPEATED = ["1 ", "a, ", "x\n", "is it? ", "I think ", "want to ", "Al lives in Nice and ", "I am in Rome. ", "I ran, "]
CROWD = " and ".join(["Al", "Ben", "Eva", "Max"] * 15) + " took " + " and ".join(["a key", "a hat", "a pen"] * 18)


def cost(bot, text):
    start = process_time()
    bot.reply(uuid4().hex, (text * 1000)[:1000])
    return process_time() - start


@pytest.mark.parametrize("text", [*REPEATED, CROWD], ids=lambda text: text[:20])
def test_a_repetitive_message_costs_at_most_five_times_prose(text):
    bot = Clarque()
    prose, repeated = map(min, zip(*((cost(bot, PROSE), cost(bot, text)) for _ in range(3)), strict=True))
    assert repeated < 5 * prose


def test_the_last_of_many_questions_is_still_answered():
    bot = Clarque(prior="The firm ships crates.")
    assert bot.reply("ann", "is it? " * 130 + "What does the firm ship?").values == ("crates",)
