"""What the matching facts allow the bot to say: an answer, a qualified one, or that it does not know."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.language.frames import Edge, Frame, Gap, Mood, Role, Sort, Status, Tense, Value
from rasa_clarque.language.lexicon import modifiers, verbs
from rasa_clarque.language.value_words import without_elaboration
from rasa_clarque.language.values.fact_dates import seen_from
from rasa_clarque.memory.reasoning.matches import Match, Relaxed, constraints
from rasa_clarque.memory.reasoning.queries import best_matches
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.facts.fact_clauses import clause, clauses, distinct, paragraph

_PHRASAL = (Edge.WHEN, Edge.WHERE, Edge.WHY, Edge.HOW)


def wh_reply(turn: Turn, gap: Gap, matches: Sequence[Match]) -> Reply:
    best = matches[0]
    if not best.answers:
        if beside := _from_the_next_clause(turn, gap, best):
            return beside
        if best.view.negated or not best.fact.frame.fluent or best.relaxed > Relaxed.WORD or _is_filled(gap, best):
            return Reply(paragraph(turn, [clause(turn, best.fact)], "near_miss"), Kind.UNKNOWN)
        return Reply(turn.say("edge_unknown", fact=clause(turn, best.fact), edge=_asked_for(gap)), Kind.UNKNOWN)
    said = clauses(turn, matches)
    if best.relaxed & Relaxed.CONFLICT:
        return Reply(paragraph(turn, said, "near_miss", most=2), Kind.QUALIFIED)
    values = tuple(dict.fromkeys(_short(value, gap) for value in distinct(_answers(turn, matches))))
    certain = any(not found.relaxed for found in matches) and all(it.view.status is Status.ASSERTED for it in matches)
    return Reply(
        paragraph(turn, said, "qualified" if best.rank else ""), Kind.ANSWER if certain else Kind.QUALIFIED, values
    )


def yes_or_no(turn: Turn, question: Frame) -> Reply | None:
    """Never told is not no: "no" needs a stored negation, or a fact that excludes the one asked about."""
    if alternatives := list(_alternatives(question)):
        found = [match for one in alternatives for match in best_matches(turn.memory, one)[:1] if not match.rank]
        values = tuple(match.matched[-1].told for match in found if not match.view.negated)
        return Reply(paragraph(turn, clauses(turn, found)), Kind.ANSWER, values) if found else None
    matches = best_matches(turn.memory, question)
    if settled := next((found for found in matches if _settles(found)), None):
        word = "no" if settled.view.negated else "yes"
        text = turn.say(f"answer_{word}", fact=clause(turn, settled.fact))
        return Reply(text, Kind.QUALIFIED if settled.relaxed else Kind.ANSWER, (word,))
    former = best_matches(turn.memory, replace(question, tense=Tense.PAST)) if question.tense is Tense.PRESENT else []
    former = [it for it in former if it.fact.valid_until and _settles(it) and not it.view.negated]
    if excluding := turn.memory.excluding(replace(question, mood=Mood.STATEMENT, negated=False)):
        return Reply(turn.say("answer_no", fact=clause(turn, excluding[0])), Kind.ANSWER, ("no",))
    if former:
        return Reply(turn.say("no_longer", fact=clause(turn, former[0].fact)), Kind.ANSWER, ("no",))
    if not matches:
        return None
    key = "near_miss" if matches[0].rank >= Relaxed.DETAIL else "qualified"
    values = ("yes",) if _is_an_instance(matches[0], question) else ()
    return Reply(paragraph(turn, clauses(turn, matches), key, most=2), Kind.QUALIFIED, values)


def _is_an_instance(found: Match, question: Frame) -> bool:
    """Whoever once wrote a poem writes poems, in a way. Whoever once had a car need not have one."""
    view, objects = found.view, question.playing(Role.OBJECT)
    habit = question.tense is Tense.PRESENT and not question.progressive and all(it.indefinite for it in objects)
    done = view.tense is Tense.PAST and not (view.negated or view.ended or found.fact.valid_until)
    state = view.verb in verbs("having") | verbs("living") | verbs("liking") | verbs("linking") | verbs("one at a time")
    return (
        found.rank == Relaxed.TENSE
        and habit
        and done
        and bool(objects)
        and not state
        and view.status is Status.ASSERTED
    )


def _from_the_next_clause(turn: Turn, gap: Gap, found: Match) -> Reply | None:
    """ "I went to Rome and bought a hat" does not say where the hat was bought, but it is the nearest thing known."""
    fact = found.fact
    if gap.edge not in (Edge.WHEN, Edge.WHERE) or gap.preposition or gap.measure or found.view.negated:
        return None
    for other in sorted(turn.memory.told_with(fact), key=lambda other: abs(other.id - fact.id))[:2]:
        first, second = sorted((fact, other), key=lambda it: it.id)
        doers = [{value.head for value in it.frame.playing(Role.SUBJECT, Role.OBJECT)[:1]} for it in (first, second)]
        joined = not second.frame.main and (second.frame.aside or doers[0] == doers[1])
        if joined and (values := [value for value in other.frame.on(gap.edge) if not value.early]):
            said = list(dict.fromkeys(clause(turn, it) for it in (first, second)))
            return Reply(paragraph(turn, said, "qualified"), Kind.QUALIFIED, (_short(values[0], gap),))
    return None


def _settles(found: Match) -> bool:
    """ "I don't eat meat on Fridays" does not say whether I eat meat."""
    unasked = [value for value in constraints(found.view) if value not in found.matched and value.head != "never"]
    narrower = any(value.which for value in found.matched) and found.relaxed
    partial = found.view.negated and (narrower or any(not _is_beside(value, found) for value in unasked))
    return not found.rank and found.view.status is Status.ASSERTED and not partial


def _is_beside(value: Value, found: Match) -> bool:
    """A reason, or the "fish" of "meat or fish", leaves a denial whole."""
    listed = any(other.joiner for other in found.view.playing(value.role))
    return value.edge is Edge.WHY or value.head in modifiers("after a denial") or listed


def _alternatives(question: Frame) -> Iterator[Frame]:
    """ "Do I like tea or coffee?" is two questions."""
    last = next((value for value in question.values if value.joiner == "or"), None)
    options = [value for value in question.values if last and value.role is last.role and value.edge is last.edge]
    for option in options:
        kept = (replace(value, joiner="") for value in question.values if value not in options or value == option)
        yield replace(question, values=tuple(kept))


def _answers(turn: Turn, matches: Sequence[Match]) -> Iterator[Value]:
    """ "On Friday at noon" is one answer."""
    for found in matches:
        values = seen_from(Frame("", found.answers), turn.memory.day_told(found.fact), turn.memory.today).values
        first, *others = values
        if others and first.edge in (Edge.WHEN, Edge.WHERE) and not any(value.joiner for value in others):
            words = " ".join([first.told, *(f"{value.preposition} {value.told}".strip() for value in others)])
            yield replace(first, told=words, which=tuple(word for value in values for word in sorted(value.words)))
        else:
            yield from values


def _short(value: Value, gap: Gap) -> str:
    if gap.measure == "many" and value.count:
        return value.count
    phrasal = gap.edge in _PHRASAL and not gap.preposition and value.role is Role.ADJUNCT
    said = f"{value.preposition} {value.told}".strip() if phrasal and value.sort is not Sort.AMOUNT else value.told
    return said if value.sort in (Sort.CLAUSE, Sort.ACTION) else without_elaboration(said)


def _is_filled(gap: Gap, match: Match) -> bool:
    """ "You use a Zune, but not what" is no English."""
    return gap.edge is Edge.WHAT and not (gap.noun or gap.preposition) and bool(match.view.playing(Role.OBJECT))


def _asked_for(gap: Gap) -> str:
    asking = "what" if gap.noun and gap.edge in (Edge.WHEN, Edge.WHERE) else gap.edge.value
    words = f"how {gap.measure}" if gap.measure else f"{asking} {gap.noun}".strip()
    return f"{words} {gap.preposition}".strip()
