"""A question in words that stand by themselves, for the reader: a follow-up is made whole, and "it" is named."""

from collections.abc import Sequence
from dataclasses import dataclass

from rasa_clarque.language.frames import USER, Frame, Mood
from rasa_clarque.language.lexicon import closed_words, function_words
from rasa_clarque.language.message import Act
from rasa_clarque.language.pronouns import named, points_at_someone, points_at_something, speaks_of_oneself
from rasa_clarque.language.text.normal_form import restore
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.text.words import split
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.facts.matter import latest
from rasa_clarque.responders.facts.passages import last_spoken_of, name_of
from rasa_clarque.responders.facts.pronouns import Clause, resolved


@dataclass(frozen=True)
class Query:
    text: str
    as_typed: str = ""  # with its pronoun, where that was named
    guessed: bool = False  # The pronoun may stand for nothing, as in "is it far?".

    @property
    def is_personal(self) -> bool:
        return speaks_of_oneself(self.text)


def query_of(turn: Turn, question: Clause | None = None) -> Query:
    """Of the last clause that asks. `question` is its frame, or for a follow-up the one that was made for it."""
    parse, matter = turn.parse, latest(turn)
    typed = parse.framed(Mood.QUESTION)
    if question and not typed and matter and matter.asked and matter.words:
        return Query(_reworded(matter.words, matter.asked, question.frame, parse.text))
    asking = [parse.said(it) for it in parse.clauses if it.act in (Act.QUESTION, Act.RECALL)]
    text = restore(asking[-1] if asking and terms(asking[-1]) else parse.text)
    text = _without_preamble(text, parse.marked, typed)
    question = question or next(iter(resolved(turn, typed[-1:])), None)
    if question and question.literal:
        meant = [name_of(it) for it in question.frame.values if it not in question.literal.values]
        return Query(named(text, meant[0]), text) if meant else Query(text)
    guess = _guess(turn, text)
    return Query(named(text, guess), text, guessed=True) if guess else Query(text)


def _from_its_question_word(text: str) -> str:
    """Without the preamble of "kindly advise what my number is", if that names nothing of the user's."""
    start = next((it.start for it in split(text) if it.text in function_words("wh")), 0)
    return text[start:] if speaks_of_oneself(text[start:]) and not speaks_of_oneself(text[:start]) else text


def _without_preamble(text: str, marked: bool, typed: Sequence[Frame]) -> str:
    """ "Say my member number back to me" asks for "my member number"."""
    if not typed:
        return _from_its_question_word(text)
    frame, words = typed[-1], split(text)
    is_an_order = not marked and frame.gap is None and words[0].text == frame.verb and frame.verb not in closed_words()
    heads = {it.head for it in frame.values if it.whose == USER}
    end = next((it.end for it in words if it.text in heads), 0)
    return text[words[0].end : end].strip() if is_an_order and end and not terms(text[end:]) else text


def _guess(turn: Turn, text: str) -> str:
    """What a pronoun that the grammar left alone would stand for."""
    fresh = [it.value for it in turn.state.mentions if it.turn == turn.state.turn - 1 and terms(it.value.told)]
    spoken_of = last_spoken_of(turn) if points_at_someone(text) else fresh if points_at_something(text) else []
    unnamed = [it for it in spoken_of[:1] if terms(it.told) and set(terms(text)).isdisjoint(terms(it.told))]
    return name_of(unnamed[0]) if unnamed else ""


def _reworded(words: str, asked: Frame, now: Frame, follow_up: str) -> str:
    """The last question, with the value that has changed."""
    gone = [it.told for it in asked.values if it not in now.values]
    come = [it.told for it in now.values if it not in asked.values]
    if len(gone) == len(come) == 1 and gone[0].lower() in words.lower():
        return words.lower().replace(gone[0].lower(), come[0], 1)
    return f"{words.rstrip('?')}, {follow_up}"
