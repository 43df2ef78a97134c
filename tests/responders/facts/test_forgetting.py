import json

import pytest

from tests.harness.talk import Talk


@pytest.mark.parametrize("request_", ["forget that", "Forget that I met Eva.", "please forget about Eva"])
def test_one_fact_is_forgotten_at_once_and_leaves_no_word_in_the_state(request_):
    talk = Talk()
    assert talk.say("I have a cat.", "I met Eva in Madrid.", request_).text == "Done. I have forgotten that."
    assert [fact.frame.head for fact in talk.facts()] == ["have"]
    assert "Eva" not in json.dumps(talk.states)


@pytest.mark.parametrize("reply", ["no", "hmm", "yes, but keep my cat", "I have a dog."])
def test_everything_is_kept_unless_erasing_is_plainly_confirmed(reply):
    talk = Talk()
    assert talk.say("I have a cat.", "forget everything").kind == "question"
    talk.say(reply, "yes")
    assert "a cat" in talk.say("What do I have?").values


def test_forgetting_one_of_two_things_keeps_the_other():
    assert Talk().say("I like tea and coffee.", "Forget that I like coffee.", "What do I like?").values == ("tea",)


def test_a_claim_is_forgotten_with_the_sentence_that_reported_it():
    talk = Talk()
    talk.say("Lee says that the pool closed in May.", "Forget that the pool closed in May.")
    assert talk.facts() == []


def test_the_bot_does_not_claim_to_forget_what_it_cannot():
    talk = Talk("The lab closes at 6pm.")
    assert talk.say("Forget that the lab closes at 6pm.").text == "I found nothing like that to forget."


def test_forget_that_after_an_answer_forgets_the_answer_and_no_more():
    talk = Talk()
    talk.say("I live in Ghent.", "I have a cat.", "Where do I live?", "forget that")
    assert [fact.frame.head for fact in talk.facts()] == ["have"]
