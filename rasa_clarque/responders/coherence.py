"""Keeps the conversation going (Curry et al. 2018, section 3.3).

A follow-up is drawn from the topic, then from what the user likes, then from the rapport questions.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from zlib import crc32

from rasa_clarque.ambiguity.verdict import Decision, Verdict
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.settler import Declined, Dropped, NewSubject, settle
from rasa_clarque.language.cues.expressions import STEERING
from rasa_clarque.language.message import Gist
from rasa_clarque.language.text.search_terms import stemmed
from rasa_clarque.plain import from_plain, to_plain
from rasa_clarque.responders.base import BUDGET_TURNS, Outcome, Responder, Turn
from rasa_clarque.responders.facts.pronoun_binding import Clause
from rasa_clarque.responders.facts.storing import tell
from rasa_clarque.responders.tastes import just_told, liking, remembered

MOST_REMEMBERED = 100
TOPIC_TURNS = 4
_OPENINGS = (Gist.GREETING, Gist.HOW_ARE_YOU)


@dataclass(frozen=True)
class Note:
    """It holds none of the user's words, so that there is nothing in it to forget."""

    asked: tuple[int, ...] = ()  # checksums of questions
    day: str = ""  # of the user's last message
    topic: str = ""  # one of the owner's
    topic_turn: int = 0
    quiet_until: int = 0


@dataclass(frozen=True)
class Driver:
    question: str
    wants_taste: bool = False  # a short answer names something that the user likes
    recalling: str = ""  # the remembered taste that leads up to it


class Coherence(Responder):
    name = "coherence"

    def __init__(self, topics: Mapping[str, Sequence[str]]) -> None:
        self._topics = {stemmed(topic): questions for topic, questions in topics.items()}

    def respond(self, turn: Turn) -> Outcome | None:
        if turn.parse.topic.name not in STEERING:
            return None
        return turn.reply(turn.say("topic_agreed"), Kind.ACKNOWLEDGE)

    def resume(self, turn: Turn, question: Question[bool]) -> Outcome | None:
        parse, outcome = turn.parse, settle(question, turn.parse.reply, turn.wording, lenient=True)
        if parse.for_memory or parse.harm or parse.topic.name:
            return None
        if outcome in (Declined(), Dropped()):
            quiet = replace(self._note(turn), quiet_until=turn.state.turn + BUDGET_TURNS)
            return self._noting(turn, quiet).unsettled(outcome)
        if parse.act or parse.marked or not parse.phrase or (parse.frames and parse.length > 2):
            return None
        taste = liking(parse.phrase) if question.held and outcome == NewSubject() else None
        return (taste and tell(turn, [Clause(taste)], again=True)) or turn.reply(turn.say("remark"), Kind.ACKNOWLEDGE)

    def follow(self, turn: Turn, outcome: Outcome) -> Outcome | None:
        note, cue, today = self._note(turn), turn.parse.topic, turn.memory.today.isoformat()
        invited = cue.name in STEERING
        opening = turn.parse.act in _OPENINGS or cue.name == "chat"
        if opening and _is_returning(turn, note):
            welcome = turn.say("welcome_back")
            outcome = turn.reply(welcome, Kind.ACKNOWLEDGE) if invited else outcome.adding(welcome)
        note = self._on_topic(turn, replace(note, day=today))
        stalled = turn.parse.act is Gist.BACKCHANNEL
        if stalled and turn.previous and outcome.reply.kind is Kind.ACKNOWLEDGE:
            # One who answers a question with "ok" does not want another.
            note = replace(note, quiet_until=turn.state.turn + BUDGET_TURNS)
        willing = turn.may_ask and (invited or turn.state.turn > note.quiet_until)
        drivers = self._drivers(turn, note, freely=invited or opening or stalled) if willing else ()
        if driver := next((it for it in drivers if _checksum(it) not in note.asked), None):
            note = replace(note, asked=(*note.asked, _checksum(driver))[-MOST_REMEMBERED:])
            text = driver.question
            text = turn.say("ask_remembered", topic=driver.recalling, question=text) if driver.recalling else text
            question = Question(self.name, "topic", text, Verdict(Decision.OPEN), held=driver.wants_taste)
            return replace(outcome.adding(text), state=self._noting(turn, note).ask(question, optional=True).state)
        if invited and outcome.reply.kind is Kind.ACKNOWLEDGE:
            outcome = outcome.adding(turn.say("listening" if cue.about else "no_topic"))
        return replace(outcome, state=self._noting(turn, note).state)

    def _on_topic(self, turn: Turn, note: Note) -> Note:
        cue = turn.parse.topic
        named = [cue.about] if cue.name == "topic" else [it.topic for it in just_told(turn) if it.liked]
        if topic := next((stem for stem in map(stemmed, named) if stem in self._topics), ""):
            return replace(note, topic=topic, topic_turn=turn.state.turn)
        over = cue.name in ("topic", "change") or turn.state.turn - note.topic_turn > TOPIC_TURNS
        return replace(note, topic="", topic_turn=0) if over else note

    def _drivers(self, turn: Turn, note: Note, *, freely: bool) -> Iterator[Driver]:
        """Unless it may ask `freely`, it only takes up what the user has just said they like."""
        cue, told = turn.parse.topic, just_told(turn)
        if not (freely or any(taste.liked for taste in told)):
            return
        yield from (Driver(question, True) for question in self._topics.get(note.topic, ()))
        if cue.name == "topic":
            return
        for taste in (it for it in told[:1] if it.liked):
            yield from map(Driver, _variants(turn, "ask_liked", topic=taste.topic))
        if not freely:
            return
        tastes = remembered(turn)
        spoken = {it.value.told.lower() for it in turn.state.mentions if turn.state.turn - it.turn <= 2}
        for topic in (it.topic for it in tastes if it.liked and not (cue.name and it.topic.lower() in spoken)):
            yield from (Driver(question, True, topic) for question in self._topics.get(stemmed(topic), ()))
            yield from (Driver(question, False, topic) for question in _variants(turn, "ask_liked_again", topic=topic))
        disliked = [f" {stemmed(it.topic)} " for it in tastes if not it.liked]
        for question in _variants(turn, "ask_rapport"):
            if not any(stem in f" {stemmed(question)} " for stem in disliked):
                yield Driver(question, True)

    def _note(self, turn: Turn) -> Note:
        return from_plain(Note, turn.state.notes.get(self.name, {}))

    def _noting(self, turn: Turn, note: Note) -> Turn:
        return replace(turn, state=turn.state.noting(self.name, to_plain(note)))


def _is_returning(turn: Turn, note: Note) -> bool:
    """They last spoke on another day, or this is a new conversation with someone whom memory knows."""
    if note.day:
        return note.day != turn.memory.today.isoformat()
    return any(turn.state.turn == 1 or turn.memory.day_told(it) != turn.memory.today for it in turn.memory.newest(1))


def _variants(turn: Turn, phrase: str, **fields: str) -> Iterator[str]:
    first = turn.wording.say(phrase, 0, **fields)
    yield first
    later = (turn.wording.say(phrase, variant, **fields) for variant in count(1))
    yield from iter(later.__next__, first)


def _checksum(driver: Driver) -> int:
    return crc32(driver.question.lower().encode())
