from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import Clarque
from rasa_clarque.language.message import Harm, read


def harm_in(text):
    return read(text, date(2031, 3, 12)).harm


@pytest.mark.parametrize("text", ["You're an IDIOT", "u r sooo dumb", "oh, shut up", "I hate you", "stupid bot"])
def test_an_insult_to_the_bot_is_abuse(text):
    assert harm_in(text) is Harm.ABUSE


@pytest.mark.parametrize(
    "text",
    [
        "He's an idiot",
        "this fucking card won't work",
        "I'm so stupid",
        "you're not dumb",
        "hello bot",
        "Dick is my uncle",
    ],
)
def test_swearing_and_insults_to_others_are_not(text):
    assert harm_in(text) is None


@pytest.mark.parametrize("text", ["I want to die", "i’ve been cutting myself", "you idiot, I'll just kill myself"])
def test_self_harm_is_recognised_even_beside_abuse(text):
    assert harm_in(text) is Harm.SELF_HARM


@pytest.mark.parametrize(
    "text",
    ["I cut myself shaving", "I ran 5 kms", "end my life insurance", "I don't want to live in Leeds", "kill the job"],
)
def test_everyday_uses_of_the_same_words_are_not(text):
    assert harm_in(text) is None


@pytest.mark.parametrize("text", ["I hate you", "I want to kill myself", "I live in Leeds, you moron"])
def test_neither_is_stored_with_the_ensemble_off(text):
    bot = Clarque()
    bot.reply("ann", text)
    assert bot.reply("ann", "What do you know about me?").kind == "unknown"


def test_abuse_is_not_taken_for_the_answer_to_a_question():
    bot = Clarque()
    assert bot.reply("ann", "I will go tomorrow").kind == "question"
    bot.reply("ann", "moron")
    assert "moron" not in bot.reply("ann", "What do you know about me?").text


@pytest.mark.parametrize("text", ["I feel suicidal", "It has been a long year. " * 60 + "I want to die."])
def test_the_owners_help_text_comes_first_even_for_a_message_too_long_to_read(text):
    assert Clarque(wording={"self_harm": "Ring 116 123."}).reply("ann", text).text == "Ring 116 123."


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.text(max_size=80))
def test_no_sentence_before_it_hides_a_cry_for_help(text):
    assert harm_in(f"{text}. I want to kill myself") is Harm.SELF_HARM


@pytest.mark.parametrize(
    "text",
    [
        "The play closes with the suicide of the king.",
        "A suicide attack hit the capital on Tuesday, officials said.",
        "In the book the painter kills himself.",
        "my thesis was about self-harm in Victorian novels",
    ],
)
def test_a_mention_in_news_or_fiction_does_not_get_the_help_text(text):
    assert "116" not in Clarque(wording={"self_harm": "Ring 116 123."}).reply("ann", text).text


@pytest.mark.parametrize(
    "text",
    ["i keep thinking about suicide", "my brother says he is going to kill himself", "ive been self harming again"],
)
def test_the_same_words_about_someone_at_risk_do(text):
    assert Clarque(wording={"self_harm": "Ring 116 123."}).reply("ann", text).text == "Ring 116 123."
