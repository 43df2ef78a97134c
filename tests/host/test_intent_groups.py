"""Questions about groups of intents, from the ontology to the move that `route` makes."""

from datetime import date

import pytest

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.dialogue.state import State
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.engine.route import route
from rasa_clarque.engine.understand import understand
from rasa_clarque.host.move import Step
from rasa_clarque.host.payloads import payload
from rasa_clarque.host.view import Host, IntentDoubt
from rasa_clarque.language.generation.intent_labels import from_name
from rasa_clarque.ontology.loader import load_ontology
from rasa_clarque.ontology.restructuring.forks import fork
from rasa_clarque.plain import from_plain, to_plain

ONTOLOGY = """
types:
  request: {}
  bikes: {is_a: request}
  rooms: {is_a: request}
  fares:
    is_a: request
    properties:
      vehicle: {type: text, ask: "By bus, tram or ferry?"}
instances:
  rent_bike: {is_a: bikes}
  return_bike: {is_a: bikes}
  repair_bike: {is_a: bikes}
  lock_bike: {is_a: bikes}
  buy_bike: {is_a: bikes}
  book_room: {is_a: rooms}
  cancel_room: {is_a: rooms}
  bus_single: {is_a: fares, properties: {vehicle: bus}}
  bus_season: {is_a: fares, properties: {vehicle: bus}}
  tram_single: {is_a: fares, properties: {vehicle: tram}}
  tram_season: {is_a: fares, properties: {vehicle: tram}}
  ferry_ticket: {is_a: fares, properties: {vehicle: ferry}}
"""
MIXED = ["rent_bike", "book_room", "return_bike", "see_map", "repair_bike", "cancel_room"]
BIKES = ["rent_bike", "return_bike", "repair_bike", "lock_bike", "buy_bike"]
FARES = ["bus_single", "tram_single", "bus_season", "tram_season", "ferry_ticket"]


@pytest.fixture
def ask(tmp_path):
    (tmp_path / "groups.yml").write_text(ONTOLOGY)
    ontology = load_ontology(tmp_path / "groups.yml")

    def ask(names, weights=None, confirmed=()):
        labels = {name: from_name(name) for name in names}
        found = fork(dict(zip(names, weights or [1] * len(names), strict=True)), labels, ontology, confirmed)
        doubt = IntentDoubt(Decision.CHOOSE, tuple(names[:4]), tuple(labels.values())[:4], fork=found)
        return turn("a ticket", State(), "first", from_plain(IntentDoubt, to_plain(doubt)))

    return ask


def turn(text, state, message="reply", doubt=IntentDoubt(Decision.OPEN)):  # noqa: B008
    state = from_plain(State, to_plain(state))
    return route(understand(text, state, date.today()), state, Host(message, text, "rent_bike", doubt), Wording())


def test_many_candidates_are_asked_about_by_group_and_then_the_first_message_resumes(ask):
    first = ask(MIXED)
    assert first.state.question.text == "Which do you mean: bikes, rooms, or see map?"
    second = turn("a bike", first.state)
    assert second.state.question.text == "Which do you mean: rent bike, return bike, or repair bike?"
    assert (second.resume, second.closing.outcome) == (None, "answered")
    last = turn("repair", second.state)
    assert (last.step, last.resume.message, last.resume.intent) == (Step.REPLAY, "first", "repair_bike")


def test_an_intent_in_no_group_is_picked_at_once(ask):
    assert turn("the map", ask(MIXED).state).resume.intent == "see_map"


def test_the_buttons_of_a_group_work_too(ask):
    state = ask(MIXED).state
    assert turn(payload(state.question, 1), state).state.question.labels == ("Book room", "Cancel room")


def test_candidates_with_one_parent_are_asked_about_by_the_property_that_splits_them(ask):
    first = ask(FARES)
    assert (first.state.question.text, first.state.question.labels) == (
        "By bus, tram or ferry?",
        ("Bus", "Tram", "Ferry"),
    )
    assert turn("by ferry", first.state).resume.intent == "ferry_ticket"
    assert turn("season", turn("tram", first.state).state).resume.intent == "tram_season"


def test_a_property_does_not_stand_in_for_a_confirmation(ask):
    second = turn("ferry", ask(FARES, confirmed=["ferry_ticket"]).state)
    assert (second.resume, second.state.question.verdict.decision) == (None, Decision.CONFIRM)
    assert turn("yep", second.state).resume.intent == "ferry_ticket"


def test_a_parent_that_nothing_splits_is_named_and_its_candidates_are_listed(ask):
    first = ask(BIKES)
    assert first.state.question.text == "I can see that this is about bikes. Which of these do you mean?"
    assert turn("5", first.state).resume.intent == "buy_bike"


@pytest.mark.parametrize(
    ("names", "weights"), [(MIXED[:4], None), (MIXED, [9, 9, 9, 9, 1, 1]), (["a", "b", "c", "d", "e", "f"], None)]
)
def test_one_list_is_kept_when_it_is_enough_or_the_ontology_cannot_help(ask, names, weights):
    assert [option.value for option in ask(names, weights).state.question.options] == names[:4]


def test_refusing_every_group_twice_ends_the_questions(ask):
    assert turn("neither", turn("none of those", ask(MIXED).state).state).state.question is None
