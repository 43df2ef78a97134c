import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.ambiguity.verdict import KEPT_CANDIDATES, MOST_OPTIONS, Decision, weigh

seeded = settings(derandomize=True, deadline=None, max_examples=200)
counts = st.lists(st.integers(1, 1000), min_size=1, max_size=12)


def named(weights):
    return {f"c{index}": weight for index, weight in enumerate(weights)}


@pytest.mark.parametrize(
    ("weights", "survivors", "test"),
    [
        ([3], 1, "only candidate"),
        ([40, 2, 2, 1, 1, 1], 1, "outlier"),
        ([40, 30, 1, 1, 1, 1, 1, 1, 1, 1], 2, "outlier"),
        ([7, 3], 1, "dominance"),
        ([6, 4], 2, "dominance"),
        ([1, 1, 1], 3, "equal weights"),
        ([0.34, 0.33, 0.32], 3, "equal weights"),
        ([10, 8, 6, 4, 2], 1, "entropy"),
        ([10, 8, 8, 8, 8, 8, 5, 5], 3, "entropy"),
    ],
)
def test_each_of_the_thesis_tests_decides_its_own_kind_of_spread(weights, survivors, test):
    verdict = weigh(named(weights))
    assert (len(verdict.survivors), verdict.test) == (survivors, test)


def test_a_weight_exactly_on_the_fence_is_no_outlier():
    # The quartiles are 2 and 4, so the fence is at 7.
    assert weigh(named([16, 7, 4, 4, 4, 3, 2, 2, 2, 2])).survivors == ("c0",)


@pytest.mark.parametrize("weights", [{}, {"a": 0, "b": -1}, {"a": float("nan")}])
def test_without_a_positive_weight_the_question_is_open(weights):
    verdict = weigh(weights)
    assert (verdict.decision, verdict.survivors) == (Decision.OPEN, ())


@seeded
@given(counts, st.booleans())
def test_the_number_of_survivors_gives_the_decision(weights, confirm):
    verdict = weigh(named(weights), confirm=confirm)
    lone = Decision.CONFIRM if confirm else Decision.ACCEPT
    expected = {1: lone, **dict.fromkeys(range(2, MOST_OPTIONS + 1), Decision.CHOOSE)}
    assert verdict.survivors
    assert verdict.decision is expected.get(len(verdict.survivors), Decision.OPEN)


@seeded
@given(counts)
def test_the_survivors_are_the_heaviest_and_ties_keep_their_order(weights):
    candidates = named(weights)
    survivors = weigh(candidates).survivors
    assert list(survivors) == sorted(candidates, key=lambda name: -candidates[name])[: len(survivors)]


@seeded
@given(counts)
def test_a_weight_within_a_tenth_of_the_top_always_survives(weights):
    close = {name for name, weight in named(weights).items() if weight >= 0.9 * max(weights)}
    assert close <= set(weigh(named(weights)).survivors)


@seeded
@given(st.lists(st.integers(91, 100), min_size=2, max_size=12))
def test_nearly_equal_weights_are_never_guessed_from_nor_outliers(weights):
    verdict = weigh(named(weights))
    assert len(verdict.survivors) == len(weights)
    assert verdict.test != "outlier"


@seeded
@given(counts, st.integers(-8, 8), st.randoms())
def test_neither_the_unit_nor_the_order_nor_a_zero_changes_the_weights_that_survive(weights, power, random):
    shuffled = named(random.sample([0, *weights], len(weights) + 1))
    scaled = {name: weight * 2.0**power for name, weight in shuffled.items()}
    expected = [named(weights)[name] for name in weigh(named(weights)).survivors]
    assert [shuffled[name] for name in weigh(scaled).survivors] == expected


@seeded
@given(counts)
def test_the_reported_candidates_are_the_heaviest_as_shares(weights):
    shares = [weight / sum(weights) for weight in sorted(weights, reverse=True)[:KEPT_CANDIDATES]]
    assert [it.weight for it in weigh(named(weights)).candidates] == pytest.approx(shares, abs=1e-4)
