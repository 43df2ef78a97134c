"""A message, read once. Facts, tasks, host forms and replies all look at this one value."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import TypeVar

from rasa_clarque.language.cues.expressions import ABOUT_MEMORY, Gist, Topic, gist_of, new_value, topic_in
from rasa_clarque.language.cues.harm import Harm, harm_of
from rasa_clarque.language.cues.orders import Order, order_in
from rasa_clarque.language.cues.sentiment import sentiment
from rasa_clarque.language.frames import USER, Edge, Frame, Mood, Role, Tense, Value
from rasa_clarque.language.grammar.extraction import frames_in, phrase_in
from rasa_clarque.language.grammar.idioms import may_introduce, names_given
from rasa_clarque.language.grammar.syntax import annotate
from rasa_clarque.language.importance import Doubt, doubt_about, is_plain
from rasa_clarque.language.lexicon import function_words
from rasa_clarque.language.problems import problem_in
from rasa_clarque.language.question_forms import QuestionForm
from rasa_clarque.language.reader.meaning import Clause, Mark, Meaning, meaning_of
from rasa_clarque.language.reader.outputs import CONTENT, Act, Meant, Repair, Stance, Use
from rasa_clarque.language.references import Reference, read_references
from rasa_clarque.language.text.cleaning import MOST_CHARACTERS, Problem, clean
from rasa_clarque.language.text.keywords import keywords
from rasa_clarque.language.text.spelling import is_known, undoubled
from rasa_clarque.language.text.words import Word, covering, split, texts
from rasa_clarque.language.values.finder import values_in
from rasa_clarque.language.values.spans import Sense, Span, by_word
from rasa_clarque.language.vectors import Vector, encoder
from rasa_clarque.language.wordlists import phrase_at, word_classes

__all__ = ["CONTENT", "Act", "Clause", "Gist", "Harm", "Mark", "Meant", "Message", "Repair", "Stance", "Use", "read"]

MOST_REQUESTS = 3
_UNPARSED = (Act.REQUEST, Act.GREETING, Act.THANKS, Act.GOODBYE)
AnyMessage = TypeVar("AnyMessage", bound="Message")


@dataclass(frozen=True)
class Message(Meaning):
    text: str  # cleaned; empty when it is too long or holds a secret
    problem: Problem | None = None
    values: tuple[Span, ...] = ()
    references: tuple[Reference, ...] = ()
    act: Gist = Gist.NONE  # what it does as a whole; frames and phrase are what that is about
    order: Order = Order()  # to memory: what to forget or show, and what to spare
    topic: Topic = Topic()
    harm: Harm | None = None  # such a message states nothing, so nothing of it is stored
    skimmed: bool = False  # the grammar has yet to read it, and `parsed` gives it the next five
    sentiment: float = 0.0
    frames: tuple[Frame, ...] = ()
    phrase: tuple[Value, ...] = ()  # a message without a clause: "the mall", "and Marcus?"
    keywords: dict[str, float] = field(default_factory=dict)
    doubt: Doubt | None = None  # the empty edge of the last statement that the shipped weights would ask about
    # These are read only where there is an ontology. All count in words.
    spans: tuple[Span, ...] = ()  # the owner's words, and the values as the task in progress expects them
    described: Span | None = None  # "the white one": the things in the context whose description has such words
    content: tuple[int, ...] = ()  # the words that carry meaning
    verbs: tuple[int, ...] = ()  # those of them that are verbs
    sentence: bool = False  # it is more than a phrase

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return split(self.text)

    @cached_property
    def plain_words(self) -> tuple[str, ...]:
        """In lower case, without accents."""
        return _plain_words(self.text)

    @property
    def vector(self) -> Vector:
        """The encoder keeps it, since Rasa would copy 384 numbers into the tracker on every turn."""
        return encoder().encoding(self.text).vector

    def said(self, part: Clause | Mark) -> str:
        return self.text[part.start : part.end]

    def locate(self, said: str, near: int = 0) -> Mark | None:
        """A host's entity, whose offsets are those of the text before it was cleaned, with its use."""
        lower, wanted = self.text.lower(), clean(said).lower()
        starts = [word.start for word in self.words if wanted and lower.startswith(wanted, word.start)]
        if (start := min(starts, key=lambda it: abs(it - near), default=None)) is None:
            return None
        return Mark(start, start + len(wanted), self.use_of(start, start + len(wanted)))

    def unmeant(self, values: tuple[Mark, ...] = ()) -> Meant | None:
        """Why the action that it names is not wanted now. The clauses that hold the action's `values` decide."""
        holders = list(filter(None, (self.clause_at(it.start) for it in values)))
        clauses = holders if any(it.meant is not Meant.NOW for it in holders) else self.clauses
        if any(it.act is Act.REQUEST and it.meant is Meant.NOW for it in clauses):
            return None
        return next((it.meant for it in clauses if it.meant is not Meant.NOW), None)

    def framed(self, *moods: Mood) -> list[Frame]:
        return [frame for frame in self.frames if frame.mood in moods]

    @property
    def length(self) -> int:
        """In words as they were typed, between spaces."""
        return len(self.text.split())

    @property
    def marked(self) -> bool:
        return self.text.endswith("?")

    @property
    def asks(self) -> bool:
        return self.marked or self.does(Act.QUESTION) or bool(self.framed(Mood.QUESTION))

    @property
    def wants(self) -> bool:
        """Some clause wants something done or answered, so to say "Noted" would be to drop it."""
        return any(clause.act not in CONTENT for clause in self.clauses) or self.repair is Repair.PERSON

    @property
    def worries(self) -> bool:
        """It may be distress. That is enough to keep it out of memory, though not to raise an alarm."""
        return any(clause.worrying for clause in self.clauses)

    @property
    def wanted(self) -> list[Mark]:
        """Each request or question that is meant now, with the clauses after it that want nothing."""
        starts = [it.start for it in self.clauses if it.act in (Act.REQUEST, Act.QUESTION) and it.meant is Meant.NOW]
        return [Mark(*ends) for ends in pairwise([*starts, len(self.text)])] if len(starts) <= MOST_REQUESTS else []

    @property
    def pieces(self) -> list[str]:
        """The text of each of those, if there are several."""
        if len(self.wanted) < 2 or self.corrects or self.harm:
            return []
        first, *others = self.wanted
        return [self.said(it).strip(" ,") for it in (replace(first, start=0), *others)]

    @property
    def told(self) -> list[Frame]:
        """The statements to keep. Beside a request or a complaint they only set its scene."""
        answerable = self.framed(Mood.QUESTION) and not self.does(Act.COMPLAINT) and self.does(*CONTENT)
        return self.framed(Mood.STATEMENT) if answerable or not self.wants else []

    @property
    def for_memory(self) -> bool:
        """Whether there is a frame to store or answer, or a request about those stored."""
        return self.act in ABOUT_MEMORY or bool(self.told or self.framed(Mood.QUESTION))

    @property
    def asks_to_note(self) -> bool:
        """As "remember that ..." and "fyi ..." do."""
        return bool(self.told and phrase_at(self.plain_words, 0, word_classes("cue_rules")["telling"]))

    @property
    def tells_of_self(self) -> bool:
        """It gives only lasting facts of the speaker's own: "my dentist is Dr Vale", "I live in Ghent"."""

        def lasts(frame: Frame) -> bool:
            own = any(USER in (value.head, value.whose) for value in frame.playing(Role.SUBJECT))
            passing = frame.negated or frame.progressive or frame.control or frame.modal or frame.perfect
            plans = frame.on(Edge.WHEN) and frame.verb != "be"
            return own and not plans and frame.fluent and frame.tense is Tense.PRESENT and not passing

        return bool(self.told) and all(map(lasts, self.told))

    @cached_property
    def corrects(self) -> bool:
        return self.repair is Repair.CHANGE or any(mark.use is Use.REPLACED for mark in self.marks)

    @property
    def gives_a_reason(self) -> bool:
        return bool(self.words) and self.words[0].text == "because"

    @property
    def continues(self) -> bool:
        """As "oh, and shellfish" does."""
        opening = [word.text for word in self.words[:3] if word.text not in ("oh", "ok", ",")]
        return not word_classes("cue_rules")["continuing"].isdisjoint(opening[:1])

    # Its requests and its questions.

    @property
    def requests(self) -> list[Clause]:
        return [it for it in self.clauses if (it.act is Act.REQUEST or it.wished) and it.meant is Meant.NOW]

    @property
    def questions(self) -> list[Clause]:
        return [it for it in self.clauses if it.act in (Act.QUESTION, Act.RECALL)]

    @property
    def request(self) -> bool:
        return bool(self.requests)

    @property
    def question(self) -> bool:
        """It seeks information, and nothing else."""
        return bool(self.questions) and not self.request

    @property
    def inquires(self) -> bool:
        """It is a question in form too, as a fragment such as "and a pump" is not."""
        return self.question and self.form.is_interrogative

    @cached_property
    def form(self) -> QuestionForm:
        """Of its questions, or else of all that it says."""
        clauses = self.questions or self.clauses
        return QuestionForm(tuple(self.plain_words[at] for clause in clauses for at in self.indices(clause)))

    # Its spans.

    def of(self, *senses: Sense) -> list[Span]:
        return [span for span in self.spans if span.sense in senses]

    def at(self, index: int, *senses: Sense) -> list[Span]:
        """The spans that hold a word: all of them, or those of these senses."""
        return [span for span in self._by_word.get(index, ()) if not senses or span.sense in senses]

    def starting(self, index: int, *senses: Sense) -> list[Span]:
        return [span for span in self.at(index, *senses) if span.start == index]

    def overlapping(self, span: Span, *senses: Sense) -> list[Span]:
        return [other for index in span.indices for other in self.at(index, *senses)]

    def is_content(self, index: int) -> bool:
        return index in self._content

    def means_much(self, span: Span) -> bool:
        """A property that the owner also calls "for" or "to" is not spoken of whenever that word is."""
        return not self._content.isdisjoint(span.indices)

    def indices(self, clause: Clause | Mark) -> range:
        """The places of its words."""
        return range(*covering(self.words, clause.start, clause.end))

    def clause_of(self, span: Span) -> Clause | None:
        return next((it for it in self.clauses if span.start in self.indices(it)), None)

    # Parts of it. Each keeps the whole text, so that no word loses its place.

    def within(self, clauses: Iterable[Clause], keeping: Iterable[Sense] = ()) -> Message:
        """As if nothing else had been said, but for the spans of some senses."""
        own, kept = tuple(clauses), {*keeping}
        inside = {index for clause in own for index in self.indices(clause)}
        return replace(
            self,
            clauses=own,
            spans=tuple(it for it in self.spans if not it.text or it.start in inside or it.sense in kept),
            content=tuple(at for at in self.content if at in inside),
            references=tuple(it for it in self.references if it.start in inside),
        )

    def clauses_from(self, index: int) -> list[Clause]:
        """The one that holds this word is cut short."""
        later = (it for it in self.clauses if self.indices(it).stop > index)
        return [replace(it, start=max(it.start, self.words[index].start)) for it in later]

    def dropping(self, spans: Iterable[Span]) -> Message:
        gone = {*spans}
        return replace(self, spans=tuple(span for span in self.spans if span not in gone))

    def without_pointers(self) -> Message:
        """Nothing in it refers to the context."""
        return replace(self, references=(), described=None)

    def for_later(self) -> Message:
        """Only what a task or an entity needs to take it up again, as the state is stored with every turn."""
        needed = ("references", "spans", "described", "content", "verbs", "sentence", "clauses", "repair", "marks")
        return Message(self.text, **{name: getattr(self, name) for name in needed})

    @cached_property
    def _by_word(self) -> dict[int, list[Span]]:
        return by_word(self.spans)

    @cached_property
    def _content(self) -> frozenset[int]:
        return frozenset(self.content)


