import pytest

from rasa_clarque.host.move import Step
from rasa_clarque.host.printed_lists import Exchange, Listing

SHOPS = Listing("shop", ("Quay", "Mill"), ("q", "m"), ("hours",), {"distance": (4.0, 1.0)})
LISTED = {"intent": "hours", "exchanges": (Exchange("list shops", "list", (), (SHOPS,)),)}


@pytest.mark.parametrize(
    ("text", "values"), [("is the first one open?", ["q"]), ("the closer one", ["m"]), ("are both open?", ["q", "m"])]
)
def test_a_context_word_arrives_as_entities(move, text, values):
    assert [entity["value"] for entity in move(text, **LISTED).resume.entities] == values


def test_it_after_a_list_is_asked_about(move):
    asked = move("is it open?", **LISTED).state
    resume = move("Mill", asked, **LISTED).resume
    assert (resume.message, resume.entities) == ("is it open?", ({"entity": "shop", "value": "m"},))


def test_a_message_with_another_intent_is_left_alone(move):
    assert move("what is it?", **LISTED | {"intent": "balance"}).step is Step.HOST
