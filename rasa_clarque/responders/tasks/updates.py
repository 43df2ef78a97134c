"""What a message does to a task: its words first, then its references, then its reading as a reply."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from rasa_clarque.dialogue.findings import Findings
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.settler import Picked, settle
from rasa_clarque.language.frames import Role
from rasa_clarque.language.references import Pointer
from rasa_clarque.language.replies import Reading, ReadingKind
from rasa_clarque.language.scan import Scan
from rasa_clarque.language.text.words import any_of, texts
from rasa_clarque.language.values.numbers import tidy
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.language.values.zones import is_local, place_of, zone_opening
from rasa_clarque.ontology import retrieval
from rasa_clarque.ontology.episode import ROOT, Episode, Slot, Tree, Values
from rasa_clarque.ontology.expansion import Filled
from rasa_clarque.ontology.lines import fill_lines, set_aside
from rasa_clarque.ontology.requests import in_earnest, wishes
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.node_names import Naming
from rasa_clarque.responders.tasks.context_values import follow
from rasa_clarque.responders.tasks.prompts import CHANGE, CONFIRMATION, DOUBT

SHORT_REPLY = 5
LONGEST_ZONE = 6  # words

_REFUSING = (ReadingKind.NO, ReadingKind.NONE)


@dataclass(frozen=True)
class Heard:
    tree: Tree
    filled: Filled
    remark: str = ""
    unused: str = ""  # says which value nothing took
    later: tuple[Episode, ...] = ()  # further things, where a result has room for one


def hear(
    tree: Tree,
    found: Findings,
    naming: Naming,
    question: Question[Any] | None = None,
    reading: Reading | None = None,
    finished: Episode | None = None,
) -> Heard:
    asked = question.held if question and isinstance(question.held, str) else ""
    scan = _without_reply_words(in_earnest(found.scan) if tree.task.commits else found.scan, question, reading)
    if question and question.gap == DOUBT and reading and (answered := _doubt_answered(tree, found, reading)):
        return Heard(answered.settled(), Filled(tree))
    scan, elsewhere = _without_other_zones(scan, naming.turn)
    later: tuple[Episode, ...] = ()
    if tree.task.finds:
        filled = retrieval.constrain(tree, scan, asked)
        tree, remark = _best_of_search(filled.tree, found, naming), ""
    else:
        confirming = bool(question and question.gap in (CONFIRMATION, CHANGE))
        firm = (confirming and not scan.says("additions")) or _restates(scan, tree) or scan.has("moving")

        def linker(span: Span, readings: Values) -> Values:
            return naming.link(span, tuple(map(str, readings)), scan).survivors

        scan, later = set_aside(tree, scan, linker)
        filled = fill_lines(tree, scan, linker, asked, firm=firm)
        pointed = follow(filled, found, naming, asked, finished)
        tree, remark = pointed.tree, pointed.remark
        agrees = reading is not None and reading.kind is ReadingKind.YES
        if (
            (firm or scan.correction)
            and not (agrees or scan.question)
            and tree.episode == filled.tree.episode
            and not (filled.matches or filled.refused)
        ):
            tree = _reopened(tree, scan)
    untouched = tree.episode.values.get(asked) == filled.tree.episode.values.get(asked) and not remark
    spoken = any(match.slots[0].path == asked for match in filled.matches)
    unanswered = untouched and not spoken and tree.episode.doubts == filled.tree.episode.doubts
    if unanswered and not elsewhere and question and reading and (slot := tree.slot(asked)):
        tree, remark = _replied(tree, slot, question, reading, found, naming, alone=not filled.matches)
    return Heard(
        tree if tree.task.finds else tree.settled(),
        filled,
        remark,
        elsewhere or _unused(tree, replace(found, scan=scan), filled, naming, question),
        later,
    )


def _without_other_zones(scan: Scan, turn: Turn) -> tuple[Scan, str]:
    """A time in another zone is not taken, and the user is told why. Its day may be another too, so none is guessed."""
    remark = ""
    for span in scan.of(Sense.TIME) if turn.memory else ():
        if not (found := zone_opening(" ".join(scan.words[span.end : span.end + LONGEST_ZONE]))):
            continue
        named, zone = found
        ours = is_local(named, zone, turn.memory.now)
        gone = range(span.end if ours else span.start, span.end + len(named.split()))
        scan = replace(scan, spans=tuple(it for it in scan.spans if it.sense is Sense.ANSWER or it.start not in gone))
        if not ours:
            remark = turn.say("task_other_zone", value=span.text, zone=place_of(turn.memory.now))
    return scan, remark


def _unused(tree: Tree, found: Findings, filled: Filled, naming: Naming, question: Question[Any] | None) -> str:
    """A day, an hour or a thing that was asked for, and that the task has no place for."""
    scan = found.scan
    confirming = question is not None and question.gap == CONFIRMATION and not scan.question
    spans = scan.inside(scan.stretches if confirming else wishes(scan), Sense.DATE, Sense.TIME, Sense.NODE)
    taken = {index for match in filled.matches for index in match.span.indices}
    taken |= {index for reference in found.references for index in range(reference.start, reference.end)}
    left = [
        span.text
        for span in (spans if tree.task.commits else ())
        if not span.negated and taken.isdisjoint(span.indices) and not scan.overlapping(span, Sense.NUMBER, Sense.TASK)
        if span.sense is not Sense.NODE or tree.ontology[span.ids[0]].instance
    ]
    return naming.turn.say("task_unused", value=naming.joined(list(dict.fromkeys(left)), "or")) if left else ""


def with_the_topic(heard: Heard, naming: Naming) -> Tree | None:
    """ "I'll order two, then" means the one thing that the last turn was about. The task must say it back."""
    tree, state = heard.tree, naming.turn.state
    topics = {it.ref for it in state.mentions if it.turn == state.turn - 1 and it.value.role is Role.SUBJECT}
    things = [name for name in topics if name in tree.ontology and tree.is_final(tree.slots[0], name)]
    found = naming.turn.parse.found
    loose = found and [
        at for at in found.scan.unexplained(found.scan.spans) if not found.scan.is_form_of(at, "obtaining")
    ]
    if len(things) != 1 or not found or (loose and not found.scan.of(Sense.NUMBER)):
        return None
    open_ = (slot for slot in tree.gaps() if not tree.held(slot) and not tree.plain_type(slot))
    slot = next((slot for slot in open_ if tree.admits(slot, things[0])), None)
    denied = any(span.negated for span in found.scan.of(Sense.NODE)) or tree.episode.doubts
    return tree.add(slot, things).settled() if slot and not denied else None


def is_offer(question: Question[Any]) -> bool:
    """One value was put for a slot."""
    return len(question.options) == 1 and isinstance(question.held, str) and question.gap != DOUBT


def _without_reply_words(scan: Scan, question: Question[Any] | None, reading: Reading | None) -> Scan:
    """A lone "2" picks the second option, and neither "yes" nor "no idea" is anyone's address."""
    if not (question and reading):
        return scan
    if (
        is_offer(question)
        and ((reading.kind is ReadingKind.YES and not reading.hitch) or scan.has("earlier"))
        and not scan.has("denial")
    ):
        return replace(scan, spans=tuple(span for span in scan.spans if span.sense is not Sense.ANSWER))
    numbers = scan.of(Sense.NUMBER)
    only_numbers = numbers and not scan.of(Sense.PROPERTY, Sense.NODE) and scan.fit(numbers) == 1
    if reading.kind is ReadingKind.PICK and only_numbers and question.gap != "number":
        return replace(scan, spans=())
    if not scan.content or (reading.kind is ReadingKind.UNSURE and len(scan.words) <= SHORT_REPLY + 2):
        bare = reading.kind is not ReadingKind.OTHER or len(scan.words) > 1
        return replace(scan, spans=tuple(span for span in scan.spans if span.sense is not Sense.ANSWER or not bare))
    return scan


