import pytest

from rasa_clarque.language.generation.intent_labels import from_name, in_sentence, labels_for

HOURS = ["when do you open?", "when are you open", "is the shop open late on bank holidays"]


def label_for(name, examples):
    return labels_for({name: examples}, {}, {})[name].text


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("pay_bill", "Pay bill"),
        ("faq/openingHours", "Opening hours"),
        ("ask_delivery-cost", "Delivery cost"),
        ("ask_for_help", "Ask for help"),
        ("greet+pay_bill", "Greet and pay bill"),
        ("reset_PIN", "Reset PIN"),
        ("ORDER_STATUS", "Order status"),
        ("affirm", "Yes"),
        ("_", "_"),
    ],
)
def test_a_name_is_said_as_words(name, label):
    assert from_name(name) == label


@pytest.mark.parametrize("name", ["faq_17", "opn_hrs", "q3"])
def test_a_code_is_labelled_by_its_most_typical_example(name):
    assert label_for(name, HOURS) in ("When do you open", "When are you open")


def test_jargon_that_the_examples_use_is_no_code():
    assert label_for("reset_vpn", ["my vpn is stuck"]) == "Reset VPN"


def test_a_code_stays_when_no_example_fits_on_a_button():
    assert label_for("q3", ["so " * 40]) == "Q3"


def test_an_acronym_alone_is_no_label_and_keeps_its_case():
    assert label_for("cod", ["can i pay by cod", "COD please", "is COD accepted"]).count("COD") == 1
    assert label_for("cod", ["can i pay by COD"]) == "Can I pay by COD"


def test_a_name_that_says_nothing_of_its_examples_is_no_label():
    assert label_for("lead_gen", ["please call me back"]) == "Please call me back"


def test_the_owner_comes_before_a_button_and_a_button_before_the_name():
    examples, titles = {"pay_bill": [], "open_hours": [], "track_order": []}, {"pay_bill": "Pay", "open_hours": "Times"}
    found = labels_for(examples, {"pay_bill": "Settle up"}, titles)
    assert [it.text for it in found.values()] == ["Times", "Settle up", "Track order"]


def test_two_intents_never_share_a_label():
    found = labels_for({"bank/hours": ["bank hours"], "shop/hours": ["what are the shop hours"]}, {}, {})
    assert [it.text for it in found.values()] == ["Hours", "What are the shop hours"]


def test_in_a_sentence_only_a_name_keeps_its_capital():
    labels = ["Reset VPN", "ATM limits", "Brio Cafe", "I'm lost", "Can I pay"]
    assert [*map(in_sentence, labels)] == ["reset VPN", "ATM limits", "Brio Cafe", "I'm lost", "can I pay"]


def test_nouns_in_a_row_are_a_label_only_where_customers_say_them_so():
    mail = ["I have a problem with my email", "my email has a problem"]
    assert label_for("problem_email", mail).lower() in map(str.lower, mail)
    assert label_for("delivery_costs", ["what does delivery cost", "is postage free"]) == "Delivery costs"
