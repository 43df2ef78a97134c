"""Amounts, abbreviations and numbered nouns come back as they were told."""

import pytest

from rasa_clarque import Clarque


def answer(told, question, in_prior):
    bot = Clarque(prior=told if in_prior else "")
    if not in_prior:
        bot.reply("ann", told)
    return bot.reply("ann", question).values


@pytest.mark.parametrize("amount", ["-7,300.50", "-$1,250.00", "+3", "-3.5%", "−12,50 €", "1,20,000 rupees"])
def test_a_signed_or_grouped_amount_is_kept(amount):
    assert answer(f"my balance is {amount}", "what is my balance?", in_prior=False) == (amount,)


@pytest.mark.parametrize("in_prior", [False, True])
@pytest.mark.parametrize(
    "address",
    [
        "Apt. 9, 30 Birch Rd., Salem",
        "Ste. 200, 5 Oak Ave., St. Louis, MO 63101",
        "No. 7 Mill Lane, Leeds",
        "4 Pine Blvd. North",
        "Flat 2, 17 King's Road, Leeds",
    ],
)
def test_an_address_comes_back_whole(address, in_prior):
    told = f"The clinic is at {address}. The lab is in Cork."
    assert answer(told, "Where is the clinic?", in_prior) == (f"at {address}",)


@pytest.mark.parametrize("in_prior", [False, True])
@pytest.mark.parametrize(
    ("told", "question", "value"),
    [
        ("Ida needs approx. 3 boxes.", "How many boxes does Ida need?", "approx. 3"),
        ("The fair is on Sept. 5.", "When is the fair?", "on Sept. 5"),
        ("Ida lives on Elm St. Ben sells maps.", "Who sells maps?", "Ben"),
        ("ida lives on elm rd. she sells maps.", "Who lives on elm rd?", "Ida"),
        ("Yesterday Dr. Vale phoned Ida.", "Who phoned Ida?", "Dr. Vale"),
        ("Ida said no. 3 guests left.", "How many guests left?", "3"),
        ("Stall 6 sells figs. Stall 7 sells nuts.", "what does stall 6 sell?", "figs"),
        ("team 7 won the cup", "WHAT DID TEAM 7 WIN?", "the cup"),
        ("branch 9 stocks paint", "What does Branch 9 stock?", "paint"),
    ],
)
def test_a_full_stop_or_a_number_after_a_word_misleads_nothing(told, question, value, in_prior):
    assert answer(told, question, in_prior) == (value,)


def test_another_number_is_another_thing():
    assert answer("I parked in Bay 4.", "did I park in bay 5?", in_prior=False) == ()
