"""Other names, numbers and addresses in place of a user's own, for a message that becomes training data."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from random import Random

from rasa_clarque.language.lexicon import closed_words, is_common, is_frequent_name, nouns, readings, short_forms
from rasa_clarque.language.spacy_model import english

Swap = tuple[int, int, str]  # where in the text, and what stands there instead

_PEOPLE = ("Alex", "Sam", "Robin", "Maria", "Omar", "Chen", "Priya", "Jordan")
_PLACES = ("Milton", "Ashford", "Newport", "Fairview", "Clifton", "Salem")
_STAND_INS = {"PERSON": _PEOPLE, "GPE": _PLACES, "LOC": _PLACES, "FAC": _PLACES}
_ONLINE = re.compile(r"(?P<email>[\w.+-]+@[\w-]+(?:\.[\w-]+)+)|(?P<link>(?:https?://|www\.)\S+)|(?P<handle>@\w+)")
_ONLINE_STAND_INS = {"email": "alex@example.com", "link": "https://example.com", "handle": "@alex"}
_DIGITS, _WORD = re.compile(r"\d+"), re.compile(r"[^\W\d_]+")
_LONGEST_STREET = 3  # words between a house's number and "Street"


def swaps_in(text: str) -> list[Swap]:
    """In the order of the text. What stands in owes nothing to what it replaces, but for a number's length."""
    chance, swaps = Random(len(text)), list[Swap]()
    for swap in (*_online(text), *_numbers(text, chance), *_streets(text, chance), *_names(text, chance)):
        if not any(start < swap[1] and swap[0] < end for start, end, _ in swaps):
            swaps.append(swap)
    return sorted(swaps)


def swapped(text: str, swaps: Sequence[Swap], start: int = 0, end: int | None = None) -> str:
    """That part of the text. A swap that runs over its edge is written in the part where it begins."""
    pieces, done, end = [], start, len(text) if end is None else end
    for first, last, stand_in in swaps:
        if first < end and start < last:
            pieces += [text[done:first], stand_in] if first >= start else []
            done = last
    return "".join([*pieces, text[done:end]])


def _online(text: str) -> Iterator[Swap]:
    for found in _ONLINE.finditer(text):
        yield *found.span(), _ONLINE_STAND_INS[str(found.lastgroup)]


def _numbers(text: str, chance: Random) -> Iterator[Swap]:
    """One of two digits may be an hour or a month, and stays one."""
    for found in _DIGITS.finditer(text):
        digits = len(found[0])
        number = chance.randint(10, 12) if digits == 2 else chance.randrange(10 ** (digits - 1), 10**digits)
        yield *found.span(), str(number)


def _streets(text: str, chance: Random) -> Iterator[Swap]:
    """The words of a street's name: those between a number and "Road", or those with a capital before it."""
    words = list(re.finditer(r"[\w']+", text))
    for at, word in enumerate(words):
        if word[0].lower() in nouns("street") | short_forms("street"):
            before = words[max(at - _LONGEST_STREET - 1, 0) : at]
            numbers = [index for index, it in enumerate(before) if it[0][0].isdigit()]
            name = before[numbers[-1] + 1 :] if numbers else [it for it in before[-2:] if it[0].istitle()]
            name += takewhile(lambda it: it[0].istitle(), words[at + 1 :]) if name else ()  # its town
            yield from ((*it.span(), chance.choice(_PLACES)) for it in name if it[0].lower() not in closed_words())


def _names(text: str, chance: Random) -> Iterator[Swap]:
    """The recogniser misses many in lower case, so the table of first names helps it."""
    labels = {at: it.label_ for it in english()(text).ents for at in range(it.start_char, it.end_char)}
    after_a_name = -1
    for found in _WORD.finditer(text):
        word, label = found[0].lower(), labels.get(found.start(), "")
        if word in closed_words() or word in nouns("street") or len(word) == 1:
            continue
        unusual = not is_common(word) or (found[0].istitle() and found.start() > 0)
        surname = found.start() == after_a_name and unusual
        if label not in _STAND_INS and (surname or (is_frequent_name(word) and (unusual or not _is_a_word(word)))):
            label = "PERSON"
        if label in _STAND_INS:
            after_a_name = found.end() + 1 if label == "PERSON" else -1
            stand_in = chance.choice(_STAND_INS[label])
            yield *found.span(), stand_in.lower() if found[0].islower() else stand_in


def _is_a_word(name: str) -> bool:
    """As "bill" and "rose" are."""
    return bool(readings(name))
