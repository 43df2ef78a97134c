import sys
from datetime import date
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import Clarque, read_reply
from rasa_clarque.dialogue.agenda import Agenda, Work
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.forecast import with_forecast
from rasa_clarque.engine.scanning import scanned
from rasa_clarque.engine.understand import understand
from rasa_clarque.language.message import Message
from rasa_clarque.language.text.cleaning import clean
from rasa_clarque.language.values.spans import Sense
from rasa_clarque.ontology.episode import Episode
from rasa_clarque.ontology.loader import load_ontology
from rasa_clarque.plain import from_plain, to_plain
from rasa_clarque.responders.tasks.prompts import question

GARAGE, TODAY = Path(__file__).parents[1] / "ontologies" / "garage.yml", date(2031, 3, 12)
ONTOLOGY = load_ontology(GARAGE)
PIECES = ["ok", "not", "bay", "1", "gate", "level is", ",", ".", "Anna", "it", "im", "friday", "please", "called", "to"]


def found_in(text, asked=""):
    asking = question(asked, "Where are you?" if asked == "place" else "What is it called?") if asked else None
    state = State(question=asking, agenda=Agenda((Work(Episode(next(iter(ONTOLOGY.tasks)))),)))
    return understand(text, state, TODAY, ONTOLOGY)


@pytest.mark.parametrize(
    ("text", "asked", "value"),
    [
        ("oh its the garrage annex, thanks", "text", "garrage annex"),
        ("Please search for rooms in Leeds", "place", "Leeds"),
        ("Look for one near Bath.", "place", "Bath"),
        ("um im parked behind the libary", "place", "libary"),
    ],
)
def test_a_value_stays_as_typed(text, asked, value):
    assert [span.text for span in found_in(text, asked).of(Sense.ANSWER)] == [value]


@pytest.mark.parametrize(
    ("text", "refused"),
    [
        ("anything but the basic", True),
        ("not the basic", True),
        ("I don't want the basic", True),
        ("premium instead of basic", True),
        ("a gate with no basic parts", True),
        ("no, basic", False),
        ("why not basic", False),
        ("not that. Just basic", False),
    ],
)
def test_a_thing_is_refused_only_where_a_denial_reaches_it(text, refused):
    assert [span.negated for span in found_in(text).of(Sense.NODE) if span.text == "basic"] == [refused]


@pytest.mark.parametrize(
    ("text", "denied"),
    [
        ("I haven't called the police", True),
        ("the police weren't told", True),
        ("police: no", True),
        ("I didn't wait, I called the police", False),
    ],
)
def test_the_denial_of_a_property_reaches_over_its_clause(text, denied):
    assert [span.negated for span in found_in(text).of(Sense.PROPERTY) if span.text == "police"] == [denied]


@pytest.mark.parametrize(
    ("reply", "wanted"),
    [("I'm good to go", True), ("I think that's fine", True), ("we're fine", False), ("I'm all good thanks", False)],
)
def test_consent_is_told_from_being_well(reply, wanted):
    bot = Clarque(ontology=GARAGE)
    assert "escort" in bot.reply("ann", "I want to report that I lost my ticket").text
    bot.reply("ann", reply)
    assert bot.reply("ann", "by the lift").result["needs_escort"] is wanted


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=10).map(" ".join), st.sampled_from(["", "name", "text"]))
def test_any_scan_quotes_the_message_and_survives_json(text, asked):
    found = found_in(text, asked)
    assert all(span.text in clean(text) and span.tail in clean(text) for span in found.spans)
    assert from_plain(Parse, to_plain(found)) == found
    assert from_plain(Message, to_plain(found.for_later())) == found.for_later()


def calls(read, text):
    """Those made in this package stand in for time, which a busy machine would blur."""
    read(text)
    count = 0

    def note(frame, *_):
        nonlocal count
        count += "rasa_clarque" in frame.f_code.co_filename

    sys.setprofile(note)
    try:
        read(text)
    finally:
        sys.setprofile(None)
    return count


@cache
def already_read(text):
    return understand(text, State(), TODAY)


def as_a_turn(text):
    with_forecast(scanned(already_read(text), State(), ONTOLOGY, TODAY), State(), ONTOLOGY)


@pytest.mark.parametrize("lead", ["", "I want a gate in bay "])
@pytest.mark.parametrize("piece", ["1 ", "not ", "bay 1 ", "basic premium ", "level is a ", "Anna, "])
def test_the_work_of_a_scan_and_its_matching_grows_with_the_length(lead, piece):
    assert calls(as_a_turn, lead + piece * 60) < 3.5 * calls(as_a_turn, lead + piece * 20)


@pytest.mark.parametrize("piece", ["3 ", "a ", "tea and ", "not ", "green x ", "ok "])
def test_the_work_of_reading_a_reply_grows_with_the_length(piece):
    def read(text):
        read_reply(text, ["Green tea", "3 tickets"])

    assert calls(read, piece * 90) < 3.5 * calls(read, piece * 30)


def test_a_wish_for_the_owners_thing_is_a_request_and_keeps_the_readers_act():
    alone, scanned = (understand("I need the basic one these days", State(), TODAY, it) for it in (None, ONTOLOGY))
    assert scanned.request
    assert [it.act for it in scanned.clauses] == [it.act for it in alone.clauses]
    assert scanned.told == alone.told


def test_a_part_of_a_message_has_only_its_own_spans_and_references():
    message = found_in("I want the basic. Is the premium better than it?")
    first, second = (message.within([clause]) for clause in message.clauses)
    assert [it.text for it in first.of(Sense.NODE)] == ["basic"]
    assert [it.text for it in second.of(Sense.NODE)] == ["premium"]
    assert second.references
    assert not first.references


@pytest.mark.parametrize(
    ("text", "exists", "definite", "indefinite"),
    [("open my gate", True, True, False), ("open the gate", False, True, False), ("open a gate", False, False, True)],
)
def test_a_span_knows_its_determiner(text, exists, definite, indefinite):
    (gate,) = (it for it in found_in(text).of(Sense.NODE) if it.text == "gate")
    assert (gate.exists_already, gate.is_definite, gate.is_indefinite) == (exists, definite, indefinite)
