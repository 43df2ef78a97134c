"""What a message does to a task: its words first, then its references, then its reading as a reply."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.settler import Picked, settle
from rasa_clarque.dialogue.state import State
from rasa_clarque.language.frames import Role
from rasa_clarque.language.message import Act, Message, Stance, Use
from rasa_clarque.language.owners_words.enumerations import adds, is_a_conjunction
from rasa_clarque.language.owners_words.remainder import loose_words, unexplained
from rasa_clarque.language.references import Pointer
from rasa_clarque.language.replies import Hitch, Reading, ReadingKind
from rasa_clarque.language.values.names import UNLISTED
from rasa_clarque.language.values.numbers import tidy
from rasa_clarque.language.values.slot_types import FIGURES, MOMENTS
from rasa_clarque.language.values.spans import Measure, Sense, Span
from rasa_clarque.language.values.zones import is_local, place_of, zone_opening
from rasa_clarque.ontology import retrieval
from rasa_clarque.ontology.corrected_slots import aimed, named_slots
from rasa_clarque.ontology.episode import ROOT, Episode, Slot, Tree, Values
from rasa_clarque.ontology.expansion import Filled
from rasa_clarque.ontology.formulas import wishes
from rasa_clarque.ontology.lines import fill_lines, set_aside
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.node_names import Naming
from rasa_clarque.responders.tasks.bearing import amends, in_earnest
from rasa_clarque.responders.tasks.context_values import follow
from rasa_clarque.responders.tasks.prompts import CHANGE, CONFIRMATION, DOUBT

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
    message: Message,
    naming: Naming,
    question: Question[Any] | None = None,
    reading: Reading | None = None,
    finished: Episode | None = None,
) -> Heard:
    asked = question.held if question and isinstance(question.held, str) else ""
    meant = _without_reply_words(message if tree.task.finds else in_earnest(message, tree, question), question, reading)
    message = replace(message, references=meant.references)
    if question and question.gap == DOUBT and reading and (answered := _doubt_answered(tree, message, reading)):
        return Heard(answered.settled(), Filled(tree))
    meant, elsewhere = _without_other_zones(meant, naming.turn)
    later: tuple[Episode, ...] = ()
    if tree.task.finds:
        filled = retrieval.constrain(tree, meant, asked)
        tree, remark = _best_of_search(filled.tree, message, naming), ""
    else:
        confirming = bool(question and question.gap in (CONFIRMATION, CHANGE))
        has_a_list = any(slot.property.many for slot in tree.slots)
        firm = (confirming and not (has_a_list and adds(meant))) or _restates(meant, tree, question) or amends(meant)
        if question and (firm or meant.corrects or any(it.negated for it in meant.spans)):
            meant = aimed(meant, tree, question.gap)

        def linker(span: Span, readings: Values) -> Values:
            return naming.link(span, tuple(map(str, readings)), meant).survivors

        meant, later = set_aside(tree, meant, linker)
        filled = fill_lines(tree, meant, linker, asked, firm=firm)
        if confirming and _is_for_another(meant, tree, filled):
            return Heard(tree, Filled(tree), later=(filled.tree.episode,))
        pointed = follow(filled, message, naming, asked, finished)
        tree, remark = pointed.tree, pointed.remark
        agrees = reading is not None and reading.kind is ReadingKind.YES
        gives_nothing = tree.episode == filled.tree.episode and not (filled.matches or filled.refused)
        if (firm or meant.corrects) and gives_nothing and not agrees:
            tree = reduce(Tree.cleared, (slot.path for slot in named_slots(meant, tree)), tree)  # "change the date"
    untouched = tree.episode.values.get(asked) == filled.tree.episode.values.get(asked) and not remark
    spoken = any(match.slots[0].path == asked for match in filled.matches)
    unanswered = untouched and not spoken and tree.episode.doubts == filled.tree.episode.doubts
    if unanswered and not elsewhere and question and reading and (slot := tree.slot(asked)):
        tree, remark = _replied(tree, slot, question, reading, message, naming, alone=not filled.matches)
    return Heard(
        tree if tree.task.finds else tree.settled(),
        filled,
        remark,
        elsewhere or _unused(tree, meant, filled, naming, question),
        later,
    )


def _is_for_another(message: Message, tree: Tree, filled: Filled) -> bool:
    """At a summary, "yes, and Tom at 12" asks for a second result, and takes nothing from this one."""
    named = (it for it in filled.matches if it.slots[0].property.type == "name" and tree.held(it.slots[0]))
    new = [it.span for it in named if not it.span.replaces and it.readings != tree.held(it.slots[0])]
    is_joined = any(is_a_conjunction(message, at) for span in new for at in range(span.start - 2, span.start))
    takes_back = message.stance is Stance.NO or any(it.negated for it in message.spans)
    return bool(new) and (is_joined or adds(message)) and not takes_back


def _without_other_zones(message: Message, turn: Turn) -> tuple[Message, str]:
    """A time in another zone is not taken, and the user is told why. Its day may be another too, so none is guessed."""
    remark = ""
    for span in message.of(Sense.TIME):
        if not (found := zone_opening(" ".join(message.plain_words[span.end : span.end + LONGEST_ZONE]))):
            continue
        named, zone = found
        ours = is_local(named, zone, turn.memory.now)
        gone = range(span.end if ours else span.start, span.end + len(named.split()))
        message = replace(
            message, spans=tuple(it for it in message.spans if it.sense is Sense.ANSWER or it.start not in gone)
        )
        if not ours:
            remark = turn.say("task_other_zone", value=span.text, zone=place_of(turn.memory.now))
    return message, remark


def _unused(tree: Tree, message: Message, filled: Filled, naming: Naming, question: Question[Any] | None) -> str:
    """A day, an hour, a measure or a thing that was asked for, and that the task has no place for."""
    is_reviewing = question is not None and question.gap in (CONFIRMATION, CHANGE)
    replies = [it for it in message.clauses if it.act is Act.REPLY and is_reviewing]
    wanted = message.within([*wishes(message), *replies])
    taken = {index for match in filled.matches for index in match.span.indices}
    taken |= {index for reference in message.references for index in range(reference.start, reference.end)}

    def is_a_term(span: Span) -> bool:
        if span.sense is Sense.NUMBER:
            return span.measure in (Measure.MONEY, Measure.SHARE) or (span.use is Use.RELATIVE and is_reviewing)
        is_listed = span.sense is not Sense.NODE or tree.ontology[span.ids[0]].instance
        return is_listed and not message.overlapping(span, Sense.NUMBER, Sense.TASK)

    spans = wanted.of(Sense.NODE, *FIGURES) if tree.task.commits else []
    left = [it.text for it in spans if it.text and not it.negated and taken.isdisjoint(it.indices) and is_a_term(it)]
    return naming.turn.say("task_unused", value=naming.joined(list(dict.fromkeys(left)), "or")) if left else ""


def with_the_topic(heard: Heard, message: Message, state: State) -> Tree | None:
    """ "I'll order two, then" means the one thing that the last turn was about. The task must say it back."""
    tree = heard.tree
    topics = {it.ref for it in state.mentions if it.turn == state.turn - 1 and it.value.role is Role.SUBJECT}
    things = [name for name in topics if name in tree.ontology and tree.is_final(tree.slots[0], name)]
    if len(things) != 1 or (loose_words(message) and not message.of(Sense.NUMBER)):
        return None
    open_ = (slot for slot in tree.gaps() if not tree.held(slot) and not tree.plain_type(slot))
    slot = next((slot for slot in open_ if tree.admits(slot, things[0])), None)
    denied = any(span.negated for span in message.of(Sense.NODE)) or tree.episode.doubts
    return tree.add(slot, things).settled() if slot and not denied else None


def is_offer(question: Question[Any]) -> bool:
    """One value was put for a slot."""
    return len(question.options) == 1 and isinstance(question.held, str) and question.gap != DOUBT


def _without_reply_words(message: Message, question: Question[Any] | None, reading: Reading | None) -> Message:
    """A reply is read against what was offered before anything else: a lone "2" picks the second option."""
    if not (question and reading):
        return message
    if is_offer(question) and reading.kind is ReadingKind.YES and not reading.hitch:
        return message.dropping(message.of(Sense.ANSWER, *UNLISTED))
    if reading.kind is not ReadingKind.PICK:
        return message
    if question.gap in FIGURES and len(reading.picks) == 1:
        return message.dropping(message.of(Sense(question.gap), Sense.NUMBER))
    only_numbers = not (message.of(Sense.PROPERTY, Sense.NODE) or unexplained(message, message.of(Sense.NUMBER)))
    return replace(message, spans=()) if only_numbers and question.gap != "number" else message


def _restates(message: Message, tree: Tree, question: Question[Any] | None) -> bool:
    """ "I want a bridge" in the middle of ordering a crown is meant, and so is a lone "2:45pm" before the summary."""
    moments = message.of(*MOMENTS)
    is_only_a_moment = bool(question and moments) and tree.task.confirms and not unexplained(message, moments)
    return is_only_a_moment or (message.request and any(tree.task.id in it.ids for it in message.of(Sense.TASK)))


def _doubt_answered(tree: Tree, message: Message, reading: Reading) -> Tree | None:
    if not tree.episode.doubts:
        return None
    choices, *later = tree.episode.doubts
    rest = tree.changed(doubts=tuple(later))
    if reading.kind in _REFUSING and not message.of(Sense.NODE, *FIGURES):
        return rest
    picked = [choice for choice in choices if message.described and choice.values[0] in message.described.readings]
    if len({choice.path for choice in choices}) > 1:
        picked = [c for c in choices if (slot := tree.slot(c.path)) and _is_named(slot, message)]
    if len(picked) != 1 or (message.described and message.described.negated):
        picked = [choices[index] for index in reading.picks]
    if len(choices) == 1:
        return (
            rest.put(choices[0].path, choices[0].values)
            if reading.kind is ReadingKind.YES and not reading.hitch
            else None
        )
    if len(picked) != 1 or not (slot := tree.slot(picked[0].path)):
        return None
    return rest.add(slot, picked[0].values).changed(doubts=tuple(later))


def _is_named(slot: Slot, message: Message) -> bool:
    nouns = {name for span in message.of(Sense.PROPERTY, Sense.NODE) if not span.negated for name in span.ids}
    return bool(slot.parent) and (slot.property.name in nouns or slot.property.type in nouns)


def _best_of_search(tree: Tree, message: Message, naming: Naming) -> Tree:
    for reference in message.references:
        if reference.pointer is Pointer.EXTREME and (
            best := naming.best(reference, retrieval.candidates(tree), message)
        ):
            return tree.put(ROOT, best)
    return tree


def _replied(
    tree: Tree, slot: Slot, question: Question[Any], reading: Reading, message: Message, naming: Naming, *, alone: bool
) -> tuple[Tree, str]:
    """`alone`: the message said nothing else, so its "no" is not the start of a correction."""
    kind, finds = reading.kind, tree.task.finds
    if reading.hitch is Hitch.WAIT:
        return tree, ""
    offered: Values = tuple(
        tidy(float(option.value)) if slot.property.type == "number" else option.value for option in question.options
    )
    if is_offer(question) and not finds:
        takes = isinstance(settle(question, reading, naming.turn.wording, lenient=tree.task.confirms and alone), Picked)
        return tree.add(slot, offered) if takes else tree, ""
    answers = alone or not message.corrects
    if question.gap == "boolean" and kind in (ReadingKind.YES, ReadingKind.NO) and not reading.implied:
        is_last_word = not tree.task.confirms and len(tree.gaps()) < 2  # Nothing more would be asked.
        is_doubtful = is_last_word and reading.hitch is Hitch.LEFTOVER and alone and not naming.turn.parse.marks
        return tree if is_doubtful else tree.put(slot.path, [kind is ReadingKind.YES]), ""
    picks = [offered[index] for index in reading.picks] if answers else []
    if (described := message.described) and offered and (len(picks) != 1 or not described.negated) and alone:
        fitting = [value for value in offered if (value in described.readings) != described.negated]
        chooses = picks or naming.turn.parse.does(Act.REPLY, Act.REQUEST) or not message.sentence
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
    shrugs = kind in (ReadingKind.ANY, ReadingKind.UNSURE, ReadingKind.CANCEL)
    can_do_without = slot.property.optional or slot.property.default
    if (finds and shrugs and slot.parent) or (can_do_without and (shrugs or (kind in _REFUSING and alone))):
        return tree.put(slot.path, ()), ""
    if finds and kind is ReadingKind.ANY and offered:
        return tree.put(slot.path, offered[:1]), ""
    return tree, ""
