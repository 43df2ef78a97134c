"""A conversation that the first release left in mid-question goes on after an upgrade, and can be reviewed."""

import json

import pytest

from rasa_clarque.evaluation.review.transcripts import conversation_of
from tests.harness.servers import call
from tests.harness.services import ROOT

TALKS = [json.loads(line) for line in (ROOT / "tests/released/1/trackers.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("talk", TALKS, ids=lambda talk: talk["opening"][-1])
def test_the_bot_answers_and_the_review_shows_every_turn(chat, talk):
    call(f"{chat.url}/conversations/{chat.sender}/tracker/events", talk["events"])
    reply = chat.say(talk["message"]).text
    assert reply
    assert "went wrong" not in reply
    turns = conversation_of(chat.sender, chat.tracker["events"]).turns
    assert [turn.text for turn in turns] == [*talk["opening"], talk["message"]]
    assert all(turn.replies for turn in turns)
