import json

import pytest

from tests.harness.services import ROOT
from tests.harness.talk import Talk


@pytest.mark.parametrize("request_", ["forget that", "Forget that I met Eva.", "please forget about Eva"])
def test_one_fact_is_forgotten_at_once_and_leaves_no_word_in_the_state(request_):
    talk = Talk()
    assert (
        talk.say("I have a cat.", "I met Eva in Madrid.", request_).text
        == "Done. I have forgotten that you met Eva in Madrid."
    )
    assert [fact.frame.head for fact in talk.facts()] == ["have"]
    assert "Eva" not in json.dumps(talk.states)


@pytest.mark.parametrize("reply", ["no", "hmm", "yes, but keep my cat", "I have a dog."])
def test_everything_is_kept_unless_erasing_is_plainly_confirmed(reply):
    talk = Talk()
    assert talk.say("I have a cat.", "forget everything").kind == "question"
    talk.say(reply, "yes")
    assert "a cat" in talk.say("What do I have?").values


def test_forgetting_one_of_two_things_keeps_the_other():
    talk = Talk()
    assert talk.say("I like tea and coffee.", "Forget that I like coffee.").text.endswith("that you like coffee.")
    assert talk.say("What do I like?").values == ("tea",)


@pytest.mark.parametrize(
    "told",
    [
        ["My address is 4 Birch Way."],
        ["I live in Hull.", "I moved to Ely."],
        ["I live in Hull.", "I live at 2 Dock Road."],
    ],
)
def test_an_address_goes_with_its_history_however_it_was_told(told):
    talk = Talk()
    talk.say("My sister lives in Rome.", *told, "delete my address")
    assert [fact.wording for fact in talk.facts()] == ["My sister lives in Rome."]


def test_a_value_goes_with_the_fragment_that_changed_it():
    talk = Talk()
    talk.say("I have a cat.", "my rent is 510", "its gone up to 560 now", "forget my rent")
    assert [fact.frame.head for fact in talk.facts()] == ["have"]


def test_an_old_address_goes_without_the_new():
    talk = Talk()
    talk.say("I live in Hull.", "I moved to Ely.", "delete my old address")
    assert [fact.wording for fact in talk.facts()] == ["I moved to Ely."]


def test_another_sentence_of_the_message_stays_though_it_shares_a_word():
    talk = Talk()
    talk.say("I like sesame. My daughter has a severe sesame allergy.", "Forget that I like sesame")
    left = repr(talk.facts())
    assert ("allergy" in left, "like" in left) == (True, False)


def test_a_question_about_erasing_holds_no_words_once_it_is_answered():
    talk = Talk()
    assert talk.say("My tutor is Eva.", "I don't want you to keep my tutor").kind == "question"
    talk.say("yes")
    assert "Eva" not in json.dumps(talk.states)


def test_a_claim_is_forgotten_with_the_sentence_that_reported_it():
    talk = Talk()
    talk.say("Lee says that the pool closed in May.", "Forget that the pool closed in May.")
    assert talk.facts() == []


def test_an_exception_in_another_word_is_not_asked_about_again():
    talk = Talk()
    talk.say("I am allergic to nuts", "I live in Leeds", "forget everything", "yes, apart from my allergy")
    assert [fact.wording for fact in talk.facts()] == ["I am allergic to nuts"]


def test_my_number_is_not_my_orders():
    talk = Talk()
    talk.say("My order number is 5521.", "My mobile number is 07700 900412.", "delete my number")
    assert "5521" in repr(talk.facts())


def test_the_bot_does_not_claim_to_forget_what_it_cannot():
    talk = Talk("The lab closes at 6pm.")
    assert talk.say("Please forget that the lab closes at 6pm.").text == "I found nothing like that to forget."
    assert talk.say("Forget that the lab closes at 6pm.").kind == "unknown"
    assert talk.facts() == []


def test_forget_that_after_an_answer_forgets_the_answer_and_no_more():
    talk = Talk()
    talk.say("I live in Ghent.", "I have a cat.", "Where do I live?", "forget that")
    assert [fact.frame.head for fact in talk.facts()] == ["have"]


TOLD = (
    "I live at 18 Larch Road.",
    "My mobile number is 07700 900412.",
    "My sister lives in Rome.",
    "My dentist is Dr Vale.",
)
MARKS = ("Larch", "900412", "Rome", "Vale")


