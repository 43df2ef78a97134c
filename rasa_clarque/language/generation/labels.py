"""Intent names as people would say them."""

import re
from collections.abc import Sequence

from rasa_clarque.language.text.spelling import is_known

LONGEST_LABEL = 60  # Slack cuts a button's title at 75 characters.
_FILING_WORDS = {"intent", "faq", "ask", "user"}
_SAID_AS = {"affirm": "Yes", "deny": "No"}  # Rasa's customary names


def name_words(name: str) -> list[str]:
    """`faq/openingHours` is "opening hours", and `greet+pay_bill` is "greet and pay bill"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name.rpartition("/")[2].replace("+", " and "))
    return re.findall(r"[^\W_]+", spaced.lower())


def from_name(name: str) -> str:
    words = name_words(name)
    while len(words) > 1 and words[0] in _FILING_WORDS and words[1] not in ("for", "about", "a", "an", "the"):
        del words[0]
    return _SAID_AS.get(name) or " ".join(words).capitalize() or name


def label_for(name: str, examples: Sequence[str]) -> str:
    """From the name, unless it is a code such as `faq_17` or `chk_bal`: then the most typical short example."""
    label, used = from_name(name), set(re.findall(r"\w+", " ".join(examples).lower()))
    words = label.lower().split()
    readable = all(word in used or is_known(word) for word in words) and any(map(str.isalpha, words))
    short = [example for example in examples if len(example) <= LONGEST_LABEL]
    if readable or not short:
        return label
    from rasa_clarque.language.vectors import encoder

    vectors = encoder().encode(short)
    typical = short[int((vectors @ vectors.mean(axis=0)).argmax())].rstrip(".?! ")
    return typical[:1].upper() + typical[1:] or label


def in_sentence(label: str) -> str:
    """A label loses its capital, unless it has others: then it may be a name, as "ATM limits" is."""
    return label[0].lower() + label[1:] if label[1:].islower() and not label.startswith(("I ", "I'")) else label
