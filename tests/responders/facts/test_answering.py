import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rasa_clarque import Clarque
from tests.harness.talk import Talk


@pytest.mark.parametrize(
    ("told", "asked", "kind", "values"),
    [
        ("I ordered 12 chairs.", "How many chairs did I order?", "answer", ("12",)),
        ("We invited Omar.", "Who was invited?", "answer", ("Omar",)),
        ("The call is on Friday at noon.", "When is the call?", "answer", ("on Friday at noon",)),
        ("Ida slept. She met Eva and smiled.", "Who smiled?", "answer", ("Ida",)),
        ("I sent Mia a card.", "What did Mia receive?", "answer", ("a card",)),
        ("I have a checkup on Friday.", "When is my checkup?", "answer", ("on Friday",)),
        ("My dentist is Dr. Vale. Dr. Vale works in Bath.", "Where does my dentist work?", "answer", ("in Bath",)),
        ("I don't eat meat.", "Do I eat meat?", "answer", ("no",)),
        ("Ann refused to pay.", "Did Ann pay?", "answer", ("no",)),
        ("I don't eat meat on Fridays.", "Do I eat meat?", "qualified", ()),
        ("I purchased a tent.", "What did I buy?", "qualified", ("a tent",)),
        ("I sold a tent.", "What did I buy?", "unknown", ()),
        ("I bought a blue coat in Oslo.", "Where did I buy the red coat?", "unknown", ()),
        ("I will paint the shed.", "Did I paint the shed?", "qualified", ()),
        ("Maybe Tom is in Paris.", "Is Tom in Paris?", "qualified", ()),
        ("Lee says that the pool closed in May.", "When did the pool close?", "qualified", ("in May",)),
        ("I bought a tent.", "When did I buy a tent?", "unknown", ()),
        ("Ana bought a bike in Oslo and Luis bought a tent.", "Where did Luis buy a tent?", "unknown", ()),
        ("I can't eat gluten.", "What can't I eat?", "answer", ("gluten",)),
        ("The rent is due Friday.", "When is the rent due?", "answer", ("Friday",)),
        ("I have two cats, Milo and Luna.", "What are my cats called?", "answer", ("Milo", "Luna")),
        ("Ben has a dog called Rex.", "What is my dog's name?", "unknown", ()),
        ("I paid 20 euros for the lamp.", "How much was the lamp?", "answer", ("20 euros",)),
        ("The lamp costs $20.", "How old is the lamp?", "unknown", ()),
        ("My email is jo@example.org.", "What is my email address?", "answer", ("jo@example.org",)),
        ("My email address is jo@example.org.", "What is my address?", "unknown", ()),
        ("Anna is my sister. Anna's husband is Rob.", "Who is my sister's husband?", "answer", ("Rob",)),
        ("Anna is my sister. Anna's husband is Rob.", "Who is Ben's sister's husband?", "unknown", ()),
        ("My favourite colour is green.", "What is my favorite color?", "answer", ("green",)),
        ("Please call me Sam.", "What is my name?", "answer", ("Sam",)),
        ("my son is 7", "how tall is my son", "unknown", ()),
        ("my member number is 48213", "say my member number back to me", "qualified", ()),
        ("Call me Monday.", "What is my name?", "unknown", ()),
        ("Room 12 is free.", "Is room 14 free?", "unknown", ()),
    ],
)
def test_an_answer_claims_no_more_than_was_told(told, asked, kind, values):
    reply = Talk(question_budget=0).say(told, asked)
    assert (reply.kind, reply.values) == (kind, values)


def test_a_question_that_memory_cannot_answer_is_not_turned_away():
    assert Talk().say("who is my insurer").text == "I don't know."


def test_the_next_fact_on_another_subject_is_not_given_as_a_change():
    reply = Talk().say("i live at 4 mill lane", "my number is 07700 900123", "what address do you have for me")
    assert ("mill lane" in reply.text, "900123" in reply.text) == (True, False)


def test_tomorrow_is_tied_to_the_day_on_which_it_was_said():
    talk = Talk()
    talk.say("I will see the vet tomorrow.")
    talk.wait(days=1)
    assert talk.say("When will I see the vet?").values == ("today",)
    assert talk.say("Will I see the vet tomorrow?").values == ()
    talk.wait(days=7)
    assert talk.say("When will I see the vet?").values == ("on 6 March 2025",)


def test_a_day_begins_in_the_owners_time_zone():
    talk = Talk(timezone="Pacific/Auckland")  # noon in UTC is already Thursday there
    talk.say("I will see the vet tomorrow.")
    talk.wait(days=7)
    assert talk.say("When will I see the vet?").values == ("on 7 March 2025",)


