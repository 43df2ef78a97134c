"""Stores a message's statements, then acknowledges them or asks about one."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.state import Matter
from rasa_clarque.language.frames import Frame, Status, Tense
from rasa_clarque.language.generation.echoes import is_informative, quotation_of, says_all_of
from rasa_clarque.language.generation.realisation import listing
from rasa_clarque.language.text.words import texts
from rasa_clarque.memory.stored_facts import Fact, Passage
from rasa_clarque.memory.user_memory import Told, Undo
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts.empty_edges import ask_about_gap
from rasa_clarque.responders.facts.fact_clauses import clause
from rasa_clarque.responders.facts.matter import about, facts_in_hand, latest
from rasa_clarque.responders.facts.passages import passage_of, passages_in, vectors_of
from rasa_clarque.responders.facts.place_answers import former_home
from rasa_clarque.responders.facts.pronoun_binding import Clause, ask_which
from rasa_clarque.responders.facts.quotations import of_the_user
from rasa_clarque.responders.facts.schedule import ask_which_event

MOST_ECHOED = 2
MOST_JUDGED = 3  # the first sentences of a message
MOST_QUESTIONED = 3  # the last clauses of a message


def tell(
    turn: Turn, statements: Sequence[Clause], *, again: bool = False, phrase: str = "noted_fact"
) -> Outcome | None:
    """`again`: they were completed or corrected just now, so nothing more is asked about them."""
    if not has_room(turn, statements):
        return turn.reply(turn.say("no_memory_here" if turn.memory.closed else "memory_full"), Kind.UNKNOWN)
    if any(_holds_secret(it.frame, Passage()) for it in statements):
        return turn.reply(turn.say("secret"), Kind.UNKNOWN)  # "It is tulip", where "it" is a password
    stored, sentences = _stored(turn, statements, [] if again else passages_in(turn, statements), revising=not again)
    told = [it for _, it in stored]
    if not told:
        return _sentences_noted(turn, statements, sentences) if sentences else None
    added = (*told[-1].undo.added, *(it.fact.id for it in sentences))
    retired = (*told[-1].undo.retired, *(old for it in sentences for old in it.undo.retired))
    told[-1] = replace(told[-1], undo=Undo(added, retired))
    main = [it for it in told if not it.fact.frame.aside] or told
    turn = about(turn, Matter(turn.state.turn, tuple(it.undo for it in told)), (it.fact.frame for it in main[-2:]))
    if turn.may_ask and not again and not any(it.replaced for it in told):
        for statement, it in reversed(stored[-MOST_QUESTIONED:]):
            if asked := _question(turn, statement, it.fact):
                return asked
    return turn.reply(_with_change(turn, _acknowledgement(turn, main, phrase, again=again), told), Kind.ACKNOWLEDGE)


def store(turn: Turn, statements: Sequence[Clause]) -> list[Told]:
    """Beside something else that the message does. Whoever replies to that says what was kept."""
    stored, sentences = _stored(turn, statements, passages_in(turn, statements), revising=True)
    return [*(it for _, it in stored), *sentences]


def kept(turn: Turn, told: Sequence[Told]) -> str:
    """What was kept, in few words. "Noted" would pass for a reply to a request."""
    sentences = dict.fromkeys(of_the_user(turn, it.fact) for it in told)
    return turn.say("kept", text=listing(list(sentences), "and")) if told else ""


def _sentences_noted(turn: Turn, statements: Sequence[Clause], told: Sequence[Told]) -> Outcome:
    turn = about(turn, Matter(turn.state.turn, tuple(it.undo for it in told)), [it.frame for it in statements])
    if turn.parse.wants:
        return turn.missed().keeping(kept(turn, told))
    return turn.reply(_with_change(turn, turn.say("noted"), told), Kind.ACKNOWLEDGE)


def _stored(
    turn: Turn, statements: Sequence[Clause], passages: Sequence[Passage], *, revising: bool
) -> tuple[list[tuple[Clause, Told]], list[Told]]:
    """The statements, and the sentences that were kept though they gave none."""
    if not has_room(turn, statements) or turn.parse.worries:
        return [], []
    vectors, memory, just_told = vectors_of(turn, passages), turn.memory, _just_told(turn)
    judged: list[Passage | Frame] = []
    revising = revising and not any(it.instead_of or it.events for it in statements)  # These name what they change.

    def told(frame: Frame, passage: Passage, instead_of: Sequence[int] = ()) -> Told:
        telling, vector = passage if passage.text else frame, vectors.get(passage, b"")
        if revising and len(judged) < MOST_JUDGED and telling not in judged:
            before = [] if judged or len(passages) > 1 else just_told  # A message of several sentences is no fragment.
            instead_of = [old.id for old in memory.outdated_by(frame, passage, vector, before)]
        judged.append(telling)
        return memory.tell(frame, instead_of, passage, vector)

    told_by = [(it, passage_of(it.frame, passages)) for it in _worth_keeping(turn, statements)]
    stored = [
        (it, told(replace(it.frame, sentiment=it.frame.sentiment or turn.parse.sentiment), passage, it.instead_of))
        for it, passage in told_by
        if not _holds_secret(it.frame, passage)
    ]
    framed = {its for _, its in told_by}
    left = {it: Frame("", sentence=quotation_of(it.text)) for it in passages if it not in framed}
    left = {it: frame for it, frame in left.items() if turn.parse.clauses and not _holds_secret(frame, it)}
    return stored, [told(frame, it) for it, frame in left.items()] if memory.has_room(list(left.values())) else []


def _just_told(turn: Turn) -> list[Fact]:
    matter = latest(turn)
    facts = facts_in_hand(turn) if matter and matter.turn == turn.state.turn - 1 else []
    return [it for it in facts if not it.valid_until][-MOST_JUDGED:]


def _holds_secret(frame: Frame, passage: Passage) -> bool:
    return Fact(frame, datetime.min, "", passage=passage).holds_secret


def has_room(turn: Turn, statements: Sequence[Clause]) -> bool:
    return turn.memory.has_room([it.frame for it in _worth_keeping(turn, statements)])


def _worth_keeping(turn: Turn, statements: Sequence[Clause]) -> list[Clause]:
    """A frame that the grammar read only in part holds its whole sentence, and so is a passage too."""
    allowed = (it for it in statements if it.frame.fluent or turn.memory.keeps_passages or turn.memory.closed)
    return [it for it in allowed if is_informative(it.frame) or (it.unclear and it.frame.fluent)]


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
    is_clumsy = len(told) > 1 and not {"i", "me"}.isdisjoint(texts(echo))  # "... with me and he said I was great"
    is_fit = says_all_of(echo, turn.parse.text) and not is_clumsy
    return turn.say(phrase, fact=echo) if again or is_fit else turn.say("noted")


def _with_change(turn: Turn, noted: str, told: Sequence[Told]) -> str:
    old = [fact for it in told for fact in it.replaced]
    if not old:
        home = next(filter(None, (former_home(turn, it.fact) for it in told)), None)
        return turn.say("changed", noted=noted, old=home) if home else noted
    if not all(fact.frame.fluent and not fact.frame.modal for fact in old):
        return turn.say("replaced", noted=noted)
    said = dict.fromkeys(clause(turn, fact, replace(fact.frame, tense=Tense.PAST)) for fact in old[:MOST_ECHOED])
    return turn.say("changed", noted=noted, old=listing(list(said), "and"))
