import pytest

from rasa_clarque.evaluation.replay.comparison import Pair, compare, page, summary
from rasa_clarque.evaluation.replay.outcomes import Kind, Outcome

RIGHT, WRONG = Outcome(Kind.ACCEPTED, ("pay",)), Outcome(Kind.ACCEPTED, ("greet",))
ASKED, DECLINED = Outcome(Kind.ASKED, ("send", "pay")), Outcome(Kind.DECLINED)


def many(count, old, new, label="pay"):
    return [Pair(f"{old} {new} {number}", label, old, new) for number in range(count)]


@pytest.mark.parametrize(
    ("pairs", "verdict"),
    [
        (many(6, RIGHT, WRONG), "is worse"),
        (many(6, RIGHT, DECLINED), "is worse"),
        (many(6, DECLINED, WRONG, "out_of_scope"), "is worse"),
        (many(6, RIGHT, ASKED), "is worse"),
        (many(20, RIGHT, ASKED) + many(6, WRONG, ASKED), "is better"),
        (many(6, DECLINED, RIGHT), "is better"),
        (many(5, RIGHT, WRONG), "could be chance"),
        (many(1, RIGHT, WRONG) * 50, "could be chance"),
        (many(12, RIGHT, WRONG) + many(9, WRONG, RIGHT), "could be chance"),
        (many(6, RIGHT, Outcome(Kind.ACCEPTED, ("task:pay",))), "No message fares differently"),
        (many(3, RIGHT, RIGHT), "No message fares differently"),
    ],
)
def test_a_model_is_called_worse_or_better_only_beyond_chance(pairs, verdict):
    compared = compare(pairs)
    assert verdict in compared.verdict
    assert compared.is_worse is (verdict == "is worse")


def test_a_new_intent_for_what_was_declined_is_a_gain_on_the_same_messages():
    compared = compare(many(10, RIGHT, RIGHT) + many(8, DECLINED, RIGHT) + many(2, DECLINED, DECLINED))
    assert (compared.resolved.old, compared.resolved.new, compared.resolved.of) == (10, 18, 20)
    assert compared.resolved.p == pytest.approx(2 / 2**8)


def test_the_largest_changes_are_listed_first_and_users_text_stays_text():
    compared = compare([Pair("ask", "pay", RIGHT, ASKED), Pair("<b>\x1b[2J", "pay", RIGHT, WRONG)])
    assert list(summary(compared))[1:4] == [
        "Worse: 2",
        "  '<b>\\x1b[2J' is pay: pay -> greet",
        "  'ask' is pay: pay -> asked: send or pay?",
    ]
    assert "&lt;b&gt;" in page(compared, "old", "new")
