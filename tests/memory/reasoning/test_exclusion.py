import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.harness.talk import Talk

PEOPLE, ROOMS = ["Nadia", "Oscar", "Petra"], ["attic", "kitchen", "garage", "library"]


def retired(*texts):
    talk = Talk(question_budget=0)
    talk.say(*texts)
    assert len(talk.facts()) >= len(texts)
    return sum(bool(fact.valid_until) for fact in talk.facts())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("I live in Ghent.", "I live in Porto."),
        ("I live at 3 Elm Street.", "My address is 4 Mill Lane."),
        ("The van is in the yard.", "The van is at the depot."),
        ("Ida has the key.", "Ida gave the key to Ben."),
        ("My boss is Helen.", "Raj is my boss."),
        ("My phone number is 555-0142.", "My phone number is 555-0199."),
        ("The meeting is at 3pm.", "The meeting is at 4pm."),
        ("I am 34.", "I am 35 years old."),
        ("The door is open.", "The door is not open."),
        ("I like jazz.", "I hate jazz."),
        ("I like sailing.", "I don't like sailing anymore."),
        ("I smoke.", "I no longer smoke."),
        ("I work at a bank.", "I work at a school now."),
    ],
)
def test_a_newer_fact_replaces_one_that_it_excludes(old, new):
    assert retired(old, new) == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("I live in Porto.", "I live in Portugal."),
        ("I live in Ghent.", "My sister lives in Porto."),
        ("I live in Ghent.", "Maybe I live in Porto."),
        ("I live in Ghent.", "I will live in Porto."),
        ("I live in Ghent.", "Ben says that I live in Porto."),
        ("My sister is Ana.", "My sister is Eva."),
        ("My sister is a nurse.", "My sister is a runner."),
        ("My work number is 555-0142.", "My home number is 555-0199."),
        ("I have a car.", "Ben has a car."),
        ("I like jazz.", "I like folk."),
        ("I eat meat.", "I don't eat meat on Fridays."),
        ("The shop opens at 9am on Monday.", "The shop opens at 10am on Sunday."),
        ("I went to the park.", "I went to the pool."),
    ],
)
def test_facts_that_can_both_be_true_never_retire_each_other(old, new):
    assert retired(old, new) == 0


def test_denying_one_of_two_things_keeps_the_other():
    assert Talk().say("I like tea and coffee.", "I don't like coffee anymore.", "What do I like?").values == ("tea",)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(PEOPLE), st.sampled_from(ROOMS), st.booleans()), min_size=1, max_size=8))
def test_a_thing_is_where_its_last_holder_last_went(moves):
    talk, places, holder = Talk(), {}, None
    for person, room, takes in moves:
        talk.say(f"{person} walked to the {room}.")
        places[person] = room
        if takes:
            talk.say(f"{person} grabbed the torch.")
            holder = person
    for person, room in places.items():
        assert [value.split()[-1] for value in talk.say(f"Where is {person}?").values] == [room]
    found = [value.split()[-1] for value in talk.say("Where is the torch?").values]
    assert found == ([places[holder]] if holder else [])
