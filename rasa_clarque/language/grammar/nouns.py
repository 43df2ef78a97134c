"""A phrase to a value. The noun is a head in its own right (the thesis's table A.1): it gets `which` and `whose`."""

import re
from collections.abc import Sequence

from rasa_clarque.language import lexicon
from rasa_clarque.language.frames import BOT, USER, Edge, Role, Sort, Value
from rasa_clarque.language.grammar.syntax import Node
from rasa_clarque.language.grammar.voice import as_told, can_be_switched, switched
from rasa_clarque.language.lexicon import function_words, nouns, pronouns, short_forms, times, verbs
from rasa_clarque.language.value_words import YEAR

_CLOCK_OR_DATE = re.compile(r"\d{1,2}(?:[:.]?\d\d)?[ap]m|\d{1,2}:\d\d|\d{4}-\d\d-\d\d|\d{1,2}/\d{1,2}/\d{2,4}|\d{4}s")
_CODE = re.compile(r"[\w-]*[A-Za-z]-?\d[\w-]*")
_ENTITY_SORTS = {
    "PERSON": Sort.PERSON,
    "ORG": Sort.GROUP,
    "NORP": Sort.GROUP,
    **dict.fromkeys(("GPE", "LOC", "FAC"), Sort.PLACE),
}
_CLASS_SORTS = {"person": Sort.PERSON, "group": Sort.GROUP, "place": Sort.PLACE}
_THIRD_PERSON = ("he", "she", "it", "they")
_EMPTY_TAGS = ("DT", "IN", "TO", "CC", "POS", "PRP$", "MD", "WDT", "WP", "HYPH")


def sort_of(head: Node, preposition: str = "") -> Sort:
    if head.is_verb:
        return Sort.CLAUSE if head.child("nsubj", "nsubjpass", "expl") else Sort.ACTION
    if head.tag == "PRP":
        return Sort.THING if _pronoun(head) in ("it", "they") else Sort.PERSON
    if _is_time(head, preposition):
        return Sort.TIME
    if (
        head.tag == "CD"
        or head.text.isdecimal()
        or head.entity in ("MONEY", "PERCENT", "QUANTITY")
        or head.lemma in nouns("money")
    ):
        return Sort.AMOUNT
    if head.lower in function_words("place adverb"):
        return Sort.PLACE
    if is_name(head):
        return _sort_of_name(head, preposition)
    if head.tag.startswith(("JJ", "RB")) and not head.child("det") and "@" not in head.text:
        return Sort.QUALITY
    return _CLASS_SORTS.get(lexicon.noun_class(head.lemma), Sort.THING)


def is_name(word: Node) -> bool:
    marked = word.text[0].isupper() or is_code(word)
    return marked and word.tag != "PRP" and not word.is_verb and word.dep != "acomp"


def is_code(word: Node) -> bool:
    """ "AX-100", "b12", "8GH321" or "QZRTP", but not "5pm", "3rd" or a shouted word."""
    unknown_capitals = word.text.isalpha() and word.text.isupper() and not lexicon.is_common(word.lower)
    return bool(_CODE.fullmatch(word.text)) or (unknown_capitals and len(word.text) > 3)


def is_street(word: Node) -> bool:
    return word.lower in nouns("street") or word.lower.rstrip(".") in short_forms("street")


def is_numbered(noun: Node) -> bool:
    """ "Shop 3" is a name, in any case."""
    return any(number.index == noun.index + 1 for number in noun.having("nummod"))


def value_of(head: Node, words: Sequence[Node], sort: Sort, from_user: bool) -> Value:
    """The caller gives it an edge and a role."""
    naming = _naming(head, words)
    kind = [word for word in head.having("compound") if head.lemma == "address" and word.lower in nouns("addressed")]
    owner = next((word for word in head.having("poss") if word in words), None)
    numbers = head.having("nummod") if sort is not Sort.TIME else []  # the 3 of "3pm" narrows, and does not count
    owning = owner.subtree() if owner else []
    count = [word for number in numbers if number.index < head.index for word in number.subtree()]
    spent = {*naming, *kind, *owning, *count}
    narrowing = (word for word in words if word not in spent and _has_content(word))
    told = as_told(words)
    said = switched(words) if from_user and can_be_switched(words) else told
    return Value(
        Edge.WHAT,
        Role.ADJUNCT,
        told,
        " ".join(dict.fromkeys(key for word in kind or naming for key in _keys(word, from_user))),
        sort,
        switched=said if said != told else "",
        which=tuple(dict.fromkeys(_keys(word, from_user)[0] for word in narrowing)),
        whose=" ".join(_keys(word, from_user)[0] for word in _naming(owner, owning)) if owner else "",
        count=as_told(count),
        named=sort is not Sort.TIME and any(map(is_name, naming)),
        pronoun=len(words) == 1 and bool(_pronoun(head) or head.lower in function_words("pointing") | {"there"}),
        plural=_is_plural(head),
        indefinite=_is_indefinite(head, words),
        gender=_gender(naming) if sort is Sort.PERSON else "",
    )


