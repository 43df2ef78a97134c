"""Reasoning on the turn's graph, with no database behind it, and then through a bot."""

from datetime import datetime, timezone

import pytest

from rasa_clarque.language.frames import Role
from rasa_clarque.language.grammar.extraction import frames_in
from rasa_clarque.language.grammar.syntax import annotate
from rasa_clarque.memory.reasoning.graph import TurnGraph
from rasa_clarque.memory.reasoning.queries import aliases
from rasa_clarque.memory.reasoning.whereabouts import places_of
from rasa_clarque.memory.stored_facts import Fact
from tests.harness.talk import Talk


class Told:
    """Everything is loaded already."""

    def __init__(self, text):
        now, frames = datetime.now(timezone.utc), frames_in(annotate(text))
        self.facts = [Fact(frame, now, f"m{n}", id=n) for n, frame in enumerate(frames, start=1)]
        self.graph = TurnGraph()
        self.graph.add(self.facts)

    def load_fitting(self, question, *, loosely, prior):
        return [] if prior else self.facts

    def load_claims(self, relation, value, **_):
        pass


def noun(words):
    return frames_in(annotate(f"{words} is here."))[0].playing(Role.SUBJECT)[0]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("Lena took the spare key. Lena went to the shed. Lena went to the cellar.", "the cellar"),
        ("Lena took the key. Lena went to the shed. Lena dropped the key. Lena went to the cellar.", "the shed"),
        ("Lena took the key. Omar is in the barn. Lena gave the key to Omar.", "the barn"),
    ],
)
def test_a_thing_is_where_its_holder_is_or_left_it(text, place):
    assert [found.claim.value.told for found in places_of(Told(text), noun("The key"))] == [place]


def test_two_descriptions_of_one_name_are_one_person():
    told = Told("My dentist is Dr. Vale. Dr. Vale is my landlord.")
    assert [it.told for it in aliases(told, noun("My dentist"))] == ["Dr. Vale", "my landlord"]


def test_two_names_of_one_description_are_not():
    assert [it.told for it in aliases(Told("Zoe is my friend. Max is my friend."), noun("Zoe"))] == ["my friend"]


def test_a_candidate_weighs_as_often_as_it_was_named():
    told = Told("I went to the pool. I went to the gym. I went to the pool.")
    assert [told.graph.weight(noun(words), {1, 2, 3}) for words in ("The pool", "The gym")] == [2, 1]


def test_a_question_is_answered_through_two_aliases():
    talk = Talk()
    talk.say("My dentist is Dr. Vale.", "Dr. Vale is my landlord.", "My landlord lives in Cork.")
    assert talk.say("Where does my dentist live?").values == ("in Cork",)


def test_what_a_turn_has_loaded_does_not_outlive_a_write():
    talk = Talk()
    talk.say("Lena is in the shed.")
    assert talk.say("Lena dropped the key there. Lena went to the cellar. Where is Lena?").values == ("in the cellar",)
