"""Answers about where things are, who has them and where people live, which the newest claim settles."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.language.frames import BOT, Edge, Frame, Gap, Role, Sort, Tense, Value
from rasa_clarque.language.generation.realisation import coordinated, statement
from rasa_clarque.language.generation.substitution import at_place
from rasa_clarque.language.lexicon import nouns, paired, prepositions, times, verbs
from rasa_clarque.memory.reasoning.claims import Claim, Relation, claims
from rasa_clarque.memory.reasoning.exclusion import clash
from rasa_clarque.memory.reasoning.graph import Finding
from rasa_clarque.memory.reasoning.likeness import same
from rasa_clarque.memory.reasoning.matches import constraints
from rasa_clarque.memory.reasoning.queries import aliases, best_matches
from rasa_clarque.memory.reasoning.whereabouts import history, is_earlier, places_of, standing, still_standing
from rasa_clarque.memory.stored_facts import Fact
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.facts.fact_clauses import clause, distinct, paragraph

_VERBS = {Relation.PLACE: "be", Relation.HOME: "live", Relation.HOLDER: "have"}
_NOTHING = Value(Edge.WHAT, Role.OBJECT, "nothing", "nothing")


def reply_to(turn: Turn, question: Frame) -> Reply | None:
    """`None` leaves the question to plain matching."""
    relation = _relation(question)
    if relation is None or question.negated or question.modal or question.control or question.perfect:
        return None
    values, gap = constraints(question), question.gap
    subjects = [value for value in values if value.role is Role.SUBJECT]
    others = [value for value in values if value.role is not Role.SUBJECT]
    if (
        len(subjects) > 1
        or len(others) > 1
        or (gap and (gap.edge in (Edge.WHEN, Edge.WHY, Edge.HOW) or gap.preposition == "from"))
    ):
        return None
    if question.tense is not Tense.PRESENT:
        wanted = (
            subjects and gap and gap.edge is Edge.WHERE and relation is not Relation.HOLDER and looks_back(question)
        )
        return _earlier(turn, relation, subjects[0], others) if wanted else None
    if relation is Relation.HOLDER:
        return _about_having(turn, question, subjects, others)
    if others and others[0].edge is not Edge.WHERE:
        return None
    if gap is None:
        return _whether(turn, Claim(relation, subjects[0], others[0])) if subjects and others else None
    if gap.role is Role.SUBJECT and others and not gap.noun:
        return _who_is_at(turn, relation, others[0], gap)
    return _where(turn, relation, subjects[0]) if subjects and not others and gap.edge is Edge.WHERE else None


def grounds(turn: Turn, question: Frame) -> list[Fact]:
    """The facts from which a reply on the present was reasoned."""
    relation = _relation(question)
    if relation is None or question.tense is not Tense.PRESENT:
        return []
    asked_of = question.playing(Role.OBJECT if relation is Relation.HOLDER else Role.SUBJECT)
    return [found.fact for value in asked_of[:1] for found in _current(turn, relation, value)]


def former_home(turn: Turn, fact: Fact) -> str | None:
    """A move is an event and is never retired, but a newer home still puts an end to the one that it led to."""
    for new in (claim for claim in claims(fact.frame) if claim.relation is Relation.HOME and claim.holds):
        for found in standing(history(turn.memory, Relation.HOME, new.subject, before=fact.id)):
            if clash(new, found.claim) and not (found.fact.prior or is_earlier(fact, found.fact)):
                return statement(replace(_frame(found.claim), tense=Tense.PAST))
    return None


def _relation(question: Frame) -> Relation | None:
    if question.head in verbs("having"):
        return Relation.HOLDER
    return Relation.HOME if question.head in verbs("living") else Relation.PLACE if question.head == "be" else None


def looks_back(question: Frame) -> bool:
    pointing = any(value.head in times("earlier") or value.preposition == "before" for value in question.values)
    return question.tense is Tense.PAST and (pointing or question.ended)


def _current(turn: Turn, relation: Relation, subject: Value) -> list[Finding]:
    def of(value: Value) -> list[Finding]:
        if relation is Relation.PLACE:
            return places_of(turn.memory, value)
        return list(standing(history(turn.memory, relation, value)))

    return of(subject) or [found for alias in aliases(turn.memory, subject) for found in of(alias)]


def _where(turn: Turn, relation: Relation, subject: Value) -> Reply | None:
    findings = _current(turn, relation, subject)
    if not findings:
        holders = _current(turn, Relation.HOLDER, subject)[:1] if relation is Relation.PLACE else []
        return Reply(paragraph(turn, [_said(turn, holders[0])], "qualified"), Kind.QUALIFIED) if holders else None
    # "The key" may be the spare key and the car key: each has its newest place.
    newest = {tuple(sorted(found.claim.subject.which)): found.fact.id for found in reversed(findings)}
    findings = [found for found in findings if found.fact.id in newest.values()]
    return _answer(turn, findings, [_place(found) for found in findings])


def _who_is_at(turn: Turn, relation: Relation, place: Value, gap: Gap) -> Reply | None:
    findings = still_standing(turn.memory, history(turn.memory, relation, place, inverse=True))
    findings = [found for found in findings if (found.claim.subject.sort is Sort.PERSON) == (gap.edge is Edge.WHO)]
    fitting = [found for found in findings if _agree(at_place(found.claim.value), place)]
    return _answer(turn, fitting, [found.claim.subject.told for found in fitting]) if fitting else None


def _whether(turn: Turn, asked: Claim) -> Reply | None:
    findings = _current(turn, asked.relation, asked.subject)
    for found in findings:
        if same(found.claim.value, asked.value) and _agree(at_place(found.claim.value), asked.value):
            return _answer(turn, [found], ["yes"], "answer_yes")
    is_the_bot = BOT in (asked.subject.head, asked.value.head)  # which the prior may call by the business's name
    findings = [found for found in findings if not (is_the_bot and found.fact.prior)]
    if elsewhere := [found for found in findings if clash(replace(asked, subject=found.claim.subject), found.claim)]:
        return _answer(turn, elsewhere[:1], ["no"], "answer_no")
    denials = (it for it in history(turn.memory, asked.relation, asked.subject) if same(it.claim.value, asked.value))
    denial = next(denials, None)
    if denial and not denial.claim.holds:
        return Reply(turn.say("answer_no", fact=clause(turn, denial.fact)), Kind.ANSWER, ("no",))
    return None


def _agree(known: Value, asked: Value) -> bool:
    """ "On the table" is not "under the table"."""
    both = {known.preposition, asked.preposition}
    return len(both) == 1 or both - {""} <= prepositions("in a place")


def _earlier(turn: Turn, relation: Relation, subject: Value, limits: Sequence[Value]) -> Reply | None:
    """The place before the present one, or before the one named."""
    findings = history(turn.memory, relation, subject)
    visits = [found for found in findings if found.claim.holds]
    marks = [n for n, found in enumerate(visits) if not limits or same(found.claim.value, limits[0])][:1]
    if not marks:
        return None
    over = not limits and not list(standing(findings))
    before = (found for found in visits[marks[0] :] if over or clash(visits[marks[0]].claim, found.claim, moved=True))
    if (found := next(before, None)) is None:
        return None
    said = statement(replace(_frame(found.claim), tense=Tense.PAST))
    return Reply(paragraph(turn, [said]), Kind.ANSWER, (_place(found),))


def _about_having(turn: Turn, question: Frame, subjects: Sequence[Value], others: Sequence[Value]) -> Reply | None:
    gap = question.gap
    if others and (others[0].role is not Role.OBJECT or others[0].count):
        return None
    if gap is None:
        return _whether(turn, Claim(Relation.HOLDER, others[0], subjects[0])) if subjects and others else None
    if gap.role is Role.SUBJECT and others:
        holders = list(standing(history(turn.memory, Relation.HOLDER, others[0])))
        return _answer(turn, holders, [found.claim.value.told for found in holders]) if holders else None
    if subjects and not others and gap.role is Role.OBJECT and gap.noun in {"", *nouns("vague")}:
        return _belongings(turn, question, subjects[0], counted=gap.measure == "many")
    return None


def _belongings(turn: Turn, question: Frame, holder: Value, *, counted: bool) -> Reply | None:
    findings = history(turn.memory, Relation.HOLDER, holder, inverse=True)
    if all(found.fact.frame.head in verbs("having") for found in findings) and not (counted and findings):
        return None
    things = [found.claim.subject for found in still_standing(turn.memory, findings)]
    if not counted:  # A sister or a cold is had, though not held.
        claimed = {found.fact.id for found in findings}
        told = (it for it in best_matches(turn.memory, question) if not it.rank and it.fact.id not in claimed)
        things = distinct([*things, *(value for found in told for value in found.answers)])
    objects = coordinated([replace(thing, role=Role.OBJECT, preposition="") for thing in things] or [_NOTHING])
    said = statement(replace(question, values=(holder, *objects)))
    number = paired("count").get(str(len(things)), str(len(things)))
    values = (number,) if counted else tuple(thing.told for thing in objects)
    return Reply(paragraph(turn, [said], "" if things else "has_nothing"), Kind.ANSWER, values)


def _answer(turn: Turn, findings: Sequence[Finding], values: Sequence[str], key: str = "") -> Reply:
    """People move: where they went on an earlier day is only the last that was heard of them."""
    first = findings[0]
    mobile = first.claim.relation is Relation.PLACE and first.claim.subject.sort is Sort.PERSON
    stale = mobile and turn.memory.day_told(first.fact) < turn.memory.today
    said = list(dict.fromkeys(_said(turn, found) for found in findings))
    text = paragraph(turn, said, "last_heard" if stale else key)
    return Reply(text, Kind.QUALIFIED if stale else Kind.ANSWER, tuple(dict.fromkeys(values)))


def _said(turn: Turn, finding: Finding) -> str:
    """The fact itself where it says this in so many words, or cannot be reworded; else what follows from it."""
    frame = finding.fact.frame
    direct = frame.tense is Tense.PRESENT and not frame.perfect and finding.claim.subject in frame.values
    if (direct and not finding.fact.valid_until) or (not frame.fluent and any(BOT in it.words for it in frame.values)):
        return clause(turn, finding.fact)
    return statement(_frame(finding.claim))


def _place(finding: Finding) -> str:
    place = at_place(finding.claim.value)
    return f"{place.preposition} {place.told}".strip()


def _frame(claim: Claim) -> Frame:
    def playing(value: Value, role: Role) -> Value:
        return replace(value, role=role, preposition="", joiner="")

    if claim.relation is Relation.HOLDER:
        values = (playing(claim.value, Role.SUBJECT), playing(claim.subject, Role.OBJECT))
    else:
        values = (playing(claim.subject, Role.SUBJECT), at_place(claim.value))
    return Frame(_VERBS[claim.relation], values, fluent=True)
