from rasa_clarque.ambiguity.verdict import Candidate, Decision
from rasa_clarque.host.manners import Manner
from rasa_clarque.host.view import Entity, Fallback, IntentDoubt, Learnt
from rasa_clarque.language.message import Meant


def test_a_second_value_for_an_action_is_asked_about_though_two_extractors_found_each(move):
    rooms = (Entity("room", "11", 15, 17), Entity("room", "15", 27, 29)) * 2
    asked = move(
        "towels to room 11 and room 15", intent="towels", entities=rooms, learnt=Learnt(Manner(acts=True))
    ).state
    assert asked.question.labels == ("11", "15")
    assert move("the second", asked).resume.entities == ({"entity": "room", "value": "15"},)


def test_a_supposed_request_that_is_left_to_the_host_is_asked_about_under_its_own_label(move):
    weights = (Candidate("inform", 0.4), Candidate("view", 0.35), Candidate("fix", 0.3))
    doubt = IntentDoubt(Decision.ACCEPT, ("fix",), ("Report a repair",), weights)
    host = {"guest": True, "mild": True, "fallback": Fallback.INTENT, "doubt": doubt}
    made = move("what if I report it", intent="fix", learnt=Learnt(Manner(acts=True), Meant.SUPPOSED), **host)
    assert made.state.question.text.endswith("report a repair?")
