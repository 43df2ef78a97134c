"""Which sentences are kept, how much is quoted with one, and what a later sentence does to an answer."""

from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.dialogue.state import State
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.engine.route import route
from rasa_clarque.engine.understand import understand
from rasa_clarque.host.move import Step
from rasa_clarque.host.view import Fallback, Host, IntentDoubt
from rasa_clarque.language.frames import Frame
from rasa_clarque.language.text.search_terms import terms, unnamed
from rasa_clarque.memory.recall.quotes import GAP, LONGEST_QUOTE, by_message, continued, widened
from rasa_clarque.memory.stored_facts import Fact, Passage
from tests.harness.talk import Talk

OUTING = "Last weekend I went to a picnic with some friends from the choir."
DETAILS = "We played games like rounders and charades."
FOOD, WHAT_FOOD = "The food was mostly quiche and scones.", "What food was there at the choir picnic?"


@pytest.mark.parametrize(
    ("told", "word"),
    [
        ("Hey there, great to chat again! I joined a rowing club last week and it's been a wild ride.", "rowing"),
        ("my left knee is dodgy", "knee"),
        ("We baked bread! We had so much fun doing it together. Have you made anything lately?", "bread"),
    ],
)
def test_chatter_that_tells_something_is_kept(told, word):
    talk = Talk()
    talk.say(told)
    assert any(word in fact.passage.text for fact in talk.facts())


@pytest.mark.parametrize("said", ["my refund is still not here", "I was wondering whether you deliver.", "No cost emi"])
def test_a_complaint_or_a_question_is_not_kept(said):
    talk = Talk()
    talk.say(said)
    assert talk.facts() == []


def test_an_ending_that_sounds_like_a_complaint_is_still_heard():
    told = ("I have an allotment.", "i no longer have the allotment, it was too much work")
    assert Talk().say(*told, "Do I have an allotment?").values == ("no",)


@pytest.mark.parametrize(("guest", "step"), [(False, Step.RESPOND), (True, Step.HOST)])
def test_a_telling_with_no_frame_reaches_memory_unless_it_is_a_guest(guest, step):
    text = "my left knee is dodgy"
    parse = understand(text, State(), date(2025, 3, 5))
    host = Host("m", text, "nlu_fallback", IntentDoubt(Decision.OPEN), fallback=Fallback.INTENT, guest=guest)
    assert not parse.frames
    assert route(parse, State(), host, Wording()).step is step


def test_the_next_message_is_quoted_where_it_gives_the_details():
    assert "quiche" in Talk().say(OUTING, FOOD, WHAT_FOOD).text
    assert "boiler" not in Talk().say(OUTING, "My boiler is in the loft.", "Who came to the picnic with me?").text


@pytest.mark.parametrize(("minutes", "audience", "joined"), [(1, "", True), (45, "", False), (1, "C1", False)])
def test_a_quotation_runs_on_only_within_one_sitting(minutes, audience, joined):
    first = Fact(Frame(""), datetime(2025, 3, 5, 12), "a", passage=Passage(OUTING))
    second = Fact(Frame(""), datetime(2025, 3, 5, 12, minutes), "b", audience, passage=Passage(DETAILS))
    assert continued(first, OUTING, [second]) == f"{OUTING} {GAP} {DETAILS}" * joined


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.integers(1, 40), min_size=2, max_size=8), st.data())
def test_a_quotation_holds_its_sentence_and_fits_a_reply(lengths, data):
    cut = data.draw(st.integers(1, len(lengths) - 1))
    facts = [
        Fact(Frame(""), datetime.min, str(at < cut), passage=Passage(" ".join([f"w{at}"] * length), order=at))
        for at, length in enumerate(lengths)
    ]
    fact = data.draw(st.sampled_from(facts[:cut]))
    quote = widened(fact, by_message(facts)["True"])
    for text in filter(None, (quote, continued(fact, quote, facts[cut:]))):
        assert fact.wording in text
        assert len(text.replace(GAP, "").split()) <= LONGEST_QUOTE


@pytest.mark.parametrize(
    ("told", "change", "question"),
    [
        ("i swim on mondays", "ive switched to thursdays for swimming, mondays got too busy", "when do i swim"),
        ("i live in belper", "weve just moved to matlock, lovely place", "where do i live"),
    ],
)
def test_a_later_change_that_the_grammar_missed_is_quoted(told, change, question):
    reply = Talk().say(told, change, question)
    assert (reply.kind, reply.text.partition(" Before that")[0]) == ("qualified", f'Today you told me: "{change}"')


def test_a_typo_is_corrected():
    told = ("my number is 07700 900123", "whoops typo, its 07700 900132")
    assert Talk().say(*told, "whats my number").values == ("07700 900132",)


@pytest.mark.parametrize(
    ("told", "more", "question", "value"),
    [
        ("my dog eats kibble", "my dog has moved to a bigger bed", "what does my dog eat", "kibble"),
        ("i live in york", "my brother has moved to leeds", "where do i live", "york"),
        ("i drive a golf", "i stopped eating meat, feel great", "what do i drive", "golf"),
        ("i play tennis on sundays", "i play chess now too", "when do i play tennis", "sundays"),
    ],
)
def test_a_change_to_something_else_leaves_an_answer_alone(told, more, question, value):
    reply = Talk().say(told, more, question)
    assert reply.kind == "answer"
    assert value in reply.text.lower()


