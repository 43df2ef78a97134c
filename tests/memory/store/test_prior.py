import pytest

from rasa_clarque import Clarque
from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.text.sentences import sentences_in

SENTENCES = ["The lab closes at 6pm.", "Dr. Vale runs the clinic on the second floor of the north building."]


@pytest.mark.parametrize(
    "text",
    [
        " ".join(SENTENCES),
        "\r\n".join(SENTENCES) + "\r\n\r\n",
        "\ufeff# Hours\n" + "\n\n".join(SENTENCES),
        "".join(f"- {sentence}\n" for sentence in SENTENCES),
        "".join(f"{number}.\t{sentence}  \n" for number, sentence in enumerate(SENTENCES, 1)),
        "The lab closes\u00a0at 6pm. Dr.\nVale runs the clinic on the\nsecond floor of the north building.",
    ],
)
def test_a_prior_reads_the_same_however_it_is_laid_out(text):
    assert [sentence for _, sentence in sentences_in(text)] == SENTENCES


def test_lines_without_full_stops_are_separate_facts():
    assert len(list(sentences_in("the lab closes at 6pm\nthe shop opens at 9am\n"))) == 2


def test_an_overlong_sentence_is_refused_with_its_line():
    with pytest.raises(ClarqueError, match="Line 3"):
        Clarque(prior="I am a bot.\n\n" + "very " * 300)


def test_i_in_the_prior_is_the_bot():
    bot = Clarque(prior="I live in a server.")
    assert bot.reply("ann", "Where do you live?").text == "I live in a server."
    assert bot.reply("ann", "Where do I live?").kind == "unknown"


def test_the_users_facts_come_before_the_priors_and_only_for_that_user():
    bot = Clarque(prior="The lab closes at 6pm.")
    bot.reply("ann", "The lab closes at 8pm.")
    assert [bot.reply(user, "When does the lab close?").values for user in ("ann", "bob")] == [("at 8pm",), ("at 6pm",)]
