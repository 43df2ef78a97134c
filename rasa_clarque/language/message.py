"""A message, read once. Facts, tasks, host forms and replies all look at this one value."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from rasa_clarque.language.cues.acts import CONTENT, Act, Cue, cue_of
from rasa_clarque.language.cues.clauses import clauses_in
from rasa_clarque.language.cues.expressions import ABOUT_MEMORY, act_in
from rasa_clarque.language.cues.harm import Harm, harm_in
from rasa_clarque.language.cues.head import head, head_encoder, inputs
from rasa_clarque.language.cues.orders import Order, order_in
from rasa_clarque.language.cues.sentiment import sentiment
from rasa_clarque.language.cues.topics import Topic, topic_in
from rasa_clarque.language.frames import USER, Edge, Frame, Mood, Role, Tense, Value
from rasa_clarque.language.grammar.extraction import frames_in, phrase_in
from rasa_clarque.language.grammar.syntax import annotate
from rasa_clarque.language.importance import Doubt, doubt_about, is_plain
from rasa_clarque.language.lexicon import function_words
from rasa_clarque.language.references import Reference, read_references
from rasa_clarque.language.text.cleaning import MOST_CHARACTERS, Problem, clean
from rasa_clarque.language.text.keywords import keywords
from rasa_clarque.language.text.problems import problem_in
from rasa_clarque.language.text.words import Word, split
from rasa_clarque.language.values.reader import read_values
from rasa_clarque.language.values.rules import Clock
from rasa_clarque.language.values.spans import Span
from rasa_clarque.language.vectors import Vector, encoder
from rasa_clarque.language.wordlists import phrase_at, word_classes


@dataclass(frozen=True)
class Message:
    text: str  # cleaned; empty when it is too long or holds a secret
    problem: Problem | None = None
    values: tuple[Span, ...] = ()
    references: tuple[Reference, ...] = ()
    cues: tuple[Cue, ...] = ()  # one for each clause
    act: str = ""  # a set expression, by its name in data/expressions.yml; frames and phrase are what it is about
    order: Order = Order()  # to memory: what to forget or show, and what to spare
    topic: Topic = Topic()
    harm: Harm | None = None  # such a message states nothing, so nothing of it is stored
    sentiment: float = 0.0
    frames: tuple[Frame, ...] = ()
    phrase: tuple[Value, ...] = ()  # a message without a clause: "the mall", "and Marcus?"
    keywords: dict[str, float] = field(default_factory=dict)
    doubt: Doubt | None = None  # the empty edge of the last statement that the shipped weights would ask about

    @cached_property
    def words(self) -> list[Word]:
        return split(self.text)

    @property
    def vector(self) -> Vector:
        """The encoder keeps it, since Rasa would copy 384 numbers into the tracker on every turn."""
        return encoder().encoding(self.text).vector

    def does(self, *acts: Act) -> bool:
        return any(cue.act in acts for cue in self.cues)

    def framed(self, *moods: Mood) -> list[Frame]:
        return [frame for frame in self.frames if frame.mood in moods]

    @property
    def marked(self) -> bool:
        return self.text.endswith("?")

    @property
    def asks(self) -> bool:
        return self.marked or bool(self.framed(Mood.QUESTION))

    @property
    def wants(self) -> bool:
        """Some clause wants something done or answered, so to say "Noted" would be to drop it."""
        return any(cue.act not in CONTENT for cue in self.cues)

    @property
    def told(self) -> list[Frame]:
        """The statements to keep. Beside a request or a complaint they only set its scene."""
        answerable = self.framed(Mood.QUESTION) and not self.does(Act.COMPLAINT, Act.DISTRESS) and self.does(*CONTENT)
        return self.framed(Mood.STATEMENT) if answerable or not self.wants else []

    @property
    def for_memory(self) -> bool:
        """Whether there is a frame to store or answer, or a request about those stored."""
        return self.act in ABOUT_MEMORY or bool(self.told or self.framed(Mood.QUESTION))

    @property
    def asks_to_note(self) -> bool:
        """As "remember that ..." and "fyi ..." do."""
        return bool(
            self.told and phrase_at([word.text for word in self.words], 0, word_classes("cue_rules")["telling"])
        )

    @property
    def tells_of_self(self) -> bool:
        """It gives only lasting facts of the speaker's own: "my dentist is Dr Vale", "I live in Ghent"."""

        def lasts(frame: Frame) -> bool:
            own = any(USER in (value.head, value.whose) for value in frame.playing(Role.SUBJECT))
            passing = frame.negated or frame.progressive or frame.control or frame.modal or frame.perfect
            plans = frame.on(Edge.WHEN) and frame.verb != "be"
            return own and not plans and frame.fluent and frame.tense is Tense.PRESENT and not passing

        return bool(self.told) and all(map(lasts, self.told))

    @property
    def corrects(self) -> bool:
        return any(cue.corrects for cue in self.cues)

    @property
    def has_reservation(self) -> bool:
        return any(word.text in word_classes("cue_rules")["reservation"] for word in self.words)

    @property
    def replaces(self) -> bool:
        """As "instead" and "these days" say."""
        said, classes = [word.text for word in self.words], word_classes("cue_rules")
        replacing, adding = (
            any(phrase_at(said, at, classes[it]) for at in range(len(said))) for it in ("replacing", "adding")
        )
        return replacing and not adding

    @property
    def gives_a_reason(self) -> bool:
        return bool(self.words) and self.words[0].text == "because"

    @property
    def continues(self) -> bool:
        """As "oh, and shellfish" does."""
        opening = [word.text for word in self.words[:3] if word.text not in ("oh", ",")]
        return not word_classes("cue_rules")["continuing"].isdisjoint(opening[:1])


