import pytest

from rasa_clarque.language.generation.realisation import statement
from rasa_clarque.language.grammar.extraction import frames_in
from rasa_clarque.language.grammar.syntax import annotate


@pytest.mark.parametrize(
    "text",
    [
        "you people lost my parcel",
        "I paid you guys twice",
        "Ben gave you two a lift",
        "Ben says you lot are slow",
        'Ben shouted "I am late"',
    ],
)
def test_what_cannot_be_switched_is_only_quoted(text):
    frames = frames_in(annotate(text))
    quoted = text.replace('"', "'")
    assert {(frame.fluent, frame.sentence) for frame in frames} == {(False, f'you said "{quoted}"')}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("I gave you all the money.", "you gave me all the money"),
        ("I sent you two tickets.", "you sent me two tickets"),
        ("Ben wants you to call me.", "Ben wants me to call you"),
        ("Ben knows that you like me.", "Ben knows that I like you"),
    ],
)
def test_the_persons_are_switched(text, said):
    assert statement(frames_in(annotate(text))[0]) == said