def _is_time(head: Node, preposition: str) -> bool:
    if _CLOCK_OR_DATE.fullmatch(head.lower) or (preposition not in ("", "to") and YEAR.fullmatch(head.text)):
        return True
    if lexicon.is_time(head.lemma) or lexicon.is_time(head.lower):
        return head.entity != "PERSON" and not (head.lemma in times("also a thing") and not preposition)
    if is_numbered(head) and head.tag != "CD":
        return head.lower.rstrip(".") in short_forms("month")
    numbered = head.tag in ("CD", "JJ", "NN") and head.entity in ("DATE", "TIME") and bool(preposition)
    dated = any(child.lower in times("month") for child in head.children)
    return (
        dated
        or (numbered and not head.child("compound"))
        or (head.tag == "CD" and preposition == "at" and _is_hour(head))
    )


def _is_hour(number: Node) -> bool:
    return not number.children and (number.text.isalpha() or (number.text.isdecimal() and len(number.text) < 3))


def _sort_of_name(head: Node, preposition: str) -> Sort:
    parts = [word.lower.rstrip(".") for word in _naming(head, head.subtree())]
    listed = lexicon.place_scale(" ".join(parts))
    if is_street(head) or (preposition == "in" and (listed or head.entity == "PERSON")):
        return Sort.PLACE
    if parts[0] in nouns("title") or (lexicon.is_frequent_name(parts[0]) and not (listed and head.entity == "GPE")):
        return Sort.PERSON
    if listed:
        return Sort.PLACE
    if lexicon.is_first_name(parts[0]) and not lexicon.is_common(parts[0]):
        return Sort.PERSON
    return _ENTITY_SORTS.get(head.entity) or _CLASS_SORTS.get(lexicon.noun_class(parts[0]), Sort.THING)


def _naming(head: Node, words: Sequence[Node]) -> list[Node]:
    """The words that can each stand for the whole: both of "friend Tom", but only "number" of "order number"."""
    naming = [head]
    for word in words:
        if word.parent in naming and word.dep == "appos" and is_name(word):
            naming.append(word)
    for word in (word for word in reversed(words) if word.dep in ("compound", "nmod")):
        titled = is_name(word) or lexicon.noun_class(word.lemma) in ("person", "animal")
        if word.parent and word.parent in naming and is_name(word.parent) and titled:
            naming.append(word)
    return sorted(naming, key=lambda word: word.index)


def _keys(word: Node, from_user: bool) -> tuple[str, ...]:
    if word.lower in pronouns("standalone possessive"):
        return (word.lower,)
    if word.lower in function_words("user") and word.text != "US":
        return (USER if from_user else BOT,)
    if word.lower in function_words("bot"):
        return (BOT if from_user else USER,)
    if is_street(word) and word.lower not in nouns("street") and (word.lower.endswith(".") or word.having("dep")):
        short = word.lower.rstrip(".")
        return (short, "street") if word.having("dep") and short not in nouns("street") else (short,)
    # "Hiking" is a verb to the parser in one sentence and a noun in the next.
    if word.tag == "VBG":
        return word.lemma, word.lower
    if word.tag.startswith("NNP") and word.text.islower():
        return lexicon.readings(word.lower).get("NOUN", (word.lower,))[:1]
    plain = is_name(word) and not (word.tag == "NNS" and lexicon.readings(word.lower))
    key = _pronoun(word) or ("".join(word.lower.split()).rstrip(".") if plain else word.lemma) or word.lower
    return (lexicon.one_spelling(key),)


def _pronoun(word: Node) -> str:
    return next((name for name in _THIRD_PERSON if word.lower in function_words(name)), "")


def _has_content(word: Node) -> bool:
    empty = word.is_mark or word.tag in _EMPTY_TAGS or word.dep in ("aux", "auxpass")
    return not empty and word.lower not in function_words("degree") | function_words("anything")


def _is_plural(head: Node) -> bool:
    verb = head.parent if head.dep in ("nsubj", "nsubjpass") and not head.child("conj") else None
    finite = (verb.child("aux", "auxpass") or verb) if verb else None
    if finite and head.tag != "PRP" and finite.lower in verbs("singular auxiliary") | verbs("plural auxiliary"):
        return finite.lower in verbs("plural auxiliary")
    if finite and head.tag != "PRP" and finite.tag in ("VBZ", "VBP"):
        return finite.tag == "VBP"
    return head.tag in ("NNS", "NNPS") or head.lower in pronouns("plural")


def _is_indefinite(head: Node, words: Sequence[Node]) -> bool:
    if head.tag == "PRP" or is_name(head) or head.child("poss") or is_numbered(head):
        return False
    return words[0].lower in function_words("indefinite") or not head.child("det")


def _gender(naming: Sequence[Node]) -> str:
    first = naming[0]
    if first.lower.rstrip(".") in nouns("title") - nouns("he") - nouns("she") and len(naming) < 3:
        return ""  # what follows "Dr." is a surname
    marked = (word for word in naming if is_name(word) or word.lemma in nouns("he") | nouns("she"))
    return _pronoun(first) or next(filter(None, (lexicon.gender(word.lemma.rstrip(".")) for word in marked)), "")
