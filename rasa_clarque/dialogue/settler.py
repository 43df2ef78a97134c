"""The one settler: a pending question and a reply to an outcome. Whoever asked only says what to do with it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS, Decision
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.language.generation.intent_labels import in_sentence
from rasa_clarque.language.replies import Hitch, Reading, ReadingKind

PATIENCE = 2  # the replies that may settle nothing, the last of which ends the question


@dataclass(frozen=True)
class Picked:
    picks: tuple[int, ...]  # a yes picks the one thing that was put
    indifferent: bool = False  # "either"


@dataclass(frozen=True)
class Declined:
    """A no, or none of these."""


@dataclass(frozen=True)
class Retry:
    question: Question[Any]
    hitch: Hitch | None = None  # the reply was no failure, only no consent yet


@dataclass(frozen=True)
class Dropped:
    gave_up: bool = False  # by the bot; otherwise the user has called it off


@dataclass(frozen=True)
class NewSubject:
    """No reply, or one that only the asker can read, such as the phrase that an open question wants."""


Settlement = Picked | Declined | Retry | Dropped | NewSubject


def settle(
    question: Question[Any],
    reading: Reading,
    wording: Wording,
    *,
    meant: Sequence[int] = (),
    several: bool = False,
    insists: bool = False,
    lenient: bool = False,
    patience: int = PATIENCE,
    again: str = "",
) -> Settlement:
    """`meant` are options that the asker has recognised by its own words. `several` may be picked at once.

    Where it `insists`, a message that is no reply is a failed one. `again` words the retry. Where a pick sets
    nothing off, it is `lenient`, and lets any hitch but a wait pass.
    """
    picks = tuple(meant) or _picks(question, reading, several=several)
    hitch = None if (lenient or meant) and reading.hitch is not Hitch.WAIT else reading.hitch
    if hitch is Hitch.LEFTOVER and question.verdict.decision is Decision.CONFIRM:
        picks = ()
    elif hitch is Hitch.WAIT or (hitch in (Hitch.CONDITION, Hitch.QUESTION) and reading.kind is not ReadingKind.OTHER):
        return _held(question, hitch, wording)
    if picks and (several or len(picks) == 1):
        return Picked(picks, not meant and reading.kind is ReadingKind.ANY)
    if reading.kind is ReadingKind.OTHER and not insists:
        return NewSubject()
    if reading.kind is ReadingKind.CANCEL:
        return Dropped()
    if reading.kind in (ReadingKind.NO, ReadingKind.NONE):
        return Declined()
    if 0 < len(picks) < len(question.options):  # Fewer options are progress, and cost no patience.
        question = replace(
            question, options=tuple(question.options[at] for at in picks), failures=question.failures - 1
        )
    return retry(question, again or _reworded(question, reading, wording), patience)


def retry(question: Question[Any], text: str, patience: int = PATIENCE) -> Retry | Dropped:
    if question.failures + 1 >= patience:
        return Dropped(gave_up=True)
    return Retry(replace(question, text=text, failures=question.failures + 1, last=None))


def _held(question: Question[Any], hitch: Hitch, wording: Wording) -> Retry:
    lead = wording.say(f"hitch_{hitch.value}")
    return Retry(
        replace(question, text=f"{lead} {question.text.removeprefix(question.lead).strip()}", lead=lead), hitch
    )


def _picks(question: Question[Any], reading: Reading, *, several: bool) -> tuple[int, ...]:
    if question.verdict.decision is Decision.CONFIRM:
        return (0,) if reading.kind is ReadingKind.YES else ()
    if reading.kind is ReadingKind.ANY:
        return tuple(range(len(question.options))[: None if several else 1])
    return reading.picks


def _reworded(question: Question[Any], reading: Reading, wording: Wording) -> str:
    if question.verdict.decision is Decision.CONFIRM:
        return wording.say("choice_yes_or_no", question=question.text.removeprefix(question.lead).strip())
    if reading.out_of_range:
        return wording.say("choice_out_of_range", count=len(question.options), question=question.text)
    if not 0 < len(question.options) <= MOST_OPTIONS:
        return wording.say("choice_again_listed")
    labels = [in_sentence(it) if in_sentence(it) in question.text else it for it in question.labels]
    return wording.say("choice_again", options=wording.either(labels))
