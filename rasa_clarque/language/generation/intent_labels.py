"""Intent names as people would say them."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache

from rasa_clarque.language.lexicon import closed_words, is_common, readings
from rasa_clarque.language.text.spelling import is_known
from rasa_clarque.language.vectors import encoder
from rasa_clarque.language.wordlists import word_classes

LONGEST_LABEL = 60  # Slack cuts a button's title at 75 characters.
COMPARED = 30  # of an intent's examples
TELLING = 0.35  # A name that is less like every example says nothing of them.
BLEMISH = 0.1
_FILING_WORDS = {"intent", "faq", "ask", "user"}
_SAID_AS = {"affirm": "Yes", "deny": "No"}  # Rasa's customary names


class Source(str, Enum):
    OWNER = "owner"
    BUTTON = "button"
    NAME = "name"
    EXAMPLE = "example"
    CODE = "code"  # the name, for want of anything better


@dataclass(frozen=True)
class Label:
    text: str
    source: Source


def name_words(name: str) -> list[str]:
    """`faq/openingHours` is "opening hours", and `greet+pay_bill` is "greet and pay bill"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name.rpartition("/")[2].replace("+", " and "))
    return re.findall(r"[^\W_]+", spaced.lower())


def from_name(name: str, acronyms: Collection[str] = ()) -> str:
    words = name_words(name)
    while len(words) > 1 and words[0] in _FILING_WORDS and words[1] not in ("for", "about", "a", "an", "the"):
        del words[0]
    written = {word.lower() for word in re.findall(r"[A-Z]{2,}(?![a-z])", name)} if name != name.upper() else set()
    return _SAID_AS.get(name) or _cased(" ".join(words), {*acronyms, *written}) or name


def labels_for(
    examples: Mapping[str, Sequence[str]], owners: Mapping[str, str], titles: Mapping[str, str]
) -> dict[str, Label]:
    """The first that no other intent has: the owner's label, a button's title, the name if it is plain, an example."""
    acronyms = _acronyms([text for texts in examples.values() for text in texts])
    found = {name: Label(owners[name], Source.OWNER) for name in examples if name in owners}
    for name in sorted(examples.keys() - owners.keys()):
        taken, named = {it.text.casefold() for it in found.values()}, Label(from_name(name, acronyms), Source.CODE)
        choices = _choices(named.text, examples[name], titles.get(name), acronyms)
        found[name] = next((it for it in choices if it.text.casefold() not in taken), named)
    return dict(sorted(found.items()))


def _choices(named: str, examples: Sequence[str], title: str | None, acronyms: Collection[str]) -> Iterator[Label]:
    if title:
        yield Label(title, Source.BUTTON)
    if named in _SAID_AS.values() or _is_plain(named, examples):
        yield Label(named, Source.NAME)
    yield from (Label(text, Source.EXAMPLE) for text in typical(examples, acronyms))


def _is_plain(named: str, examples: Sequence[str]) -> bool:
    """Neither a code such as `faq_17` or `chk_bal`, nor the owner's own jargon, such as `lead_gen`."""
    used, words = set(re.findall(r"\w+", " ".join(examples).lower())), named.split()
    spoken = [it in used or it in closed_words() or (len(it) > 2 and is_common(it)) for it in map(str.lower, words)]
    if not all(spoken) or not any(is_common(word.lower()) and not word.isupper() for word in words):
        return False
    if examples and not _is_a_phrase(named, examples):
        return False
    if not examples or all(word.lower() in used for word in words):
        return True
    name, *others = encoder().encode([named, *examples[:COMPARED]])
    return max(float(name @ other) for other in others) >= TELLING


def _is_a_phrase(named: str, examples: Sequence[str]) -> bool:
    """Nouns in a row may be only a filing order, as in `problem_email`, unless customers say them so."""
    words = named.lower().split()
    is_pile = len(words) > 1 and closed_words().isdisjoint(words) and {"VERB", "ADJ"}.isdisjoint(readings(words[0]))
    return not is_pile or any(named.lower().removesuffix("s") in text.lower() for text in examples)


def typical(examples: Sequence[str], acronyms: Collection[str] = ()) -> list[str]:
    """Short examples as labels, the most typical first. A typo, a number or a lone word counts against one."""
    short = [" ".join(text.split()).rstrip(".?! ") for text in examples if len(text) <= LONGEST_LABEL]
    if not (short := list(filter(None, short))[:COMPARED]):
        return []
    vectors = encoder().encode(short)

    def merit(text: str, likeness: float) -> float:
        words = re.findall(r"[^\W_]+", text.lower())
        odd = any(len(word) > 2 and not is_known(word) and word not in acronyms for word in words)
        return likeness - BLEMISH * (odd + any(map(str.isdigit, text)) + (len(words) < 2) + len(words) / 8)

    ranked = sorted(zip(short, vectors @ vectors.mean(axis=0), strict=True), key=lambda pair: -merit(*pair))
    return [_cased(text.lower() if text.isupper() else text, acronyms) for text, _ in ranked]


def _acronyms(texts: Sequence[str]) -> set[str]:
    """Words that the examples write in capitals without shouting, and those without a vowel."""
    counts = Counter(word for text in texts if not text.isupper() for word in re.findall(r"\b[A-Za-z]{2,5}\b", text))
    capitals = {word.lower(): count for word, count in counts.items() if word.isupper()}
    written = {word for word, count in capitals.items() if 2 * count >= counts[word] or not is_known(word)}
    unspeakable = {
        word for word in counts if re.fullmatch(r"[b-df-hj-np-tv-xz]{2,4}", word) and word not in _spelt_out()
    }
    return (written | unspeakable) - closed_words()


def _cased(text: str, acronyms: Collection[str]) -> str:
    def spelt(word: re.Match[str]) -> str:
        return word[0].upper() if word[0].lower() in acronyms else _spelt_out().get(word[0], word[0])

    text = re.sub(r"\w+", spelt, text)
    return text[:1].upper() + text[1:]


@cache
def _spelt_out() -> dict[str, str]:
    return {short: full for full, shorts in word_classes("chat_spellings").items() for short in shorts}


def in_sentence(label: str) -> str:
    """A label loses its capital, unless it may be a name, as "ATM limits" and "Brio Cafe" are."""
    first, *rest = label.split() or [""]
    is_name = any(word.istitle() and word.partition("'")[0] != "I" for word in rest) or first[1:] != first[1:].lower()
    return label if is_name or len(label) < 2 or first.partition("'")[0] == "I" else label[0].lower() + label[1:]
