import pytest

from scripts.check_english import faults


@pytest.mark.parametrize(
    "source",
    [
        "import re",
        "from rasa_clarque.language.wordlists import word_classes",
        "asks = parse.text.endswith('?')",
        "shows = {'show', 'list'} & {*scan.words}",
        "_MOVES = ('go', 'run', 'fly')\nmoves = frame.verb in _MOVES",
    ],
)
def test_reading_english_is_found(source):
    assert list(faults(source))


@pytest.mark.parametrize("source", ["copula = frame.verb == 'be'", "shows = scan.says('listing')"])
def test_asking_the_typed_value_passes(source):
    assert not list(faults(source))
