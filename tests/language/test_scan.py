import sys
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import Clarque, read_reply
from rasa_clarque.dialogue.findings import Findings
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.ontology import with_findings, with_forecast
from rasa_clarque.language.grammar.syntax import annotate
from rasa_clarque.language.scanner import scan
from rasa_clarque.language.text.alignment import aligned
from rasa_clarque.language.values.rules import Clock
from rasa_clarque.language.values.spans import Sense
from rasa_clarque.ontology.loader import load_ontology
from rasa_clarque.ontology.vocabulary import vocabulary
from rasa_clarque.plain import from_plain, to_plain

GARAGE, TODAY = Path(__file__).parents[1] / "ontologies" / "garage.yml", date(2031, 3, 12)
ONTOLOGY = load_ontology(GARAGE)
PIECES = ["ok", "not", "bay", "1", "gate", "level is", ",", ".", "Anna", "it", "im", "friday", "please", "called", "to"]


def scanned(text, asked=""):
    return scan(aligned(text, annotate(text)), vocabulary(ONTOLOGY), Clock(TODAY), asked)


@pytest.mark.parametrize(
    ("text", "asked", "value"),
    [
        ("oh its teh annex, thanks", "text", "teh annex"),
        ("Please search for rooms in Leeds", "place", "Leeds"),
        ("Look for one near Bath.", "place", "Bath"),
        ("um im parked behind the libary", "place", "the libary"),
    ],
)
def test_a_value_stays_as_typed(text, asked, value):
    assert [span.text for span in scanned(text, asked).of(Sense.ANSWER)] == [value]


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
    found = Findings(scanned(text, asked))
    assert all(span.text in text and span.tail in text for span in found.scan.spans)
    assert from_plain(Findings, to_plain(found)) == found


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


def as_a_turn(text):
    with_forecast(with_findings(Parse(text.strip()), State(), ONTOLOGY, TODAY), State(), ONTOLOGY)


@pytest.mark.parametrize("lead", ["", "I want a gate in bay "])
@pytest.mark.parametrize("piece", ["1 ", "not ", "bay 1 ", "basic premium ", "level is a ", "Anna, "])
def test_the_work_of_a_scan_and_its_matching_grows_with_the_length(lead, piece):
    assert calls(as_a_turn, lead + piece * 60) < 3.5 * calls(as_a_turn, lead + piece * 20)


@pytest.mark.parametrize("piece", ["3 ", "a ", "tea and ", "not ", "green x ", "ok "])
def test_the_work_of_reading_a_reply_grows_with_the_length(piece):
    def read(text):
        read_reply(text, ["Green tea", "3 tickets"])

    assert calls(read, piece * 90) < 3.5 * calls(read, piece * 30)
