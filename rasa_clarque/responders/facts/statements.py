"""Stores a message's statements, then acknowledges them or asks about one."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.state import Matter
from rasa_clarque.language.frames import Frame, Status, Tense
from rasa_clarque.language.generation.echoes import is_informative, says_all_of
from rasa_clarque.language.generation.realisation import listing
from rasa_clarque.language.generation.voice import quotation_of
from rasa_clarque.memory.facts import Fact, Passage
from rasa_clarque.memory.memory import Told, Undo
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts.empty_edges import ask_about_gap
from rasa_clarque.responders.facts.matter import about
from rasa_clarque.responders.facts.passages import passage_of, passages_in, vectors_of
from rasa_clarque.responders.facts.places import former_home
from rasa_clarque.responders.facts.pronouns import Clause, ask_which
from rasa_clarque.responders.facts.schedule import ask_which_event
from rasa_clarque.responders.facts.sentences import clause

MOST_ECHOED = 2
MOST_QUESTIONED = 3  # the last clauses of a message


def tell(
    turn: Turn, statements: Sequence[Clause], *, again: bool = False, phrase: str = "noted_fact"
) -> Outcome | None:
    """`again`: they were completed or corrected just now, so nothing more is asked about them."""
    if not has_room(turn, statements):
        return turn.reply(turn.say("no_memory_here" if turn.memory.closed else "memory_full"), Kind.UNKNOWN)
    if any(_holds_secret(it.frame, Passage()) for it in statements):
        return turn.reply(turn.say("secret"), Kind.UNKNOWN)  # "It is tulip", where "it" is a password
    stored, sentences = _stored(turn, statements, [] if again else passages_in(turn, statements))
    told = [it for _, it in stored]
    if not told:
        matter = Matter(turn.state.turn, (Undo(sentences),))
        noted = about(turn, matter, [it.frame for it in statements]).reply(turn.say("noted"), Kind.ACKNOWLEDGE)
        return noted if sentences and not turn.parse.wants else None
    told[-1] = replace(told[-1], undo=replace(told[-1].undo, added=(*told[-1].undo.added, *sentences)))
    main = [it for it in told if not it.fact.frame.aside] or told
    turn = about(turn, Matter(turn.state.turn, tuple(it.undo for it in told)), (it.fact.frame for it in main[-2:]))
    if turn.may_ask and not again and not any(it.replaced for it in told):
        for statement, it in reversed(stored[-MOST_QUESTIONED:]):
            if asked := _question(turn, statement, it.fact):
                return asked
    return turn.reply(_with_change(turn, _acknowledgement(turn, main, phrase, again=again), told), Kind.ACKNOWLEDGE)


def store(turn: Turn, statements: Sequence[Clause]) -> bool:
    """Whether a frame was stored."""
    return bool(_stored(turn, statements, passages_in(turn, statements))[0])


def _stored(
    turn: Turn, statements: Sequence[Clause], passages: Sequence[Passage]
) -> tuple[list[tuple[Clause, Told]], tuple[int, ...]]:
    """The statements, and the ids of the sentences that were kept though they gave none."""
    if not has_room(turn, statements):
        return [], ()
    vectors, memory = vectors_of(turn, passages), turn.memory
    told_by = [(it, passage_of(it.frame, passages)) for it in _worth_keeping(statements)]
    stored = []
    for it, passage in told_by:
        if not _holds_secret(it.frame, passage):
            frame = replace(it.frame, sentiment=it.frame.sentiment or turn.parse.sentiment)
            stored.append((it, memory.tell(frame, it.instead_of, passage, vectors.get(passage, b""))))
    left = {it: Frame("", sentence=quotation_of(it.text)) for it in passages if it not in [its for _, its in told_by]}
    left = {it: frame for it, frame in left.items() if turn.parse.clauses and not _holds_secret(frame, it)}
    if not memory.has_room(list(left.values())):
        return stored, ()
    return stored, tuple(memory.tell(frame, (), it, vectors.get(it, b"")).fact.id for it, frame in left.items())


def _holds_secret(frame: Frame, passage: Passage) -> bool:
    return Fact(frame, datetime.min, "", passage=passage).holds_secret


def has_room(turn: Turn, statements: Sequence[Clause]) -> bool:
    return turn.memory.has_room([it.frame for it in _worth_keeping(statements)])


def _worth_keeping(statements: Sequence[Clause]) -> list[Clause]:
    return [it for it in statements if is_informative(it.frame) or (it.unclear and it.frame.fluent)]


def _question(turn: Turn, statement: Clause, fact: Fact) -> Outcome | None:
    which = ask_which(turn, fact.frame, statement.unclear) if statement.unclear else None
    outcome = which or ask_which_event(turn, fact, statement.events) or ask_about_gap(turn, fact)
    repeated = outcome and turn.previous and outcome.reply.text.split("?")[0] == turn.previous.text.split("?")[0]
    return None if repeated else outcome


def _acknowledgement(turn: Turn, told: Sequence[Told], phrase: str, *, again: bool) -> str:
    """Where a fact cannot be said back well, a plain acknowledgement is the better reply."""
    frames = [it.fact.frame for it in told]
    if len(told) > MOST_ECHOED or not all(
        frame.fluent and (frame.hedge or frame.status is not Status.HEDGED) for frame in frames
    ):
        return turn.say("noted")
    echo = listing([clause(turn, it.fact) for it in told], "and")
    return turn.say(phrase, fact=echo) if again or says_all_of(echo, turn.parse.text) else turn.say("noted")


def _with_change(turn: Turn, noted: str, told: Sequence[Told]) -> str:
    old = [fact for it in told for fact in it.replaced]
    if not old:
        home = next(filter(None, (former_home(turn, it.fact) for it in told)), None)
        return turn.say("changed", noted=noted, old=home) if home else noted
    if not all(fact.frame.fluent and not fact.frame.modal for fact in old):
        return turn.say("replaced", noted=noted)
    said = dict.fromkeys(clause(turn, fact, replace(fact.frame, tense=Tense.PAST)) for fact in old[:MOST_ECHOED])
    return turn.say("changed", noted=noted, old=listing(list(said), "and"))
