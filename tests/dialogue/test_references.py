import pytest

from rasa_clarque import Clarque
from rasa_clarque.dialogue.resolver import mention, resolve
from rasa_clarque.language.frames import Role
from rasa_clarque.language.references import read_references


def meant(text, *mentions):
    resolution = resolve(read_references(text)[0], mentions)
    return [each.ref for each in resolution.picks], [each.ref for each in resolution.among]


def named(label, turn, gender=""):
    return mention(label, label, "", turn, Role.SUBJECT, gender=gender)


def test_a_pronoun_passes_over_what_does_not_agree_with_it():
    spoken = named("Emma", 3), named("Jane Austen", 2, "she"), named("Walter Scott", 1, "he")
    assert [meant(word, *spoken)[0] for word in ("it", "her", "him")] == [["Emma"], ["Jane Austen"], ["Walter Scott"]]


def test_two_that_agree_equally_leave_a_choice():
    assert meant("it", named("Emma", 1), named("Waverley", 1)) == ([], ["Emma", "Waverley"])


@pytest.mark.parametrize(
    "remark",
    ["it seems like a good idea to leave early", "it is a pain to park here", "it sounds like a plan", "it is raining"],
)
def test_an_empty_it_refers_to_nothing(remark):
    bot = Clarque()
    bot.reply("ann", "I have a dog")
    assert "dog" not in bot.reply("ann", remark).text.lower()
    assert bot.reply("ann", "What do you know about me?").text.lower().count("dog") == 1


def test_an_it_that_is_described_still_refers():
    bot = Clarque()
    bot.reply("ann", "I bought a bike")
    assert "the bike is in the shed" in bot.reply("ann", "it is in the shed").text
