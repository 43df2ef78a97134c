"""Replies that name no option: yes, no, and the ways to avoid answering."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile

from rasa_clarque.language.replies.reading import Reading
from rasa_clarque.language.replies.reading import ReadingKind as Kind
from rasa_clarque.language.replies.words import OPENERS, Clause, Word

_EVASIONS = (Kind.CANCEL, Kind.UNSURE, Kind.NONE, Kind.ANY)


def read_stance(text: str, clauses: Sequence[Clause]) -> Reading:
    """The opening clauses give the answer, and what follows can only take a yes back."""
    stances, rest = _opening(clauses)
    said = text[rest[0].words[0].start :] if rest else ""
    kind = _settle(stances)
    if kind in (Kind.NO, Kind.NONE):
        return Reading(kind, rest=said)
    if kind is Kind.YES:
        return _qualified_yes(rest, said)
    if kind in (None, Kind.CANCEL) and rest and _proposes(clauses):
        return Reading(Kind.NO, rest=text, implied=True)
    if kind is None or any(clause.asks or clause.has("request", "wish") for clause in rest):
        return Reading(Kind.UNSURE if not rest and any(c.has("hedge") for c in clauses) else Kind.OTHER)
    return Reading(kind)


def _opening(clauses: Sequence[Clause]) -> tuple[list[Kind], list[Clause]]:
    """The stances that the reply opens with, and the clauses after them."""
    stances: list[Kind] = []
    for index, clause in enumerate(clauses):
        if clause.bare and not clause.asks:
            stances += _stances(clause)
            continue
        lead = _lead(clause)
        stances += _stances(Clause(lead))
        after = Clause(clause.words[len(lead) :], clause.mark)
        return stances, [after, *clauses[index + 1 :]]
    return stances, []


def _lead(clause: Clause) -> tuple[Word, ...]:
    """The answer at the start of a clause that runs on without a comma: "no make it three"."""
    words = clause.words
    bare = tuple(takewhile(lambda word: Clause((word,)).bare and not word.is_("asking", "request"), words))
    opener = next(dropwhile(lambda word: word.is_(*OPENERS), bare), None)
    if opener is None or len(bare) == len(words):
        return ()
    for end in range(len(bare), 0, -1):
        last, following = words[end - 1], words[end]
        if last.is_("yes", "no") and opener.is_("yes", "no", "approval"):
            return words[:end]
        if last.is_("unsure") or (last.is_("cancel") and " " in last.text and not following.content):
            return words[:end]
        # "That is fine for the trip" approves, but "good food" and "ok so where is it" do not.
        judged = last.is_("approval", "disapproval") and any(word.is_("pointer", "filler") for word in words[:end])
        if (judged or last.text == "that is it") and not following.content and not opener.is_("speaker"):
            return words[:end]
    return ()


def _stances(clause: Clause) -> list[Kind]:
    """What a clause without content says, in order."""
    negated = clause.has("negation")
    for kind in _EVASIONS:
        if clause.has(kind.value):
            if negated and kind is Kind.CANCEL:
                return [Kind.NO]
            return [Kind.NONE if negated and kind is Kind.ANY else kind]
    said = [Kind.YES if word.is_("yes") else Kind.NO for word in clause.words if word.is_("yes", "no")]
    if negated and clause.has("disapproval"):
        return [*said, Kind.UNSURE]
    if negated or clause.has("disapproval"):
        return [*said, Kind.NO]
    if said:
        return said
    if clause.has("hedge"):
        return []
    echo = len(clause.words) == 2 and clause.words[0].is_("subject", "pointer") and clause.words[1].is_("auxiliary")
    return [Kind.YES] if clause.has("approval") or echo or [w.text for w in clause.words] == ["please"] else []


def _settle(stances: Sequence[Kind]) -> Kind | None:
    """Anything outweighs a yes: "yeah, no", "no, that's fine" and "ok, forget it" give no consent."""
    if list(stances[:2]) == [Kind.YES, Kind.CANCEL] and len(stances) == 2:
        return Kind.UNSURE
    return next((kind for kind in (*_EVASIONS, Kind.NO, Kind.YES) if kind in stances), None)


def _qualified_yes(rest: Sequence[Clause], said: str) -> Reading:
    for clause in rest:
        if clause.asks:
            break
        changes = clause.has("correction") and clause.has("cardinal", "ordinal", "time")
        objects = clause.has("contrast", "hesitation") or any(word.text == "instead" for word in clause.words)
        if changes or (objects and _proposes([clause])):
            return Reading(Kind.NO, rest=said)
        if objects and not clause.has("request"):
            return Reading(Kind.UNSURE)
    return Reading(Kind.YES, rest=said)


def _proposes(clauses: Sequence[Clause]) -> bool:
    """It puts other details in the place of those that were to be confirmed: "make it three"."""
    hesitates = any(clause.has("hesitation", "cancel") for clause in clauses)
    for clause in clauses:
        if clause.bare or (clause.asks and not clause.has("correction")):
            continue
        detail = clause.has("cardinal", "ordinal", "time")
        refers = any(a.text == "it" and b.is_("preposition") for a, b in pairwise(clause.words))
        wishes = clause.has("wish", "request")
        commands = clause.words[0].content or wishes
        if clause.has("correction") or (detail and (wishes or hesitates)) or (refers and (commands or hesitates)):
            return True
    return False
