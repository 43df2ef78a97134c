import pytest

from rasa_clarque import read_reply
from rasa_clarque.language.replies.bots_questions import is_polar, seeks_consent

ASKED = "Send 20 dollars to Lisa Moreno?"
PLANS = ("The minimum", "Half", "The full balance")


def reply(text, options=(), asked=ASKED):
    return read_reply(text, options, asked=asked)


@pytest.mark.parametrize(
    "text",
    [
        "yep go ahead, thanks",
        "yes, no problem",
        "yes 20 to lisa",
        "yeah send it to her now please",
        "yes please, you're a star",
        "yes if you could",
        "yes, can't wait",
        "yes please, my sister will be thrilled",
        "yes, but be quick",
        "my wife is happy, yes send it",
    ],
)
def test_a_warm_yes_has_no_hitch(text):
    assert (reply(text).kind, reply(text).hitch) == ("yes", None)


@pytest.mark.parametrize(
    ("text", "hitch"),
    [
        ("ok wait", "wait"),
        ("sure, gimme a minute", "wait"),
        ("hang on let me find my card", "wait"),
        ("yes as long as its free", "condition"),
        ("fine unless theres a fee", "condition"),
        ("Yes. How much is it?", "question"),
        ("yes tomorrow", "leftover"),
        ("yes to Mei", "leftover"),
        ("yes 200", "leftover"),
    ],
)
def test_what_is_left_over_is_named(text, hitch):
    assert reply(text).hitch == hitch


@pytest.mark.parametrize("text", ["ok wait", "yes if there is no fee"])
def test_a_program_that_knows_no_hitch_is_given_no_yes(text):
    assert read_reply(text).kind in ("unsure", "other")


@pytest.mark.parametrize(
    ("text", "picks", "hitch"),
    [
        ("can I pay half please?", (1,), None),
        ("ill take the last one thanks", (2,), None),
        ("the minimum, no wait, half", (1,), None),
        ("half, but hang on let me check first", (), "wait"),
        ("how much is half?", (), "question"),
    ],
)
def test_a_pick_is_held_to_the_same(text, picks, hitch):
    reading = reply(text, PLANS, "Will you pay the minimum, half or the full balance?")
    assert (reading.picks, reading.hitch) == (picks, hitch)


def test_second_thoughts_on_one_option_pick_no_other():
    assert not reply("half, actually hold on", PLANS, "Will you pay the minimum, half or the full balance?").picks


@pytest.mark.parametrize("text", ["half next month", "half on Friday", "theres no way i can do the full balance"])
def test_a_pick_that_is_put_off_or_refused_is_no_consent(text):
    reading = reply(text, PLANS, "Will you pay the minimum, half or the full balance?")
    assert not reading.picks or reading.hitch


def test_a_yes_that_sets_nothing_off_may_say_more():
    assert reply("yes, peanuts", asked="Do you have any allergies?").hitch is None
    assert not seeks_consent("Anything else?")
    assert seeks_consent("Are you sure?")


@pytest.mark.parametrize(
    ("asked", "polar"),
    [
        ("Shall I book it?", True),
        ("Book it (yes/no)", True),
        ("Can you describe it?", False),
        ("Tea or coffee?", False),
    ],
)
def test_a_question_that_a_yes_answers_is_told_from_others(asked, polar):
    assert is_polar(asked) is polar


@pytest.mark.parametrize(
    ("text", "options", "pick"),
    [
        ("the cheaper one", ["2 nights ($140)", "3 nights ($99)"], 1),
        ("the larger please", ["Small", "Large"], 1),
        ("the longer one", ["1 year", "6 months"], 0),
        ("earliest", ["3pm", "11am"], 1),
    ],
)
def test_a_comparative_picks_by_the_labels_figures(text, options, pick):
    assert read_reply(text, options).picks == (pick,)


def test_a_comparative_without_figures_picks_nothing():
    assert read_reply("the cheaper one", ["Tea", "Coffee"]).picks == ()
