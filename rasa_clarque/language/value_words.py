"""What the words of a value say, beyond its fields. Stored frames have only the words, so this is read when needed."""

import re
import unicodedata
from collections.abc import Iterator

from rasa_clarque.language import lexicon
from rasa_clarque.language.frames import USER, Edge, Role, Sort, Value
from rasa_clarque.language.lexicon import function_words, nouns, times

YEAR = re.compile(r"(?:1\d|20)\d\d,?")
_ELABORATION = re.compile(r",? (?:which|who|whose|where|such as|including) .*")


def scale(place: Value) -> str:
    """Two places of one scale exclude each other; a street, a city and a country may all be right."""
    if place.heads & nouns("street"):
        return "street"
    if place.named and (listed := lexicon.place_scale(place.head)) not in ("", "place"):
        return listed
    return "city" if place.named and place.preposition in ("in", "to") and not place.told.startswith("the ") else "spot"


def identifies(value: Value) -> bool:
    """A name or a code: "Paolo", "14C", "34-536"."""
    return value.named or bool(re.fullmatch(r"[\w-]+", value.told) and re.search(r"\d", value.told))


def is_specific(value: Value) -> bool:
    return value.named or (value.sort in (Sort.TIME, Sort.AMOUNT) and value.head not in ("now", "later", "one"))


def is_colour(word: str) -> bool:
    return lexicon.noun_class(word) == "colour"


def is_indifferent(value: Value) -> bool:
    return value.told.lower().startswith("any ")


def is_age(value: Value) -> bool:
    return (value.head == "old" and bool(value.which)) or (value.sort is Sort.AMOUNT and value.told.isalnum())


def is_money(value: Value) -> bool:
    return bool(value.heads & nouns("money")) or any(unicodedata.category(sign) == "Sc" for sign in value.told)


def is_frequency(value: Value) -> bool:
    return not times("frequency").isdisjoint(value.told.lower().split()) or "twice" in value.words


def is_cause(value: Value) -> bool:
    """Loosely: "after the storm", "to save time"."""
    return value.preposition in lexicon.prepositions("loosely a cause") or value.told.startswith("to ")


def participle_in(quality: Value) -> str:
    """The verb of "closed", or of "newly painted"."""
    word = quality.told.split()[-1].lower()
    verb = lexicon.readings(word)["VERB"][0] if "VBN" in lexicon.verb_forms(word) else word
    return verb if quality.sort is Sort.QUALITY and verb != word else ""


def owner_of(value: Value) -> Value:
    """ "My dog", of "my dog's name"."""
    mine = value.told.lower().startswith(("my ", "our ")) and value.whose != USER
    return Value(
        Edge.WHO, Role.SUBJECT, "", value.whose, whose=USER * mine, named=value.told[:1].isupper() and not mine
    )


def has_a_bearer(attribute: Value) -> bool:
    """ "The name of the dog" is the dog's, but "my first name" is nobody's but mine."""
    return not attribute.which or " of " in attribute.told


def phrases_in(value: Value) -> Iterator[Value]:
    """Those that start with a preposition: "in 1990", of "a flood in 1990"."""
    words = value.said.split()
    for position, word in enumerate(words[1:-1], start=1):
        if word in function_words("preposition"):
            inside = words[position + 1 :]
            timely = any(lexicon.is_time(it.lower().rstrip("s,")) or YEAR.fullmatch(it) for it in inside[:4])
            edge = Edge.WHEN if timely or word in function_words("time preposition") else Edge.WHAT
            yield Value(edge, Role.ADJUNCT, " ".join(inside), inside[-1].lower(), preposition=word)


def without_elaboration(phrase: str) -> str:
    return _ELABORATION.sub("", phrase)
