"""Erases what the user asks to have forgotten, with its history. What was told in any channel goes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import weigh
from rasa_clarque.dialogue.agenda import Agenda
from rasa_clarque.dialogue.held import FACTS, FactChoice
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.settler import Picked, settle
from rasa_clarque.dialogue.state import State
from rasa_clarque.language.cues.orders import Order, Subject
from rasa_clarque.language.frames import USER, Frame, Mood, Role, Value
from rasa_clarque.language.message import Stance
from rasa_clarque.language.queries import Query, points_at_someone
from rasa_clarque.language.replies import ReadingKind
from rasa_clarque.memory.facts import Fact
from rasa_clarque.memory.reasoning.exclusion import without
from rasa_clarque.memory.reasoning.matches import Relaxed, match
from rasa_clarque.memory.reasoning.queries import aliases
from rasa_clarque.memory.store.searches import question_searches
from rasa_clarque.memory.store.terms import anywhere, terms_of
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts.matter import latest
from rasa_clarque.responders.facts.pronouns import resolved
from rasa_clarque.responders.facts.sentences import clause, paragraph
from rasa_clarque.responders.facts.summaries import about, speaks_of, topic_of

ERASING = "forget everything"  # the gap of a question before any erasure

Doomed = dict[Fact, Frame | None]  # with what is left of each


def is_answered(question: Question[Any] | None, parse: Parse) -> bool:
    """Whether the message replies to a question about erasing."""
    replies = parse.reply.kind is not ReadingKind.OTHER or bool(parse.order.spared)
    return question is not None and (question.asker, question.gap) == (FACTS, ERASING) and replies


def forget(turn: Turn) -> Outcome | None:
    order, topic = turn.parse.order, topic_of(turn)
    if turn.parse.act == "forget_all" or (topic and topic.head == USER and not order.subjects):
        return _ask(turn, replace(order, act="forget_all"))
    if order.spared and not all(_named(turn, [it], nearly=True) for it in order.spared):
        return turn.reply(turn.say("nothing_to_spare"), Kind.UNKNOWN)
    if turn.parse.act == "forget_last":
        _forget_last(turn)
    elif meant := _meant(turn, order, topic):
        _remove(turn, meant)
    # A near match is asked about, and so is "delete my account", which is not done by forgetting its number.
    elif facts := turn.memory.audible(_named(turn, order.subjects, nearly=True)):
        return _ask(turn, order, facts)
    return _done(turn)


def take_reply(turn: Turn, question: Question[FactChoice | None]) -> Outcome | None:
    parse, order = turn.parse, question.held.order if question.held else Order("forget_all")
    if parse.order.spared:
        order = replace(order, spared=(*order.spared, *parse.order.spared))
        lead = parse.reply
        if not all(_named(turn, [it], nearly=True) for it in parse.order.spared) or lead.kind is ReadingKind.NO:
            return turn.reply(
                turn.say("not_erased" if lead.kind is ReadingKind.NO else "nothing_to_spare"), Kind.ACKNOWLEDGE
            )
        if parse.order.act or parse.stance not in (Stance.YES, Stance.TERMS):
            return _ask(turn, order, [] if order.act == "forget_all" else _named(turn, order.subjects, nearly=True))
    elif not (parse.order.act == order.act == "forget_all" and parse.consents):
        outcome = settle(question, parse.reply, turn.wording, patience=1)
        if parse.reply.implied:
            return None
        if not isinstance(outcome, Picked):
            return turn.unsettled(outcome, "not_erased")
    spared = _spared(turn, order)
    if order.act != "forget_all":
        _remove(turn, {fact: None for fact in _named(turn, order.subjects, nearly=True) if fact not in spared})
        return _done(turn)
    turn.memory.erase(spared)
    # A task in progress is the user's request, and goes on as a host's form does.
    cleared = State(turn.state.turn, audience=turn.state.audience, agenda=Agenda(turn.state.agenda.open))
    return replace(turn, state=cleared).reply(turn.say("erased_the_rest" if spared else "erased"), Kind.ACKNOWLEDGE)


def _ask(turn: Turn, order: Order, doomed: Sequence[Fact] = ()) -> Outcome:
    def listed(facts: Iterable[Fact]) -> str:
        said = list(dict.fromkeys(clause(turn, fact) for fact in turn.memory.audible(facts)))
        return paragraph(turn, said) if said else ""

    if not all(_named(turn, [it], nearly=True) for it in order.spared):
        return turn.reply(turn.say("nothing_to_spare"), Kind.UNKNOWN)
    if order.act != "forget_all":
        text = turn.say("confirm_forgetting", facts=listed(doomed))
    elif order.spared:
        text = turn.say("confirm_erasing_the_rest", facts=listed(_spared(turn, order)))
    else:
        text = turn.say("confirm_erasing")
    verdict = weigh({ERASING: 1.0}, confirm=True)
    return turn.ask(Question(FACTS, ERASING, " ".join(text.split()), verdict, held=FactChoice(order=order)))


def _done(turn: Turn) -> Outcome:
    if not turn.memory.removed_any:
        return turn.reply(turn.say("nothing_to_forget"), Kind.UNKNOWN)
    state = replace(turn.state, matter=None, mentions=(), entities=None, said=(), agenda=Agenda(turn.state.agenda.open))
    return replace(turn, state=state).reply(turn.say("forgotten"), Kind.ACKNOWLEDGE)


def _remove(turn: Turn, doomed: Doomed) -> None:
    for fact, left in doomed.items():
        turn.memory.forget(fact, left)


def _forget_last(turn: Turn) -> None:
    """What was just told, or just given as an answer."""
    matter = latest(turn)
    if matter and (quoted := list(filter(None, map(turn.memory.get, (matter.quoted, *matter.quoted_too))))):
        alike = (it for one in quoted for it in (one, *turn.memory.told_with(one)) if it.passage == one.passage)
        _remove(turn, dict.fromkeys(alike))
    elif matter and matter.asked and matter.turn == turn.state.turn - 1:
        _remove(turn, dict(_matching(turn, matter.asked)))
    for undo in reversed(matter.told) if matter else ():
        told = list(filter(None, map(turn.memory.get, undo.added[:1])))
        _remove(turn, dict.fromkeys(told))
        turn.memory.retract(undo)


def _meant(turn: Turn, order: Order, topic: Value | None) -> Doomed:
    """A clause names its fact exactly. A subject names all that has its words."""
    clauses = [] if topic else resolved(turn, [frame for frame in turn.parse.frames if not frame.aside])
    doomed = {fact: left for it in clauses for fact, left in _matching(turn, it.frame)}
    if any(it.frame.gap for it in clauses):  # "Where I live" was also told by "I've moved to Leeds".
        later = (turn.memory.later_word(Query(order.about), fact) for fact in list(doomed))
        doomed |= {it.fact: None for it in later if it}
    if doomed:  # The same may have been said in words that gave no frame.
        doomed |= {it: None for it in _named(turn, order.subjects) if not it.frame.head}
    else:
        named = _named(turn, order.subjects)
        if topic and not any(it.is_detail or it.former for it in order.subjects):
            names = [topic, *aliases(turn.memory, topic)]
            named += [it for name in names for it in turn.memory.every(about(name)) if speaks_of(it.frame, name)]
        doomed = dict.fromkeys(named)
    spared = _spared(turn, order)
    return {fact: left for fact, left in doomed.items() if fact not in spared}


def _matching(turn: Turn, frame: Frame) -> Iterator[tuple[Fact, Frame | None]]:
    wanted = replace(frame, mood=Mood.QUESTION)
    for fact in (fact for search in question_searches(wanted) for fact in turn.memory.every(search)):
        found = match(wanted, replace(fact, valid_until=None))
        if found and found.rank < Relaxed.DETAIL and (found.answers or not wanted.gap):
            named = [value for value in found.matched[-1:] if value in fact.frame.values and not wanted.gap]
            yield fact, without(fact.frame, named) if named else None


def _named(turn: Turn, subjects: Iterable[Subject], *, nearly: bool = False) -> list[Fact]:
    """`nearly`: if no fact has all of a subject's words, the first of them that any fact has will do."""
    found: list[Fact] = []
    for subject in (it for it in subjects if it.words):
        parts = [replace(subject, words=(word,)) for word in subject.words if nearly and len(subject.words) > 1]
        facts = next(filter(None, (_having(turn, it) for it in (subject, *parts))), [])
        found += [fact for fact in facts if fact.valid_until and subject.former] or facts
    return list(dict.fromkeys(found))


