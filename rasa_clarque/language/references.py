"""Words that take their meaning from the context (Waksman 2018): it, both, the other, the third, the cheaper one."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from typing import TypeVar

from rasa_clarque.language.lexicon import readings
from rasa_clarque.language.text.words import any_of, covering, is_content, key, split, words_of
from rasa_clarque.language.values.numbers import number_in
from rasa_clarque.language.wordlists import word_classes

T = TypeVar("T")


class Pointer(str, Enum):
    ONE = "one"
    BOTH = "both"
    ALL = "all"
    OTHER = "other"
    SAME = "same"
    NTH = "nth"
    DIFFERENCE = "difference"
    EXTREME = "extreme"


@dataclass(frozen=True)
class Reference:
    pointer: Pointer
    start: int  # in words
    end: int
    word: str = ""  # the pronoun, or the plain form of the adjective
    position: int = 0  # from 1, or from -1 at the end; for an adjective, -1 after "less"
    count: int = 1  # "the first two"
    preposition: str = ""

    @property
    def is_a_pronoun(self) -> bool:
        """As "this" and "the first" are not, which may lead a noun."""
        return self.word in words_of("pronouns")

    @property
    def is_a_bare_it(self) -> bool:
        return self.pointer is Pointer.ONE and self.word != "there" and not self.preposition


_NTH = r"first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|\d\d?(?:st|nd|rd|th)"

_NUMBER = r"(?:^|(?<=\bis )|(?<=about )|(?<=and )|(?<=does )|(?<=take )|(?<=want )|(?<=, ))(?:number|no\.)"
_SMALL = "one|two|three|four|five|six|seven|eight|nine|ten"
ENDS = {"last": -1, "latter": -1, "final": -1, "bottom": -1, "penultimate": -2, "former": 1, "top": 1}


_IRREGULAR = {"better": "good", "best": "good", "worse": "bad", "worst": "bad", "further": "far", "furthest": "far"}


# An earlier pattern wins where two overlap. "Both 8 and 9" says what it means, and so is none of them.
_PATTERNS = (
    (Pointer.DIFFERENCE, r"differ(?:ences?|ent|s)?\b(?! one)|compared?|comparison|versus|vs"),
    (Pointer.NTH, r"(?:the )?(?P<back>second|third|next)[ -](?:to |from )?last(?: one)?"),
    (Pointer.NTH, rf"the (?P<nth>{_NTH}|{'|'.join(ENDS)})(?: (?P<count>two|three|four|[2-4])\b| one)?"),
    (Pointer.NTH, rf"(?P<nth>{_NTH}|last) one|^(?P<bare>{_NTH}|last)(?=\W*$)"),
    (Pointer.NTH, rf"(?:option|choice|item|{_NUMBER}) ?(?P<number>\d\d?|{_SMALL})"),
    (Pointer.OTHER, r"the (?:other|remaining)(?: ones?)?|the (?:others|rest)|other one"),
    (Pointer.SAME, r"(?:the )?same(?: ones?| thing| again)?"),
    (
        Pointer.BOTH,
        r"(?:both|the two|those two|these two|the pair)(?! (?!of )[^,.?]{1,40}? and )(?: of (?:them|those|these))?",
    ),
    (
        Pointer.ALL,
        r"(?<!at )(?<!'s )(?:all|each|every one|either|any(?= of))(?: (?:three|four|five|[3-5]))?"
        r"(?: of (?:them|those|these))?",
    ),
    (Pointer.ALL, r"them(?: all)?|they|those|these|their"),
    (
        Pointer.ONE,
        r"(?<!is )(?<!are )(?<!was )(?<!hi )(?<!hello )(?P<pronoun>there)(?!'| (?:is|are|was|were|will|be)\b)",
    ),
    (Pointer.ONE, r"(?P<pronoun>it|its|that|this|he|him|his|she|her)(?: one)?"),
)


def read_references(text: str) -> tuple[Reference, ...]:
    words, found = split(text), list(_extremes(text))
    for pointer, pattern in _PATTERNS:
        for match in re.finditer(rf"\b(?:{pattern})\b", text, re.IGNORECASE):
            start, end = covering(words, *match.span())
            if not any(other.start < end and start < other.end for other in found):
                said = {name: part.lower() for name, part in match.groupdict("").items()}
                count = _number(said.get("count") or "1")
                found.append(Reference(pointer, start, end, said.get("pronoun", ""), _position(said), count))
    before = ["", *(word.text if word.text in words_of("prepositions") else "" for word in words)]
    return tuple(replace(each, preposition=before[each.start]) for each in sorted(found, key=lambda each: each.start))


def noun_after(reference: Reference, words: Sequence[str]) -> str:
    """The kind of thing in "the first restaurant". Not the verb of "does the first cost more?"."""
    word = "".join(words[reference.end : reference.end + 1])
    if not word or not is_content(word) or words[reference.end - 1] in words_of("pronouns"):
        return ""
    measure = any(word in nouns for nouns in word_classes("dimensions").values())
    parts = readings(word)
    return key(word) if "NOUN" in parts and "ADJ" not in parts and not measure and word not in words_of("items") else ""


def is_bare(reference: Reference, words: Sequence[str]) -> bool:
    """Whether the message does nothing but point: "and the other one?"."""
    rest = [*words[: reference.start], *words[reference.end + bool(noun_after(reference, words)) :]]
    verbs = words_of("negators") | (frozenset() if words[0] == "which" else words_of("auxiliaries"))
    return not any(is_content(it) or it in verbs for it in rest) and words[reference.end - 1] not in ("it", "that")


def nth(items: Sequence[T], position: int, count: int = 1) -> tuple[T, ...]:
    """None, where the list is too short."""
    start = position - 1 if position > 0 else len(items) + position - count + 1
    return tuple(items[start : start + count]) if position and 0 <= start <= len(items) - count else ()


def is_of_the_talk(words: Sequence[str]) -> bool:
    """ "The latter" counts in what was last spoken of, and "the second" in a list as it was printed."""
    return any_of(words, "of_the_talk")


def _number(said: str) -> int:
    return int(number_in(said) or 0)


def _position(said: Mapping[str, str]) -> int:
    if back := said.get("back"):
        return -3 if back == "third" else -2
    place = said.get("nth") or said.get("number") or said.get("bare")
    return (ENDS.get(place) or _number(place)) if place else 0


@cache
def _adjectives() -> frozenset[str]:
    return frozenset().union(*(words for name, words in word_classes("dimensions").items() if " " in name))


def _extremes(text: str) -> Iterable[Reference]:
    words = ["", "", *(word.text for word in split(text)), "", ""]
    for index, word in enumerate(words[2:-2], start=2):
        degree = words[index - 1] if words[index - 1] in ("more", "most", "less", "least") else ""
        stem = re.sub(r"(?:er|est)$", "", word)
        stems = [word] if degree else [stem, f"{stem}e", stem[:-1], f"{stem[:-1]}y"] * (stem != word)
        adjective = _IRREGULAR.get(word) or next((each for each in stems if each in _adjectives()), "")
        if not adjective and word in ("more", "most", "less", "least") and words[index + 1] not in _adjectives():
            verb = next((each for each in words[index - 2 : index] if each.rstrip("s") in ("cost", "weigh")), "")
            adjective = "" if not verb else "high" if word.startswith("m") else "low"
        if adjective and not (words[index + 1] == "than" and re.match(r"[\d$€£]", words[index + 2])):
            end = index - 1 + (words[index + 1] in ("one", "ones", "option"))
            yield Reference(Pointer.EXTREME, index - 2 - bool(degree), end, adjective, -1 if "le" in degree else 1)


def scale(
    adjective: str, measures: Mapping[str, Collection[str]], said: Collection[str] = ()
) -> tuple[str, int] | None:
    """The numeric property that an adjective compares, and its direction: cheap is (price, -1).

    `measures` maps each property to its words, and `said` is the words of the message, for "the lowest price".
    """
    classes = word_classes("dimensions")
    ends = [name.split() for name, words in classes.items() if " " in name and adjective in words]
    if not ends:
        return None
    signs = {dimension: 1 if end == "high" else -1 for dimension, end in ends}
    spoken = {form for word in said for form in (word, word.rstrip("s"))}
    for name, terms in measures.items():
        on_scale = [sign for dimension, sign in signs.items() if classes.get(dimension, frozenset()) & {*terms}]
        named = spoken & {*terms} or any(spoken & nouns and nouns & {*terms} for nouns in classes.values())
        if on_scale or adjective in terms or ("amount" in signs and named):
            return name, (on_scale or [*signs.values()])[0]
    if len(measures) == 1 and ("amount" in signs or "size" in signs):
        (name, terms), *_ = measures.items()
        if "amount" in signs or not any(nouns & {*terms} for nouns in classes.values()):
            return name, next(iter(signs.values()))
    return None
