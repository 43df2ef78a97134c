import pytest

from rasa_clarque.language.values.shifts import in_same_month, shifted


@pytest.mark.parametrize(
    ("said", "held", "moved"),
    [
        ("another 10", 20, 30),
        ("two fewer", "6", 4),
        ("double it", 7.5, 15),
        ("10% more", 50, 55),
        ("an hour later", "09:30", "10:30"),
        ("half an hour earlier", "09:15", "08:45"),
        ("a day earlier", "2031-03-01", "2031-02-28"),
        ("a month later", "2031-01-31", "2031-02-28"),
        ("the week after", "2031-03-14T15:00:00.000+01:00", "2031-03-21T15:00:00.000+01:00"),
        ("an hour later", "23:30", None),
        ("an hour later", "2031-03-14", None),
        ("an hour later", 4, None),
        ("10 more", "Lisa", None),
        ("a bit more", 4, None),
        ("9999999999 years later", "2031-03-14", None),
    ],
)
def test_a_value_moves_only_by_a_distance_that_suits_it(said, held, moved):
    assert shifted(said, held) == moved


@pytest.mark.parametrize(("said", "day"), [("the 16th", "2031-02-16"), ("the 30th", None), ("16 May", None)])
def test_a_bare_day_is_in_the_month_in_hand(said, day):
    assert in_same_month(said, "2031-02-14") == day
