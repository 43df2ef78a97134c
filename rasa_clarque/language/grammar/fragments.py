"""A message with no clause, such as a short reply, as values whose head is a noun."""

from collections.abc import Iterator
from dataclasses import replace

from rasa_clarque.language import lexicon
from rasa_clarque.language.frames import Edge, Role, Sort, Value
from rasa_clarque.language.grammar.constituents import Constituent, without_marks
from rasa_clarque.language.grammar.edges import rule_for
from rasa_clarque.language.grammar.nouns import sort_of, value_of
from rasa_clarque.language.grammar.syntax import Node, Sentence
from rasa_clarque.language.lexicon import function_words, modifiers, times

LONGEST_PHRASE = 10
_EDGES = {Sort.TIME: Edge.WHEN, Sort.PLACE: Edge.WHERE, Sort.PERSON: Edge.WHO, Sort.QUALITY: Edge.HOW}


def fragment_values(sentence: Sentence) -> tuple[Value, ...]:
    words = list(without_marks(sentence))
    while words and words[0].lower in function_words("hedge") | modifiers("limiting"):
        words.pop(0)
    if not words or len(words) > LONGEST_PHRASE:
        return ()
    if words[0].lower == "because" and len(words) > 1:
        cut = 2 if words[1].lower == "of" and len(words) > 2 else 1
        reason = value_of(_head(words[cut:]), words[cut:], Sort.CLAUSE, from_user=True)
        return (replace(reason, edge=Edge.WHY, preposition=" ".join(word.lower for word in words[:cut])),)
    values: list[Value] = []
    for joiner, chunk in _chunks(words):
        value = _value(chunk)
        inherited = values[-1].preposition if joiner and values else ""
        values.append(replace(value, joiner=joiner, preposition=value.preposition or inherited))
    return tuple(values)


def _chunks(words: Sentence) -> Iterator[tuple[str, Sentence]]:
    joiner, chunk = "", list[Node]()
    days, leading = times("named day") | {"last", "next"}, function_words("preposition") | function_words("determiner")
    for word in words:
        joins = word.lower in ("and", "or", ",")
        starts = word.lower in function_words("preposition") - {"of"} or word.lower in days
        full = bool(chunk) and chunk[-1].lower not in leading | {"next"}
        if full and (joins or starts):
            yield joiner, chunk
            joiner, chunk = "", []
        if joins:
            joiner = word.lower
        else:
            chunk.append(word)
    if chunk:
        yield joiner, chunk


def _value(chunk: Sentence) -> Value:
    compound = " ".join(word.lower for word in chunk[:2]) in function_words("place preposition")
    size = 2 if compound and len(chunk) > 2 else int(len(chunk) > 1 and chunk[0].lower in function_words("preposition"))
    preposition, words = " ".join(word.lower for word in chunk[:size]), chunk[size:]
    head = _head(words)
    sort = sort_of(head, preposition)
    value = replace(value_of(head, words, sort, from_user=True), preposition=preposition)
    rule = rule_for(phrase := Constituent("prep", head, tuple(words), sort, preposition), "go") if preposition else None
    return replace(value, edge=rule.edge_for(phrase) if rule else _EDGES.get(sort, Edge.WHAT), role=Role.ADJUNCT)


def _head(words: Sentence) -> Node:
    """Alone, "park" reads as a command; as a reply it is a noun."""
    head = next(word for word in words if word.parent not in words)
    if len(words) == 1 and head.tag in ("VB", "VBP", "VBZ", "UH", "NNP", "VBG"):
        readings = lexicon.readings(head.lower)
        if head.text.islower() and "ADJ" in readings and lexicon.noun_class(head.lower) not in ("place", "food"):
            head.tag = "JJ"
        elif head.text.islower() and "NOUN" in readings:
            head.tag, head.lemma = "NN" if head.lower in readings["NOUN"] else "NNS", readings["NOUN"][0]
    return head
