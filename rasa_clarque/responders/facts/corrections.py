"""Short messages that change the matter in hand unasked: a correction, an afterthought, or "and Marcus?"."""

from collections.abc import Iterable
from dataclasses import replace

from rasa_clarque.ambiguity.verdict import Decision, weigh
from rasa_clarque.dialogue.held import FactChoice
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.state import Matter
from rasa_clarque.language.frames import Edge, Frame, Gap, Mood, Role, Sort, Value
from rasa_clarque.language.generation import realisation
from rasa_clarque.language.generation.substitution import likeness_of_kind, recounted
from rasa_clarque.language.lexicon import noun_class, nouns, readings
from rasa_clarque.language.message import Gist, Repair
from rasa_clarque.language.value_words import is_specific
from rasa_clarque.language.values.fact_dates import WEEKDAYS
from rasa_clarque.memory.store.terms import word_terms
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts.answering import answer, look_up, quote
from rasa_clarque.responders.facts.fact_clauses import clause, paragraph
from rasa_clarque.responders.facts.matter import about, ask, facts_in_hand, facts_of, latest
from rasa_clarque.responders.facts.pronoun_binding import Clause, resolved
from rasa_clarque.responders.facts.restatement import asks_on
from rasa_clarque.responders.facts.retelling import change_for, retract, revised
from rasa_clarque.responders.facts.storing import tell

_BARE_GAPS = {
    "when": Gap(Edge.WHEN),
    "where": Gap(Edge.WHERE),
    "why": Gap(Edge.WHY),
    "long": Gap(Edge.WHEN, measure="long"),
}


def correct(turn: Turn) -> Outcome | None:
    matter = latest(turn)
    if matter is None:
        return None
    if turn.parse.phrase:
        return _substitute(turn, matter)
    told = [fact.frame for fact in facts_of(turn, matter)]
    meant = [frame for frame in turn.parse.frames if frame.mood is Mood.STATEMENT]
    if not any(new.verb == old.verb for new in meant for old in told):
        return None
    clauses = resolved(turn, meant)
    retract(turn, matter)
    return tell(turn, clauses, again=True, phrase="corrected")


def read_back(turn: Turn) -> Outcome | None:
    """ "Read it back", of what was just told or answered."""
    facts = facts_in_hand(turn) if turn.parse.repair is Repair.REPEAT else []
    if not (said := list(dict.fromkeys(clause(turn, it) for it in facts))):
        return None
    return turn.reply(paragraph(turn, said))


def follow_up(turn: Turn) -> Outcome | None:
    """A question with its clause left out. Where the frames find no answer, the reader is given both questions."""
    framed = _with_the_last_frame(turn)
    is_answered = framed is not None and framed.reply.kind is not Kind.UNKNOWN
    return (quote(turn) or framed) if asks_on(turn) and not is_answered else framed


def _with_the_last_frame(turn: Turn) -> Outcome | None:
    parse, matter = turn.parse, latest(turn)
    elliptical = parse.act is Gist.FOLLOW_UP or (parse.marked and parse.continues) or asks_on(turn)
    if matter is None or not parse.phrase or not (elliptical or parse.marked):
        return None
    gap = _BARE_GAPS.get(parse.phrase[-1].head)
    if matter.asked is None:
        told = [fact.frame for fact in facts_of(turn, matter) if fact.frame.fluent and not fact.frame.aside]
        if not (gap and told and parse.act is Gist.FOLLOW_UP):
            return None
        others = tuple(value for value in told[-1].values if value.edge is not gap.edge)
        return answer(turn, [Clause(replace(told[-1], values=others, mood=Mood.QUESTION, gap=gap))])
    if gap:
        return answer(turn, [Clause(replace(matter.asked, gap=gap))])
    if elliptical and (asked := _with_verb_of(parse.phrase[0], matter.asked)) and look_up(turn, asked).values:
        return answer(turn, [Clause(asked)])
    specific = is_specific(parse.phrase[0]) and parse.length <= 3
    return _substitute(turn, matter) if elliptical or specific else None


def _with_verb_of(value: Value, asked: Frame) -> Frame | None:
    """ "What about closing?" and "and close?" ask the same of another verb."""
    word = value.told.lower()
    lemmas = readings(word).get("VERB", ()) if not value.named and not asked.playing(Role.OBJECT) else ()
    return replace(asked, head=lemmas[0]) if lemmas else None