def _restates(scan: Scan, tree: Tree) -> bool:
    """ "I want a bridge" in the middle of ordering a crown is meant."""
    return scan.request and any(tree.task.id in span.ids for span in scan.of(Sense.TASK))


def _doubt_answered(tree: Tree, found: Findings, reading: Reading) -> Tree | None:
    if not tree.episode.doubts:
        return None
    choices, *later = tree.episode.doubts
    rest = tree.changed(doubts=tuple(later))
    if reading.kind in _REFUSING and not found.scan.of(Sense.NODE, Sense.NUMBER, Sense.DATE, Sense.TIME):
        return rest
    picked = [choice for choice in choices if found.described and choice.values[0] in found.described.readings]
    timed = (slot := tree.slot(choices[0].path)) and slot.property.type == "time"
    if timed and len(choices) == 2 and not found.scan.of(Sense.TIME):
        picked = [choices[index] for index, half in enumerate(("before_noon", "after_noon")) if found.scan.says(half)]
    if len({choice.path for choice in choices}) > 1:
        picked = [c for c in choices if (slot := tree.slot(c.path)) and _is_named(slot, found.scan)]
    if len(picked) != 1 or (found.described and found.described.negated):
        picked = [choices[index] for index in reading.picks]
    if len(choices) == 1:
        return rest.put(choices[0].path, choices[0].values) if reading.kind is ReadingKind.YES else None
    if len(picked) != 1 or not (slot := tree.slot(picked[0].path)):
        return None
    return rest.add(slot, picked[0].values).changed(doubts=tuple(later))


