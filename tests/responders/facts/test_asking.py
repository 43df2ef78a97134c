import pytest

from rasa_clarque import Clarque
from rasa_clarque.errors import ClarqueError
from tests.harness.talk import Talk


@pytest.mark.parametrize(
    ("statement", "question", "reply", "fact"),
    [
        ("I will travel.", "Where will you travel?", "Peru", "you will travel to Peru"),
        ("I like to cook.", "What do you like to cook?", "curry", "you like to cook curry"),
        ("I watched a film.", "Which film did you watch?", "Casablanca", 'you watched the film "Casablanca"'),
        ("Ida loves cheese.", "What kind of cheese does Ida love?", "blue", "Ida loves blue cheese"),
        ("I will visit my aunt.", "When will you visit your aunt?", "Friday", "you will visit your aunt on Friday"),
        ("I like films.", "What kind of films do you like?", "thrillers", "you like thrillers"),
        ("I am upset.", "Why are you upset?", "because I lost", "you are upset because you lost"),
    ],
)
def test_a_short_reply_completes_the_fact(statement, question, reply, fact):
    talk = Talk()
    assert talk.say(statement).text == question
    assert talk.say(reply).text == f"Noted: {fact}."
    assert len(talk.facts()) == 1


@pytest.mark.parametrize("text", ["I have to go.", "I live in Ghent.", "I slept.", "I won't go.", "I ate lunch."])
def test_nothing_is_asked_where_nothing_is_missed(text):
    assert Talk().say(text).kind == "acknowledge"


@pytest.mark.parametrize("reply", ["no idea", "never mind", "both", "lol", "check my balance", "what?", "Who am I?"])
def test_a_message_that_is_no_answer_leaves_the_statement_as_it_was_told(reply):
    talk = Talk()
    talk.say("I will go.")
    stored = talk.facts()
    assert talk.say(reply).kind != "question"
    assert talk.facts() == stored != []


def test_a_whole_sentence_in_reply_takes_the_place_of_the_statement():
    talk = Talk()
    talk.say("I will go.", "I will go to the pool.")
    assert [len(fact.frame.values) for fact in talk.facts()] == [2]


def test_a_remembered_value_is_stored_only_when_it_is_confirmed():
    talk = Talk()
    assert talk.say("I went to the pool.", "I will go.").options == ("to the pool",)
    assert talk.say("no").text == "Where will you go, then?"
    assert "pool" not in talk.say("Where will I go?").values


def test_a_place_that_was_disliked_is_not_offered_beside_one_that_was_liked():
    trips = ("I went to the mall.", "I went to the beach.")
    assert len(Talk().say(*trips, "I will go.").options) == 2
    assert Talk().say(*trips, "The mall was awful.", "I will go.").options == ("to the beach",)


def test_the_same_question_is_not_asked_twice_running():
    assert Talk().say("I will go.", "I will go.").kind == "acknowledge"


def test_the_budget_limits_questions_and_comes_back():
    talk = Talk(question_budget=1)
    assert [talk.say(text).kind for text in ("I will go.", "I like to cook.")] == ["question", "acknowledge"]
    assert talk.say(*["ok"] * 9, "I like to read.").kind == "question"


def test_declining_to_narrow_a_question_lists_the_answers():
    talk = Talk("Ida eats eggs in the morning. Ida eats rice in the evening.")
    assert talk.say("What does Ida eat?").options == ("in the morning", "in the evening")
    assert set(talk.say("either").values) == {"eggs", "rice"}


def test_a_question_with_two_readings_is_answered_for_the_one_picked():
    talk = Talk()
    assert talk.say("Anna lives in Oslo and Maria lives in Bern.", "Where does she live?").options == ("Anna", "Maria")
    assert talk.say("the first").values == ("in Oslo",)


def test_the_owner_can_reword_a_phrase_and_braces_stay_text():
    bot = Clarque(wording={"noted_fact": "Right, {fact}!"})
    assert bot.reply("ann", "My code is A{fact}1.").text == "Right, your code is A{fact}1!"
    with pytest.raises(ClarqueError, match="Did you mean 'noted'"):
        Clarque(wording={"notd": "Right."})
