import re
from pathlib import Path

import pytest

from rasa_clarque.errors import ClarqueError

RATINGS = "bot,flow\nclarque,3\nclarque,4\nclarque,5\nclarque,\nqbot,0\nqbot,1\nqbot,2\n"


@pytest.fixture
def survey(clarque):
    def running(text, *flags):
        Path("ratings.csv").write_bytes(text.encode())
        return clarque("survey", "ratings.csv", *flags).output

    return running


@pytest.mark.parametrize(
    "text", [RATINGS, "\ufeffSpring survey\r\n\r\n" + RATINGS.title().replace(",", ";").replace("\n", "\r\n")]
)
def test_three_ratings_above_three_others_are_two_of_twenty_orders(survey, text):
    assert survey(text) == "flow: clarque (median 4, n = 3) against qbot (median 1, n = 3): U = 9.0, p = 0.1\n"


def test_equal_ratings_show_no_difference(survey):
    assert survey(re.sub(r"\d", "2", RATINGS)).endswith("U = 4.5, p = 1\n")


def test_columns_that_are_no_ratings_can_be_left_out(survey):
    text = "who,bot,flow\nann,a,3\nben,b,1\n"
    assert survey(text, "--bot", "b", "--rating", "Flow").startswith("flow: b (median 1, n = 1) against a")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no row names a column `bot`"),
        (RATINGS.replace("4", "good"), "ratings.csv:3: 'good' is not a number"),
        (RATINGS.replace("4", "4,5"), "ratings.csv:3: the cell '5' has no column"),
        (RATINGS.replace("clarque", "mine"), "Rated: mine, qbot"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(survey, text, message):
    with pytest.raises(ClarqueError, match=re.escape(message)):
        survey(text)


@pytest.mark.parametrize(
    "text",
    [
        *(RATINGS.replace("clarque", it, 1) for it in ("Clarque.", "ｃｌａｒｑｕｅ", "**clarque**")),
        f"{RATINGS}Total,15\n",
    ],
)
def test_neither_another_spelling_nor_a_total_is_a_rival(survey, text):
    assert survey(text) == survey(RATINGS)
