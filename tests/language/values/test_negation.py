import pytest

from rasa_clarque.language.cues.forms import refuses
from rasa_clarque.language.text.words import texts
from rasa_clarque.language.values.negation import Negation
from rasa_clarque.language.values.spans import Sense, Span


@pytest.mark.parametrize(
    ("before", "in_a_task", "in_a_form", "anywhere"),
    [
        ("not", True, True, True),
        ("what did I spend, not at", True, True, True),
        ("anything but the", True, True, True),
        ("not so", True, True, True),
        ("I don't want the", True, True, False),
        ("I do not like", True, True, False),
        ("I never said", True, True, False),
        ("no", True, False, False),
        ("no the", False, False, False),
        ("no,", False, False, False),
        ("why not", False, False, False),
        ("hold on", False, False, False),
        ("I didn't see the", False, False, False),
        ("I can't get the", False, False, False),
        ("not that. Just", False, False, False),
        ("", False, False, False),
    ],
)
def test_tasks_and_forms_read_one_denial(before, in_a_task, in_a_form, anywhere):
    words = texts(f"{before} thing")
    span = Span(Sense.NODE, len(words) - 1, len(words), "thing", ("thing",))
    assert Negation(words, [span]).denies(span) == in_a_task
    assert (refuses(f"{before} ", in_form=True), refuses(f"{before} ", in_form=False)) == (in_a_form, anywhere)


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
    words = texts(text)
    span = Span(Sense.PROPERTY, words.index("police"), words.index("police") + 1, "police", ("police",))
    assert Negation(words, [span]).denies(span) == denied
