"""What is done about a ranking of the host's intents."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.ambiguity.costs import Answerer, Prices, Ranking
from rasa_clarque.host.intent_choice import decided
from rasa_clarque.host.view import Evidence, IntentDoubt, Stakes

UNOFFERED = ("hi", "bye", "inform")
REPLYING = Stakes(replying=frozenset({"hours", "faq"}))


def doubt(hosts, stakes=Stakes(), evidence=(), prices=Prices(), **weights):  # noqa: B008
    ranked = sorted(weights.items(), key=lambda pair: -pair[1])
    answerers = tuple(Answerer(name, weight, "" if name in UNOFFERED else name.title()) for name, weight in ranked)
    ranking = Ranking(answerers, 1 - sum(weights.values()), prices)
    return decided(IntentDoubt(evidence=Evidence(ranking, hosts, hosts.title(), **dict(evidence))), stakes)


def outcome(*arguments, **keys):
    found = doubt(*arguments, **keys)
    return " ".join(("instead" if found.instead else found.decision.value, *found.options))


def test_a_likely_intent_is_served_a_tie_is_asked_about_and_a_stranger_is_declined():
    assert outcome("book", book=0.95, rent=0.03) == "accept book"
    assert outcome("book", book=0.5, rent=0.45) == "choose book rent"
    assert outcome("book", book=0.05, rent=0.02) == "rephrase"


def test_only_options_with_a_real_chance_are_offered():
    assert outcome("book", book=0.5, rent=0.4, pay=0.012, fly=0.01) == "choose book rent"


def test_a_question_is_no_use_against_rivals_that_are_too_many_and_unlikely_to_offer():
    ranking = Ranking((Answerer("book", 0.8, "Book"),), none=0)
    assert decided(IntentDoubt(evidence=Evidence(ranking, "book", "Book")), Stakes()).decision == "accept"
    assert outcome("book", book=0.8, rent=0.2) == "choose book rent"


def test_a_doubt_that_passes_for_a_reply_is_asked_about_before_an_action():
    assert outcome("book", book=0.72) == "accept book"
    assert outcome("book", Stakes(acts=True), book=0.72) == "confirm book"


@pytest.mark.parametrize("hosts", ["nlu_fallback", "hi", "out_of_scope"])
def test_the_plugins_own_guess_is_served_only_if_it_is_sure_and_the_intent_only_replies(hosts):
    assert outcome(hosts, REPLYING, hours=0.95) == "instead hours"
    assert outcome(hosts, REPLYING, **{"faq/prices": 0.95}) == "instead faq/prices"
    assert outcome(hosts, REPLYING, hours=0.45) == "confirm hours"
    assert outcome(hosts, REPLYING, book=0.999) == "confirm book"


def test_a_host_that_is_right_but_unsure_is_never_refused():
    for chance in range(30, 100, 5):
        assert doubt("hours", hours=chance / 100).options == ("hours",)


def test_a_courtesy_is_served_or_declined_and_never_offered():
    assert outcome("bye", hi=0.3, bye=0.69) == "accept bye"
    assert outcome("hi", hi=0.2) == "rephrase"
    assert outcome("book", book=0.4, hi=0.3, rent=0.25) == "choose book rent"


def test_where_no_intent_is_right_the_hosts_catch_all_speaks_if_it_has_a_rule():
    assert outcome("off_topic", evidence={"declines": True}, book=0.02) == "accept off_topic"
    assert outcome("off_topic", Stakes(idle=frozenset({"off_topic"})), {"declines": True}, book=0.02) == "rephrase"
    assert outcome("off_topic", evidence={"declines": True}, book=0.7) == "confirm book"


def test_an_intent_that_nothing_would_come_of_is_not_offered():
    assert outcome("book", Stakes(idle=frozenset({"stop"})), book=0.4, stop=0.55) == "confirm book"


def test_a_reply_that_the_host_is_waiting_for_needs_less_likeness():
    assert outcome("inform", inform=0.35) == "rephrase"
    assert outcome("inform", Stakes(expected=True), inform=0.35) == "accept inform"


def test_a_long_shot_neither_covers_the_hosts_fallback_nor_puts_off_its_hand_off():
    assert outcome("nlu_fallback", book=0.11) == "confirm book"
    assert outcome("nlu_fallback", Stakes(has_fallback=True), book=0.11) == "rephrase"
    assert outcome("nlu_fallback", book=0.15) == "confirm book"
    assert outcome("nlu_fallback", Stakes(after_fallback=True), book=0.15) == "rephrase"


def test_nobody_is_asked_whether_they_meant_yes():
    assert outcome("affirm", Stakes(acts=True), affirm=0.6) == "accept affirm"
    assert outcome("nlu_fallback", affirm=0.6) == "rephrase"
    assert outcome("deny", affirm=0.5, deny=0.45) == "choose affirm deny"


def test_an_intent_that_is_always_confirmed_is_confirmed_however_sure_and_whoever_chose_it():
    assert doubt("book", evidence={"confirmed": ("book",)}, book=1.0).test == "always confirmed"
    assert outcome("nlu_fallback", REPLYING, {"confirmed": ("hours",)}, hours=1.0) == "confirm hours"


def test_a_harmless_intent_is_qualified_only_when_it_is_in_doubt_and_the_likeliest():
    harmless = {"evidence": {"harmless": True}}
    assert doubt("book", book=0.5, rent=0.45, **harmless).qualified
    assert not doubt("book", book=0.99, **harmless).qualified
    assert outcome("rent", book=0.5, rent=0.45, **harmless) == "choose book rent"


NAMES = ["book", "rent", "pay", "hours", "stop", "hi", "inform"]
rankings = st.lists(st.floats(0.01, 1), min_size=len(NAMES) + 1, max_size=len(NAMES) + 1).map(
    lambda odds: {name: it**6 / sum(each**6 for each in odds) for name, it in zip(NAMES, odds, strict=False)}
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(rankings, st.sampled_from([*NAMES, "nlu_fallback"]), st.booleans(), st.booleans())
def test_whatever_the_weights_no_guess_acts_and_the_owners_rules_hold(weights, hosts, acts, expected):
    found = doubt(
        hosts, Stakes(acts, expected, frozenset({"hours"}), frozenset({"stop"})), {"confirmed": ("pay",)}, **weights
    )
    if found.decision == "accept":
        assert found.options == (hosts,) != ("pay",)
    else:
        assert found.options == ("hours",) if found.instead else set(found.options) <= set(NAMES[:4])
        assert len(found.options) in {"confirm": [1], "choose": [2, 3, 4], "rephrase": [0]}[found.decision.value]


@settings(derandomize=True, deadline=None, max_examples=100)
@given(rankings, st.sampled_from(NAMES))
def test_a_dearer_mistake_never_makes_the_bot_act(weights, hosts):
    cheap, dear = (doubt(hosts, prices=it, **weights).decision == "accept" for it in (Prices(3, 2), Prices(9, 5)))
    assert cheap >= dear