@lru_cache(maxsize=16)
def _plain_words(text: str) -> tuple[str, ...]:
    """All the parts of a message share them."""
    return tuple(texts(text))


def read(text: str, today: date, asked: str = "", *, by_owner: bool = False) -> Message:
    """`asked` is the bot's open question. In text written `by_owner`, or by an action, every statement is a telling."""
    return parsed(skim(text, today, asked, by_owner=by_owner))


def skim(text: str, today: date, asked: str = "", *, by_owner: bool = False) -> Message:
    """As `read`, but the parse, which is half the work and of no use to most of a host's turns, may be put off."""
    problem = Problem.TOO_LONG if len(text) > MOST_CHARACTERS else problem_in(text := clean(text))
    if problem:
        kept = text if problem in (Problem.NO_WORDS, Problem.FOREIGN) else ""
        return Message(kept, problem, harm=harm_of(text))
    meaning = Meaning() if by_owner else _meaning(text, asked[-MOST_CHARACTERS:])
    values, harm = tuple(values_in(text, today)), harm_of(text, meaning)
    order = Order() if harm else _order(text, meaning, asked)
    act, about = (order.act, order.about) if order.act else gist_of(text, meaning)
    message = Message(text, None, values, read_references(text), act, order, topic_in(text), harm, **vars(meaning))
    if harm or _is_gibberish(message):
        return replace(message, act=Gist.NONE)
    if _is_a_plain_request(message):
        return message
    if act is Gist.CORRECTION:
        return _with_correction(message, about)
    if act or may_introduce(message.plain_words):
        return _with_introductions(_with_frames(message, about if act else _punctuated(message)))
    return replace(message, skimmed=True)