def left(talk):
    stored = repr(talk.facts())
    return [mark for mark in MARKS if mark in stored]


@pytest.mark.parametrize(
    ("order", "gone"),
    [
        ("delete my address", ["Larch"]),
        ("could u pls remvoe my number from ur records, too many texts", ["900412"]),
        ("I'd like my address taken off your system", ["Larch"]),
        ("wipe anything to do with my sister", ["Rome"]),
        ("forget Dr Vale", ["Vale"]),
        ("I told you about my dentist earlier, please delete it", ["Vale"]),
        ("ENOUGH ALREADY ERASE THE DENTIST", ["Vale"]),
        ("don't forget my address", []),
        ("why did you delete my address", []),
        ("I always forget my address", []),
        ("remove my number from the flyer", []),
    ],
)
def test_a_subject_is_forgotten_however_it_is_asked(order, gone):
    talk = Talk()
    talk.say(*TOLD, order)
    assert left(talk) == [mark for mark in MARKS if mark not in gone]


@pytest.mark.parametrize(
    "order",
    [
        "i want all my data wiped",
        "get rid of whatever you hold on me",
        "I invoke my right to be forgotten",
        "delete me",
    ],
)
def test_everything_is_erased_after_a_yes(order):
    talk = Talk()
    assert talk.say(*TOLD, order).kind == "question"
    assert left(talk) == list(MARKS)
    talk.say("yes")
    assert talk.facts() == []


@pytest.mark.parametrize(
    ("turns", "kept"),
    [
        (["forget everything except my dentist", "yes"], ["Vale"]),
        (["keep my address and my dentist, but erase the rest", "yes"], ["Larch", "Vale"]),
        (["forget everything", "yes, apart from my dentist"], ["Vale"]),
        (["forget everything", "hmm, but not my dentist", "yes"], ["Vale"]),
        (["forget everything", "yes, apart from the important stuff", "yes"], list(MARKS)),
    ],
)
def test_an_exception_is_kept(turns, kept):
    talk = Talk()
    talk.say(*TOLD, *turns)
    assert left(talk) == kept


def test_a_request_that_may_be_for_the_host_is_not_met_by_forgetting_in_silence():
    talk = Talk()
    assert talk.say("delete my account").text == "Sorry, I can't help with that."
    assert talk.say("My account manager is Eva.", "delete my account").kind != "acknowledge"
    assert talk.facts()


@pytest.mark.parametrize(
    "question", ["what do you have on me?", "which details of mine have u stored", "show me my data"]
)
def test_the_user_can_see_what_is_kept(question):
    assert "Vale" in Talk().say("My dentist is Dr Vale.", question).text


@pytest.mark.parametrize("order", [["forget everything", "yes"], ["delete my address"]])
def test_an_order_inside_a_task_is_obeyed_and_the_task_asks_again(order):
    talk = Talk(ontology=str(ROOT / "ontology.yml"))
    asked = talk.say(TOLD[0], "I want to report a theft").text
    assert talk.say(*order).text.endswith(asked.split(". ")[-1])
    assert talk.facts() == []


def test_an_order_in_a_channel_reaches_what_was_told_in_private():
    talk = Talk()
    talk.say(TOLD[0])
    assert "Larch" not in talk.say("forget everything except my address", audience="C1").text
    talk.say("delete my address", audience="C1")
    assert talk.facts() == []


def test_a_fact_that_only_the_reader_finds_is_listed_before_it_goes():
    talk = Talk()
    said = talk.say(*TOLD, "delete my address and my phone number").text
    assert said.startswith("Done. I have forgotten that you live at 18 Larch Road. I also have this. Your mobile")
    talk.say("yes")
    assert left(talk) == ["Rome", "Vale"]


def test_a_secret_behind_a_pronoun_is_not_stored():
    talk = Talk()
    talk.say("I changed my password.", "It is marigold.")
    assert "marigold" not in repr(talk.facts()) + json.dumps(talk.states)


@pytest.mark.parametrize(
    "order",
    [
        "I don't want you to keep my dentist on file",
        "remove my dentists name from your records",
        "I don't want you to keep my dentist",
    ],
)
def test_an_unclear_order_is_put_to_the_user_first(order):
    talk = Talk()
    assert "Vale" in talk.say(*TOLD, order).text
    assert left(talk) == list(MARKS)
    talk.say("yes")
    assert left(talk) == list(MARKS[:-1])