def _spared(turn: Turn, order: Order) -> list[Fact]:
    """Of a sentence that told several facts, only those that name it themselves, if any does."""
    found = _named(turn, order.spared, nearly=True)
    words = frozenset().union(*(group for subject in order.spared for group in subject.groups))
    framed = [fact for fact in found if not anywhere(words).isdisjoint(terms_of(fact.frame))]
    return [fact for fact in found if fact in framed or all(it.message_id != fact.message_id for it in framed)]


def _having(turn: Turn, subject: Subject) -> list[Fact]:
    search = [anywhere(group) for group in subject.groups]
    return [fact for fact in turn.memory.every(search) if not subject.is_detail or _is_own(fact, subject)]


def _is_own(fact: Fact, detail: Subject) -> bool:
    """ "My number" is neither my sister's nor my order's."""
    frame, words = fact.frame, frozenset().union(*detail.groups)
    if not frame.head:
        return not points_at_someone(fact.wording)
    bearers = [value for value in frame.values if value.heads & words]
    if bearers and not any(value.role is Role.COMPLEMENT and not value.whose for value in bearers):
        return any(value.whose in (USER, "") and detail.allows(value.which) for value in bearers)
    return any(value.head == USER for value in frame.playing(Role.SUBJECT) or frame.playing(Role.OBJECT))
