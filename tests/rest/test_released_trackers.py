"""A conversation that the first release left in mid-question goes on after an upgrade."""

import json

import pytest

from tests.harness.servers import call
from tests.harness.services import ROOT

TALKS = [json.loads(line) for line in (ROOT / "tests/released/1/trackers.jsonl").read_text().splitlines()]


def restored(chat, talk):
    call(f"{chat.url}/conversations/{chat.sender}/tracker/events", talk["events"])
    return chat


@pytest.mark.parametrize("talk", TALKS, ids=lambda talk: talk["opening"][-1])
def test_a_typed_reply_gets_what_it_got_then(chat, talk):
    assert restored(chat, talk).say(talk["message"]).text == talk["reply"]


@pytest.mark.parametrize("talk", [talk for talk in TALKS if talk["buttons"]], ids=lambda talk: talk["opening"][-1])
def test_the_buttons_on_the_screen_still_work(example, talk):
    title, payload = next(iter(talk["buttons"].items()))
    fresh = example.chat()
    expected = fresh.say(fresh.say(*talk["opening"]).buttons[title]).text
    assert restored(example.chat(), talk).say(payload).text == expected