def _is_named(slot: Slot, scan: Scan) -> bool:
    nouns = {name for span in scan.of(Sense.PROPERTY, Sense.NODE) if not span.negated for name in span.ids}
    return bool(slot.parent) and (slot.property.name in nouns or slot.property.type in nouns)


def _is_faulted(slot: Slot, scan: Scan) -> bool:
    """ "That's not my number", "wrong day"."""
    named = any(slot.property.name in span.ids for span in scan.of(Sense.PROPERTY)) and slot.property.type != "boolean"
    kinds = {"phone": "number_nouns", "name": "asks_name", "date": "days", "number": "counts"}
    return named or (slot.property.type in kinds and scan.says(kinds[slot.property.type]) and scan.says("faulting"))


def _reopened(tree: Tree, scan: Scan) -> Tree:
    """ "Change the date" names a property and no value, so that property is asked again."""
    named = [slot for slot in tree.slots if tree.held(slot) and (_is_named(slot, scan) or _is_faulted(slot, scan))]
    if not named:
        return tree
    return tree.cleared(named[-1].path)


def _best_of_search(tree: Tree, found: Findings, naming: Naming) -> Tree:
    for reference in found.references:
        if reference.pointer is Pointer.EXTREME and (
            best := naming.best(reference, retrieval.candidates(tree), found.scan)
        ):
            return tree.put(ROOT, best)
    return tree


def _replied(
    tree: Tree, slot: Slot, question: Question[Any], reading: Reading, found: Findings, naming: Naming, *, alone: bool
) -> tuple[Tree, str]:
    """`alone`: the message said nothing else, so its "no" is not the start of a correction."""
    kind, finds = reading.kind, tree.task.finds
    if question.gap == "boolean" and found.scan.says_all_is_well:
        # "We're fine" says no to "Was anyone hurt?" and to "Do you need help?", and yes to "Is everyone safe?".
        return tree.put(slot.path, [any_of(texts(question.text), "well")]), ""
    offered: Values = tuple(
        tidy(float(option.value)) if slot.property.type == "number" else option.value for option in question.options
    )
    if is_offer(question) and not finds:
        takes = isinstance(settle(question, reading, naming.turn.wording), Picked)
        points = found.scan.has("earlier") and not (
            found.scan.has("denial") or kind in _REFUSING or found.scan.question
        )
        return tree.add(slot, offered) if takes or points else tree, ""
    if slot.property.type == "number" and found.scan.has("single") and slot.property.admits(1) and not finds:
        return tree.add(slot, [1]), ""
    answers = alone or not found.scan.correction
    set_off = found.scan.says("comma", 0, 2)
    if question.gap == "boolean" and kind in (ReadingKind.YES, ReadingKind.NO) and (answers or set_off):
        return tree.put(slot.path, [kind is ReadingKind.YES]), ""
    picks = [offered[index] for index in reading.picks] if answers else []
    if (described := found.described) and offered and (len(picks) != 1 or not described.negated) and alone:
        fitting = [value for value in offered if (value in described.readings) != described.negated]
        chooses = not found.scan.clause or found.scan.request or picks or found.references
        picks = fitting if len(fitting) == 1 and chooses else picks
    if not picks and kind is ReadingKind.ANY and offered and not finds:
        picks = [offered[0]]
    if len(picks) > 1 and not (slot.property.many or finds):
        return tree, naming.turn.say("task_only_one")
    if picks:
        return (tree.put(slot.path, picks) if finds else tree.add(slot, picks)), ""
    if finds and kind is ReadingKind.NONE and offered:
        return tree.changed(
            excluded=tree.episode.excluded | {slot.path: (*tree.episode.excluded.get(slot.path, ()), *offered)}
        ), ""
    shrugs = kind is ReadingKind.ANY or (kind is ReadingKind.UNSURE and len(found.scan.words) > 1)
    if (finds and shrugs and slot.parent) or (slot.property.optional and (shrugs or kind in _REFUSING)):
        return tree.put(slot.path, ()), ""
    if finds and kind is ReadingKind.ANY and offered:
        return tree.put(slot.path, offered[:1]), ""
    return tree, ""