def test_a_second_thought_on_a_refused_secret_is_not_kept():
    talk = Talk()
    talk.say("I have a cat.", "my password is hunter2", "whoops typo, its hunter3")
    assert not any("hunter" in fact.wording for fact in talk.facts())


def test_a_change_told_in_private_is_not_quoted_in_a_channel():
    talk = Talk()
    talk.say("i swim on mondays", audience="C1")
    talk.say("ive switched to thursdays for swimming, mondays got too busy")
    assert "thursdays" not in talk.say("when do i swim", audience="C1").text


@pytest.mark.parametrize(
    ("told", "question"),
    [
        (["my son is allergic to eggs"], "what am i allergic to"),
        (["i paid 300 for the sofa", "the table is oak"], "how much was the table"),
        (["my car is at the garage"], "what colour is my car"),
    ],
)
def test_a_neighbours_value_is_not_quoted(told, question):
    assert "you told me" not in Talk().say(*told, question).text


def test_two_passages_that_tie_under_different_headings_are_both_given():
    prior = "## Pool\nLockers: £1 coin\n\n## Gym\nLockers: £2 coin\n\n## Cafe\nSoup: £4"
    text = Talk(prior).say("how much are the lockers?").text
    assert all(part in text for part in ("Pool", "£1", "Gym", "£2"))
    assert "Soup" not in text


def test_an_owners_word_on_one_name_is_no_answer_on_another():
    talk = Talk("Payments: Harbour Card is welcome at the till.")
    assert "Harbour" in talk.say("Is Harbour Card ok for paying?").text
    assert talk.say("Is Summit Card ok for paying?").kind == "unknown"


@pytest.mark.parametrize(
    ("told", "then", "question"),
    [
        ("im a nurse at the royal", "i cycle in most days", "where do i work"),
        ("the boilers a worcester", "it was put in about 6 years ago", "what boiler do i have"),
    ],
)
def test_the_next_telling_is_no_change_just_for_being_next(told, then, question):
    said = Talk().say(told, then, question).text
    assert said.startswith(f'Today you told me: "{told}')
    assert "Before that" not in said


def test_a_request_in_keywords_is_answered_from_the_owners_text_alone():
    request = "price for front pads on a large car pls"
    assert "£145" in Talk("| Job | Large car |\n|---|---|\n| Front brake pads | £145 |").say(request).text
    assert Talk().say("I paid 90 for front pads on my large car.", request).kind == "unknown"


def test_a_switch_that_sounds_like_a_complaint_still_replaces_the_fact():
    said = Talk().say("my broadband is with bt", "ive changed my broadband to sky", "who provides my broadband").text
    assert "sky" in said.lower()
    assert "bt" not in said.lower().split()


def test_a_correction_that_would_leave_no_fact_is_quoted_beside_it():
    said = Talk().say("the puncture is on the front left", "sorry i mean the rear right", "wheres the puncture").text
    assert said.startswith('Today you told me: "sorry i mean the rear right" Before that')


def test_a_wish_without_its_subject_is_no_fact():
    assert Talk().say("wish i had a boat, them heated seats", "what do i have").kind == "unknown"


def test_an_aside_does_not_bring_back_the_words_that_were_corrected():
    talk = Talk()
    talk.say("the puncture is on the front left", "i mean the garage")
    assert len(talk.facts()) == 2
    assert not any("front left" in fact.wording for fact in talk.facts())


@pytest.mark.parametrize("meant", ["i mean the roof", "i mean on the roof"])
def test_a_made_thing_corrects_the_place_and_not_what_is_there(meant):
    assert Talk().say("the dent is on the door", meant).text == "Corrected: the dent is on the roof."


def test_a_message_is_not_answered_with_itself():
    said = Talk().say("hello there. dreadful weather isnt it. i'll be cycling to the shop so might be a bit soggy.")
    assert "you told me" not in said.text


def test_a_passage_on_the_opposite_one_is_no_answer():
    talk = Talk()
    talk.say("my left eye is minus 3.25, thats all i can make out")
    assert talk.say("whats the prescription for my right eye").kind == "unknown"
    assert "3.25" in talk.say("whats the prescription for my left eye").text


def test_what_holds_these_days_is_not_what_used_to():
    said = Talk().say("i work as a welder", "these days i work as a driver", "what did i use to do for work").text
    assert "welder" in said
    assert "driver" not in said


def test_a_correction_may_end_in_an_excuse():
    said = Talk().say("the floaters are in my left eye", "i mean my right eye, sorry always muddle them").text
    assert said == "Corrected: the floaters are in your right eye."


@pytest.mark.parametrize("asked", ["do i still have Otis", "how many cats do i have"])
def test_the_death_of_one_of_several_is_part_of_the_answer(asked):
    assert "Otis died" in Talk().say("i have two cats, Mabel and Otis", "Otis died last month", asked).text


@pytest.mark.parametrize("joined", [True, False])
def test_forget_that_forgets_every_sentence_of_the_quotation(joined):
    talk, told = Talk(), [OUTING, FOOD]
    talk.say("My boiler is in the loft.", *([" ".join(told)] if joined else told))
    assert all(word in talk.say(WHAT_FOOD).text for word in ("picnic", "quiche"))
    talk.say("forget that")
    assert [fact.wording for fact in talk.facts()] == ["My boiler is in the loft."]


def test_the_reader_is_not_shown_a_businesss_own_name():
    name = set(terms("Pizza Palace"))
    assert unnamed("Does Pizza Palace sell pizza by the slice?", name) == "Does this place sell pizza by the slice?"
