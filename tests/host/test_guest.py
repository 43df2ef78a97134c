import pytest

from rasa_clarque.ambiguity.verdict import Candidate, Decision
from rasa_clarque.host.move import Step
from rasa_clarque.host.view import Fallback, IntentDoubt

GUEST = {"guest": True, "fallback": Fallback.INTENT}


def doubt(test="unfamiliar", **weights):
    candidates = tuple(Candidate(*it) for it in weights.items())
    return IntentDoubt(Decision.CHOOSE, tuple(weights), tuple(weights), candidates, test)


@pytest.mark.parametrize(("mild", "step"), [(True, Step.HOST), (False, Step.SAY)])
def test_a_doubt_is_raised_only_where_a_mistake_would_set_something_off(move, mild, step):
    assert move("boilers packed in", intent="fix", doubt=doubt(fix=0.8, view=0.1), mild=mild, **GUEST).step is step


def test_what_the_owner_declared_ambiguous_is_asked_about_all_the_same(move):
    declared = doubt("declared ambiguous", fix=0.8, view=0.1)
    assert move("visit", intent="fix", doubt=declared, mild=True, **GUEST).state.question.labels == ("fix", "view")


@pytest.mark.parametrize(("weight", "offered"), [(0.7, ("towels",)), (0.4, None)])
def test_a_host_that_fell_back_is_interrupted_only_for_a_likely_option(move, weight, offered):
    made = move("more towles", intent="nlu_fallback", doubt=doubt(towels=weight, parking=0.25), **GUEST)
    assert (made.state.question and made.state.question.verdict.survivors) == offered
    assert made.resume is None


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
