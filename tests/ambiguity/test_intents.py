import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.ambiguity.intent_model import Opinion
from rasa_clarque.ambiguity.intent_rules import read_rules
from rasa_clarque.ambiguity.intents import Prediction, judge
from rasa_clarque.errors import ClarqueError

CLEAR = {"book": 0.9, "rent": 0.05, "greet": 0.0}
CLOSE = {"book": 0.5, "rent": 0.45, "greet": 0.0}


def verdict(scores, host=None, *, text="hm", clear=True, scope=1.0, taught=(), lead=0.0, least=None, **rules):
    host = host or Prediction(next(iter(scores)), scores)
    return judge(
        text, host, Opinion(scores, scope, clear, frozenset(taught), least, lead), read_rules(rules), {"hi", "bye"}
    )


def outcome(*arguments, **keys):
    found = verdict(*arguments, **keys)
    return " ".join((found.decision.value, *found.survivors))


def test_an_intent_with_the_calibrated_lead_is_accepted_and_one_without_it_is_asked_about():
    assert outcome(CLEAR) == "accept book"
    assert outcome(CLOSE, clear=False) == "choose book rent"


def test_a_confident_host_is_doubted_when_the_head_disagrees():
    assert outcome(CLEAR, Prediction("rent", {"rent": 0.99})) == "choose rent book"


def test_a_torn_host_is_asked_about_though_the_head_is_sure():
    assert outcome(CLEAR, Prediction("book", CLOSE)) == "choose book rent"


def test_a_host_that_fell_back_gets_a_question_and_its_fallback_is_not_offered():
    assert outcome({"book": 0.9, "rent": 0.0}, Prediction("nlu_fallback", {"nlu_fallback": 0.3})) == "confirm book"


def test_a_training_example_is_accepted_unless_two_intents_have_it():
    assert outcome(CLOSE, clear=False, scope=0, taught=["book"]) == "accept book"
    assert outcome(CLEAR, taught=["book", "rent"]) == "choose book rent"


def test_a_sure_host_that_the_head_agrees_with_needs_less_familiarity_and_less_lead():
    sure, unsure = Prediction("book", {"book": 0.99}), Prediction("book", {"book": 0.6})
    for keys in ({"scope": 0.3}, {"clear": False, "lead": 0.3}):
        assert (outcome(CLEAR, sure, **keys), outcome(CLEAR, unsure, **keys)) == ("accept book", "confirm book")


def test_thresholds_from_traffic_hold_however_sure_the_host_is():
    sure = Prediction("book", {"book": 0.99})
    assert outcome(CLEAR, sure, scope=0.7, least=0.8) == outcome(CLEAR, sure, clear=False, lead=0.3, least=0.8)
    assert outcome(CLEAR, sure, scope=0.7, least=0.8) == "confirm book"


def test_a_host_that_says_out_of_scope_is_believed_unless_traffic_has_shown_better():
    for name in ("out_of_scope", "OutOfScope", "out_of_scope/other"):
        assert outcome(CLEAR, Prediction(name, {name: 0.6})) == f"accept {name}"
    assert outcome(CLEAR, Prediction("out_of_scope", {"out_of_scope": 0.6}), least=0.5) == "confirm book"


def test_a_courtesy_is_never_offered_and_never_asked_about():
    assert outcome({"book": 0.5, "hi": 0.45, "rent": 0.4}, clear=False) == "choose book rent"
    assert outcome({"hi": 0.5, "bye": 0.45, "book": 0.4}, Prediction("bye", {"bye": 0.9}), clear=False) == "accept bye"
    assert outcome({"hi": 0.5, "book": 0.45}, Prediction("nlu_fallback", {"hi": 0.5}), clear=False) == "rephrase"


def test_only_options_with_a_real_chance_are_offered():
    assert outcome({"book": 0.5, "rent": 0.45, "pay": 0.02, "fly": 0.01}, clear=False) == "choose book rent"


def test_the_responses_of_a_retrieval_intent_share_its_confidence():
    host = Prediction("faq", {"faq": 0.8, "book": 0.2}, responses={"faq": {"faq/a": 0.75, "faq/b": 0.25}}).by_response()
    assert (host.intent, host.ranking) == ("faq/a", pytest.approx({"faq/a": 0.6, "faq/b": 0.2, "book": 0.2}))
    assert outcome({"faq/b": 0.5, "faq/a": 0.4, "book": 0.3}, host, always_confirm=["faq"]) == "choose faq/b faq/a book"
    assert outcome({"faq/a": 0.9, "book": 0.0}, host, always_confirm=["faq"]) == "confirm faq/a"


