import pytest

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.host.move import Step
from rasa_clarque.host.view import Fallback, IntentDoubt

GUEST = {"guest": True, "fallback": Fallback.INTENT}


@pytest.mark.parametrize(
    ("text", "after_fallback", "step"),
    [
        ("my dentist is Dr Vale", False, Step.RESPOND),
        ("my dentist is Dr Vale", True, Step.HOST),
        ("remember that the gate is red", True, Step.RESPOND),
        ("we are arriving late tonight", False, Step.HOST),
        ("this is ridiculous", False, Step.HOST),
        ("ok", False, Step.HOST),
    ],
)
def test_the_hosts_fallback_is_not_covered_with_an_acknowledgement(move, text, after_fallback, step):
    made = move(text, intent="nlu_fallback", doubt=IntentDoubt(Decision.OPEN), after_fallback=after_fallback, **GUEST)
    assert made.step is step
