"""A later telling changes an answer, an answer is checked against its question, and a follow-up is made whole."""

import pytest

from tests.harness.talk import Talk


@pytest.mark.parametrize(
    ("told", "question"),
    [
        (["I take metformin.", "I've changed over to gliclazide."], "do I take metformin?"),
        (["Lars works on Comet.", "Lars moved from Comet to Harbour."], "Does Lars work on Comet?"),
        (["I bank with Tidewell.", "gone over to Northrock last month"], "do i bank with tidewell"),
    ],
)
def test_what_has_been_changed_is_never_affirmed(told, question):
    reply = Talk().say(*told, question)
    assert reply.values == ("no",) or (reply.kind == "qualified" and told[1].rstrip(".") in reply.text)


def test_a_fragment_is_read_with_the_telling_before_it_and_the_newest_comes_first():
    talk = Talk()
    said = talk.say("my bus pass is 52", "its gone up to 58 now", "I have a cat.", "what is my bus pass").text
    assert "58" in said.partition("52")[0]


@pytest.mark.parametrize("first", ["I moved to Graz in 2022.", "I live in Graz."])
def test_time_as_told_outranks_the_order_of_telling(first):
    talk = Talk()
    assert "Before" not in talk.say(first, "I moved to Malmo in 2009.").text
    assert talk.say("Where do I live?").values == ("in Graz",)


@pytest.mark.parametrize(
    ("told", "question"),
    [
        ("Mia's tutor is Mr Roe", "who is mias optician"),
        ("my cat is 7", "how heavy is my cat"),
        ("my friend's phone bill is 45", "how much is my phone bill"),
    ],
)
def test_a_neighbours_value_is_not_known(told, question):
    reply = Talk().say(told, question)
    assert (reply.kind, reply.values) == ("unknown", ())


@pytest.mark.parametrize(
    ("question", "known"), [("price of a kayak?", "three hours"), ("How much is a fruit scone?", "plain scone")]
)
def test_the_business_says_that_it_does_not_know_and_then_what_it_does(question, known):
    reply = Talk("Kayaks can be hired for up to three hours. A plain scone costs $3.").say(question)
    assert (reply.kind, reply.text[:11]) == ("unknown", "I can't say")
    assert known in reply.text


@pytest.mark.parametrize(
    ("turns", "value"),
    [
        (["I drive a Skoda.", "The Skoda runs on diesel.", "What do I drive?", "and which fuel does it use"], "diesel"),
        (["The lamp was 30 euros.", "The rug was 80 euros.", "I love the lamp.", "what did I pay for that"], "30"),
        (["My reference is KD-4471.", "read it back"], "KD-4471"),
    ],
)
def test_a_follow_up_is_answered(turns, value):
    assert value in Talk().say(*turns).text


def test_a_follow_up_to_a_quotation_is_asked_in_the_first_questions_words():
    talk = Talk("## Hours\n| Day | Open |\n|-|-|\n| Saturday | 9:00-13:00 |\n| Sunday | 10:00-12:00 |")
    assert "13:00" in talk.say("What are your hours on Saturday?").text
    assert "12:00" in talk.say("what about Sunday?").text


def test_a_shouted_denial_is_kept_as_one():
    assert Talk().say("I DON’T drink tea", "Do I drink tea?").values == ("no",)


def test_a_bare_wish_is_asked_about():
    assert Talk().say("I want to buy.").text == "What do you want to buy?"


@pytest.mark.parametrize("question", ["say my locker number back to me", "kindly advise what my locker number is"])
def test_a_question_need_not_look_like_one(question):
    assert "318" in Talk().say("My locker number is 318.", question).text


def test_a_question_with_no_mark_is_not_kept_as_a_fact():
    talk = Talk()
    talk.say("hang on are lilies ok for cats she chewed 2")
    assert not any("lilies" in fact.wording for fact in talk.facts())


@pytest.mark.parametrize("correction", ["scratch that, Thursday", "I misspoke, Thursday"])
def test_a_correction_is_no_order_to_forget(correction):
    assert Talk().say("My viva is on Tuesday.", correction, "When is my viva?").values == ("on Thursday",)
