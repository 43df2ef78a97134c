import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.ambiguity.calibration import (
    HOSTS_AGREEMENT,
    estimated_prices,
    mix_up_price,
    price_by_examples,
    stray_price,
)
from rasa_clarque.ambiguity.costs import QUESTION, Prices
from rasa_clarque.ambiguity.head import RIDGE, Likeness, fit, kernel


def risks(seed, rows):
    """With whether each was a mistake."""
    random = np.random.default_rng(seed)
    chances = random.beta(0.3, 2, rows)
    return chances, random.random(rows) < chances


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(0, 1000), st.floats(0, 0.1), st.floats(0, 0.1))
def test_more_tolerance_never_makes_a_mistake_dearer(seed, one, other):
    low, high = sorted((one, other))
    assert mix_up_price(*risks(seed, 250), low) >= mix_up_price(*risks(seed, 250), high)
    assert estimated_prices(low, 0.05).mix_up >= estimated_prices(high, 0.05).mix_up


def test_the_default_tolerances_give_the_usual_prices():
    assert estimated_prices(0.02, 0.05) == Prices()


def test_the_tolerance_holds_on_new_messages():
    new, wrong = risks(2, 20_000)
    served = new / HOSTS_AGREEMENT * mix_up_price(*risks(1, 3000), 0.02) < QUESTION
    assert np.mean(served & wrong) == pytest.approx(0.02, abs=0.005)


def test_a_tie_is_not_guessed_even_by_a_bot_that_made_no_mistake():
    assert 0.5 * mix_up_price(np.zeros(200), np.zeros(200, bool), 0.02) >= QUESTION


def test_the_owners_examples_move_the_usual_price_only_a_little():
    easy, hard = (np.zeros(200), np.zeros(200, bool)), (np.full(200, 0.05), np.arange(200) % 2 == 0)
    assert [price_by_examples(*it, 0.02, 10, plenty=False) for it in (easy, hard)] == [6, 17]


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(0, 1000), st.floats(0, 0.9))
def test_no_more_out_of_scope_messages_are_served_than_are_tolerated(seed, tolerance):
    in_scope = np.random.default_rng(seed).uniform(0, 0.98, 80)
    costs = stray_price(in_scope, tolerance) * (1 - in_scope)
    assert np.mean(costs < QUESTION - 0.01) <= tolerance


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
