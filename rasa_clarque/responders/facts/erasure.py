"""Erases what the user asks to have forgotten, and says what went. What was told in any channel goes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import weigh
from rasa_clarque.dialogue.agenda import Agenda
from rasa_clarque.dialogue.held import FACTS, Erasure, FactChoice
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.settler import Picked, settle
from rasa_clarque.dialogue.state import State
from rasa_clarque.language.cues.orders import Subject
from rasa_clarque.language.frames import USER, Status
from rasa_clarque.language.generation.realisation import listing
from rasa_clarque.language.message import Gist, Stance
from rasa_clarque.language.replies import ReadingKind
from rasa_clarque.memory.stored_facts import Fact
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts.fact_clauses import MOST_CLAUSES, clause, paragraph
from rasa_clarque.responders.facts.matter import facts_in_hand, latest
from rasa_clarque.responders.facts.overviews import topic_of
from rasa_clarque.responders.facts.pronoun_binding import resolved
from rasa_clarque.responders.facts.subjects import Named, by_clauses, by_subjects

ERASING = "forget everything"  # the gap of a question before any erasure
MOST_LISTED = 12


def is_answered(question: Question[Any] | None, parse: Parse) -> bool:
    """Whether the message replies to a question about erasing."""
    replies = parse.reply.kind is not ReadingKind.OTHER or bool(parse.order.spared)
    return question is not None and (question.asker, question.gap) == (FACTS, ERASING) and replies


def forget(turn: Turn) -> Outcome:
    order, topic = turn.parse.order, topic_of(turn)
    if (spared := _spared(turn, order.spared)) is None:
        return turn.reply(turn.say("nothing_to_spare"), Kind.UNKNOWN)
    if turn.parse.act is Gist.FORGET_ALL or (topic and topic.head == USER and not order.subjects):
        return _ask(turn, Erasure(everything=True, spared=_ids(spared.facts)))
    if turn.parse.act is Gist.FORGET_LAST or not order.about:
        return _forget_last(turn)
    named = _named(turn).less(spared.facts)
    if not named.facts:
        return turn.reply(turn.say("nothing_to_forget"), Kind.UNKNOWN)
    entangled = [it for it in turn.memory.entangled_with(named.sure) if it not in named.sure]
    is_only_a_report = all(it.frame.status is Status.REPORTED for it in named.sure)  # "Lee says that ..."
    takes_more = bool(entangled) and not is_only_a_report
    is_unclear = order.doubtful or not named.sure
    if is_unclear or takes_more or any(map(turn.memory.is_still_to_come, named.sure)):
        return _ask(turn, Erasure(_ids([*named.sure, *entangled] or named.unsure)))
    done = _forgotten(turn, replace(named, sure=[*named.sure, *entangled]))
    others = turn.memory.audible(it for it in named.unsure if it not in entangled)
    return _ask(replace(turn, state=done.state), Erasure(_ids(others)), done.reply.text) if others else done


def take_reply(turn: Turn, question: Question[FactChoice | None]) -> Outcome | None:
    parse, erasure = turn.parse, question.held.erasure if question.held else Erasure(everything=True)
    if parse.order.spared and parse.stance is not Stance.NO:
        if (spared := _spared(turn, parse.order.spared)) is None:
            return turn.reply(turn.say("nothing_to_spare"), Kind.ACKNOWLEDGE)
        erasure = replace(erasure, spared=(*erasure.spared, *_ids(spared.facts)))
        is_plain = parse.stance in (Stance.YES, Stance.TERMS) and not (spared.unsure or parse.asks)
        return _erased(turn, erasure) if is_plain else _ask(turn, erasure)
    says_it_again = erasure.everything and parse.order.act is Gist.FORGET_ALL and parse.consents
    if says_it_again:
        return _erased(turn, erasure)
    outcome = settle(question, parse.reply, turn.wording, patience=1)
    if parse.reply.implied:
        return None
    names_something = erasure.everything and bool(parse.marks)  # It may be an exception that was not read as one.
    if isinstance(outcome, Picked):
        return turn.reply(turn.say("nothing_to_spare"), Kind.ACKNOWLEDGE) if names_something else _erased(turn, erasure)
    return turn.unsettled(outcome, "not_erased")


def _named(turn: Turn) -> Named:
    """A clause names its fact exactly. A subject names all that is about it."""
    frames = [] if topic_of(turn) else [it for it in turn.parse.frames if not it.aside]
    exact = by_clauses(turn.memory, [it.frame for it in resolved(turn, frames)])
    return exact if exact.sure else by_subjects(turn.memory, turn.parse.order.subjects)


def _spared(turn: Turn, subjects: Sequence[Subject]) -> Named | None:
    """`None` if some exception fits no fact, since to erase the rest could then erase just what was meant."""
    is_found = all(by_subjects(turn.memory, [it], sparing=True).facts for it in subjects)
    return by_subjects(turn.memory, subjects, sparing=True) if is_found else None


def _forget_last(turn: Turn) -> Outcome:
    """What was just told, or just given as an answer. What that had replaced holds again."""
    matter, facts = latest(turn), facts_in_hand(turn)
    if matter and matter.asked and not facts and matter.turn == turn.state.turn - 1:
        facts = by_clauses(turn.memory, [matter.asked]).sure
    if any(map(turn.memory.is_still_to_come, facts)):
        return _ask(turn, Erasure(_ids(facts)))
    outcome = _forgotten(turn, Named(list(dict.fromkeys([*facts, *turn.memory.entangled_with(facts)]))))
    for undo in reversed(matter.told) if matter else ():
        turn.memory.retract(undo)
    return outcome


def _ask(turn: Turn, erasure: Erasure, before: str = "") -> Outcome:
    """`before` says what has just gone. It is no part of the question, or the state would keep its words."""
    doomed, spared = _facts(turn, erasure)
    if not erasure.everything:
        text = turn.say("confirm_forgetting_too" if before else "confirm_forgetting", facts=_listed(turn, doomed))
    elif spared:
        text = turn.say("confirm_erasing_the_rest", facts=_listed(turn, spared))
    else:
        text = turn.say("confirm_erasing")
    at_stake = turn.memory.still_to_come() if erasure.everything else filter(turn.memory.is_still_to_come, doomed)
    warning = turn.say("erasing_a_booking") if any(it not in spared for it in at_stake) else ""
    text, verdict = " ".join(f"{warning} {text}".split()), weigh({ERASING: 1.0}, confirm=True)
    return turn.ask(Question(FACTS, ERASING, text, verdict, held=FactChoice(erasure=erasure))).keeping(before)


def _erased(turn: Turn, erasure: Erasure) -> Outcome:
    doomed, spared = _facts(turn, erasure)
    if not erasure.everything:
        return _forgotten(turn, Named(doomed))
    turn.memory.erase(spared)
    # A task in progress is the user's request, and goes on as a host's form does.
    cleared = State(turn.state.turn, audience=turn.state.audience, agenda=Agenda(turn.state.agenda.open))
    return replace(turn, state=cleared).reply(turn.say("erased_the_rest" if spared else "erased"), Kind.ACKNOWLEDGE)


def _forgotten(turn: Turn, named: Named) -> Outcome:
    if not named.sure:
        return turn.reply(turn.say("nothing_to_forget"), Kind.UNKNOWN)
    said = list(dict.fromkeys(_what_goes(turn, it, named) for it in turn.memory.audible(named.sure)))
    for fact in named.sure:
        turn.memory.forget(fact, named.left.get(fact.id))
    if len(said) > MOST_CLAUSES:
        said = [*said[: MOST_CLAUSES - 1], turn.say("forgotten_more", count=len(said) - MOST_CLAUSES + 1)]
    text = turn.say("forgotten_facts", facts=listing(said, "and")) if said else turn.say("forgotten")
    state = replace(turn.state, matter=None, mentions=(), entities=None, said=(), agenda=Agenda(turn.state.agenda.open))
    return replace(turn, state=state).reply(text, Kind.ACKNOWLEDGE)


def _what_goes(turn: Turn, fact: Fact, named: Named) -> str:
    """Of "tea and coffee", only the coffee."""
    if (left := named.left.get(fact.id)) is None:
        return clause(turn, fact).removesuffix(".")
    staying = {value.told for value in left.values}
    role = next(value.role for value in fact.frame.values if value.told not in staying)
    values = (replace(it, joiner="") for it in fact.frame.values if it.role is not role or it.told not in staying)
    return clause(turn, fact, replace(fact.frame, values=tuple(values)))


def _facts(turn: Turn, erasure: Erasure) -> tuple[list[Fact], list[Fact]]:
    """Those that would go, and those that would stay."""
    return turn.memory.among(set(erasure.facts) - set(erasure.spared)), turn.memory.among(erasure.spared)


def _listed(turn: Turn, facts: Iterable[Fact]) -> str:
    said = list(dict.fromkeys(clause(turn, fact) for fact in turn.memory.audible(facts)))
    return paragraph(turn, said, most=MOST_LISTED) if said else ""


def _ids(facts: Iterable[Fact]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(it.id for it in facts))