def parsed(message: AnyMessage) -> AnyMessage:
    return _with_frames(replace(message, skimmed=False), _punctuated(message)) if message.skimmed else message


def _meaning(text: str, asked: str) -> Meaning:
    """Distress means the same whatever was asked, and a question can make it look like an answer."""
    meaning = meaning_of(text, asked)
    is_no_answer = asked and meaning.stance is Stance.NONE and not meaning.marks
    alone = meaning_of(text) if is_no_answer else meaning
    return alone if any(clause.worrying for clause in alone.clauses) else meaning


def _with_correction(message: Message, about: str) -> Message:
    """Where the grammar finds no statement in it, as in "make that 5pm stuck at work", its value alone is meant."""
    whole, value = _with_frames(message, about), new_value(message.text, message)
    is_whole = whole.framed(Mood.STATEMENT) or value in ("", about)
    return _with_introductions(whole) if is_whole else _with_frames(message, value)


def _order(text: str, meaning: Meaning, asked: str) -> Order:
    """An order to memory means the same whatever was asked, and "To which address?" can mislead the reader."""
    changes_the_subject = asked and meaning.stance is Stance.NONE and meaning.does(Act.REQUEST, Act.FORGET)
    alone = order_in(text, meaning_of(text)) if changes_the_subject else Order()
    return alone if alone.subjects else order_in(text, meaning)


