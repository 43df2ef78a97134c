from dataclasses import replace

from rasa_clarque.dialogue.state import State
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host.choices import pick_for, which_question
from rasa_clarque.host.move import Step

QUESTION = which_question("Jo", ["Jo Reed", "Jo Park"], Wording())
ASKED = State(question=replace(QUESTION, held=replace(QUESTION.held, message="first", action="action_call")))


def test_a_pick_runs_the_action_again_and_serves_that_message_alone(move):
    made = move("park", ASKED)
    assert (made.step, made.action) == (Step.RERUN, "action_call")
    assert (pick_for("Jo", "first", made.state), pick_for("Jo", "later", made.state)) == ("Jo Park", None)


def test_two_failures_drop_the_question(move):
    again = move("no idea", ASKED).state
    assert again.question.text == "Sorry, I need just one of these: Jo Reed, or Jo Park?"
    assert move("no idea", again).state.question is None
