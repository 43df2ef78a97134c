"""Find an ontology's words in a message, and read its values as the task in progress expects them."""

from dataclasses import replace
from datetime import date

from rasa_clarque.dialogue.held import TASKS
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.state import State
from rasa_clarque.language.message import Repair
from rasa_clarque.language.owners_words.descriptions import described_in
from rasa_clarque.language.owners_words.scanner import meaning_after, scan, with_references
from rasa_clarque.language.owners_words.traits import Trait
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.language.values.value_rules import Clock
from rasa_clarque.ontology.episode import Slot, Tree
from rasa_clarque.ontology.limits import when
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.ontology.resemblance import likenesses, resemblances
from rasa_clarque.ontology.vocabulary_entries import vocabulary
from rasa_clarque.responders.tasks.bearing import FRESH_TURNS, just_finished
from rasa_clarque.responders.tasks.prompts import CHOICE, OPENING


def scanned(parse: Parse, state: State, ontology: Ontology | None, today: date) -> Parse:
    if not (ontology and parse.text):
        return parse
    parse = _in_hindsight(parse, state, ontology)
    question = state.question if state.question and state.question.asker == TASKS else None
    asked = question.gap if question else ""
    trees = [Tree(ontology, work.episode) for work in state.agenda.open[:1] if work.episode.task in ontology.tasks]
    slot = trees[0].slot(question.held) if trees and question and isinstance(question.held, str) else None
    clock = _clock(trees[0], slot, today) if trees else Clock(today)
    parse = scan(parse, vocabulary(ontology), clock, asked if trees else "")
    alike = resemblances(parse.text, ontology, asked=asked in (OPENING, CHOICE)) if parse.content else []
    alike += likenesses(parse.text, ontology) if parse.request and not parse.of(Sense.TASK) else []
    parse = with_references(
        replace(parse, spans=(*parse.spans, *alike)), counting=bool(slot and slot.property.is_count)
    )
    return replace(parse, described=_described(parse, state, ontology), digest=ontology.digest)


def known_to(ontology: Ontology, parse: Parse) -> Parse:
    """Without the names that this version of the ontology lacks."""

    def known(span: Span) -> bool:
        return span.sense is not Sense.NODE or all(name in ontology for name in span.ids)

    described = parse.described if parse.described and known(parse.described) else None
    return replace(parse, spans=tuple(filter(known, parse.spans)), described=described)


def _clock(tree: Tree, asked: Slot | None, today: date) -> Clock:
    dated = [slot for slot in tree.slots if slot.property.type == "date"]
    sides = {when(tree, slot) for slot in dated}
    past = sides == {"past"} or (asked in dated and asked is not None and Trait.PAST in asked.property.traits)
    held = [date.fromisoformat(str(day)) for slot in dated for day in tree.held(slot) if sides == {"future"}]
    return Clock(today, past, ahead=sides == {"future"}, held=held[-1] if held else None)


def _in_hindsight(parse: Parse, state: State, ontology: Ontology) -> Parse:
    """ "Two more are coming" changes a booking only to a reader that knows of one. Its word stands if it hears that."""
    finished = just_finished(replace(state, turn=state.turn + 1), ontology, within=FRESH_TURNS)
    asks = parse.question or parse.form.opens_with_wh
    if not finished or parse.reading or asks or not (task := ontology.tasks[finished.task]).commits:
        return parse
    meaning = meaning_after(parse.text, ontology[task.type].label)
    is_about_it = meaning.repair is Repair.CHANGE or (
        meaning.repair is Repair.CANCEL and state.agenda.finished_turn == state.turn
    )
    return replace(parse, **vars(meaning)) if is_about_it and not (parse.harm or parse.order.act) else parse


def _described(parse: Parse, state: State, ontology: Ontology) -> Span | None:
    """Among the options of the open question, or else the things of the context."""
    offered = [option.value for option in state.question.options] if state.question else []
    known = (name for name in offered or (each.ref for each in state.mentions) if name in ontology)
    return described_in(parse, {name: _description(name, ontology) for name in known}, offered=bool(offered))


def _description(name: str, ontology: Ontology) -> str:
    node = ontology[name]
    kind = [ontology[node.is_a].label, *ontology[node.is_a].words] if node.instance else []
    values = (ontology[str(v)].label if v in ontology else str(v) for each in node.values.values() for v in each)
    truths = (key.replace("_", " ") for key, each in node.values.items() if each[:1] and each[0] is True)
    return " ".join((node.label, node.about, *node.words, *kind, *values, *truths))