def _is_a_plain_request(message: Message) -> bool:
    """It needs no parse. One that opens as a statement does, since "I want to buy" leaves a gap to ask about."""
    only_requests = message.clauses and all(it.act in _UNPARSED and not it.detail for it in message.clauses)
    states = message.words[0].text in function_words("user") or may_introduce(it.text for it in message.words)
    return bool(only_requests) and bool(message.marks) and not states and len(message.words) > 3


def _is_gibberish(message: Message) -> bool:
    """The grammar would find a statement in "zxq plorb"."""
    is_talk = {it.act for it in message.clauses} in ({Act.CHAT}, {Act.REPLY}) and not message.marks
    spoken = (form for word in message.words for form in (word.text, undoubled(word.text)))
    return is_talk and not any(is_known(it) or it in function_words("discourse") for it in spoken)


def _with_introductions(message: Message) -> Message:
    """The grammar's veto: "call me Sam" asks for no call."""
    names = tuple(name.lower() for name in names_given(message.frames))

    def introduces(clause: Clause) -> bool:
        said = message.said(clause).lower().rstrip(" .,!")
        return clause.act is Act.REQUEST and said.endswith(names) and may_introduce(said.split())

    return replace(
        message, clauses=tuple(replace(it, act=Act.TELLING) if introduces(it) else it for it in message.clauses)
    )


def _punctuated(message: Message) -> str:
    """With the marks that were left out. Without one, the grammar takes "can dogs eat grapes" for a statement."""
    text, clauses = message.text, message.clauses
    for clause, following in reversed(list(zip(clauses, [*clauses[1:], None], strict=False))):
        asks, is_last_of_its_kind = clause.act is Act.QUESTION, following is None or following.act is not clause.act
        if text[clause.end - 1].isalnum() and is_last_of_its_kind and (asks or following):
            text = text[: clause.end] + ("?" if asks else ".") + text[clause.end :]
    return text


def _with_frames(message: AnyMessage, text: str) -> AnyMessage:
    if not text:
        return message
    asks = message.act and text.partition(" ")[0].lower() in function_words("wh")  # "forget where I live"
    doc = annotate(f"{text}?" if asks else text)
    frames = frames_in(doc)
    phrase = () if any(frame.mood is not Mood.COMMAND for frame in frames) else phrase_in(doc)
    if message.worries:
        frames = tuple(replace(it, mood=Mood.UNREAL) if it.mood is Mood.STATEMENT else it for it in frames)
    last = next((frame for frame in reversed(frames) if is_plain(frame)), None)
    important = keywords(doc) if last else {}
    doubt, feeling = doubt_about(last, important) if last else None, round(sentiment(text), 2)
    return replace(message, frames=frames, phrase=phrase, keywords=important, doubt=doubt, sentiment=feeling)
