""" "We switched her to wet food", "she is down to 5 now" and "Ben is bringing him instead" restate a known fact."""

from collections.abc import Iterator
from dataclasses import replace

from rasa_clarque.language.frames import Edge, Frame, Role, Sort, Status, Tense, Value
from rasa_clarque.language.generation.substitution import recounted, substituted
from rasa_clarque.language.lexicon import function_words, noun_class, verbs
from rasa_clarque.language.values.fact_dates import is_now
from rasa_clarque.memory.facts import Fact
from rasa_clarque.memory.reasoning.likeness import same
from rasa_clarque.memory.store.terms import word_terms
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.facts.pronouns import Clause


def changed(turn: Turn, clause: Clause) -> Clause:
    """The clause that will replace the known fact, where only one fits. Any other is left as it is."""
    frame = clause.frame
    if clause.instead_of or clause.events or frame.status is not Status.ASSERTED or frame.negated or frame.modal:
        return clause
    if frame.verb in verbs("changing over") and frame.tense is not Tense.FUTURE and not frame.control:
        found = list(_switched(turn, frame))
    elif frame.verb == "be" and any(map(is_now, frame.values)):
        found = list(_measured_again(turn, frame))
    else:
        found = list(_done_by_another(turn, frame)) if turn.parse.replaces else []
    return replace(clause, frame=found[0][1], instead_of=(found[0][0].id,)) if len(found) == 1 else clause


def _standing(turn: Turn, value: Value) -> list[Fact]:
    known = turn.memory.own([word_terms(value.heads)])
    current = (it for it in known if not it.valid_until and it.frame.fluent and not it.frame.negated)
    return [it for it in current if it.frame.tense is not Tense.PAST and any(same(value, v) for v in it.frame.values)]


def _switched(turn: Turn, frame: Frame) -> Iterator[tuple[Fact, Frame]]:
    new, old = (next((it for it in frame.values if it.preposition == word), None) for word in ("to", "from"))
    objects = frame.playing(Role.OBJECT)
    if new is None or new.sort is Sort.TIME or not (whose := objects or frame.playing(Role.SUBJECT)):
        return
    new = replace(new, preposition="")
    for fact in _standing(turn, old or whose[0]):
        values = [it for it in fact.frame.values if it.role is not Role.SUBJECT and it.sort is not Sort.TIME]
        kind = noun_class(new.head)
        if old:
            rivals = [it for it in values if same(old, it)]
        elif any(same(it, other) for it in values for other in frame.values if other.preposition == "for"):
            rivals = list(fact.frame.playing(Role.OBJECT))  # "to olive oil for the salad"
        elif objects and objects[0].whose and not objects[0].named and objects[0].sort is not Sort.PERSON:
            rivals = [it for it in values if not same(it, objects[0])]  # "I switched my insurance to Acme"
        else:
            rivals = [it for it in values if it.heads & new.heads or (kind and noun_class(it.head) == kind)]
        if len(rivals) == 1 and fact.frame.verb not in verbs("liking") | verbs("disliking"):
            yield fact, substituted(fact.frame, rivals[0], [new])


def _measured_again(turn: Turn, frame: Frame) -> Iterator[tuple[Fact, Frame]]:
    amounts = [it for it in frame.values if it.role is not Role.SUBJECT and any(map(str.isdigit, it.told))]
    for subject in frame.playing(Role.SUBJECT)[:1] if len(amounts) == 1 else ():
        for fact in _standing(turn, subject):
            for old in (it for it in fact.frame.values if it.count and fact.frame.verb != "be"):
                if new := recounted(old, amounts[0]):
                    yield fact, fact.frame.with_value(old, new)


def _done_by_another(turn: Turn, frame: Frame) -> Iterator[tuple[Fact, Frame]]:
    """Or done to another thing: all that differs is one value."""
    given = [it for it in frame.values if not is_now(it) and (it.role is not Role.ADJUNCT or it.preposition)]
    lasting = verbs("having") | verbs("liking") | verbs("disliking") | verbs("knowing") | {"be", "get", "need", "want"}
    for fact in {it.id: it for value in given for it in _standing(turn, value) if it.frame.head == frame.head}.values():
        new = [it for it in given if not any(same(it, old) for old in fact.frame.values)]
        old = [it for it in fact.frame.values if new and _part(it) == _part(new[0])]
        if len(new) == len(old) == 1 and len(given) > 1 and (frame.verb not in lasting or turn.parse.corrects):
            yield fact, fact.frame.with_value(old[0], new[0])


def _part(value: Value) -> tuple[Role, str]:
    placed = value.edge is Edge.WHERE and value.preposition in function_words("place preposition")
    return Role.OBJECT if value.role is Role.COMPLEMENT else value.role, "at" if placed else value.preposition
