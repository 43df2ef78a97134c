import pytest

from rasa_clarque.language.values.slips import KnownValues

KNOWN = KnownValues(["checking", "Northside Market", "Lisa", "double"])


@pytest.mark.parametrize(
    ("text", "slips"),
    [
        ("from chekcing", [("checking", 5, 13)]),
        ("at nortside market", [("Northside Market", 3, 18)]),
        ("nortside only", []),
        ("from checking", []),
        ("no trouble", []),
        ("to Lise", []),
    ],
)
def test_only_a_word_that_is_no_word_or_name_is_a_slip(text, slips):
    assert list(KNOWN.slips(text)) == slips


def test_a_word_that_stands_for_a_value_may_be_further_off():
    assert [KNOWN.nearest(it) for it in ("dubble", "double", "trouble")] == ["double", None, None]
