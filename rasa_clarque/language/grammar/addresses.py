"""Repairs that keep an address in one piece: the parser takes its commas for a list."""

import re

from rasa_clarque.language import lexicon
from rasa_clarque.language.grammar.nouns import is_street
from rasa_clarque.language.grammar.syntax import Node, Sentence, reparse, root_of
from rasa_clarque.language.lexicon import function_words, nouns, short_forms

# Over one letter to a word: a Unit, a Number, a Street, a Name-like Word, another open word, a preposition or "and".
_ADDRESS = re.compile(r"(?:(?:UN,?){1,3}N?|N)[WwN]{1,3}(S)W?(?:,[WNSU]{1,4}(?=[,.p]|$)){0,4}")


def street_address(sentence: Sentence) -> Sentence | None:
    """The parser is shown one name in place of "Apt. 4, 12 Elm St., Dover"."""
    found = _ADDRESS.search("".join(map(_letter, sentence))) if any(map(is_street, sentence)) else None
    parts = sentence[found.start() : found.end()] if found else []
    if not found or not any(word.text.endswith((",", ".")) for word in parts):
        return None
    start, street = found.start(), sentence[found.start(1)]
    short = reparse([*sentence[:start], street, *sentence[found.end() :]], {start: "London"})
    head = short[start]
    head.lemma = head.lower.rstrip(".")
    whole = [Node(0, it.text, it.lower, "," if it.text == "," else "NNP", "", "", it.spaced) for it in parts]
    whole[found.start(1) - start] = head
    words = [*short[:start], *whole, *short[start + 1 :]]
    for index, word in enumerate(words):
        word.index = index
    _gather(whole, head)
    return words


def _letter(word: Node) -> str:
    bare = word.lower.rstrip(".")
    if not bare or bare == ",":
        return bare or "."
    if any(map(str.isdigit, bare)):
        return "N"
    if is_street(word):
        return "S"
    if bare in nouns("part of a building") | short_forms("part of a building"):
        return "U"
    if bare in function_words("preposition") or word.tag == "CC":
        return "p"
    if bare in lexicon.closed_words() - function_words("place adverb") and word.tag != "POS":
        return "-"
    return "W" if word.text[0].isupper() or not lexicon.is_common(bare) else "w"


def address_in_pieces(sentence: Sentence) -> Sentence | None:
    """What is said to be an address is one, even with no street: "Rose Cottage, Little Snoring"."""
    root = root_of(sentence)
    subject, rest = root.child("nsubj"), [word for word in sentence[root.index + 1 :] if word.tag != "."]
    stated = subject is not None and subject.lemma == "address" and root.lemma == "be"
    lived_at = root.lemma in lexicon.verbs("living") and bool(rest) and rest[0].lower == "at"
    parts = rest[1:] if lived_at else rest
    if not (stated or lived_at):
        return None
    plain = all(not word.is_verb and word.dep not in ("neg", "advmod", "prep", "cc") for word in parts)
    if not (plain and any(word.text == "," for word in parts)):
        return None
    head = next((word for word in parts if is_street(word)), parts[-1])
    head.attach(*((rest[0], "pobj") if lived_at else (root, "attr")))
    _gather(parts, head)
    return sentence


def _gather(parts: Sentence, head: Node) -> None:
    for word in parts:
        if word is not head:
            word.attach(head, "punct" if word.is_mark else "dep")
