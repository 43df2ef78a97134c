from rasa_clarque import Clarque


def test_the_last_of_many_questions_is_still_answered():
    bot = Clarque(prior="The firm ships crates.")
    assert bot.reply("ann", "is it? " * 130 + "What does the firm ship?").values == ("crates",)
