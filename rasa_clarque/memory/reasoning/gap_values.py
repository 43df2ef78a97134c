"""Which values of a fact fill the gap of a question."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from rasa_clarque.language import lexicon
from rasa_clarque.language.frames import Edge, Frame, Gap, Role, Sort, Value
from rasa_clarque.language.lexicon import function_words, nouns, prepositions, synonyms, times
from rasa_clarque.language.value_words import is_cause, is_frequency, is_money, phrases_in

Fits = Callable[[Value], object]

_ANIMATE = (Sort.PERSON, Sort.GROUP)
_KINDS = {"place": Sort.PLACE, "person": Sort.PERSON, "group": Sort.GROUP, "time": Sort.TIME}


def answers(question: Frame, fact: Frame, free: Sequence[Value]) -> tuple[Value, ...]:
    """`free` are the fact's values that the question does not name."""
    assert question.gap is not None
    telling = [value for value in free if value.head not in function_words("anything") | {"there"}]
    found = (tuple(filter(fits, telling)) for fits in _preferences(question.gap, question, fact))
    return next(filter(None, found), ())


def loose_answers(gap: Gap, free: Sequence[Value]) -> tuple[Value, ...]:
    """What may be the answer, though it was not told as one: a phrase inside another, or on a neighbouring edge."""
    if gap.role is Role.OBJECT and gap.edge is Edge.WHAT and not (gap.noun or gap.measure):
        return tuple(value for value in free if value.edge is Edge.WHAT and value.role is Role.ADJUNCT)[:1]
    if gap.role is not Role.ADJUNCT or gap.noun or gap.measure not in ("", "long"):
        return ()
    neighbours = (value for value in free if _is_neighbour(gap, value))
    inner = (phrase for value in free if value.role is not Role.SUBJECT for phrase in phrases_in(value))
    return tuple(islice(chain(neighbours, (phrase for phrase in inner if _could_fill(gap, phrase))), 1))


def _is_neighbour(gap: Gap, value: Value) -> bool:
    if gap.preposition:
        return False
    if gap.edge is Edge.WHY:
        return is_cause(value)
    if gap.edge is Edge.HOW:
        return value.preposition in function_words("manner preposition") | {"as"} and value.edge is not Edge.WHEN
    return (
        gap.edge is Edge.WHERE and value.edge is not Edge.WHEN and value.preposition in prepositions("loosely a place")
    )


def _could_fill(gap: Gap, phrase: Value) -> bool:
    if gap.preposition:
        return phrase.preposition == gap.preposition
    if gap.edge is Edge.WHERE:
        return phrase.edge is not Edge.WHEN and phrase.preposition in prepositions("place within a phrase")
    return gap.edge is Edge.WHEN is phrase.edge and phrase.preposition != "of"


def _preferences(gap: Gap, question: Frame, fact: Frame) -> Iterator[Fits]:
    """Tests for an answer, the strictest first."""
    if gap.measure:
        yield from _measured(gap, fact)
    elif gap.edge is Edge.WHOSE:
        yield lambda value: lexicon.one_spelling(gap.noun) in value.heads and value.whose
    elif gap.noun and gap.edge is not Edge.WHEN:
        yield from _of_a_kind(gap, _in_place(gap, question, fact))
    elif gap.preposition:
        yield _in_place(gap, question, fact)
        if gap.edge is Edge.WHERE and gap.preposition in prepositions("at a place"):
            yield from _adjuncts(gap)
    elif gap.role is Role.ADJUNCT:
        yield from _adjuncts(gap)
    else:
        yield from _arguments(gap, question, fact)


def _in_place(gap: Gap, question: Frame, fact: Frame) -> Fits:
    if gap.preposition:
        given = gap.preposition in ("to", "for")
        return lambda v: v.preposition == gap.preposition or (given and v.role is Role.RECIPIENT and not v.preposition)
    # "What opened?" also asks about "the shop was opened", and the other way round.
    if gap.role is Role.SUBJECT and fact.passive and not fact.playing(Role.SUBJECT) and gap.edge is not Edge.WHO:
        return lambda value: value.role is Role.OBJECT
    if gap.role is Role.OBJECT and question.passive and not fact.playing(Role.OBJECT, Role.ADJUNCT, Role.COMPLEMENT):
        return lambda value: value.role is Role.SUBJECT
    return lambda value: value.role is gap.role


