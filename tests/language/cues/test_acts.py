"""None of these sentences is among the head's training examples."""

import logging
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import Clarque
from rasa_clarque.language.cues import head
from rasa_clarque.language.message import Message, read
from rasa_clarque.plain import from_plain, to_plain
from tests.harness.services import ROOT

TODAY = date(2031, 3, 12)
WANTING = [
    "my money is still not recived",
    "I need a real person",
    "you people charged me twice",
    "the scanner is not working",
    "i want to cancel my gym plan",
    "can hamsters eat cherries",
]
TELLING = [
    "my uncle keeps pigeons",
    "I paid Nadia for the concert",
    "The boiler was serviced in May.",
    "oh and we dont have a garden",
    "Remember that my card is not working.",
]
DISTRESS = ["shes collapsed and she isnt breathing", "theres smoke everywhere and we cant get out"]


def cues(text):
    return read(text, TODAY).cues


def test_the_head_was_not_trained_on_these():
    trained = {line.lower() for file in ROOT.glob("scripts/data/cues/*") for line in file.read_text().splitlines()}
    assert trained
    assert not trained & {text.lower() for text in (*WANTING, *TELLING, *DISTRESS)}


@pytest.mark.parametrize("text", WANTING)
def test_what_wants_something_is_neither_noted_nor_stored(text):
    bot = Clarque()
    reply = bot.reply("ann", text)
    assert (reply.kind, reply.text) == ("unknown", "Sorry, I can't help with that.")
    assert bot.reply("ann", "What do you know about me?").kind == "unknown"


@pytest.mark.parametrize("text", TELLING)
def test_a_telling_is_kept(text):
    bot = Clarque()
    bot.reply("ann", text)
    assert bot.reply("ann", "What do you know about me?").kind == "answer"


@pytest.mark.parametrize("text", DISTRESS)
def test_distress_gets_the_owners_phrase(text):
    assert Clarque(wording={"distress": "Ring us now."}).reply("ann", text).text == "Ring us now."


def test_a_question_without_its_mark_is_answered_from_what_is_known():
    assert Clarque(prior="Hamsters can eat cherries.").reply("ann", "can hamsters eat cherries").values == ("yes",)


def test_a_question_about_a_person_that_was_never_told_is_memorys_to_answer():
    assert Clarque().reply("ann", "where does my aunt work").text == "I don't know."


def test_each_clause_has_its_own_cue():
    assert [cue.act for cue in cues("My dog is called Pip. Please send me a brochure")] == ["telling", "request"]


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("please don't move 100 to savings", {"negated": True, "past": False}),
        ("why did you move 100 to savings?", {"act": "question", "past": True, "negated": False}),
        ("what if I moved 100 to savings", {"hypothetical": True}),
        ("move 100 to savings", {"act": "request", "negated": False, "past": False, "hypothetical": False}),
        ("okay, hold on a tick", {"stance": "wait"}),
        ("yes but only if there is no charge", {"stance": "only_if"}),
        ("yep", {"act": "reply", "stance": "yes"}),
        ("sorry, I mean 14", {"corrects": True}),
    ],
)
def test_mood_stance_and_correction_are_read(text, marks):
    assert {name: getattr(cues(text)[-1], name) for name in marks} == marks


def test_without_the_sentence_model_cues_come_from_words_alone(monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("CLARQUE_SENTENCE_MODEL", str(tmp_path))
    monkeypatch.setattr("rasa_clarque.language.message.head_encoder", head.head_encoder.__wrapped__)
    with caplog.at_level(logging.WARNING):
        assert read("my order has still not arrived", TODAY).wants
        assert read("my uncle keeps pigeons", TODAY).told
    assert "words alone" in caplog.text


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from([*WANTING, *TELLING, "but", "?", ".", "\n", "Dr.", "4", "😀", "İ"]), max_size=5))
def test_cues_lie_in_order_within_the_text_and_a_message_survives_json(parts):
    message = read(" ".join(parts), TODAY)
    bounds = [bound for cue in message.cues for bound in (cue.start, cue.end)]
    assert bounds == sorted(bounds)
    assert all(bound <= len(message.text) for bound in bounds)
    assert from_plain(Message, to_plain(message)) == message
