import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.ambiguity.calibration import FEWEST_EXAMPLES, LEAST_LEAD, leads, least_lead
from rasa_clarque.ambiguity.head import RIDGE, Likeness, fit, kernel


def noisy_scores(seed, rows):
    random = np.random.default_rng(seed)
    truth = random.integers(5, size=rows)
    return (0.5 * np.eye(5)[truth] + random.normal(0.1, 0.2, (rows, 5))).astype(np.float32), truth


def silent_mistakes(scores, truth, lead):
    return np.mean((leads(scores) > lead) & (scores.argmax(axis=1) != truth))


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.integers(0, 1000), st.floats(0, 0.5))
def test_the_lead_is_the_least_that_keeps_held_out_mistakes_within_the_tolerance(seed, tolerance):
    scores, truth = noisy_scores(seed, 250)
    lead = least_lead(scores, truth, tolerance)
    assert silent_mistakes(scores, truth, lead) <= tolerance
    assert lead == LEAST_LEAD or silent_mistakes(scores, truth, lead - 1e-6) > tolerance


def test_a_tie_is_not_accepted_even_by_a_bot_that_made_no_mistake():
    truth = np.arange(200) % 5
    assert least_lead(np.eye(5, dtype=np.float32)[truth], truth, 0.02) == LEAST_LEAD


def test_with_plenty_of_examples_the_tolerance_holds_on_new_messages_with_a_reserve():
    lead = least_lead(*noisy_scores(1, 3000), 0.02)
    assert silent_mistakes(*noisy_scores(2, 20_000), lead) == pytest.approx(0.011, abs=0.005)


def test_few_examples_or_one_intent_give_no_calibration():
    scores, truth = noisy_scores(0, FEWEST_EXAMPLES)
    assert least_lead(scores, truth, 0.02) is not None
    assert least_lead(scores[1:], truth[1:], 0.02) is None
    assert least_lead(scores[:, :1], truth * 0, 0.02) is None


def test_the_held_out_scores_are_those_of_really_leaving_each_example_out():
    texts = [f"message {number * 37}" for number in range(12)]
    vectors = np.random.default_rng(0).normal(size=(12, 6)).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    targets = np.eye(3, dtype=np.float32)[np.arange(12) % 3]
    gram, (_, held_out) = kernel(Likeness(texts, vectors)(texts, vectors)), fit(texts, vectors, targets)
    for row in range(12):
        rest = np.arange(12) != row
        weights = np.linalg.solve(gram[rest][:, rest] + RIDGE * np.eye(11), targets[rest])
        assert held_out[row] == pytest.approx(gram[row, rest] @ weights, abs=1e-4)
