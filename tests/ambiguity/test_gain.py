import pytest

from rasa_clarque.ambiguity.gain import information_gain


@pytest.mark.parametrize(
    ("weights", "answers", "bits"),
    [
        ([1, 1, 1, 1], ["a", "b", "c", "d"], 2),
        ([1, 1, 1, 1], ["a", "a", "b", "b"], 1),
        ([1, 1], ["a", "a"], 0),
        ([2, 1, 1], ["a", "b", "c"], 1.5),
        ([1, 1], ["ab", "ab"], 0),
    ],
)
def test_the_gain_is_the_bits_that_an_answer_gives(weights, answers, bits):
    assert information_gain(weights, answers) == pytest.approx(bits)
