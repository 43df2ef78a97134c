"""A session that the policy renews inside a form, as an SQL tracker store keeps it."""

from rasa_clarque.components.rollover import MOST_REWINDS


def test_a_form_goes_on_in_the_session_that_its_side_questions_led_to(chat):
    chat.say("I live in Oslo.", "send money", "Lisa", *["where do I live?"] * (MOST_REWINDS + 2))
    assert sum(event["event"] == "session_started" for event in chat.tracker["events"]) == 2
    assert chat.say("20", "yes").text == "I've sent $20 to Lisa Moreno."
