"""What a reviewer finds in the tracker."""

import jsonschema
import pytest
from rasa.shared.utils.schemas.events import EVENTS_SCHEMA


def outcomes(chat):
    return [decision["outcome"] for decision in chat.decisions]


def test_a_question_and_its_pick_name_the_gap_the_candidates_and_the_test(chat):
    chat.say("pay", "the credit card")
    asked, picked = chat.decisions
    assert (asked["gap"], asked["outcome"], asked["test"]) == ("intent", "asked", "declared ambiguous")
    assert set(asked["options"]) == {"pay_card", "send_money"}
    assert set(asked["options"]) <= {it["name"] for it in asked["candidates"] if 0 < it["weight"] < 1}
    assert picked == {**asked, "outcome": "picked", "choice": "pay_card"}


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (("hello",), []),
        (("pay", "my balance"), ["asked", "ignored"]),
        (("pay", "never mind"), ["asked", "refused"]),
        (("pay", "freeze my card"), ["asked", "ignored", "asked"]),
        (("pay", "yes", "1"), ["asked", "unclear", "asked", "picked"]),
        (("pay", "neither", "my balance"), ["asked", "refused", "asked", "answered"]),
        (("zxq plorb",), ["memory", "fallback"]),  # It may be keywords, so the text is tried first.
        (("pay", "neither", "vrrp klonz"), ["asked", "refused", "asked", "fallback"]),
        (("send $45 to John", "Park"), ["asked", "picked"]),
        (("send money", "Tariq", "lisa", "my balance"), ["asked", "ignored"]),
    ],
)
def test_every_question_is_closed_once(chat, texts, expected):
    chat.say(*texts)
    assert outcomes(chat) == expected


def test_a_question_of_memory_is_recorded_too(chat):
    chat.say("I will travel.", "my balance")
    assert [(it["gap"], it["outcome"]) for it in chat.decisions[1:]] == [("where", "asked"), ("where", "ignored")]


CRASH = ("I want to make a claim", "I had a crash")


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (("I will travel.", "I will travel to Paris"), ("answered", None)),
        (("I will travel.", "my sister lives in Paris"), ("ignored", None)),
        (("I will travel.", "never mind"), ("refused", None)),
        (("I went to the gym.", "I went to the park.", "I will go.", "the gym"), ("picked", "to the gym")),
        (("who is Robin Hale?", "the adjuster"), ("picked", "hale_claims")),
        (("who is Robin Hale?", "neither"), ("refused", None)),
        (("who is Robin Hale?", "I live in Leeds"), ("ignored", None)),
        ((*CRASH, "when does the Harbour Street branch open?"), ("ignored", None)),
        ((*CRASH, "qwerty"), ("unclear", None)),
        ((*CRASH, "yesterday", "no"), ("answered", "no")),
    ],
)
def test_questions_of_memory_and_the_ontology_get_their_outcome(chat, texts, expected):
    chat.say(*texts[:-1])
    before = len(chat.decisions)
    chat.say(texts[-1])
    closing = chat.decisions[before]
    assert (closing["outcome"], closing.get("choice")) == expected


def test_a_new_session_does_not_repeat_decisions(chat):
    chat.say("pay", "my balance", "/session_start")
    assert outcomes(chat) == ["asked", "ignored"]


def test_the_events_that_carry_decisions_fit_rasas_schema(chat):
    chat.say("pay", "my balance", "send $45 to John", "Park", "make it 50")
    carrying = [event for event in chat.tracker["events"] if "clarque" in (event.get("metadata") or {})]
    assert {event["event"] for event in carrying} == {"action", "bot", "entities"}
    jsonschema.validate(carrying, EVENTS_SCHEMA)
