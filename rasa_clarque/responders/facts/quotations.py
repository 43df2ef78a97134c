"""Passages as they are said: the user's with their day, and the business's as it would say them to a customer."""

from datetime import date

from rasa_clarque.language.frames import USER, Edge, Frame
from rasa_clarque.language.layout import Entry, is_question
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.values.fact_dates import day_pointed_at, written
from rasa_clarque.memory.recall.quotes import GAP
from rasa_clarque.memory.recall.strength import Found
from rasa_clarque.memory.stored_facts import Fact, Passage
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.facts.fact_clauses import clause


def of_the_business(turn: Turn, passage: Passage | Entry, asked: str = "") -> str:
    """An FAQ's question is given unless it is the one that was `asked`, since a bare "Yes" may answer another."""
    heading = passage.heading
    if is_question(heading):
        text = passage.text if terms(heading) == terms(asked) else f"{heading} {passage.text}"
        return turn.say("passage_noted", text=text)
    if heading and not set(terms(passage.text)).issuperset(terms(heading)):
        return turn.say("passage_under", heading=heading, text=passage.text)
    return turn.say("passage_noted", text=passage.text)


def of_the_user(turn: Turn, fact: Fact) -> str:
    """To stand inside another sentence."""
    return _in_quotes(fact.passage.text) if fact.passage.text and not fact.by_action else clause(turn, fact)


def quotation(turn: Turn, found: Found, question: Frame) -> str:
    text = _attributed(turn, found)
    text = turn.say("passage_former", passage=text) if found.fact.valid_until else text
    asks_when = question.gap is not None and question.gap.edge is Edge.WHEN
    return f"{text} {_its_day(turn, found)}".strip() if asks_when else text


def _attributed(turn: Turn, found: Found) -> str:
    fact, passage, quote = found.fact, found.fact.passage, found.quote.replace('"', "'")
    if fact.by_action:
        is_said_back = fact.frame.fluent or fact.frame.built or not passage.text
        return turn.say("passage_recorded", text=clause(turn, fact) if is_said_back else _in_quotes(quote))
    day, today = turn.memory.day_told(fact), turn.memory.today
    when = turn.say("today") if day == today else turn.say("on_day", day=_short(turn, day))
    if not passage.text:
        return turn.say("passage_reworded", when=when, fact=_lowered(quote) if _opens_plainly(fact) else quote)
    if passage.about:
        return turn.say("passage_about", when=when, about=passage.about, text=quote)
    return turn.say("passage", when=when, text=quote)


def _its_day(turn: Turn, found: Found) -> str:
    """What its "yesterday" stood for."""
    is_one_telling = found.fact.passage.text and GAP not in found.quote
    pointed = day_pointed_at(found.quote, turn.memory.day_told(found.fact)) if is_one_telling else None
    return turn.say("passage_day", words=pointed[0], day=_short(turn, pointed[1])) if pointed else ""


def _short(turn: Turn, day: date) -> str:
    return written(day).removesuffix(f" {turn.memory.today.year}")


def _in_quotes(text: str) -> str:
    return '"' + text.replace('"', "'").removesuffix(".") + '"'


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def _opens_plainly(fact: Fact) -> bool:
    return not (fact.frame.values and fact.frame.values[0].named and fact.frame.values[0].whose != USER)
