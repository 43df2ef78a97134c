import pytest

from rasa_clarque.engine.direct import read_facts, write_facts
from rasa_clarque.engine.respond import Envelope
from rasa_clarque.memory.store.archive import exported, read_archive, restore
from rasa_clarque.memory.store.sql import Store, user_owner
from tests.harness.talk import Talk

TOLD, ASKED = "Theo is on ritalin for his ADHD", "what medication does Theo take"


def test_a_sentence_is_quoted_with_its_day(store_url):
    talk = Talk(store=store_url)
    talk.say(TOLD, "I work nights.")
    talk.wait(days=9)
    reply = talk.say(ASKED)
    assert (reply.kind, reply.text) == ("qualified", f'On 5 March you told me: "{TOLD}"')


@pytest.mark.parametrize(
    "question",
    ["what medication does Lena take", "how old is Theo", "where does Theo go to school", "what's my number"],
)
def test_another_persons_passage_and_a_weak_match_are_no_answer(question):
    assert Talk().say(TOLD, "his number is 0161 496 0123", question).kind == "unknown"


def test_a_quotation_says_what_its_pronoun_stood_for():
    talk = Talk()
    assert "speaking of Omar" in talk.say("Omar is my son.", "he's terrified of needles", "what is Omar scared of").text
    assert '"Ada is six. She has' in talk.say("Ada is six. She has a nut allergy.", "is Ada allergic to anything").text


def test_a_passage_has_its_facts_audience_and_expiry():
    talk = Talk(retention_days=1)
    assert talk.say(TOLD) and talk.say(ASKED, audience="C1").kind == "unknown"
    talk.wait(days=2)
    assert talk.say(ASKED).kind == "unknown"


def test_an_owner_can_turn_passages_off():
    talk = Talk(passages=False)
    assert talk.say(TOLD, "you can get me on 0161 496 0123", ASKED).kind == "unknown"
    assert [(fact.passage.text, fact.vector) for fact in talk.facts()] == [("", b"")]


def test_turning_passages_off_stops_old_ones_being_said(tmp_path):
    store = f"sqlite:///{tmp_path}/facts.db"
    Talk(store=store).say("I live in Ghent.", "my left knee is dodgy", TOLD)
    talk = Talk(store=store, passages=False)
    said = " ".join(talk.say(it).text for it in ("what do you know about me?", "which knee is dodgy?", ASKED))
    assert ("Ghent" in said, "dodgy" in said, '"' in said) == (True, False, False)


@pytest.mark.parametrize("order", [["Forget that I live in Zanzibar."], ["forget everything except my cat", "yes"]])
def test_forgetting_a_fact_forgets_the_sentence_that_told_it(tmp_path, order):
    talk = Talk(store=f"sqlite:///{tmp_path}/facts.db")
    talk.say("I live in Zanzibar and I have a cat.")
    vector = talk.facts()[0].vector
    talk.say(*order)
    left = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert (b"zanzibar" in left.lower(), vector in left) == (False, False)
    assert talk.say("Do I have a cat?").values == ("yes",)


@pytest.mark.parametrize(
    "order", [["delete my phone number", "yes"], ["forget that"], ["what's my number", "forget that"]]
)
def test_a_sentence_with_no_frame_is_listed_and_erased(order):
    talk = Talk()
    assert "0123" in talk.say("you can reach me on 0161 496 0123", "what do you know about me").text
    talk.say(*order)
    assert talk.facts() == []


def test_an_exported_passage_is_found_again():
    talk = Talk()
    talk.say(TOLD)
    facts = read_archive("\n".join(exported(talk.facts())))
    with talk.bot.library.database.transaction() as connection:
        restore(Store(connection, user_owner("bob")), facts)
    assert TOLD in talk.say(ASKED, user="bob").text


def test_a_host_recalls_in_plain_words():
    bot, envelope = Talk().bot, Envelope("ann", "m")
    assert write_facts(bot, envelope, TOLD)
    assert read_facts(bot, envelope, ASKED).text == f"Our records show this: {TOLD}."


@pytest.mark.parametrize(
    ("told", "change", "question"),
    [
        ("Ada takes iron tablets.", "She stopped taking them last month.", "Does Ada take iron tablets?"),
        ("I have a goat and a pony.", "My goat died.", "Do I have a goat?"),
        ("I drive a van.", "I sold the van.", "Do I drive a van?"),
        ("My son mows the lawn.", "My niece mows it these days.", "Does my son mow the lawn?"),
        ("I have two cats.", "I have three cats now.", "Do I have two cats?"),
    ],
)
def test_a_fact_that_has_ended_is_history(told, change, question):
    talk = Talk()
    assert talk.say(told, change, question).values == ("no",)
    assert talk.facts()[0].valid_until


@pytest.mark.parametrize(
    ("told", "change", "question"),
    [
        ("I drink whole milk.", "I switched to oat milk.", "Do I drink whole milk?"),
        ("i smoke about ten a day", "i quit smoking in january, best thing i ever did", "do i smoke"),
    ],
)
def test_a_change_that_the_reader_is_less_sure_of_is_given_first(told, change, question):
    assert Talk().say(told, change, question).text.startswith(f'Today you told me: "{change[:20]}')


@pytest.mark.parametrize(
    ("told", "more"),
    [
        ("I have a goat.", "I have a pony now too."),
        ("I drive two vans.", "I sold a van."),
        ("I like the book.", "I finished the book."),
        ("Ada takes iron tablets.", "Ben stopped taking iron tablets."),
        ("I have a phone.", "My phone died."),
    ],
)
def test_a_fact_that_may_still_hold_is_left_alone(told, more):
    talk = Talk()
    talk.say(told, more)
    assert not talk.facts()[0].valid_until


def test_history_answers_what_used_to_be():
    said = Talk().say("I drink whole milk.", "I switched to oat milk.", "What did I use to drink?")
    assert "whole milk" in said.values


@pytest.mark.parametrize(
    ("turns", "value"),
    [
        (["The operation is on Monday.", "I mean wednesday", "When is the operation?"], "on Wednesday"),
        (["I keep 3 hens.", "sorry 4, forgot the new one", "How many hens do I keep?"], "4"),
    ],
)
def test_a_correction_takes_the_place_of_the_slip(turns, value):
    assert Talk().say(*turns).values == (value,)


def test_a_weekday_is_fixed_when_it_is_told():
    talk = Talk()
    talk.say("The visit is on Friday.")
    talk.wait(days=14)
    assert "7 March 2025" in talk.say("When is the visit?").text


def test_an_event_that_one_has_on_a_weekday_is_given_its_date():
    talk = Talk()
    talk.say("I have an exam on Friday.")
    talk.wait(days=21)
    assert "7 March 2025" in talk.say("When is my exam?").text
