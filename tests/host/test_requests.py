from rasa_clarque.host.manners import Manner
from rasa_clarque.host.view import Entity, Learnt


def test_a_second_value_for_an_action_is_asked_about_though_two_extractors_found_each(move):
    rooms = (Entity("room", "11", 15, 17), Entity("room", "15", 27, 29)) * 2
    asked = move(
        "towels to room 11 and room 15", intent="towels", entities=rooms, learnt=Learnt(Manner(acts=True))
    ).state
    assert asked.question.labels == ("11", "15")
    assert move("the second", asked).resume.entities == ({"entity": "room", "value": "15"},)
