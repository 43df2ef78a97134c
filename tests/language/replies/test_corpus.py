"""Some of these replies are among the reader's examples, so this guards against a fall, and measures nothing."""

from pathlib import Path

import pytest
import yaml

from rasa_clarque import read_reply

GROUPS = yaml.load(Path(__file__).with_name("corpus.yml").read_text(encoding="utf-8"), Loader=yaml.BaseLoader)
CASES = [
    (text, group["options"], group.get("last") and int(group["last"]), wanted)
    for group in GROUPS
    for wanted, replies in group.items()
    if wanted not in ("options", "last")
    for text in replies
]
LEAST_RIGHT, MOST_ACTED_ON_WRONGLY = 0.94, 0.02


def reading_of(text, options, last):
    reading = read_reply(text, options, last=last)
    acts = reading.kind in ("yes", "pick") and not reading.hitch
    return " ".join(map(str, reading.picks)) or str(reading.kind), acts


def test_nearly_every_reply_has_its_reading_and_very_few_would_set_off_the_wrong_thing():
    read = [(case, *reading_of(*case[:3])) for case in CASES]
    missed = [(case, found, acts) for case, found, acts in read if found != case[3]]
    assert len(missed) <= (1 - LEAST_RIGHT) * len(CASES), missed
    assert sum(acts for *_, acts in missed) <= MOST_ACTED_ON_WRONGLY * len(CASES), missed


@pytest.mark.parametrize(
    ("wanted", "replies"),
    [
        ("0", ["1", "#1", "the first", "option A", "top one", "the former", "frezee", "number one", "1st please"]),
        ("1", ["b", "2nd", "the middle one", "second to last", "(2)", "not the first or the last", "order"]),
        ("2", ["the last one", "3", "bottom one", "the payment one", "Report a payment!"]),
        ("0 1", ["the first two", "1 and 2", "1-2", "all but the last", "freeze and order"]),
        ("0 1 2", ["all", "all three", "all of the above"]),
        ("unsure", ["card", "the fourth one", "0", "1 or 2", "not the first"]),
    ],
)
def test_a_place_or_a_label_is_always_read(wanted, replies):
    options = ["Freeze my card", "Order a new card", "Report a payment"]
    assert {text: reading_of(text, options, None)[0] for text in replies} == dict.fromkeys(replies, wanted)


@pytest.mark.parametrize(("text", "pick"), [("6:30", "0"), ("the evening one", "2"), ("5.45", "2"), ("12:30", "1")])
def test_a_time_is_read_against_those_that_were_offered(text, pick):
    assert reading_of(text, ["06:30", "12:30", "17:45"], None)[0] == pick
