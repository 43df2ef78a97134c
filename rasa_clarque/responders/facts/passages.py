"""Keeps the sentences of a telling, and quotes the one that answers a question where the frames cannot."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import chain

from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.dialogue.state import Matter
from rasa_clarque.language.frames import BOT, USER, Edge, Frame, Role, Value
from rasa_clarque.language.lexicon import antonyms, synonyms
from rasa_clarque.language.message import Act
from rasa_clarque.language.pronouns import is_bare
from rasa_clarque.language.queries import Query, is_someone, plain_question, points_at_someone
from rasa_clarque.language.tellings import worth_keeping
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.values.fact_dates import WEEKDAYS, day_pointed_at, written
from rasa_clarque.language.vectors import encoder
from rasa_clarque.memory.facts import Fact, Passage, packed
from rasa_clarque.memory.reasoning.matches import Match, Relaxed
from rasa_clarque.memory.reasoning.queries import aliases, best_matches, is_the_owners
from rasa_clarque.memory.recall.quotes import GAP, LONGEST_QUOTE
from rasa_clarque.memory.recall.strength import Found
from rasa_clarque.memory.recall.updates import rival_of
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.facts.pronouns import Clause

FEW = 30  # Among more facts than this, a relaxed frame mostly fits by chance.
SHORT = 10  # words
MOST_NAMED = 2
INTRODUCTION = 4  # words, as in "Today you told me"


def passages_in(turn: Turn, clauses: Sequence[Clause]) -> list[Passage]:
    """A second thought is kept only after what it amends was, as it may amend a secret that was refused."""
    parse, matter = turn.parse, turn.state.matter
    amends = parse.act == "correction" and not parse.does(Act.TELLING)
    amends_nothing = amends and not (matter and matter.turn >= turn.state.turn - 1)
    told = worth_keeping(parse) if turn.memory.keeps_passages and not amends_nothing else {}
    return [Passage(text, _referents(turn, text, clauses), order=at) for at, text in told.items()]


def vectors_of(turn: Turn, passages: Sequence[Passage]) -> dict[Passage, bytes]:
    """From the one encoding of the message, in which each sentence has the others for its context."""
    if not passages:
        return {}
    model = encoder()
    parse, encoding = turn.parse, model.encoding(turn.parse.text)
    found = {}
    for passage in passages:
        start = parse.text.index(passage.text)
        vector = encoding.between(start, start + len(passage.text)) if len(parse.clauses) > 1 else encoding.vector
        found[passage] = packed(model.encode([passage.text])[0] if vector is None else vector)
    return found


def passage_of(frame: Frame, passages: Sequence[Passage]) -> Passage:
    """The one that told it, if any did."""
    words = set(terms(_said(frame)))
    shared = {it: len(words.intersection(terms(f"{it.about} {it.text}"))) for it in passages}
    best = max(shared, key=shared.__getitem__, default=Passage())
    return best if 2 * shared.get(best, 0) > len(words) else Passage()


def _referents(turn: Turn, text: str, clauses: Iterable[Clause]) -> str:
    """What its pronouns stood for."""
    own, found = set(terms(text)), []
    for clause in (it for it in clauses if it.literal and own.intersection(terms(_said(it.literal)))):
        assert clause.literal
        found += [_name(it) for it in clause.frame.values if it not in clause.literal.values]
    if not found and points_at_someone(text):
        found = [_name(it) for it in _last_spoken_of(turn)[:1] if own.isdisjoint(terms(it.told))]
        found = [] if any(is_someone(it) for frame in turn.parse.frames for it in frame.values) else found
    return ", ".join(dict.fromkeys(it for it in found if not own.issuperset(terms(it))))


def _said(frame: Frame) -> str:
    return " ".join([frame.head, *(value.told for value in frame.values)])


def _name(value: Value) -> str:
    return value.told.partition("'")[0] if value.whose not in ("", USER, BOT) else value.told


def _last_spoken_of(turn: Turn) -> list[Value]:
    return [it.value for it in turn.state.mentions if it.turn < turn.state.turn and is_someone(it.value)]


def query_of(turn: Turn, question: Clause | None) -> Query:
    """The last clause that asks, with what its pronouns stand for."""
    parse = turn.parse
    asking = [parse.text[it.start : it.end] for it in parse.clauses if it.act in (Act.QUESTION, Act.RECALL)]
    text = plain_question(asking[-1] if asking and len(terms(asking[-1])) > 0 else parse.text)
    values = question.frame.values if question else ()
    someone = [it for it in values if it.role is Role.SUBJECT and is_someone(it) and (it.named or it.whose)]
    if points_at_someone(text) and not any(it.told.lower() in text.lower() for it in someone):
        someone = someone or _last_spoken_of(turn)[:1]
        text = ": ".join([*(it.told for it in someone), text])
    named = [*someone, *(replace(it, named=True) for it in values if it not in someone and is_bare(it))]
    others = {one: aliases(turn.memory, one) for one in named[:MOST_NAMED]}
    about = [frozenset(terms(" ".join(it.told for it in (one, *others.get(one, ()))))) for one in someone]
    about = [
        names | synonyms("noun", one.head) if one.whose else names for names, one in zip(about, someone, strict=True)
    ]
    about += [frozenset(terms(_name(it))) for it in values if terms(it.whose) and _name(it) != it.told]
    text = ": ".join([*(it.told for names in others.values() for it in names[:1]), text])
    days = frozenset(WEEKDAYS).intersection(terms(text))
    gap = question and question.frame.gap
    free = terms(f"{question.frame.head} {gap.noun}") if question and gap and gap.edge is not Edge.WHEN else ()
    of_a_thing = not any(is_someone(it) or is_bare(it) for it in values)
    asks_who = question and question.frame.head == "be" and gap and gap.edge is Edge.WHO and len(values) == 1
    role = about.pop() if asks_who and about and values[0].whose == USER and not values[0].named else frozenset[str]()
    return Query(text, tuple(filter(None, [*about, days])), of_a_thing, frozenset(free), role)


def recalled(
    turn: Turn, question: Clause | None, reply: Reply, matches: Sequence[Match]
) -> tuple[Reply, Sequence[Found]]:
    """The frames' reply or a quotation, whichever is the better answer; and what was quoted."""
    frame, first = question.frame if question else Frame(""), matches[0] if matches else None
    if question and reply.kind is not Kind.UNKNOWN and (later := _later_word(turn, question, matches)):
        return _quoted(turn, later)
    if reply.kind is not Kind.UNKNOWN and not first:
        return reply, ()  # It was reasoned out from several facts.
    memory, query, unknown = turn.memory, query_of(turn, question), Reply(turn.say("unknown"), Kind.UNKNOWN)
    if first and not first.fact.prior and is_the_owners(frame) and not query.is_personal:
        if memory.documents and memory.documents.whole_answer(query):
            return unknown, ()  # which gives way to the documents
        if owners := memory.owners_word(query):
            return _quoted(turn, owners)
    noun = frame.gap.noun if frame.gap and frame.gap.edge is Edge.WHAT else ""
    loose = first and first.fact.prior and noun and not set(terms(noun)).intersection(terms(first.fact.wording))
    few = bool(first and memory.size(first.fact) <= FEW)
    lacks_edge = first and first.fact.frame.fluent and frame.gap and not (first.rank or first.answers or noun)
    # A short sentence that the grammar read whole, and that differs by a synonym, says nothing more when quoted.
    synonym = first and first.rank <= Relaxed.WORD and not first.fact.prior and first.fact.frame.fluent
    whole = synonym and first and reply.values and len(first.fact.wording.split()) <= SHORT
    if (reply.kind is Kind.ANSWER and not loose) or (lacks_edge and few) or whole:
        return reply, ()
    found = [it for it in memory.recall(query) if it.answers]
    best = next((it for it in found if not _was_compared(frame, it)), None)
    if first and reply.kind is not Kind.UNKNOWN:
        agreed = found and found[0].fact.wording in {it.fact.wording for it in matches}
        near = first.rank < Relaxed.DETAIL or not first.fact.prior
        if (few and ((agreed and (reply.values or not first.fact.prior)) or (near and not best))) or not (
            first.fact.prior or memory.keeps_passages
        ):
            return reply, ()
        reply, best = unknown, found[0] if agreed else best
    if best and (later := memory.later_word(query, best.fact)):
        return _quoted(turn, later)
    if not best:
        return reply, ()
    ties = _tying(best, [it for it in found if not _was_compared(frame, it)])
    return _quoted(turn, best, *ties, dated=query.wants_a_day)


