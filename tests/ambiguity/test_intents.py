import pytest

from rasa_clarque.ambiguity.intent_chances import Prediction, chances
from rasa_clarque.ambiguity.intent_model import Opinion
from rasa_clarque.ambiguity.intent_rules import read_rules
from rasa_clarque.errors import ClarqueError

TORN = Opinion({"book": 0.5, "rent": 0.5}, in_scope=0.6)


def test_the_hosts_confidence_breaks_a_tie_and_does_not_outweigh_a_sure_head():
    host = Prediction("rent", {"rent": 0.99})
    assert next(iter(chances(host, TORN))) == "rent"
    assert chances(host, Opinion({"book": 0.98, "rent": 0.02}, 0.99))["book"] > 0.8


def test_a_sure_host_does_not_make_a_stranger_familiar():
    assert chances(Prediction("book", {"book": 1.0}), Opinion({"book": 1.0}, 0.05))["book"] < 0.15


def test_a_catch_all_of_any_name_lowers_every_chance_and_is_no_veto():
    host, sure = Prediction("off_topic", {"off_topic": 0.63, "book": 0.2}), Opinion({"book": 1.0}, 0.97)
    assert 0.5 < chances(host, sure, ["off_topic"])["book"] < chances(host, sure)["book"]


def test_a_message_that_is_all_entities_needs_no_likeness_and_one_entity_in_a_long_one_does():
    strange = Opinion({"inform": 1.0}, 0.05)
    name, aside = (chances(Prediction("inform", {"inform": 0.9}, share), strange)["inform"] for share in (1, 0.1))
    assert aside < 0.2 < 0.9 < name


def test_a_training_example_belongs_to_the_intents_that_have_it():
    def taught(*intents):
        return chances(Prediction("rent", {"rent": 0.9}), Opinion(TORN.shares, 0.01, frozenset(intents)))

    assert (taught("book"), taught("book", "rent"), taught("out_of_scope")) == ({"book": 1}, TORN.shares, {})


def test_the_responses_of_a_retrieval_intent_share_its_confidence():
    host = Prediction("faq", {"faq": 0.8, "book": 0.2}, responses={"faq": {"faq/a": 0.75, "faq/b": 0.25}}).by_response()
    assert (host.intent, host.ranking) == ("faq/a", pytest.approx({"faq/a": 0.6, "faq/b": 0.2, "book": 0.2}))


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


def test_a_greeting_in_unfamiliar_words_is_still_the_hosts_greeting():
    host, strange = Prediction("hi", {"hi": 0.9}), Opinion({"hi": 1.0}, 0.2)
    assert chances(host, strange)["hi"] < 0.5 < chances(host, strange, same_act=["hi"])["hi"]
