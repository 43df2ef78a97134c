"""How a message bears on the task in progress: which of its values are meant, and whether it leaves the task."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.dialogue.agenda import Work
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.state import CONTEXT_TURNS, State
from rasa_clarque.language.message import Act, Clause, Meant, Message, Repair, Stance, Use
from rasa_clarque.language.owners_words.enumerations import adds
from rasa_clarque.language.owners_words.remainder import loose_words
from rasa_clarque.language.question_forms import Sought
from rasa_clarque.language.references import Pointer
from rasa_clarque.language.values.slot_types import FIGURES, MOMENTS
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.ontology.episode import ROOT, Episode, Tree
from rasa_clarque.ontology.formulas import started, wishes
from rasa_clarque.ontology.model import AMEND, CANCEL, Ontology
from rasa_clarque.ontology.slot_matches import Match

FRESH_TURNS = 2  # for which a change that names no result is of the one just made: a "thanks" may come between


@dataclass(frozen=True)
class Turning:
    """A request for another task, in the middle of one."""

    task: str
    message: Message  # the part that is for it
    instead: bool  # or else it comes first, and this one afterwards


def current_work(state: State, ontology: Ontology) -> Work | None:
    return next((work for work in state.agenda.open[:1] if _is_current(work.episode, ontology)), None)


def just_finished(state: State, ontology: Ontology, within: int = CONTEXT_TURNS) -> Episode | None:
    finished = state.agenda.finished
    is_recent = state.turn - state.agenda.finished_turn <= within
    return finished if finished and is_recent and _is_current(finished, ontology) else None


def _is_current(episode: Episode, ontology: Ontology) -> bool:
    """An edit of the ontology may have made it meaningless."""
    return episode.task in ontology.tasks and all(name in ontology for name in episode.values.get(ROOT, ()))


def topics(message: Message, state: State, ontology: Ontology) -> list[str]:
    """The nodes of the context, where a request may point to one: "I'll take it", "two, then"."""
    points = message.request and (message.references or message.of(Sense.NUMBER) or adds(message))
    return list(dict.fromkeys(it.ref for it in state.mentions if points and it.ref in ontology))


def repeats(message: Message, ontology: Ontology, finished: Episode) -> bool:
    """Just after a task: "the same for Monday"."""
    same = any(each.pointer is Pointer.SAME for each in message.references) and not message.of(Sense.OPERATION)
    is_a_wish = wishes(message) and not loose_words(message) and not ontology.tasks[finished.task].finds
    return same and bool(is_a_wish) and not started(message, ontology).survivors


def follows_up(message: Message, ontology: Ontology, finished: Episode) -> bool:
    """Just after a task: "what about renters?", "actually make it two"."""
    is_elliptic = message.form.is_elliptic or not (message.sentence or message.form.is_interrogative)
    narrows = (
        ontology.tasks[finished.task].finds and is_elliptic and not (loose_words(message) or message.of(Sense.TASK))
    )
    amends = not message.question and (message.corrects or bool(message.of(Sense.OPERATION)))
    return bool(message.spans) and (narrows or amends)


def side_questions(message: Message, question: Question[Any]) -> list[Clause]:
    """Those that want an answer. "Is Friday possible?", "how about 3?" and "titanium?" only put a value forward."""

    def proposes(own: Message) -> bool:
        form, values = own.form, [it for it in own.spans if it.sense not in (Sense.PROPERTY, Sense.TASK)]
        if not own.spans or form.seeks & {Sought.PRICE, Sought.ACCOUNT}:
            return False
        if form.is_elliptic or not form.is_interrogative or (form.is_modal and not loose_words(own, own.spans)):
            return not loose_words(own, own.spans)
        is_of_a_moment = form.is_polar and any(it.sense in MOMENTS for it in values)
        return is_of_a_moment and (Sought.VACANCY in form.seeks or any(it.sense == question.gap for it in values))

    return [it for it in message.questions if not proposes(message.within([it]))]


def in_earnest(message: Message, tree: Tree, question: Question[Any] | None) -> Message:
    """Without the values that are only mentioned: asked about, beside the point, past or supposed."""
    asking = side_questions(message, question) if question else [it for it in message.questions if message.request]
    message = message.within(it for it in message.clauses if it not in asking or it in wishes(message))
    removing = [message.clause_of(span) for span in cancellings(message) if question]

    def as_meant(span: Span) -> Span:
        clause = message.clause_of(span) if span.text else None
        if span.sense is Sense.NODE and clause in removing:
            return replace(span, use=Use.REFUSED)
        if clause in message.questions and span.use is Use.ASIDE:
            return replace(span, use=Use.GIVEN)
        is_asked_for = clause and (clause.act is Act.REPLY or (question and span.sense == question.gap))
        is_idle = tree.task.commits and clause and clause.meant is not Meant.NOW and not is_asked_for
        return replace(span, use=Use.ASIDE) if is_idle and span.use is Use.GIVEN and span.sense in FIGURES else span

    spans = [as_meant(span) for span in message.spans]
    # "The chews were great, can I get two more?" names its thing in passing.
    names_one = (question and not message.corrects) or any(
        it.sense is Sense.NODE and it.use is Use.GIVEN for it in spans
    )
    kept = (Sense.NODE,) * (not tree.task.commits or not names_one)
    return replace(message, spans=tuple(it for it in spans if it.use is not Use.ASIDE or it.sense in kept))


def cancellings(message: Message) -> list[Span]:
    """The words for cancelling that are meant now."""
    meant = message.within(it for it in message.clauses if it.meant is Meant.NOW and it not in message.questions)
    return [span for span in meant.of(Sense.OPERATION) if CANCEL in span.ids and not span.negated]


def amends(message: Message) -> bool:
    """It has a word for changing, which is not denied."""
    return any(AMEND in span.ids and not span.negated for span in message.of(Sense.OPERATION))


def calls_off(message: Message, tree: Tree, question: Question[Any], matches: Sequence[Match]) -> bool:
    """ "Forget the olives" and "never mind, make it a salad" go on. "I don't want the pizza" stops."""
    of_parts = [it for it in matches if it.slots[0].path != ROOT and it.span.sense is not Sense.ANSWER]
    given = [it for it in matches if not it.span.negated and it.span.sense in (Sense.NODE, Sense.NUMBER)]
    if given or any(it.span.sense is Sense.NODE for it in of_parts):
        return False
    is_held_up = message.stance in (Stance.WAIT, Stance.TERMS, Stance.YES) or question.held == ROOT
    refuses_it = any(it.negated for it in _its_own_words(message, tree)) and not (of_parts or is_held_up)
    return message.repair is Repair.CANCEL or refuses_it or (bool(cancellings(message)) and not loose_words(message))


def _its_own_words(message: Message, tree: Tree) -> list[Span]:
    """Those for the task, and for what it builds."""
    task, is_a = tree.task, tree.ontology.is_a
    spans = (it for it in message.of(Sense.TASK, Sense.NODE) if message.means_much(it))
    return [it for it in spans if task.id in it.ids or any(is_a(name, task.type) for name in it.ids)]


def turning(message: Message, tree: Tree, asked: object, matches: Sequence[Match]) -> Turning | None:
    """ "Forget the visit, I'll buy the drops", "and I need some drops too". Words with a place in this task stay."""
    ours = _its_own_words(message, tree)
    refused = [it for it in (*ours, *(match.span for match in matches)) if it.negated] + cancellings(message)
    gives_up = bool(refused) or message.stance is Stance.NO or message.repair in (Repair.CANCEL, Repair.CHANGE)
    for part in (_sequel(message, [*ours, *refused], gives_up=gives_up), message):
        verdict = started(part, tree.ontology) if part.request and part.of(Sense.TASK, Sense.NODE) else None
        if not verdict or len(verdict.survivors) != 1 or verdict.survivors[0] == tree.task.id:
            continue
        if verdict.decision is not Decision.ACCEPT and message.repair is not Repair.CANCEL:
            continue
        task = tree.ontology.tasks[verdict.survivors[0]]
        by_its_words = any(task.id in it.ids and it not in ours and part.means_much(it) for it in part.of(Sense.TASK))
        placed = (it for it in matches if it.span.sense is not Sense.ANSWER and not it.span.negated)
        stays = any(it.span in part.of(Sense.NODE) or it.slots[0].path == asked for it in placed)
        if (by_its_words or not stays) and (task.commits or part is message):
            return Turning(task.id, part, gives_up and not task.finds)
    return None


def _sequel(message: Message, spans: Sequence[Span], *, gives_up: bool) -> Message:
    """What is wanted after these words. Beside a giving up, the reader may take it for a part of the reply."""
    cut = max((it.end for it in spans), default=0)
    verbs = cancellings(message)
    objects = (it.end for it in message.of(Sense.NODE) for verb in verbs if 0 <= it.start - verb.end <= 1)
    cut = max([cut, *objects])  # "cancel the pads"

    def is_a_wish(clause: Clause) -> bool:
        own = message.within([clause])
        is_put_forward = gives_up and (clause.act is Act.REPLY or (own.question and own.form.is_modal))
        names_it = any(it.is_a_verb or it.is_indefinite for it in own.of(Sense.TASK, Sense.NODE))
        return own.request or (is_put_forward and clause.meant is Meant.NOW and (names_it or not loose_words(own)))

    rest = message.within(replace(it, act=Act.REQUEST) for it in message.clauses_from(cut) if is_a_wish(it))
    return replace(rest, repair=Repair.NONE, marks=(), references=() if rest.of(Sense.NODE) else rest.references)


def is_new_subject(message: Message, question: Question[Any]) -> bool:
    """ "He weighs 12 kilos" is an attempt at "How many?", and no fact to note."""
    is_an_attempt = any(span.sense == question.gap for span in message.spans)
    leaves = message.request or any(clause.act is not Act.REPLY for clause in message.clauses)
    return leaves and bool(message.content) and (message.sentence or message.request) and not is_an_attempt
