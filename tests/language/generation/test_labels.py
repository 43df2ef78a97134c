import pytest

from rasa_clarque.language.generation.labels import from_name, label_for

HOURS = ["when do you open?", "when are you open", "is the shop open late on bank holidays"]


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("pay_bill", "Pay bill"),
        ("faq/openingHours", "Opening hours"),
        ("ask_delivery-cost", "Delivery cost"),
        ("ask_for_help", "Ask for help"),
        ("greet+pay_bill", "Greet and pay bill"),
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
    assert label_for("reset_vpn", ["my vpn is stuck"]) == "Reset vpn"


def test_a_code_stays_when_no_example_fits_on_a_button():
    assert label_for("q3", ["so " * 40]) == "Q3"
