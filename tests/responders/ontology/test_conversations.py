import re
from functools import cache
from pathlib import Path
from uuid import uuid4

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import Clarque

ONTOLOGIES = Path(__file__).parents[2] / "ontologies"
CONVERSATIONS = [
    pytest.param(ontology, turns, id=f"{file.stem}: {name}")
    for file in sorted(Path(__file__).parent.glob("*.yml"))
    for ontology, named in yaml.safe_load(file.read_text(encoding="utf-8")).items()
    for name, turns in named.items()
]


@cache
def bot(ontology):
    return Clarque(ontology=ONTOLOGIES / ontology)


def holds(reply, wanted):
    if isinstance(wanted, dict):
        return contains(reply.result, wanted)
    return bool(re.search(wanted.removeprefix("!"), reply.text, re.IGNORECASE)) != wanted.startswith("!")


def contains(found, wanted):
    if isinstance(wanted, dict):
        return isinstance(found, dict) and all(contains(found.get(key), value) for key, value in wanted.items())
    return found == wanted


@pytest.mark.parametrize(("ontology", "turns"), CONVERSATIONS)
def test_a_conversation_goes_as_written(ontology, turns):
    user = uuid4().hex
    for message, *expected in turns:
        reply = bot(ontology).reply(user, message)
        kinds, *wanted = expected or [""]
        assert not kinds or reply.kind in kinds.split("|"), (message, reply)
        assert all(holds(reply, each) for each in wanted), (message, reply)


@pytest.mark.parametrize("ontology", ["garage.yml", "food.yml", "travel.yml", "sport.yml"])
@settings(derandomize=True, deadline=None, max_examples=10)
@given(st.data())
def test_messages_in_any_order_get_a_whole_reply(ontology, data):
    messages = [turn[0] for each in CONVERSATIONS if each.values[0] == ontology for turn in each.values[1]]
    user = uuid4().hex
    for message in data.draw(st.lists(st.sampled_from(messages), min_size=6, max_size=10)):
        reply = bot(ontology).reply(user, message)
        assert reply.text.strip()
        assert not re.search(r"[{}]|\bNone\b|  |: [.?]", reply.text), reply


def test_a_type_is_recognised_by_its_examples(tmp_path):
    (tmp_path / "ontology.yml").write_text(
        "types:\n  fault: {}\n"
        "  plumbing: {is_a: fault, examples: [water is dripping from the ceiling, the tap keeps leaking]}\n"
        "  heating: {is_a: fault, examples: [the flat is freezing cold, the radiators do not warm up]}\n"
        "tasks:\n  repair: {builds: fault, confirm: false, ask: What is the matter?}"
    )
    caretaker = Clarque(ontology=tmp_path / "ontology.yml")
    caretaker.reply("ann", "repair")
    assert caretaker.reply("ann", "my apartment is really cold").result == {"type": "heating"}


def test_the_owner_may_choose_the_order_of_the_questions(tmp_path):
    text = (ONTOLOGIES / "garage.yml").read_text().replace("{builds: job,", "{builds: job, priority: [grade],")
    (tmp_path / "ontology.yml").write_text(text)
    assert "grade" in Clarque(ontology=tmp_path / "ontology.yml").reply("ann", "I want a gate").text
    assert "Which bay" in bot("garage.yml").reply("ann", "I want a gate").text


def test_options_that_the_owners_question_names_in_other_words_are_not_listed_again(tmp_path):
    text = (ONTOLOGIES / "salon.yml").read_text().replace("What would you like done?", "A trim, or highlights?")
    (tmp_path / "ontology.yml").write_text(text)
    reply = Clarque(ontology=tmp_path / "ontology.yml").reply("ann", "book an appointment")
    assert (reply.text, reply.options) == ("A trim, or highlights?", ("haircut", "colouring"))
