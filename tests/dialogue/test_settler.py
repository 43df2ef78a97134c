import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import read_reply
from rasa_clarque.ambiguity.verdict import weigh
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.settler import Declined, Dropped, NewSubject, Picked, Retry, settle
from rasa_clarque.dialogue.wording import Wording


def asking(*labels):
    verdict = weigh(dict.fromkeys(labels, 1), confirm=True)
    return Question("test", "colour", "Which colour?", verdict, tuple(map(Option, labels, labels)))


def settled(question, text, **terms):
    return settle(question, read_reply(text, question.labels), Wording(), **terms)


COLOURS = asking("red", "green", "blue")


@pytest.mark.parametrize(
    ("question", "text", "outcome"),
    [
        (COLOURS, "the green one", Picked((1,))),
        (COLOURS, "whichever", Picked((0,), indifferent=True)),
        (COLOURS, "none of those", Declined()),
        (COLOURS, "never mind", Dropped()),
        (COLOURS, "where is my parcel?", NewSubject()),
        (asking("red"), "yep", Picked((0,))),
        (asking("red"), "no", Declined()),
    ],
)
def test_a_reply_has_one_outcome(question, text, outcome):
    assert settled(question, text) == outcome


def test_several_picks_are_taken_only_where_several_may_be():
    assert settled(COLOURS, "red and blue", several=True) == Picked((0, 2))
    again = settled(COLOURS, "red and blue").question
    assert (again.labels, again.failures) == (("red", "blue"), 0)


def test_a_place_past_the_options_is_told_how_many_there_are():
    assert settled(COLOURS, "the fifth one").question.text.startswith("There are only 3")


def test_an_asker_that_insists_counts_a_stray_message_as_a_failure():
    assert settled(COLOURS, "zxq", insists=True).question.failures == 1


def test_what_the_asker_recognises_outranks_the_reading():
    assert settled(COLOURS, "the colour of grass", meant=[1]) == Picked((1,))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(1, 3), st.lists(st.sampled_from(["no idea", "yes", "the ninth", "red and blue", "zxq"]), min_size=4))
def test_no_replies_keep_a_question_open_past_its_patience(patience, replies):
    """One more is allowed, for a reply that narrows the options."""
    outcome = Retry(COLOURS)
    for text in replies[: patience + 1]:
        if isinstance(outcome, Retry):
            outcome = settled(outcome.question, text, insists=True, patience=patience)
    assert outcome == Dropped(gave_up=True)
