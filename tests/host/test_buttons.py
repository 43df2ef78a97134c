import pytest

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.host.move import Step
from rasa_clarque.host.view import Button, IntentDoubt

SIZES = tuple(Button(size.title(), f"/{size}", size) for size in ("small", "large"))
LOST = {"buttons": SIZES, "doubt": IntentDoubt(Decision.OPEN)}


@pytest.mark.parametrize("text", ["large", "the second one", "lrage please", "not the small one"])
def test_a_typed_reply_is_a_press(move, text):
    assert move(text, **LOST).resume.intent == "large"


def test_what_the_host_has_read_rightly_is_left_to_it(move):
    assert move("large", intent="large", buttons=SIZES).step is Step.HOST


def test_a_place_past_the_buttons_presses_none(move):
    made = move("the third one", **LOST)
    assert (made.step, made.text) == (Step.SAY, "There are only 2 to choose from.")