def test_where_someone_went_on_an_earlier_day_is_only_the_last_that_was_heard():
    talk = Talk()
    assert talk.say("Ida went to the lab.", "Where is Ida?").kind == "answer"
    talk.wait(days=1)
    assert talk.say("Where is Ida?").text == "The last I heard, Ida is at the lab."


def test_a_message_may_tell_and_ask():
    assert Talk("The lab closes at 6pm.").say("I have a cat. When does the lab close?").text == (
        "Got it. The lab closes at 6pm."
    )


@pytest.mark.parametrize(
    ("told", "asked", "values"),
    [
        (("My phone number is 555-0134.", "My new phone number is 555-0199."), "What is my number?", ("555-0199",)),
        (
            ("My email is jo@example.org.", "My email address is jo@example.com."),
            "What's my email?",
            ("jo@example.com",),
        ),
        (("The ticket ID is A33.", "The ticket ID is 057566."), "What is the ticket ID?", ("057566",)),
        (("My flight is 34-536.", "My flight is 379WY."), "What is my flight?", ("379WY",)),
        (("I booked flight R32 yesterday.",), "Which flight did I book?", ("flight R32",)),
        (("I work as a nurse.",), "What is my job?", ("a nurse",)),
        (("I work as a nurse.", "I work as a tutor."), "What is my job?", ("a tutor", "a nurse")),
        (("My daughter is 7.", "She just turned eight."), "How old is my daughter?", ("eight",)),
        (("My rent is 900.", "Actually it's 950."), "How much is my rent?", ("950",)),
        (("I met Ivan on Monday.", "No, it was Paolo."), "Who did I meet?", ("Paolo",)),
        (("The exam is on June 12.", "Actually it's June 13."), "When is the exam?", ("on June 13",)),
        (("My car is a Toyota.", "My car is a Honda now."), "What car do I have?", ("a Honda",)),
        (("The gym opens at 6am.", "The gym closes at 9pm.", "When does it open?"), "and close?", ("at 9pm",)),
        (("Ben works as a nurse.",), "What is my job?", ()),
        (("I am married to Maria.",), "Who is my wife?", ("Maria",)),
        (("I am married to Maria.",), "Who is my husband?", ()),
        (("The rent is due Friday.", "It's due Monday now."), "When is the rent due?", ("Monday",)),
        (("I have a meeting on Monday.", "The meeting moved to Friday."), "When is my meeting?", ("on Friday",)),
        (("I have a meeting on Monday.", "The meeting is cancelled."), "When is my meeting?", ()),
        (("The party is on Monday.", "The party is not cancelled."), "When is the party?", ("on Monday",)),
        (
            ("I have a class on Monday.", "I have a class on Friday.", "I cancelled the class."),
            "When is my class?",
            ("on Friday", "on Monday"),
        ),
    ],
)
def test_only_what_still_holds_is_answered(told, asked, values):
    assert Talk(question_budget=0).say(*told, asked).values == values


@pytest.mark.parametrize(
    ("said", "left"),
    [
        (("The class is cancelled.", "the Friday one"), {"on Monday"}),
        (("The class is cancelled.", "both"), set()),
        (("The class is cancelled.", "neither"), {"on Monday", "on Friday"}),
        (("The class is cancelled.", "the class"), {"on Monday", "on Friday"}),
        (("The class was moved to Tuesday.", "monday"), {"on Tuesday", "on Friday"}),
        (("I moved the class from Monday to Tuesday.",), {"on Tuesday", "on Friday"}),
        (("Monday's class is cancelled.",), {"on Friday"}),
        (("I cancelled the class yesterday.", "the first"), {"on Friday"}),
        (("The class on Sunday is cancelled.",), {"on Monday", "on Friday"}),
    ],
)
def test_of_two_events_only_the_one_that_is_meant_changes(said, left):
    told = ("I have a class on Monday.", "I have a class on Friday.")
    assert set(Talk().say(*told, *said, "When is my class?").values) == left


def test_now_is_no_time_to_ask_about():
    reply = Talk().say("My brother is a nurse.", "My brother is also a dad now.", "What is my brother?")
    assert set(reply.values) == {"a nurse", "a dad"}


CODES = st.from_regex(r"[A-Z]{2}-?[0-9]{4}|[a-z]{2}[0-9]{4}|([A-Z][0-9]){3}|[0-9][A-Z]{2}[0-9]{3}", fullmatch=True)


@settings(max_examples=40, derandomize=True, deadline=None)
@example("locker code", ["BX1023", "BX1024", "CX1020"])
@given(st.sampled_from(["locker code", "order number", "booking reference"]), st.lists(CODES, min_size=2, max_size=3))
def test_a_new_code_replaces_the_old_one_whatever_its_letters(kind, codes):
    bot = Clarque()
    for code in codes:
        bot.reply("ann", f"My {kind} is {code}.")
        assert bot.reply("ann", f"What is my {kind}?").values == (code,)
