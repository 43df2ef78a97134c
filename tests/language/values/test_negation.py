import pytest

from rasa_clarque.language.text.words import texts
from rasa_clarque.language.values.negation import Negation
from rasa_clarque.language.values.spans import Sense, Span


@pytest.mark.parametrize(
    ("before", "in_a_task"),
    [
        ("not", True),
        ("what did I spend, not at", True),
        ("anything but the", True),
        ("not so", True),
        ("I don't want the", True),
        ("I do not like", True),
        ("I never said", True),
        ("no", True),
        ("no the", False),
        ("no,", False),
        ("why not", False),
        ("hold on", False),
        ("I didn't see the", False),
        ("I can't get the", False),
        ("not that. Just", False),
        ("", False),
    ],
)
def test_a_denial_reaches_the_value_after_it(before, in_a_task):
    words = texts(f"{before} thing")
    span = Span(Sense.NODE, len(words) - 1, len(words), "thing", ("thing",))
    assert Negation(words, [span]).denies(span) == in_a_task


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
