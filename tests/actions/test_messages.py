import pytest

from rasa_clarque.actions.channel_messages import question_message
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host.choices import which_question


def message(labels, channel, lead="Which one?"):
    return question_message(lead, which_question("it", labels, Wording()), Wording(), channel)


@pytest.mark.parametrize("channel", ["twilio", "cmdline", "a_connector_of_the_host", None])
def test_a_text_only_channel_gets_a_numbered_list(channel):
    assert message(["Red", "Blue"], channel) == {"text": "Which one?\n1. Red\n2. Blue"}


def test_slack_gets_buttons_up_to_its_limits():
    assert len(message(["x" * 75, "B", "C", "D", "E"], "slack")["buttons"]) == 5


@pytest.mark.parametrize(
    ("labels", "lead"), [(["x" * 76, "B"], "Which?"), (list("ABCDEF"), "?"), (["A", "B"], "&" * 601)]
)
def test_past_a_limit_of_slack_the_options_are_listed_instead(labels, lead):
    said = message(labels, "slack", lead)
    assert "buttons" not in said
    assert "\n2. B" in said["text"]
