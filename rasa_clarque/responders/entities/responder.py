"""Answer a question about an entity, asking first which is meant where a name or a pronoun leaves it open."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import msgspec

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS
from rasa_clarque.dialogue.context import Pointer, resolve
from rasa_clarque.dialogue.findings import Findings
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.state import Mention, State
from rasa_clarque.language.frames import Role
from rasa_clarque.language.replies import Reading, ReadingKind
from rasa_clarque.ontology.model import Ontology, Property
from rasa_clarque.ontology.spans import Sense, Span
from rasa_clarque.ontology.words import words_of
from rasa_clarque.plain import from_plain, to_plain
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.entities.answers import Answer, Answers, together
from rasa_clarque.responders.entities.inquiry import Inquiry
from rasa_clarque.responders.naming import MOST_LISTED, Naming, evenly, having, settle

POINTED = "pointed"


@dataclass(frozen=True)
class Held:
    """A turn, kept so that it can be taken again once the user has said which one they meant."""

    found: Findings
    carried: tuple[str, ...] = ()
    chosen: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by a name's place in the message, or POINTED
    key: str = ""  # the one in doubt
    readings: tuple[str, ...] = ()
    turn: int = 0


class Entities(Responder):
    name = "entities"

    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology

    def respond(self, turn: Turn) -> Outcome | None:
        if not (found := turn.parse.found):
            return None
        scan, last = found.scan, self._last(turn.state)
        if last and not scan.question and (meant := self._second_thought(found, last)):
            return self._again(turn, last, meant)
        if outcome := self._announced(turn, found):
            return outcome
        if scan.question:
            return _Reading(Naming(self._ontology, turn), Held(found)).outcome()
        elliptic = scan.words[:1] == ("and",) or scan.words[1:2] == ("about",)
        shows = bool({"show", "list"} & {*scan.words})
        if (scan.clause and not shows and not elliptic) or (scan.request and not (elliptic or shows)):
            return None
        if words_of("acquiring") & {*scan.words} or any(map(scan.means_much, scan.of(Sense.TASK))):
            return None
        carried = last.carried if last and (elliptic or found.references) else ()
        return _Reading(Naming(self._ontology, turn), Held(found, carried)).outcome()

    def _announced(self, turn: Turn, found: Findings) -> Outcome | None:
        """ "Let's talk about books" sets the topic, as any mention of a type does."""
        scan = found.scan
        spans, loose = scan.of(Sense.NODE), {scan.words[index] for index in scan.unexplained(scan.spans)}
        if len(spans) != 1 or not loose or loose - words_of("talking") or not self._ontology.stocked(spans[0].ids[0]):
            return None
        return turn.reply(turn.say("entity_topic", name=spans[0].text), Kind.ACKNOWLEDGE)

    def resume(self, turn: Turn, question: Question) -> Outcome | None:
        found, reading, held = turn.parse.found, turn.parse.reading, from_plain(Held, question.held)
        if not (found and reading) or found.scan.question or not self._is_current(held):
            return None
        if picks := self._picked(found, reading, question, held):
            return self._again(turn, held, picks)
        if reading.kind is ReadingKind.OTHER:
            return None
        if (
            question.failures
            or not question.options
            or reading.kind in (ReadingKind.CANCEL, ReadingKind.NONE, ReadingKind.NO)
        ):
            return turn.reply(turn.say("entity_dropped"), Kind.ACKNOWLEDGE)
        options = Naming(self._ontology, turn).joined(question.labels, "or")
        return turn.ask(replace(question, text=turn.say("entity_which_again", options=options), failures=1))

    def _picked(self, found: Findings, reading: Reading, question: Question, held: Held) -> list[str]:
        offered = [option.value for option in question.options]
        named = self._narrowed(found, offered or held.readings) if reading.kind is not ReadingKind.CANCEL else []
        if len(named) == 1 and (
            not found.scan.clause or found.scan.correction or reading.picks or "one" in found.scan.words
        ):
            return named
        return offered if reading.kind is ReadingKind.ANY else [offered[index] for index in reading.picks]

    def _narrowed(self, found: Findings, readings: Sequence[str]) -> list[str]:
        """By type ("the writer"), by name, or by description."""
        left = list(readings)
        for span in (*found.scan.of(Sense.NODE), *filter(None, [found.described])):
            left = [
                name for name in left if any(self._ontology.is_a(name, kind) for kind in span.ids) != span.negated
            ] or left
        return left if len(left) < len(readings) else []

    def _second_thought(self, found: Findings, last: Held) -> list[str]:
        """ "No, the album" or "the other one", just after an answer about one bearer of a name."""
        others = [name for name in last.readings if name not in last.chosen.get(last.key, ())]
        if any(each.pointer is Pointer.OTHER for each in found.references) and len(others) == 1:
            return others
        named = self._narrowed(found, last.readings) if found.scan.correction or not found.scan.clause else []
        return named if len(named) == 1 and named[0] in others else []

    def _again(self, turn: Turn, held: Held, picks: Sequence[str]) -> Outcome:
        if len(picks) == 1 and held.key != POINTED:
            turn = having(turn, settle(turn.state, held.readings, picks[0]))
        naming = Naming(self._ontology, turn)
        outcome = _Reading(naming, replace(held, chosen=held.chosen | {held.key: tuple(picks)})).outcome(owed=True)
        return outcome or turn.reply(turn.say("entity_nothing", name=naming.labels(picks)), Kind.UNKNOWN)

    def _last(self, state: State) -> Held | None:
        try:
            held = from_plain(Held, state.notes.get(self.name))
        except msgspec.ValidationError:
            return None
        return held if held.turn == state.turn - 1 and self._is_current(held) else None

    def _is_current(self, held: Held) -> bool:
        """The ontology may have been edited since."""
        names = (*held.readings, *(name for span in held.found.scan.of(Sense.NODE) for name in span.ids))
        return all(name in self._ontology for name in names)


class _Reading:
    """One attempt to answer a message."""

    def __init__(self, naming: Naming, held: Held) -> None:
        self._naming, self._ontology, self._turn, self._held = naming, naming.ontology, naming.turn, held
        self._inquiry, self._answers = Inquiry(naming.ontology, held.found, held.carried), Answers(naming)
        self._scan = held.found.scan
        self._comparing = self._inquiry.pointing(Pointer.DIFFERENCE, Pointer.EXTREME)
        self._spans = self._subject_spans()

    def outcome(self, *, owed: bool = False) -> Outcome | None:
        """`owed`: the user has answered a question for this, so "I don't know" is said here, and not left to others."""
        if self._inquiry.is_personal or len(self._inquiry.loose) > 1:
            return None
        subjects = self._named() if self._spans else self._pointed()
        if isinstance(subjects, Outcome):
            return subjects
        answer = self._answer(subjects) if subjects else self._about_a_type()
        if not answer or (answer.reply.kind is Kind.UNKNOWN and not owed and self._spans and not self._comparing):
            return None
        listed = Role.COMPLEMENT if len(answer.named) > 1 else Role.OBJECT
        mentions = [*self._naming.mentions(answer.named, listed), *self._naming.mentions(subjects, Role.SUBJECT)]
        asked = tuple(each.name for name in subjects[:1] for each in self._properties(name))
        held = replace(self._held, carried=asked, turn=self._turn.state.turn)
        return Outcome(answer.reply, self._turn.state.mentioning(mentions).noting(Entities.name, to_plain(held)))

    def _properties(self, name: str) -> list[Property]:
        inquiry = self._inquiry
        return inquiry.asked_of(name, self._spans) or inquiry.naming_it(name, self._spans)

    def _subject_spans(self) -> list[Span]:
        """Instances, or failing those, types that have a description. A value in a yes-or-no question is no subject."""
        spans = [span for span in self._scan.of(Sense.NODE) if not span.negated and span.text]
        pointers = {
            reference.end for reference in self._held.found.references if reference.pointer is not Pointer.DIFFERENCE
        }
        named = [span for span in spans if any(self._ontology[name].instance for name in span.ids)]
        if self._inquiry.is_polar and self._scan.question:
            others = [name for span in named for name in span.ids] + [each.ref for each in self._context() if pointers]
            values = [
                s
                for s in named
                if any(
                    (claim := self._inquiry.claim(o, [])) and claim[1] == s.readings for o in others if o not in s.ids
                )
            ]
            named = [span for span in named if span not in values]
        if named or (pointers and not self._comparing):
            return named
        described = [
            span
            for span in spans
            if span.start not in pointers and any(self._ontology[name].about for name in span.ids)
        ]
        return spans if self._comparing and len(spans) > 1 and not described else described

    def _context(self) -> list[Mention]:
        return [each for each in self._turn.state.mentions if each.ref in self._ontology]

    def _is_answerable(self, name: str) -> bool:
        if self._comparing:
            return not self._inquiry.loose or self._comparing.pointer is Pointer.EXTREME
        if self._inquiry.claim(name, self._spans) or self._properties(name) or self._inquiry.is_told_by(name):
            return True
        node, kinds = self._ontology[name], self._inquiry.kinds(self._spans)
        apt = all(self._ontology.is_a(name, kind) for kind in kinds[:1]) and not self._other_property()
        return self._inquiry.wants_description and apt and bool(node.about or (node.title and node.instance))

    def _other_property(self) -> bool:
        nodes = self._scan.of(Sense.NODE)
        return any(
            self._scan.means_much(s) and not any(map(s.overlaps, nodes))
            for s in self._scan.of(Sense.PROPERTY, Sense.LITERAL)
        )

    def _named(self) -> list[str] | Outcome:
        subjects: list[str] = []
        for span in self._spans:
            key = str(span.start)
            if not (readings := [name for name in span.ids if self._is_answerable(name)]):
                return []
            meant = self._held.chosen.get(key) or self._naming.link(span, readings, self._scan).survivors
            if len(meant) > 1 and key not in self._held.chosen:
                return self._ask(replace(self._held, key=key, readings=tuple(readings)), meant, span.text)
            if len(readings) > 1:
                self._held = replace(
                    self._held, key=key, readings=tuple(readings), chosen=self._held.chosen | {key: meant}
                )
            subjects += meant
        if self._comparing and len(subjects) == 1:
            subjects += [each.ref for each in self._context() if each.ref not in subjects][:1]
        return list(dict.fromkeys(subjects))

    def _pointed(self) -> list[str] | Outcome:
        """What is expected filters the context: "who wrote it?" looks only at things that have an author."""
        inquiry, found = self._inquiry, self._held.found
        if POINTED in self._held.chosen:
            return list(self._held.chosen[POINTED])
        if found.described and inquiry.is_descriptive:
            return [name for name in found.described.ids if self._is_answerable(name)]
        reference = self._comparing or next(iter(found.references), None)
        if not reference:
            return []
        nouns = [
            name
            for span in self._scan.of(Sense.NODE)
            if (span.start == reference.end and reference.word not in words_of("pronouns")) or self._comparing
            for name in span.ids
        ]
        typed = [
            each
            for each in self._context()
            if not nouns or any(self._ontology.is_a(each.ref, noun) and each.ref != noun for noun in nouns)
        ]
        fitting = [each for each in typed if self._is_answerable(each.ref)]
        if reference.pointer is Pointer.EXTREME:
            measured = [each for each in fitting if self._naming.scale(reference, [each.ref], self._scan)]
            offered = [each for each in fitting if each.value.role is Role.COMPLEMENT and self._scan.question]
            fitting = measured or offered
            return [each.ref for each in resolve(replace(reference, pointer=Pointer.ALL), fitting).picks]
        if reference.pointer is Pointer.ONE and inquiry.wants_description and not inquiry.kinds():
            told = {each.value.told.lower() for each in typed}
            fitting = [
                m for m in self._turn.state.mentions if m in fitting or not (m.ref or m.value.told.lower() in told)
            ]
        resolution = resolve(reference, fitting)
        among = [each.ref for each in resolution.among if each.ref]
        if resolution.picks or not among or len(among) < len(resolution.among):
            return [each.ref for each in resolution.picks if each.ref]
        if reference.pointer is Pointer.NTH:
            return self._turn.reply(self._naming.too_few(resolution.among), Kind.UNKNOWN)
        if len(among) == 1:
            return among if reference.pointer is Pointer.ALL else []
        return self._ask(replace(self._held, key=POINTED, readings=tuple(among)), among)

    def _ask(self, held: Held, names: Sequence[str], name: str = "") -> Outcome:
        naming, turn = self._naming, self._turn
        if name and len(names) > MOST_OPTIONS:
            text = turn.say("entity_which_of_many", name=name, count=len(names))
            return turn.ask(Question(Entities.name, name, text, evenly(names), held=to_plain(held)))
        options = naming.options(names[:MOST_LISTED], by_description=bool(name))
        either = naming.joined([option.label for option in options], "or")
        text = (
            turn.say("entity_which_name", name=name, options=either)
            if name
            else turn.say("entity_which", options=either)
        )
        state = turn.state.mentioning(naming.mentions(names[:MOST_LISTED], Role.COMPLEMENT))
        return having(turn, state).ask(
            Question(Entities.name, name or "it", text, evenly(names), options, to_plain(held))
        )

    def _answer(self, subjects: Sequence[str]) -> Answer | None:
        if not (reference := self._comparing):
            return together([self._about(name) for name in subjects])
        if reference.pointer is Pointer.DIFFERENCE:
            return self._answers.compare(subjects) if len(subjects) > 1 else None
        scaled, best = (
            self._naming.scale(reference, subjects, self._scan),
            self._naming.best(reference, subjects, self._scan),
        )
        if not (scaled and best):
            # No figure says which is better, but the descriptions may.
            described = 1 < len(subjects) <= MOST_OPTIONS and all(self._ontology[name].about for name in subjects)
            return Answer(replace(self._answers.compare(subjects).reply, kind=Kind.QUALIFIED)) if described else None
        others = [each for each in self._properties(best[0]) if each.name != scaled[0]]
        if others or words_of("explaining") & {*self._scan.words}:
            return replace(together([self._about(name) for name in best]), named=tuple(best))
        return self._answers.extreme(best, scaled[0])

    def _about(self, name: str) -> Answer:
        inquiry, words = self._inquiry, self._scan.words
        if claim := inquiry.claim(name, self._spans):
            return self._answers.check(name, *claim)
        copula = bool({"is", "are", "was"} & {*words}) and "there" not in words
        if asked := inquiry.asked_of(name, self._spans):
            return together([self._answers.value(name, each, copula=copula) for each in asked])
        if naming_it := inquiry.naming_it(name, self._spans):
            return self._answers.referrers(name, naming_it[0])
        return self._answers.explain([name])

    def _about_a_type(self) -> Answer | None:
        """ "Which plans are there?", "What is the cheapest laptop?". A task that finds such things comes first."""
        ontology, scan, inquiry = self._ontology, self._scan, self._inquiry
        kinds, reference = inquiry.kinds(), self._comparing
        if len(scan.of(Sense.NODE, Sense.LITERAL, Sense.NUMBER)) != 1 or not kinds or inquiry.loose or self._spans:
            return None
        names = list(ontology.instances(kinds[0])) or ontology.subtypes(kinds[0])
        if reference:
            return self._answer(names) if reference.pointer is Pointer.EXTREME or len(names) <= MOST_OPTIONS else None
        found_by_task = any(task.finds and ontology.is_a(kinds[0], task.type) for task in ontology.tasks.values())
        asks = {"what", "which", "list", "show", "tell"} & {*scan.words}
        if not (asks and names) or self._other_property() or inquiry.found.references:
            return None
        if found_by_task and (scan.of(Sense.TASK) or not ontology[names[0]].title):
            return None
        return self._answers.listing(names)


def noticed(turn: Turn, outcome: Outcome, ontology: Ontology) -> Outcome:
    """Entities in a message that someone else answered join the context too, so that "who wrote it?" can follow."""
    state, found = outcome.state.mentioning(()), turn.parse.found  # What is old leaves the context.
    outcome = replace(outcome, state=state)
    fresh = [each for each in state.mentions if each.turn == state.turn]
    if not found or any(each.ref for each in fresh) or (state.question and state.question.asker == Entities.name):
        return outcome
    naming, topics, refs = Naming(ontology, turn), [], {}
    for span in found.scan.of(Sense.NODE):
        readings = [name for name in span.ids if ontology[name].instance and ontology[name].title]
        topics += [name for name in span.ids[:1] if not readings and ontology.stocked(name) and not span.negated]
        if readings and span.text and len(meant := naming.link(span, readings, found.scan).survivors) == 1:
            refs[span.text.lower()] = meant[0]
    known = [replace(each, ref=refs.pop(each.value.told.lower(), "")) for each in fresh]
    added = [*naming.mentions(list(refs.values()), Role.SUBJECT), *naming.mentions(topics, Role.ADJUNCT)]
    older = replace(state, mentions=state.mentions[len(fresh) :])
    return replace(outcome, state=older.mentioning([*known, *added])) if added or known != fresh else outcome
