from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import Clarque
from rasa_clarque.language.message import Message, read
from rasa_clarque.language.replies.choice import named_among
from rasa_clarque.plain import from_plain, to_plain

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
ODDS_AND_ENDS = ["but", "?", ".", "\n", "Dr.", "4", "😀", "İ", "[SEP]"]
DISTRESS = ["shes collapsed and she isnt breathing", "theres smoke everywhere and we cant get out"]


@pytest.mark.parametrize("text", WANTING)
def test_what_wants_something_is_never_only_noted(text):
    assert read(text, TODAY).wants
    assert Clarque().reply("ann", text).kind == "unknown"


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


@pytest.mark.parametrize("joint", [". ", ", ", " "])
def test_each_clause_has_its_own_act_whatever_the_punctuation(joint):
    message = read(f"my dog is called Pip{joint}please send me a brochure", TODAY)
    assert [clause.act for clause in message.clauses] == ["telling", "request"]


@pytest.mark.parametrize(
    ("text", "mood"),
    [
        ("please don't move 100 to savings", "negated"),
        ("i dont want you to move anything", "negated"),
        ("Do not pay the 300 from my current account, I will do that myself.", "negated"),
        ("why did you move 100 to savings?", "past"),
        ("what if i move 100", "supposed"),
        ("i'll move the 100 once ive been paid", "deferred"),
        ("could you move 100 to savings?", None),
        ("i was wondering if i could move 100", None),
        ("move 100 if possible", None),
        ("I can't cover my rent, please move 100", None),
        ("I got paid yesterday so move 100 to savings", None),
        ("i dont want the room anymore", None),
    ],
)
def test_an_action_that_is_named_may_not_be_asked_for(text, mood):
    assert read(text, TODAY).unmeant() == mood


@pytest.mark.parametrize(
    ("text", "requests"),
    [
        ("show my balance and list your branches", ["show my balance", "and list your branches"]),
        ("hi, pay my bill. Also what's the rate?", ["hi, pay my bill.", "Also what's the rate?"]),
        ("send 20 to Lisa and Tariq", []),
        ("send 20 to Lisa, actually send 30", []),
    ],
)
def test_a_message_is_cut_where_a_second_request_begins(text, requests):
    assert read(text, TODAY).pieces == requests


@pytest.mark.parametrize(
    ("text", "repair"),
    [
        ("change the amount", "change"),
        ("sorry wrong person", "change"),
        ("go back a step", "back"),
        ("ive made a hash of this can we start again", "restart"),
        ("get me a human being", "person"),
        ("sorry what was the question", "repeat"),
        ("oh forget it", "cancel"),
        ("the back door is stiff", "none"),
        ("Password reset", "none"),
    ],
)
def test_a_repair_is_told_from_its_look_alikes(text, repair):
    assert read(text, TODAY, "How much do you want to send?").repair == repair


def test_a_repair_can_name_its_slot():
    assert named_among("change the amuont", ["payee", "amount"]) == 1


@pytest.mark.parametrize(
    ("text", "value", "use"),
    [
        ("Tuesday please", "Tuesday", "given"),
        ("any day except Tuesday", "Tuesday", "refused"),
        ("Tuesday. sorry no, Thursday", "Tuesday", "replaced"),
        ("a day later than that", "a day later", "relative"),
        ("some time after Tuesday", "after Tuesday", "bound"),
        ("give me 5 mins", "5", "aside"),
    ],
)
def test_a_value_knows_its_use(text, value, use):
    assert read(text, TODAY, "Which day would suit you?").locate(value).use == use


def test_a_long_message_is_read_to_its_end_and_is_never_consent():
    story = "Yes, that all sounds lovely and I am very pleased. " * 40
    assert read(f"{story}Oh wait, no, do not.", TODAY, "Send it?").stance in ("no", "wait")
    assert not read(story, TODAY, "Send it?").consents


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from([*WANTING, *TELLING, *ODDS_AND_ENDS]), max_size=5))
def test_clauses_and_marks_lie_in_order_within_the_text_and_a_message_survives_json(parts):
    message = read(" ".join(parts), TODAY)
    for stretches in (message.clauses, message.marks):
        bounds = [bound for it in stretches for bound in (it.start, it.end)]
        assert bounds == sorted(bounds)
        assert all(bound <= len(message.text) for bound in bounds)
    assert from_plain(Message, to_plain(message)) == message
