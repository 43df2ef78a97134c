import pytest

from rasa_clarque.language.reader.tokens import Kind
from rasa_clarque.memory.recall.strength import weighings
from training import memories
from training.weighing import asked_of
from training.written import examples_in

TOLD = """\
# Model-written.
i drive a red skoda | what car do i drive | how old is my boat
the skoda: it has a diesel engine | which fuel does my skoda take |
#
my son plays the cello | which instrument does my son play |
"""


@pytest.fixture
def examples(tmp_path, monkeypatch):
    monkeypatch.setattr(memories, "DATA", tmp_path)
    (tmp_path / "answers").mkdir()
    (path := tmp_path / "answers" / "customer-garage.txt").write_text(TOLD, encoding="utf-8")
    return list(examples_in(path))


def test_a_comment_ends_a_memory_and_a_referent_is_not_typed(examples):
    typed = [[line.as_typed for line in it.lines] for it in memories.among(examples)]
    assert typed == [["i drive a red skoda", "it has a diesel engine"], ["my son plays the cello"]]


def test_a_questions_rivals_are_the_other_lines_of_its_own_memory(examples):
    rivals = {(it.message, it.first) for it in memories.derived(examples) if it.kind is Kind.ANSWER}
    assert rivals == {
        ("what car do i drive", "the skoda: it has a diesel engine"),
        ("how old is my boat", "the skoda: it has a diesel engine"),
        ("which fuel does my skoda take", "i drive a red skoda"),
    }


def test_a_real_bot_is_told_each_memory_and_judged_on_its_questions(examples):
    outcomes = [(it.has_an_answer, it.outcome(weighings().own)) for it in asked_of(memories.among(examples))]
    assert outcomes == [(True, "right"), (False, "silent"), (True, "right"), (True, "right")]