def read(text: str, today: date, *, cues: bool = True) -> Message:
    """Without `cues`, for text that a host or an owner wrote, every statement is a telling."""
    problem = Problem.TOO_LONG if len(text) > MOST_CHARACTERS else problem_in(text := clean(text))
    if problem:
        kept = text if problem in (Problem.NO_WORDS, Problem.FOREIGN) else ""
        return Message(kept, problem, harm=harm_in(text))
    if model := head_encoder() if cues else None:
        model.anticipate(text)
    words, order = split(text), order_in(text)
    act, about = (order.act, order.about) if order.act else act_in(text)
    values, references = tuple(read_values(text, words, Clock(today))), read_references(text)
    message = _with_frames(Message(text, None, values, references, act=act, order=order, topic=topic_in(text)), about)
    if not cues:
        return message
    clauses = clauses_in(words)
    scores = [head().scores(*given) for given in inputs(text, clauses, message.frames, model)]
    message = replace(message, cues=tuple(cue_of(*pair, act) for pair in zip(clauses, scores, strict=True)))
    harm = harm_in(text, max((each["self_harm"] for each in scores), default=0))
    if harm := harm or (Harm.DISTRESS if message.does(Act.DISTRESS) else None):
        frames = (replace(it, mood=Mood.UNREAL) if it.mood is Mood.STATEMENT else it for it in message.frames)
        return replace(message, harm=harm, frames=tuple(frames), phrase=(), keywords={}, doubt=None)
    if not act and message.does(Act.MEMORY) and (order := order_in(text, likely=True)).act:
        return replace(message, act=order.act, order=order, frames=(), phrase=())
    return _with_frames(message, f"{text.rstrip('.!')}?") if _lacks_its_mark(message) else message


def _lacks_its_mark(message: Message) -> bool:
    """The grammar took "can dogs eat grapes" for a statement."""
    return len(message.cues) == 1 and message.does(Act.QUESTION) and not (message.asks or message.act or message.phrase)


def _with_frames(message: Message, text: str) -> Message:
    if not text:
        return message
    asks = message.act and text.partition(" ")[0].lower() in function_words("wh")  # "forget where I live"
    doc = annotate(f"{text}?" if asks else text)
    frames = frames_in(doc)
    phrase = () if any(frame.mood is not Mood.COMMAND for frame in frames) else phrase_in(doc)
    last = next((frame for frame in reversed(frames) if is_plain(frame)), None)
    important = keywords(doc) if last else {}
    doubt, feeling = doubt_about(last, important) if last else None, round(sentiment(text), 2)
    return replace(message, frames=frames, phrase=phrase, keywords=important, doubt=doubt, sentiment=feeling)
