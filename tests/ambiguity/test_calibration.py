import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.ambiguity.calibration import (
    FEWEST_EXAMPLES,
    LEAST_LEAD,
    estimated_lead,
    leads,
    least_lead,
    least_scope,
)
from rasa_clarque.ambiguity.head import RIDGE, Likeness, fit, kernel


def noisy_scores(seed, rows):
    random = np.random.default_rng(seed)
    truth = random.integers(5, size=rows)
    return (0.5 * np.eye(5)[truth] + random.normal(0.1, 0.2, (rows, 5))).astype(np.float32), truth


def marked(seed, rows):
    scores, truth = noisy_scores(seed, rows)
    return leads(scores), scores.argmax(axis=1) != truth


def silent_mistakes(lead, wrong, least):
    return np.mean((lead > least) & wrong)


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(0, 1000), st.floats(0, 0.1), st.floats(0, 0.1))
def test_more_tolerance_never_needs_a_greater_lead(seed, one, other):
    low, high = (least_lead(*marked(seed, 250), it) for it in sorted((one, other)))
    assert low >= high >= LEAST_LEAD


def test_the_tolerance_holds_on_new_messages_and_with_a_reserve_where_examples_are_plenty():
    sample, new = marked(1, 3000), marked(2, 20_000)
    assert silent_mistakes(*new, least_lead(*sample, 0.02)) == pytest.approx(0.02, abs=0.005)
    assert silent_mistakes(*new, estimated_lead(*sample, 5, 0.02)) == pytest.approx(0.011, abs=0.005)


def test_a_tie_is_not_accepted_even_by_a_bot_that_made_no_mistake():
    assert least_lead(np.ones(200, np.float32), np.zeros(200, bool), 0.02) == LEAST_LEAD


def test_few_examples_or_one_intent_give_no_estimate():
    lead, wrong = marked(0, FEWEST_EXAMPLES)
    assert estimated_lead(lead, wrong, 5, 0.02) is not None
    assert estimated_lead(lead[1:], wrong[1:], 5, 0.02) is None
    assert estimated_lead(lead, wrong, 1, 0.02) is None


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(0, 1000), st.floats(0, 0.9))
def test_no_more_out_of_scope_messages_pass_than_are_tolerated(seed, tolerance):
    random = np.random.default_rng(seed)
    chances, clear = random.random(80), random.random(80) < 0.6
    assert np.mean(clear & (chances > least_scope(chances, clear, tolerance))) <= tolerance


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