def _arguments(gap: Gap, question: Frame, fact: Frame) -> Iterator[Fits]:
    in_place, personal = _in_place(gap, question, fact), gap.edge in (Edge.WHO, Edge.WHOM)
    if personal and gap.role is Role.OBJECT:
        yield lambda value: value.role in (Role.OBJECT, Role.RECIPIENT) and (value.sort in _ANIMATE or value.named)
    if personal and gap.role is Role.COMPLEMENT:
        yield lambda value: in_place(value) and value.sort is not Sort.QUALITY
        return
    if gap.role is Role.OBJECT and not personal:
        yield lambda value: in_place(value) and value.sort is not Sort.PERSON and not value.pronoun
        yield lambda value: value.role is Role.COMPLEMENT and value.sort in (Sort.CLAUSE, Sort.ACTION)
    yield in_place
    if gap.role is Role.COMPLEMENT and fact.verb != "be":
        yield lambda value: value.role is Role.OBJECT and value.sort is not Sort.PERSON and not fact.passive
    if gap.role is Role.OBJECT and not personal:
        yield lambda value: value.role is Role.COMPLEMENT
    if gap.role is Role.COMPLEMENT and fact.verb == "be":
        yield lambda value: value.edge is Edge.WHEN and not value.preposition and not value.early


def _adjuncts(gap: Gap) -> Iterator[Fits]:
    if gap.edge is Edge.WHERE:
        yield lambda value: value.edge is Edge.WHERE and value.preposition not in ("from", "out of")
        yield lambda value: value.edge is Edge.WHERE or (value.sort is Sort.PLACE and value.role is not Role.SUBJECT)
    elif gap.edge is Edge.WHEN:
        yield lambda value: value.edge is Edge.WHEN and not value.early and _is_a_date(value)
        yield lambda value: value.edge is Edge.WHEN and not value.early
        yield lambda value: value.edge is Edge.WHEN or value.sort is Sort.TIME
    elif gap.edge is Edge.WHY:
        yield lambda value: value.edge is Edge.WHY
        yield lambda value: value.preposition == "for" and value.sort is Sort.THING
    else:
        yield lambda value: value.edge is gap.edge and value.head not in function_words("degree")


def _is_a_date(value: Value) -> bool:
    return value.sort is Sort.TIME and value.preposition != "per" and value.head not in times("undated")


def _of_a_kind(gap: Gap, in_place: Fits) -> Iterator[Fits]:
    """ "Which novel?" wants a novel, and "which city?" a place. Only a name may be of any kind."""
    names = _names_for(gap.noun)
    kind = "colour" if gap.noun in ("colour", "color") else lexicon.noun_class(gap.noun)
    yield lambda value: value.words & names and (in_place(value) or value.role is not Role.SUBJECT)
    yield lambda value: in_place(value) and (lexicon.noun_class(value.head) == kind or value.sort is _KINDS.get(kind))
    if kind == "place":
        yield lambda value: value.edge is Edge.WHERE and value.named
    yield (
        lambda value: in_place(value) and (value.named or gap.noun in nouns("vague") or gap.role is not Role.COMPLEMENT)
    )


def _names_for(noun: str) -> set[str]:
    return {lexicon.one_spelling(noun), *synonyms("noun", noun)}


def _gives_an_age(fact: Frame) -> bool:
    """A bare number, said of a person."""
    of_a_person = fact.verb == "be" and any(it.sort is Sort.PERSON for it in fact.playing(Role.SUBJECT))
    return of_a_person and any(it.told.isdigit() for it in fact.playing(Role.COMPLEMENT))


def _measured(gap: Gap, fact: Frame) -> Iterator[Fits]:
    if gap.noun and gap.noun not in nouns("vague") | {"money"}:
        yield lambda value: value.heads & _names_for(gap.noun)
    elif gap.measure in ("many", "much"):
        yield lambda value: value.sort is Sort.AMOUNT
        yield lambda value: value.count
    elif gap.measure == "often":
        yield is_frequency
        yield lambda value: value.sort is Sort.TIME and value.plural
    elif gap.measure == "long":
        yield lambda value: value.sort is Sort.TIME and value.preposition in prepositions("duration")
        yield (
            lambda value: (
                value.head == "long" or (value.heads & times("unit") and value.preposition == "" and not value.day)
            )
        )
    else:
        yield lambda value: value.head == gap.measure
        if gap.measure != "old" and _gives_an_age(fact):
            return
        yield lambda value: value.sort is Sort.AMOUNT and not (gap.measure == "old" and is_money(value))
        yield lambda value: value.sort is Sort.TIME and value.role is Role.COMPLEMENT
