"""The sentences of a telling, which are kept as passages beside its frames."""

from collections.abc import Iterable, Sequence

from rasa_clarque.language.frames import BOT, USER, Frame, Value
from rasa_clarque.language.pronouns import is_someone, points_at_someone
from rasa_clarque.language.tellings import worth_keeping
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.vectors import encoder
from rasa_clarque.memory.stored_facts import Passage, packed
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.facts.pronoun_binding import Clause


def passages_in(turn: Turn, clauses: Sequence[Clause]) -> list[Passage]:
    """A correction is kept only after what it amends was, as it may amend a secret that was refused."""
    parse, matter = turn.parse, turn.state.matter
    amends_nothing = parse.act and not (matter and matter.turn >= turn.state.turn - 1)
    told = worth_keeping(parse) if turn.memory.keeps_passages and not amends_nothing else {}
    return [Passage(text, _referents(turn, text, clauses), order=at) for at, text in told.items()]


def vectors_of(turn: Turn, passages: Sequence[Passage]) -> dict[Passage, bytes]:
    """From the one encoding of the message, in which each sentence has the others for its context."""
    parse, found = turn.parse, {}
    for passage in passages:
        start, encoding = parse.text.index(passage.text), encoder().encoding(parse.text)
        vector = encoding.between(start, start + len(passage.text)) if len(parse.clauses) > 1 else encoding.vector
        found[passage] = packed(encoder().encoding(passage.text).vector if vector is None else vector)
    return found


def passage_of(frame: Frame, passages: Sequence[Passage]) -> Passage:
    """The one that told it, if any did."""
    words = set(terms(_said(frame)))
    shared = {it: len(words.intersection(terms(f"{it.about} {it.text}"))) for it in passages}
    best = max(shared, key=lambda it: (shared[it], -len(it.text)), default=Passage())
    return best if 2 * shared.get(best, 0) > len(words) else Passage()


def name_of(value: Value) -> str:
    """Of "Ben's coach", the "Ben" that a "his" stood for."""
    return value.told.partition("'")[0] if value.whose not in ("", USER, BOT) else value.told


def last_spoken_of(turn: Turn) -> list[Value]:
    return [it.value for it in turn.state.mentions if it.turn < turn.state.turn and is_someone(it.value)]


def _referents(turn: Turn, text: str, clauses: Iterable[Clause]) -> str:
    """What its pronouns stood for."""
    own, found = set(terms(text)), []
    for clause in clauses:
        if clause.literal and own.intersection(terms(_said(clause.literal))):
            found += [name_of(it) for it in clause.frame.values if it not in clause.literal.values]
    names_someone = any(is_someone(it) for frame in turn.parse.frames for it in frame.values)
    if not found and points_at_someone(text) and not names_someone:
        found = [name_of(it) for it in last_spoken_of(turn)[:1] if own.isdisjoint(terms(it.told))]
    return ", ".join(dict.fromkeys(it for it in found if not own.issuperset(terms(it))))


def _said(frame: Frame) -> str:
    return " ".join([frame.head, *(value.told for value in frame.values)])
