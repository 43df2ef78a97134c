"""Intent names as people would say them."""

import re


def name_words(name: str) -> list[str]:
    """`faq/openingHours` is "opening hours", and `greet+pay_bill` is "greet and pay bill"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name.rpartition("/")[2].replace("+", " and "))
    return re.findall(r"[^\W_]+", spaced.lower())


def from_name(name: str) -> str:
    return " ".join(name_words(name)).capitalize() or name
