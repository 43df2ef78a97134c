"""The quick part of benchmarks/guest.py: a letting agent's bot after `clarque init` and nothing else."""

from contextlib import closing

import pytest

from benchmarks.guest import trained
from rasa_clarque.components.trained import opened
from rasa_clarque.engine.settings import load_settings
from rasa_clarque.evaluation.replay.outcomes import Kind
from tests.harness import quick

LOST, HANDED = "Sorry, I did not understand. Can you put it another way?", "I'm handing you over"
HOURS = "We're open 9 to 5:30 on weekdays and 10 to 1 on Saturdays."
ENDINGS = ("on Boxing Day", "during the carnival", "if it snows", "for signing papers", "over Easter for key pickup")
TEXT = ["A parking permit costs 40 pounds a year.", "Tenants may keep one cat, but no dogs."]


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    with closing(trained("lettings", tmp_path_factory.mktemp("guest"), plugin=True)) as bot:
        (bot.project / "about.txt").write_text("\n\n".join(TEXT))  # After training, which the text does not need.
        with (bot.project / "clarque.yml").open("a") as settings:
            settings.write("\nprior: about.txt\n")
        yield bot.start()


def test_the_host_counts_its_own_failures_toward_a_hand_off(bot):
    chat = bot.chat()
    assert chat.say("which day do the bins go out").text == LOST
    assert chat.say("the recycling").text.startswith(HANDED)


@pytest.mark.parametrize(
    "problem", ["no heating since sunday", "why does the tap drip?", "the plumber needs to go back and refit the tap"]
)
def test_a_text_slot_keeps_its_text(bot, problem):
    said = bot.chat().say("I want to report a repair", "8 Teasel Close", problem, "urgent")
    assert said.text == f"Repair logged: urgent, at 8 Teasel Close. Problem: {problem}."


def test_a_question_without_buttons_is_answered_only_by_a_plain_yes(bot):
    chat = bot.chat()
    assert chat.say("deposit back please", "yes if the cleaning is waived").text.endswith("Do you accept that?")
    assert chat.say("yeah alright").text.startswith("Deposit released")


def test_the_text_answers_its_questions_whatever_the_classifier_made_of_them(bot):
    assert "40 pounds" in bot.chat().say("How much does a parking permit cost?").text
    assert "no dogs" in bot.chat().say("Can tenants keep a dog?").text


SAMPLE = [
    *("hello", "thanks a lot", "are you open on saturday", "wen do u shut", "what time can I pop into the branch"),
    *("when is my rent due", "which date does the money go out", "rent", "viewing", "the boiler is broken"),
    *("can I see a flat", "I'm locked out", "keys", "deposit", "can I stay another year", "who won the cup"),
    *("How much does a parking permit cost?", "Can tenants keep a dog?", "is there a lift?", "zxq plorb"),
    *("I have been waiting for three days", "my dentist is Dr Vale", "do you open on bank holidays?"),
]


def served(chat, text):
    """What the tracker and the reply show, in a replay's terms."""
    said, outcomes = chat.say(text), [it["outcome"] for it in chat.decisions]
    heard = chat.tracker["latest_message"]["intent"]["name"]
    if "asked" in outcomes:
        return Kind.ASKED, tuple(chat.decisions[-1]["options"])
    if any(line.rstrip(".") in said.text for line in TEXT):
        return Kind.ACCEPTED, ("text:",)
    if "acknowledge" in outcomes:
        return Kind.ACCEPTED, ("memory:",)
    return (Kind.DECLINED, ()) if heard in ("nlu_fallback", "out_of_scope") else (Kind.ACCEPTED, (heard,))


@quick.graphs()
def test_a_replay_and_the_served_bot_agree_on_every_message(bot):
    live = {text: served(bot.chat(), text) for text in SAMPLE}
    with opened(bot.project / "models", load_settings(bot.project / "clarque.yml")) as model:
        replayed = {text: model.replayed(text).outcome for text in SAMPLE}
    assert {text: (it.kind, it.intents) for text, it in replayed.items()} == live
    assert {kind for kind, _ in live.values()} == set(Kind)


@pytest.fixture(scope="module")
def contested(bot):
    def is_contested(text):
        verdict = bot.parse(text)["clarque"]["intent"]
        return (
            verdict["decision"] == "accept"
            and verdict["options"] == ["hrs"]
            and verdict["candidates"][0]["weight"] < 0.9
        )

    texts = (f"{start} {end}?" for start in ("are you open", "is the office open") for end in ENDINGS)
    return next(filter(is_contested, texts))


def test_the_hosts_dialogue_goes_on_after_the_text_was_tried_and_had_no_answer(bot, contested):
    chat = bot.chat()
    assert chat.say(contested).text == HOURS
    assert chat.say("I want to report a repair").text == "What's the address of the property?"


def test_the_host_gives_its_own_reply_when_the_text_cannot_be_tried(bot, contested):
    chat = bot.chat()
    bot.actions.close()
    try:
        assert [chat.say(text).text for text in (contested, "cheers", contested)] == [HOURS, "Happy to help.", HOURS]
    finally:
        bot.actions.start().wait()
    assert chat.say("I want to report a repair").text == "What's the address of the property?"
