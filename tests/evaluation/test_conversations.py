import re
import socket
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.errors import ClarqueError
from rasa_clarque.evaluation.cases import Step
from rasa_clarque.evaluation.expectations import faults

GARAGE = Path(__file__).parents[1] / "ontologies" / "garage.yml"
BIKE = """\
- name: a bike is remembered
  turns:
  - My bike is in the shed.
  - {say: "Where is my bike?", kind: answer|qualified, has: shed, values: [shed]}
  - {say: "Where is my bike?", user: b, lacks: [shed]}
"""


@pytest.fixture
def run(clarque):
    def running(text, *flags):
        Path("cases.yml").write_bytes(text.encode())
        return clarque("test", "cases.yml", *flags)

    return running


@pytest.mark.parametrize("text", [BIKE, "\ufeff" + BIKE.replace("\n", "\r\n")])
def test_conversations_that_pass_exit_0(run, text):
    done = run(text)
    assert (done.exit_code, done.output) == (0, "1 passed, 0 failed.\n")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("has: shed", "has: attic", "should have /attic/"),
        ("has: shed", "lacks: SHED", "should not have /SHED/"),
        ("answer|qualified", "question", "its kind is answer, not question"),
        ("values: [shed]", "values: [shed, attic]", "its values are"),
        ("values: [shed]", "values: [she]", "its values are"),
        ("values: [shed]", "options: [shed]", "its options are []"),
        ("values: [shed]", "result: {type: bike}", "its result is None"),
    ],
)
def test_a_failure_exits_1_and_shows_its_line_and_the_talk(run, old, new, fault):
    done = run(BIKE.replace(old, new))
    assert done.exit_code == 1
    assert done.output.startswith("FAIL cases.yml:4: a bike is remembered\n    > My bike is in the shed.")
    assert fault in done.output


def test_the_settings_apply_but_the_real_store_is_left_alone(run):
    Path("clarque.yml").write_text("store: sqlite:///real.db\nprior: prior.txt")
    Path("prior.txt").write_text("The pool opens at 7am.")
    asking = "turns: [{say: 'When does the pool open?', %s}]"
    text = f"- name: shared\n  {asking % 'has: 7am'}\n- name: own\n  prior: The gym is shut.\n  {asking % 'lacks: 7am'}"
    assert run(text).output == "2 passed, 0 failed.\n"
    assert not Path("real.db").exists()


def test_a_case_may_bring_an_ontology_and_expect_a_result(run):
    Path("ontologies").mkdir()
    Path("ontologies/garage.yml").write_text(GARAGE.read_text())
    text = """\
- name: a gate
  ontology: garage.yml
  turns:
  - {say: I want a gate in bays 4 and 7, options: [premium, basic]}
  - {say: basic, result: {type: barrier, bays: [7, 4.0], colour: null}}
"""
    assert run(text).exit_code == 0
    assert run(text.replace("[7, 4.0]", "[7, 7]")).exit_code == 1


def test_junit_has_a_case_for_each_conversation_with_the_talk_of_a_failure(run):
    failing = BIKE.replace("a bike", '"<a> \\e bike').replace("remembered", 'lost"').replace("has: shed", "has: attic")
    assert run(BIKE + failing, "--junit", "results.xml").exit_code == 1
    (suite,) = ElementTree.parse("results.xml").getroot()
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    passed, failed = suite
    assert (passed.get("name"), list(passed)) == ("a bike is remembered", [])
    assert (failed.get("line"), failed[0].get("message")) == ("6", "should have /attic/")
    assert "> Where is my bike?" in failed[0].text


def test_the_clock_stands_where_the_conversation_or_the_flag_puts_it(run):
    Path("clarque.yml").write_text("timezone: Pacific/Auckland")
    Path("visits.yml").write_text(
        "types:\n  visit: {properties: {day: date}}\ntasks:\n  book: {builds: visit, words: [book], confirm: false}"
    )
    text = "- name: a\n  ontology: visits.yml\n  turns: [{say: book a visit tomorrow, result: {day: 2031-03-15}}]\n"
    assert run(text).exit_code == 1
    assert run(text, "--now", "2031-03-14 23:30").exit_code == 0
    assert run(f"{text}  now: 2031-03-13T12:00Z", "--now", "2020-01-01").exit_code == 0
    with pytest.raises(ClarqueError, match=r"cases\.yml:4: 'soon' is not a time"):
        run(f"{text}  now: soon")


def test_a_responder_can_be_switched_off(run):
    assert run(BIKE, "--without", "facts").exit_code == 1
    assert run(BIKE, "--without", "small_talk").exit_code == 0
    with pytest.raises(ClarqueError, match=r"no responder 'fact'. They use .*facts"):
        run(BIKE, "--without", "fact")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "cases.yml:1: expected a list"),
        ("- name: x\n", "cases.yml:1: this conversation has no `turns`"),
        (BIKE.replace("has:", "hass:"), "cases.yml:4: unknown key 'hass'. Did you mean 'has'?"),
        (BIKE.replace("has: shed", "has: "), "cases.yml:4: `has` has no value"),
        (BIKE.replace("|qualified", "|qualifed"), "cases.yml:4: there is no kind 'qualifed'"),
        (BIKE.replace("[shed]}\n", "['(shed']}\n"), "cases.yml:5: '(shed' is not a regular expression"),
        (BIKE.replace("has: shed", r'has: "\bshed"'), "cases.yml:4: in double quotes"),
        (BIKE + "  ontology: none.yml\n", "cases.yml:6: there is no ontology at"),
        (BIKE + "  - {say: [}\n", "cases.yml:6: this is not valid YAML"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(run, text, message):
    with pytest.raises(ClarqueError, match=re.escape(message)):
        run(text)


def test_a_bot_that_is_not_running_is_named(run):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(ClarqueError, match=r"No bot answers at http://127.0.0.1:\d+/webhooks/rest/webhook"):
            run(BIKE, "--url", f"http://127.0.0.1:{unheard.getsockname()[1]}/")


def test_silence_is_always_a_fault():
    assert faults(Step("hello"), " ") == ["says nothing"]


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.sampled_from(["red", "dark red", "blue", "C++"]), min_size=1, max_size=4), st.randoms())
def test_values_match_in_any_order_and_none_may_be_missing(values, random):
    reply = Reply("Those.", Kind.ANSWER, tuple(random.sample(values, len(values))))
    assert not faults(Step("Which?", values=tuple(values)), reply)
    assert faults(Step("Which?", values=tuple(values[1:])), reply)