def test_a_strange_message_is_never_acted_on():
    assert outcome(CLEAR, scope=0.02) == "rephrase"
    assert outcome(CLEAR, scope=0.2, harmless=["book"]) == "choose book rent"


def test_a_strange_message_stays_with_a_host_that_has_a_use_for_it():
    assert outcome(CLEAR, Prediction("out_of_scope", {}), scope=0.02) == "accept out_of_scope"
    assert outcome(CLEAR, Prediction("book", CLEAR, has_entities=True), scope=0.02) == "accept book"


def test_an_unlikely_option_is_not_offered_just_because_the_likely_one_is_excluded():
    assert outcome({"greet": 0.8, "book": 0.1}, clear=False, exclude=["greet"]) == "accept greet"


def test_a_doubt_between_yes_and_no_is_not_guessed():
    scores = {"affirm": 0.4, "deny": 0.39, "book": 0.0}
    assert outcome(scores, Prediction("deny", {"deny": 0.5, "affirm": 0.4}), clear=False) == "choose deny affirm"


def test_yes_and_no_are_not_offered_beside_a_likelier_request():
    assert outcome({"book": 0.5, "affirm": 0.45, "inform": 0.4}, clear=False) == "confirm book"


def test_a_declared_phrase_is_asked_about_however_it_is_typed():
    assert outcome(CLEAR, text="  A TABLE!", ambiguous={"a table": ["rent", "book"]}) == "choose book rent"
    assert outcome(CLEAR, text="a table for two", ambiguous={"a table": ["rent", "book"]}) == "accept book"


def test_an_intent_that_is_always_confirmed_is_confirmed_even_as_a_training_example():
    assert outcome(CLEAR, taught=["book"], always_confirm=["book"]) == "confirm book"


def test_a_harmless_intent_is_qualified_only_when_it_is_in_doubt_and_the_likeliest():
    assert verdict(CLOSE, clear=False, harmless=["book"]).qualified
    assert not verdict(CLEAR, harmless=["book"]).qualified
    assert outcome(CLOSE, clear=False, harmless=["rent"]) == "choose book rent"


NAMES = ["book", "rent", "pay", "stay", "fly", "hi", "greet", "inform", "out_of_scope", "remember"]
rankings = st.lists(st.floats(-0.2, 1), min_size=len(NAMES), max_size=len(NAMES)).map(
    lambda scores: dict(sorted(zip(NAMES, scores, strict=True), key=lambda pair: -pair[1]))
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(rankings, rankings, st.sampled_from([True, False]), st.floats(0, 1))
def test_the_owners_rules_hold_whatever_the_classifiers_say(scores, ranking, clear, scope):
    host = Prediction(next(iter(ranking)), {name: max(value, 0) / len(NAMES) for name, value in ranking.items()})
    rules = {"exclude": ["greet"], "always_confirm": ["pay"], "memory_intents": ["remember"]}
    found = verdict(scores, host, clear=clear, scope=scope, **rules)
    if found.decision == "accept":
        assert found.survivors == (host.intent,) != ("pay",)
    else:
        assert set(found.survivors) <= set(NAMES[:5])
        assert len(found.survivors) in {"confirm": [1], "choose": [2, 3, 4], "rephrase": [0]}[found.decision.value]


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ({"tolerence": 0.1}, "no key `tolerence`"),
        ({"tolerance": 2}, "0.02 is 2%"),
        ({"tolerance": float("nan")}, "0.02 is 2%"),
        ({"out_of_scope_tolerance": -1}, "`out_of_scope_tolerance` is a share"),
        ({"tolerance": "2%"}, "tolerance"),
        ({"exclude": "greet"}, "exclude"),
        ({"labels": {"book": " "}}, "empty label"),
        ({"labels": {"book": "Order", "rent": "order"}}, "book and rent the same label"),
        ({"ambiguous": {"pay": ["book"]}}, "two to 4"),
        ({"ambiguous": {"pay": ["book", "inform"]}}, "inform, which is never offered"),
        ({"always_confirm": ["book"], "harmless": ["book"]}, "in both"),
        ({"always_confirm": ["book"], "exclude": ["book"]}, "never offered"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(config, cause):
    with pytest.raises(ClarqueError, match=cause):
        read_rules(config)


def test_a_key_left_empty_keeps_its_default():
    assert read_rules({"exclude": None, "tolerance": None}) == read_rules({})
