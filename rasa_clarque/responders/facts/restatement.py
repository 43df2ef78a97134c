"""A question in words that stand by themselves, for the reader: a follow-up is made whole, and "it" is named."""

from dataclasses import dataclass

from rasa_clarque.language.bare_questions import followed_up, joined, last_question
from rasa_clarque.language.frames import Mood
from rasa_clarque.language.message import Act, Gist
from rasa_clarque.language.pronouns import named, points_at_someone, points_at_something, speaks_of_oneself
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.facts.matter import latest
from rasa_clarque.responders.facts.passages import last_spoken_of, name_of
from rasa_clarque.responders.facts.pronoun_binding import Clause, resolved


@dataclass(frozen=True)
class Query:
    text: str
    as_typed: str = ""  # with its pronoun, where that was named
    guessed: bool = False  # The pronoun may stand for nothing, as in "is it far?".

    @property
    def is_personal(self) -> bool:
        return speaks_of_oneself(self.text)


def asks_on(turn: Turn) -> bool:
    """It goes on from the question just before, and has no clause of its own: "and the gas"."""
    parse, matter = turn.parse, turn.state.matter
    follows_a_question = matter is not None and bool(matter.words) and matter.turn == turn.state.turn - 1
    is_a_fragment = not parse.framed(Mood.QUESTION, Mood.STATEMENT) and not parse.does(Act.REQUEST, Act.COMPLAINT)
    return follows_a_question and is_a_fragment and (parse.continues or parse.act is Gist.FOLLOW_UP)


def query_of(turn: Turn, question: Clause | None = None) -> Query:
    """Of the last clause that asks. `question` is its frame, or for a follow-up the one that was made for it."""
    parse, matter = turn.parse, latest(turn)
    typed = parse.framed(Mood.QUESTION)
    if question and not typed and matter and matter.asked and matter.words:
        return Query(followed_up(matter.words, matter.asked, question.frame, parse.text))
    if matter and asks_on(turn):
        return Query(joined(matter.words, parse.text))
    text = last_question(parse)
    question = question or next(iter(resolved(turn, typed[-1:])), None)
    if question and question.literal:
        meant = [name_of(it) for it in question.frame.values if it not in question.literal.values]
        return Query(named(text, meant[0]), text) if meant else Query(text)
    guess = _guess(turn, text)
    return Query(named(text, guess), text, guessed=True) if guess else Query(text)


def _guess(turn: Turn, text: str) -> str:
    """What a pronoun that the grammar left alone would stand for."""
    fresh = [it.value for it in turn.state.mentions if it.turn == turn.state.turn - 1 and terms(it.value.told)]
    spoken_of = last_spoken_of(turn) if points_at_someone(text) else fresh if points_at_something(text) else []
    unnamed = [it for it in spoken_of[:1] if terms(it.told) and set(terms(text)).isdisjoint(terms(it.told))]
    return name_of(unnamed[0]) if unnamed else ""
