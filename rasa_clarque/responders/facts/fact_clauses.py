"""Facts as clauses of a reply."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rasa_clarque.language.frames import Frame, Role, Status, Tense, Value
from rasa_clarque.language.generation.realisation import coordinated, sentence, statement
from rasa_clarque.language.values.fact_dates import seen_from
from rasa_clarque.memory.reasoning.graph import node_of
from rasa_clarque.memory.reasoning.matches import Match
from rasa_clarque.memory.stored_facts import Fact
from rasa_clarque.responders.base import Turn

MOST_CLAUSES = 5
MOST_JOINED = 10


def clause(turn: Turn, fact: Fact, frame: Frame | None = None) -> str:
    """With the hedge or the source that it was told with. `frame` is another way to put the fact."""
    frame = frame or fact.frame
    if not frame.fluent:
        return frame.sentence
    frame = replace(frame, tense=Tense.PAST) if fact.valid_until else frame
    said = statement(seen_from(frame, turn.memory.day_told(fact), turn.memory.today))
    if frame.status is Status.REPORTED and frame.source:
        return turn.say("reported", source=frame.source, fact=said)
    if frame.hedge:
        return f"{frame.hedge} {said}"
    self_evident = frame.modal or any(value.joiner == "or" for value in frame.values)
    return said if frame.status is Status.ASSERTED or self_evident else turn.say("hedged", fact=said)


def clauses(turn: Turn, matches: Sequence[Match]) -> list[str]:
    """Facts that differ only in their answers are said as one: "she eats fish and chocolates"."""
    groups: dict[object, list[Match]] = {}
    for found in matches:
        groups.setdefault(_apart_from_answers(found), []).append(found)
    return list(dict.fromkeys(_joined(turn, group) for group in groups.values()))


def paragraph(turn: Turn, said: Sequence[str], key: str = "", most: int = MOST_CLAUSES) -> str:
    """`key` names the phrase that introduces the first clause."""
    first = turn.say(key, fact=said[0]) if key else said[0]
    more = [turn.say("more")] if len(said) > most else []
    return " ".join([*map(sentence, [first, *said[1:most]]), *more])


def distinct(values: Iterable[Value]) -> list[Value]:
    by_node: dict[str, Value] = {}
    for value in values:
        by_node.setdefault(f"{value.count} {node_of(value)}", value)
    return list(by_node.values())


def _told_as(found: Match) -> Frame:
    """The fact as it was told, unless the answer is a part of its verb: the "to draw" of "want to draw"."""
    return found.view if found.fact.frame.control and not found.view.control else found.fact.frame


def _apart_from_answers(found: Match) -> object:
    frame = _told_as(found)
    named_role = frame.verb == "be" and any(value.named and value.role is not Role.ADJUNCT for value in found.answers)
    of_one_piece = len(found.answers) > 1 and not any(value.joiner for value in found.answers)  # "on Friday at 9"
    if named_role or of_one_piece or not (frame.fluent and found.answers and set(found.answers) <= set(frame.values)):
        return found.fact.id
    others = tuple(value for value in frame.values if value not in found.answers)
    alike = replace(frame, values=others, main=False, appositive=False, sentiment=0.0, rules=())
    return alike, bool(found.fact.valid_until), found.answers[0].role


def _joined(turn: Turn, group: Sequence[Match]) -> str:
    first = group[0]
    answers = distinct(value for found in group for value in found.answers)
    if len(group) == 1 or len(answers) <= len(first.answers):
        return clause(turn, first.fact)
    frame = _told_as(first)
    joined = coordinated(answers[:MOST_JOINED], "or" if frame.negated else "and")
    kept = (value for value in frame.values if value not in first.answers[1:])
    values = tuple(new for value in kept for new in (joined if value == first.answers[0] else [value]))
    return clause(turn, first.fact, replace(frame, values=values))
