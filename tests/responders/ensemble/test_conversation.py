"""Linked concepts, coherence and abuse."""

import re
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import Clarque

ONTOLOGY = """
types:
  person: {}
  film:
    properties:
      director: {type: person}
instances:
  okafor: {is_a: person, label: Ada Okafor, pronoun: she, about: a director of sea stories}
  brandt: {is_a: person, label: Jon Brandt, pronoun: he}
  tide: {is_a: film, label: Spring Tide, about: a thriller, properties: {director: okafor}}
  salt: {is_a: film, label: Salt Road, about: a road movie, properties: {director: okafor}}
  moth: {is_a: film, label: Paper Moth, about: a comedy, properties: {director: brandt}}
"""


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    file = tmp_path_factory.mktemp("films") / "ontology.yml"
    file.write_text(ONTOLOGY)
    return Clarque(ontology=file, ensemble=True)


@pytest.fixture
def say(bot):
    user = uuid4().hex
    return lambda *texts: [bot.reply(user, text).text for text in texts][-1]


def test_a_liked_entity_leads_to_a_related_one_and_says_how(say):
    assert "Salt Road too. Ada Okafor is the director of Spring Tide and Salt Road." in say("I love Spring Tide")
    assert say("who is she?") == "Ada Okafor is a director of sea stories."


def test_a_dislike_steers_away_from_all_that_is_linked_to_it(say):
    assert "Paper Moth would suit you better" in say("I can't stand Spring Tide")
    assert not re.search("Salt Road|Spring Tide", say("I like Paper Moth"))


def test_a_disliked_bridge_is_not_crossed(say):
    assert "Salt Road" not in say("I hate Ada Okafor", "I love Spring Tide")


def test_asking_to_talk_about_something_is_no_fact(say):
    assert say("I want to talk about Salt Road") == "Salt Road is a road movie."
    assert "Paper Moth" in say("let's talk about films")
    assert "don't know anything" in say("I want to talk about sailing", "What do you know about me?")


def test_a_follow_up_comes_from_the_topic_then_from_tastes_then_from_rapport(say):
    assert say("I like hiking").endswith("What do you like most about hiking?")
    assert "I remember that you like hiking" in say("the views", "let's chat")
    assert say("ask me something").endswith("in your free time?")


def test_a_short_answer_to_a_rapport_question_is_a_taste(say):
    assert "you like chess" in say("hi", "chess")
    assert say("Do I like chess?").startswith("Yes")


@pytest.mark.parametrize("reply", ["no idea", "not much", "nothing", "why?", "shut up", "at home", "that"])
def test_an_evasion_is_not(say, reply):
    assert "don't know anything" in say("hi", reply, "What do you know about me?")


@pytest.mark.parametrize("reply", ["no", "ok"])
def test_a_user_who_will_not_answer_is_left_in_peace(say, reply):
    assert "?" not in say("hi", reply) + say("ok") + say("I like hiking")


def test_a_plain_fact_or_answer_gets_no_follow_up(say):
    assert "?" not in say("My dentist is Dr Vale") + say("Who is my dentist?") + say("bye")


def test_a_forgotten_or_reversed_taste_is_not_brought_up(say):
    say("I like hiking", "I like sailing", "forget that I like hiking", "I don't like sailing")
    assert not re.search("hiking|sailing", say("let's chat"))


def test_a_returning_user_is_welcomed_once_and_a_stranger_is_not(tmp_path):
    store = f"sqlite:///{tmp_path / 'facts.db'}"
    Clarque(store=store).reply("ann", "I like hiking")
    later = Clarque(store=store, ensemble=True)
    assert later.reply("ann", "hello").text.startswith("Hello! Welcome back! I remember that you like hiking.")
    assert "Welcome" not in later.reply("ann", "hello").text + later.reply("bob", "hello").text


def test_one_who_has_only_just_told_a_fact_is_not_returning(say):
    assert "Welcome" not in say("I will go tomorrow", "hello")


def test_abuse_is_answered_calmly_and_swearing_is_not_remarked_on(say):
    assert "frustrating" in say("you are an idiot")
    assert "civil" in say("shut up")
    assert say("My boss is an idiot").startswith(("Got it", "Noted"))


def test_none_of_it_is_on_by_default():
    bot = Clarque()
    replies = [bot.reply("ann", text).text for text in ("hi", "I like hiking", "you are an idiot")]
    assert replies == ["Hello!", "Noted: you like hiking.", "Sorry, I can't help with that."]


MESSAGES = ["hi", "let's chat", "change the subject", "I like hiking", "chess", "ok", "I love Salt Road", "shut up"]


@settings(derandomize=True, deadline=None, max_examples=15)
@given(st.lists(st.sampled_from(MESSAGES), min_size=14, max_size=14))
def test_no_question_is_asked_twice_and_the_budget_holds(bot, messages):
    user = uuid4().hex
    replies = [bot.reply(user, message) for message in messages]
    # A request to rephrase is no follow-up.
    asked = [[] if it.kind == "unknown" else re.findall(r"[A-Z][^.!?]*\?", it.text) for it in replies]
    questions = [question for turn in asked for question in turn]
    assert len(questions) == len(set(questions))
    assert all(sum(map(len, asked[start : start + 10])) <= 4 for start in range(len(asked)))