def add(turn: Turn) -> Outcome | None:
    """ "And shellfish", just after "I'm allergic to peanuts"."""
    parse, matter = turn.parse, latest(turn)
    if (
        not (parse.continues and matter and matter.turn == turn.state.turn - 1 and len(parse.phrase) == 1)
        or parse.marked
    ):
        return None
    new, facts = parse.phrase[0], facts_of(turn, matter)
    if not facts or new.pronoun or new.head in nouns("vague") or not (new.named or noun_class(new.head)):
        return None
    told = facts[-1].frame
    peers = (it for it in reversed(told.values) if (it.edge is Edge.WHERE) == (new.edge is Edge.WHERE))
    old = next((it for it in peers if it.role is not Role.SUBJECT and it.sort is new.sort), None)
    if old is None or new.sort in (Sort.QUALITY, Sort.ACTION, Sort.CLAUSE):
        return None
    at = told.values.index(old) + 1
    added = replace(new.in_place_of(old), joiner="and")
    longer = replace(told, values=(*told.values[:at], added, *told.values[at:]))
    return revised(turn, matter, lambda frame: longer if frame == told else None, corrected=False)


def _fit(new: Value, old: Value, *, locates: bool) -> float:
    """`locates`: the frame says where something is, and a made thing, such as a roof, may well be that place."""
    if new.preposition and old.role is Role.SUBJECT and new.sort is not Sort.TIME:
        return 0.0
    a_place = locates and old.edge is Edge.WHERE and noun_class(new.head) == "artifact"
    is_no_day = new.head in WEEKDAYS and old.role is Role.SUBJECT and old.whose  # "Sunday" for "your hours"
    return 0.0 if is_no_day else likeness_of_kind(replace(new, sort=old.sort) if a_place else new, old)


def _counts_another(turn: Turn, new: Value, told: Iterable[Value]) -> bool:
    """ "Make that 11 chairs" goes back to the chairs, though tables were counted since."""
    known = (value for fact in turn.memory.own([word_terms(new.heads)]) for value in fact.frame.values)
    return all(it.head != new.head for it in told) and any(it.count and it.head == new.head for it in known)


def _substitute(turn: Turn, matter: Matter) -> Outcome | None:
    """The new phrase takes the place of the value most like it."""
    new = turn.parse.phrase
    frames = [matter.asked] if matter.asked else [fact.frame for fact in facts_of(turn, matter) if fact.frame.fluent]
    values = {value.said: value for frame in frames for value in frame.values}
    if any(it.head == "be" for it in frames) and not new[0].whose and not matter.asked:  # "My hedge" is not in doubt.
        values = {said: it for said, it in values.items() if not (it.role is Role.SUBJECT and it.whose)} or values
    if new[0].count and not matter.asked and _counts_another(turn, new[0], values.values()):
        return None
    counted = [(old, fresh) for old in values.values() if (fresh := recounted(old, new[0]))]
    if len(counted) == len(new) == 1 and new[0].sort is Sort.AMOUNT and not matter.asked:
        return revised(turn, matter, change_for(FactChoice(new=counted[0][1:]), counted[0][:1]), corrected=True)
    sole = len(values) == 1 and turn.parse.act is Gist.CORRECTION and not (matter.asked or new[0].preposition)
    sole = sole and all(it.role is Role.COMPLEMENT for it in values.values())
    locates = any(it.head == "be" for it in frames)
    verdict = weigh({label: _fit(new[0], value, locates=locates) ** 2 + sole for label, value in values.items()})
    choices = tuple((replace(values[label], preposition="", joiner=""),) for label in verdict.survivors)
    circumstance = new[0].sort is Sort.TIME or bool(new[0].preposition)
    if matter.asked and circumstance and not matter.asked.on(new[0].edge):
        return revised(turn, matter, change_for(FactChoice(gap=Gap(new[0].edge)), new, matter.asked), corrected=False)
    if verdict.decision is Decision.ACCEPT:
        return revised(turn, matter, change_for(FactChoice(new=new), choices[0]), corrected=True)
    if verdict.decision is not Decision.CHOOSE:
        return None
    text = turn.say("instead_of", new=realisation.phrases(new))
    turn = about(turn, replace(matter, turn=turn.state.turn), ())
    return ask(turn, "correction", text, verdict, FactChoice(choices, new=new), optional=False)
