"""How a message bears on the task in progress: it consents, holds back, calls it off or speaks of something else."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.dialogue.agenda import Work
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.settler import Picked, settle
from rasa_clarque.language.cues.manner import Stretch
from rasa_clarque.language.replies import Hitch, Reading, ReadingKind, read_reply
from rasa_clarque.language.scan import Scan
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.ontology.episode import ROOT, Tree
from rasa_clarque.ontology.formulas import started
from rasa_clarque.ontology.slot_matches import Match
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.tasks import prompts
from rasa_clarque.responders.tasks.updates import Heard, is_offer


def hitch_of(parse: Parse) -> Hitch | None:
    return parse.reply.hitch if parse.reply.hitch in (Hitch.WAIT, Hitch.CONDITION) else None


def consents(turn: Turn, question: Question[Any], scan: Scan, work: Work, known: Sequence[Span] = ()) -> bool:
    """A yes may repeat what is `known`, or follow the lifting of a condition: "never mind the colour, go ahead"."""
    parse, reading, start = turn.parse, turn.parse.reply, 0
    lifting = list(takewhile(lambda it: "waiving" in it.forms, scan.stretches[:-1]))
    if work.careful and lifting and _goes_ahead(scan, lifting) and reading.hitch is not Hitch.WAIT:
        start = lifting[-1].end
        reading = read_reply(parse.text[parse.words[start].start :], asked=question.text)
    adds = scan.unexplained(known) or scan.has("denial") or scan.says("multiplying")
    if not work.operation and scan.only_urges((it for it in known if it.sense is Sense.TASK), start):
        reading = Reading(ReadingKind.YES)
    elif reading.hitch is Hitch.LEFTOVER and known and not adds:
        reading = replace(reading, hitch=None)
    return isinstance(settle(question, reading, turn.wording), Picked)


def _goes_ahead(scan: Scan, lifting: Sequence[Stretch]) -> bool:
    """ "Never mind, that's fine" and "forget the order, yes" may as well call it off."""
    outright = scan.says("outright", lifting[-1].end) or scan.inside(scan.stretches[len(lifting) :], Sense.TASK)
    return bool(outright) and not (scan.has("leaving") or scan.inside(lifting, Sense.TASK, Sense.NODE))


def is_new_subject(scan: Scan, question: Question[Any], heard: Heard) -> bool:
    """ "He weighs 12 kilos" and "she's a terrier" are attempts at an answer, and no facts to note."""
    attempt = any(span.sense == question.gap for span in scan.spans)
    attempt = attempt or (heard.tree.task.commits and not scan.request and scan.says("spoken_of", 0, 3))
    return (
        bool(scan.content) and (scan.clause or scan.request) and not (attempt or heard.remark or heard.filled.matches)
    )


def cancels(scan: Scan, question: Question[Any], reading: Reading, heard: Heard) -> bool:
    """ "Forget the olives" and "never mind, make it a salad" go on. "I don't want the pizza" stops."""
    matches = heard.filled.matches
    given = [match for match in matches if not match.span.negated and match.span.sense is not Sense.ANSWER]
    of_root = [match for match in matches if match.slots[0].path == ROOT]
    if reading.kind is not ReadingKind.YES and _leaves(scan, question, heard.tree, given):
        return True
    if reading.kind is ReadingKind.CANCEL:
        return not (scan.correction and given) and not any(m.span.negated and m not in of_root for m in matches)
    if question.gap == prompts.CHANGE and reading.kind is ReadingKind.NO and len(scan.words) == 1:
        return True
    loose = scan.unexplained(scan.of(Sense.TASK, Sense.NODE))
    only_that = scan.withdrawal and all(scan.is_(index, "withdrawing", "acquiring") for index in loose)
    answers = question.gap == "boolean" and reading.kind is ReadingKind.NO and not of_root
    if only_that and not answers and not [m for m in matches if m not in of_root and m.span.sense is not Sense.ANSWER]:
        return not (of_root and question.held == ROOT) and len(of_root) < 2
    withdrawn = any(span.negated for span in scan.of(Sense.TASK)) and of_root and not given
    return bool(withdrawn) and question.held != ROOT


def _leaves(scan: Scan, question: Question[Any], tree: Tree, given: Sequence[Match]) -> bool:
    """The "tomorrow" of "I'll ring tomorrow instead" is no day to book, though that of "I'll pop in tomorrow" is."""
    slot = tree.slot(question.held) if isinstance(question.held, str) else None
    refusable = not slot or slot.property.optional or is_offer(question) or question.gap in ("boolean", "date", "time")
    may_decline = (question.gap == prompts.CONFIRMATION or not refusable) and not scan.of(Sense.PROPERTY)
    leaving = [it for it in scan.stretches if "leaving" in it.forms or (may_decline and "declining" in it.forms)]
    idle = [] if scan.says("visiting") else scan.inside(leaving, Sense.DATE, Sense.TIME)
    plain = tree.task.commits and question.gap != "prose" and not scan.question
    return plain and bool(leaving) and all(match.span in idle for match in given)


def is_aside(turn: Turn, scan: Scan, work: Work, heard: Heard) -> bool:
    asked = work.question.held if work.question else None
    senses = {match.span.sense for match in heard.filled.matches}
    if scan.question:
        # "Is Friday possible?" answers "Which day?".
        confirming = bool(work.question and work.question.gap == prompts.CONFIRMATION)
        offers = any(match.slots[0].path == asked or confirming for match in heard.filled.matches)
        polar = not scan.says("question_words")
        return not (offers and polar and senses <= {Sense.DATE, Sense.TIME})
    if scan.is_(1, "topical") and (last := turn.state.entities) and last.turn == turn.state.turn - 1:
        return True  # After "what is this one?", "what about that one?" asks and does not choose.
    if turn.parse.act in ("forget", "forget_about") and not senses - {Sense.ANSWER}:
        return True
    if senses - {Sense.ANSWER} and not scan.request:
        return False
    if turn.parse.act and heard.tree.episode == work.episode and turn.parse.reading == Reading(ReadingKind.OTHER):
        return True
    verdict = started(scan, heard.tree.ontology)
    sure = verdict.decision is Decision.ACCEPT and heard.tree.ontology.tasks[verdict.survivors[0]].commits
    others = verdict.survivors if scan.request and (scan.of(Sense.TASK) or (sure and Sense.NODE not in senses)) else ()
    fills = any(match.slots[0].path == asked and match.span.sense is not Sense.ANSWER for match in heard.filled.matches)
    return bool(others) and work.episode.task not in others and not fills and not scan.correction