def _later_word(turn: Turn, question: Clause, matches: Sequence[Match]) -> Found | None:
    """On what the frames answered from, if that was one message, or one and then its change."""
    if not turn.memory.has_changes:
        return None
    facts = {it.fact.message_id: it.fact for it in matches or _matches_by_any_name(turn, question.frame)}
    if len(facts) not in (1, 2) or ((query := query_of(turn, question)).is_past and len(facts) > 1):
        return None
    old, *newer = sorted(facts.values(), key=lambda it: it.id)
    return rival_of(old, *newer) if newer else turn.memory.later_word(query, old)


def _matches_by_any_name(turn: Turn, question: Frame) -> Sequence[Match]:
    """Having Otis is known from having two cats, of which he is one."""
    renamed = (
        question.with_value(value, alias.in_place_of(value))
        for value in question.playing(Role.OBJECT)
        for alias in aliases(turn.memory, value)
    )
    return next(filter(None, (best_matches(turn.memory, it) for it in chain([question], renamed))), ())


def _tying(best: Found, found: Sequence[Found]) -> list[Found]:
    """To give both is quicker than to ask which is meant, and a user can tell by their headings or their days."""

    def place(it: Found) -> str:
        return it.fact.passage.heading or it.fact.message_id

    rivals = (it for it in found if it.ties(best) and it.fact.prior == best.fact.prior and place(it) != place(best))
    room = LONGEST_QUOTE - (0 if best.fact.prior else len(best.quote.split()) + INTRODUCTION)
    return [
        it for it in rivals if len(it.quote.split()) <= room and (it.fact.prior or it.fact.wording not in best.quote)
    ][:1]


