"""Erases what the user asks to have forgotten, with its history."""

from collections.abc import Iterator
from dataclasses import replace

from rasa_clarque.ambiguity.verdict import weigh
from rasa_clarque.dialogue.held import FACTS
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.settler import Picked, settle
from rasa_clarque.dialogue.state import State
from rasa_clarque.language.frames import USER, Frame, Mood, Value
from rasa_clarque.memory.facts import NO_LIMIT, Fact
from rasa_clarque.memory.reasoning.exclusion import without
from rasa_clarque.memory.reasoning.matches import Relaxed, match
from rasa_clarque.memory.store.searches import question_searches
from rasa_clarque.memory.store.sql import Search
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts.matter import latest
from rasa_clarque.responders.facts.pronouns import resolved
from rasa_clarque.responders.facts.summaries import about, speaks_of, topic_of

EVERYTHING = "forget everything"


def forget(turn: Turn) -> Outcome:
    parse, topic = turn.parse, topic_of(turn)
    if parse.act == "forget_all" or (topic and topic.head == USER):
        verdict = weigh({EVERYTHING: 1.0}, confirm=True)
        return turn.ask(Question(FACTS, EVERYTHING, turn.say("confirm_erasing"), verdict))
    if parse.act == "forget_last":
        _forget_last(turn)
    elif topic:
        _forget_about(turn, topic)
    else:
        for clause in resolved(turn, [frame for frame in parse.frames if not frame.aside]):
            _forget_matches(turn, clause.frame)
    if not turn.memory.removed_any:
        return turn.reply(turn.say("nothing_to_forget"), Kind.UNKNOWN)
    state = replace(turn.state, matter=None, mentions=())
    return replace(turn, state=state).reply(turn.say("forgotten"), Kind.ACKNOWLEDGE)


def take_reply(turn: Turn, question: Question[None]) -> Outcome | None:
    reading = turn.parse.reply
    outcome = settle(question, reading, turn.wording, patience=1)
    if reading.implied:
        return None
    # "Yes, but keep my address" is not a yes to everything.
    if not isinstance(outcome, Picked) or turn.parse.has_reservation:
        return turn.unsettled(outcome, "not_erased")
    turn.memory.erase()
    cleared = State(turn.state.turn, audience=turn.state.audience)
    return replace(turn, state=cleared).reply(turn.say("erased"), Kind.ACKNOWLEDGE)


def _forget_last(turn: Turn) -> None:
    """What was just told, or just given as an answer."""
    matter = latest(turn)
    if matter and matter.asked and matter.turn == turn.state.turn - 1:
        _forget_matches(turn, matter.asked)
    for undo in reversed(matter.told) if matter else ():
        turn.memory.retract(undo)
        turn.memory.removed_any = True


def _forget_about(turn: Turn, topic: Value) -> None:
    for fact in _all(turn, about(topic)):
        if speaks_of(fact.frame, topic):
            turn.memory.forget(fact)


def _forget_matches(turn: Turn, frame: Frame) -> None:
    wanted = replace(frame, mood=Mood.QUESTION)
    for search in question_searches(wanted):
        for fact in _all(turn, search):
            found = match(wanted, replace(fact, valid_until=None))
            if found and found.rank < Relaxed.DETAIL and (found.answers or not wanted.gap):
                named = [value for value in found.matched[-1:] if value in fact.frame.values and not wanted.gap]
                turn.memory.forget(fact, without(fact.frame, named) if named else None)


def _all(turn: Turn, search: Search) -> Iterator[Fact]:
    before = NO_LIMIT
    while page := turn.memory.own(search, before=before):
        yield from page
        before = page[-1].id
