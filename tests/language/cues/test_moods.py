from datetime import date

import pytest

from rasa_clarque.language.cues.moods import unreal
from rasa_clarque.language.cues.pieces import pieces_of
from rasa_clarque.language.cues.repairs import Mending, Repair, repair_in
from rasa_clarque.language.message import read

TODAY = date(2031, 3, 12)
SLOTS = {"payee": "payee", "amount": "amount"}


@pytest.mark.parametrize(
    ("text", "mood"),
    [
        ("please don't move 100 to savings", "negated"),
        ("i dont want you to move anything", "negated"),
        ("can you not move the 100", "negated"),
        ("dont shift my money", "negated"),
        ("why did you move 100 to savings?", "past"),
        ("I moved 100 to savings yesterday", "past"),
        ("what if i move 100", "hypothetical"),
        ("move 100 unless theres a fee", "hypothetical"),
        ("could you move 100 to savings?", None),
        ("i was wondering if i could move 100", None),
        ("move 100 if possible", None),
        ("I can't cover my rent, please move 100", None),
        ("I got paid yesterday so move 100 to savings", None),
        ("don't forget to move 100", None),
    ],
)
def test_an_action_that_is_named_may_not_be_asked_for(text, mood):
    assert unreal(read(text, TODAY), {"move", "transfer"}) == mood


def test_not_wanting_a_thing_is_a_plain_request_to_cancel_it():
    assert unreal(read("i dont want the room anymore", TODAY), {"cancel"}) is None


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("show my balance and list your branches", ["show my balance", "list your branches"]),
        ("hi, pay my bill. Also what's the rate?", ["hi, pay my bill.", "what's the rate?"]),
        ("send 20 to Lisa and Tariq", []),
        ("send 20 to Lisa, actually send 30", []),
    ],
)
def test_a_message_is_cut_where_a_request_may_begin(text, pieces):
    assert pieces_of(read(text, TODAY)) == pieces


@pytest.mark.parametrize(
    ("text", "repair"),
    [
        ("change the amount", Repair(Mending.CHANGE, "amount")),
        ("sorry wrong person", Repair(Mending.CHANGE, "payee")),
        ("can i change something", Repair(Mending.CHANGE)),
        ("go back a step", Repair(Mending.BACK)),
        ("ive made a hash of this can we start again", Repair(Mending.RESTART)),
        ("don't change the amount", None),
        ("change the amount to 50", None),
        ("the back door is stiff", None),
    ],
)
def test_a_repair_is_the_whole_message(text, repair):
    assert repair_in(text, SLOTS) == repair