def _was_compared(question: Frame, found: Found) -> bool:
    """ "I have a cat" is much like "do I have a dog?", and the frames have rightly seen that it is no answer."""
    frame, open_ended = found.fact.frame, question.gap and not question.gap.noun
    opposed = any(frame.verb in antonyms("verb", it) for it in (question.verb, *synonyms("verb", question.verb))) or (
        frame.verb == question.verb and frame.particle != question.particle
    )
    if opposed and len(found.quote.split()) <= SHORT and frame.head:
        return True
    alike = frame.fluent and frame.head == question.head and (frame.head != "be" or not question.gap)
    decided = open_ended or not (found.whole or found.fact.prior)
    return bool(alike and decided) and len(found.quote.split()) <= SHORT and not found.fact.passage.about


def _quoted(turn: Turn, *found: Found, dated: bool = False) -> tuple[Reply, Sequence[Found]]:
    parts = (part for it in found for part in (_quotation(turn, it), _its_day(turn, it) if dated else ""))
    return Reply(" ".join(filter(None, parts)), Kind.QUALIFIED), found


def _its_day(turn: Turn, found: Found) -> str:
    """What its "yesterday" stood for."""
    own = found.fact.passage.text and not found.fact.prior and GAP not in found.quote
    pointed = day_pointed_at(found.quote, turn.memory.day_told(found.fact)) if own else None
    return turn.say("passage_day", words=pointed[0], day=_short(turn, pointed[1])) if pointed else ""


def _short(turn: Turn, day: date) -> str:
    return written(day).removesuffix(f" {turn.memory.today.year}")


def _quotation(turn: Turn, found: Found) -> str:
    fact, passage, quote = found.fact, found.fact.passage, found.quote.replace('"', "'")
    if fact.prior:
        text = turn.say("passage_under", heading=passage.heading, text=quote) if passage.heading else ""
        return text or turn.say("passage_noted", text=quote)
    day, today = turn.memory.day_told(fact), turn.memory.today
    when = turn.say("today") if day == today else turn.say("on_day", day=_short(turn, day))
    if not passage.text:
        text = turn.say(
            "passage_reworded", when=when, fact=quote[0].lower() + quote[1:] if _opens_plainly(fact) else quote
        )
    elif passage.about:
        text = turn.say("passage_about", when=when, about=passage.about, text=quote)
    else:
        text = turn.say("passage", when=when, text=quote)
    return turn.say("passage_former", passage=text) if fact.valid_until else text


def _opens_plainly(fact: Fact) -> bool:
    return not (fact.frame.values and fact.frame.values[0].named and fact.frame.values[0].whose != USER)


def in_hand(turn: Turn, quoted: Sequence[Found]) -> Turn:
    """So that "forget that" finds every sentence that was just quoted."""
    if not quoted or quoted[0].fact.prior:
        return turn
    first, *others = dict.fromkeys(fact.id for it in quoted for fact in turn.memory.quoted_in(it))
    matter = replace(turn.state.matter or Matter(turn.state.turn), turn=turn.state.turn)
    return replace(turn, state=replace(turn.state, matter=replace(matter, quoted=first, quoted_too=tuple(others))))
