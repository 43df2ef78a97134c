import re
from collections import Counter
from pathlib import Path

import pytest

from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.errors import ClarqueError
from rasa_clarque.evaluation.breadth import Mark, mark, score
from rasa_clarque.evaluation.cases import Step, read_cases
from rasa_clarque.evaluation.conversations import Exchange
from rasa_clarque.evaluation.expectations import faults

SUITE = Path(__file__).parents[2] / "benchmarks" / "breadth" / "suite.yml"
CONTEXTS = """\
- name: a home
  turns: [I live in Oslo.]
  continuations:
  - [I live in Bergen., {say: "Where do I live?", has: Bergen}]
  - {say: "Where do I live?", has: Oslo, lacks: Bergen}
  - {say: "Where do I live?", has: Paris}
  - {say: "Who is my doctor?", has: Vale}
- name: broken
  turns: [{say: hello, has: zebra}]
  continuations: [{say: thanks, kind: acknowledge}]
"""


def test_each_continuation_starts_afresh_and_a_failed_context_is_set_aside(clarque):
    Path("suite.yml").write_text(CONTEXTS)
    done = clarque("breadth", "suite.yml")
    assert "a home: 2 of 4 right\nbroken: set aside" in done.output
    assert done.output.endswith("Score 0.25, on 4 continuations. Contexts set aside: 1.\n")
    assert (done.exit_code, clarque("breadth", "suite.yml", "--least", "0.3").exit_code) == (0, 1)


def test_a_continuation_that_could_not_be_wrong_is_refused(clarque):
    Path("suite.yml").write_text(CONTEXTS.replace(", has: Vale", ""))
    with pytest.raises(ClarqueError, match=r"suite.yml:7: this continuation expects nothing"):
        clarque("breadth", "suite.yml")


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        (Kind.ANSWER, "In Oslo.", Mark.RIGHT),
        (Kind.ANSWER, "In Rome.", Mark.WRONG),
        (Kind.ACKNOWLEDGE, "Noted.", Mark.WRONG),
        (Kind.UNKNOWN, "I don't know.", Mark.NO_ANSWER),
        (Kind.UNKNOWN, "I only know of Bergen.", Mark.WRONG),
        (Kind.QUALIFIED, "Last I heard, in Oslo.", Mark.REASONABLE),
        (Kind.QUALIFIED, "Last I heard, in Rome.", Mark.UNREASONABLE),
        (Kind.QUESTION, "When?", Mark.REASONABLE),
        (Kind.QUESTION, "Why?", Mark.UNREASONABLE),
    ],
)
def test_a_reply_gets_one_of_five_marks(kind, text, expected):
    oslo, bergen, when = map(re.compile, ["Oslo", "Bergen", "When"])
    step, reply = Step("Where?", kinds=(Kind.ANSWER,), has=(oslo,), lacks=(bergen,), or_asks=when), Reply(text, kind)
    assert mark(Exchange(step, reply, tuple(faults(step, reply)))) is expected


def test_a_qualified_answer_counts_half():
    assert (
        score(Counter({Mark.RIGHT: 4, Mark.REASONABLE: 3, Mark.UNREASONABLE: 1, Mark.WRONG: 1, Mark.NO_ANSWER: 1}))
        == 0.4
    )


def test_the_shipped_suite_has_fifteen_contexts_of_ten():
    sizes = [len(case.continuations) for case in read_cases(SUITE)]
    assert len(sizes) >= 15
    assert min(sizes) >= 10


def test_what_the_breadth_test_showed_stays_mended(clarque):
    done = clarque("test", Path(__file__).with_name("mended.yml"))
    assert done.exit_code == 0, done.output
