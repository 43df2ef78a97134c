"""Replies that name no option: yes, no, and the ways to avoid answering."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile

from rasa_clarque.language.replies.reading import Reading
from rasa_clarque.language.replies.reading import ReadingKind as Kind
from rasa_clarque.language.replies.terms import OPENERS, Clause, Term
from rasa_clarque.language.text.words import words_of

_EVASIONS = (Kind.CANCEL, Kind.UNSURE, Kind.NONE, Kind.ANY)


def read_stance(text: str, clauses: Sequence[Clause]) -> Reading:
    """The opening clauses give the answer, and what follows can only take a yes back."""
    stances, rest = _opening(clauses)
    said = text[rest[0].words[0].start :] if rest else ""
    kind = _settle(stances)
    if kind is Kind.CANCEL and _echoes([word for clause in clauses for word in clause.words]):
        kind = Kind.YES
    if kind in (Kind.NO, Kind.NONE):
        return Reading(kind, rest=said)
    if kind is Kind.CANCEL and Kind.NO in stances and rest:
        return Reading(Kind.NO, rest=said)
    if kind is Kind.YES:
        return _qualified_yes(rest, said)
    if kind in (None, Kind.CANCEL) and rest and _proposes(clauses):
        return Reading(Kind.NO, rest=text, implied=True)
    if kind is None:
        return Reading(Kind.UNSURE if not rest and any(clause.has("hedge") for clause in clauses) else Kind.OTHER)
    orders = kind is Kind.CANCEL and any(len(clause.words) > 2 and clause.words[0].content for clause in rest)
    moves_on = orders or any(clause.asks or clause.has("request", "wish") for clause in rest)
    return Reading(Kind.OTHER if moves_on else kind)


def _opening(clauses: Sequence[Clause]) -> tuple[list[Kind], list[Clause]]:
    """The stances that the reply opens with, and the clauses after them."""
    stances: list[Kind] = []
    for index, clause in enumerate(clauses):
        if clause.bare and not clause.asks:
            stances += _stances(clause)
            continue
        if _is_verdict(clause):
            stances += _stances(Clause(tuple(word for word in clause.words if not word.content)))
            continue
        lead = _lead(clause)
        stances += _stances(Clause(lead))
        after = Clause(clause.words[len(lead) :], clause.mark)
        return stances, [after, *clauses[index + 1 :]]
    return stances, []


def _is_verdict(clause: Clause) -> bool:
    """It judges what the bot said, in words of its own: "that date is wrong", "everything you listed looks right"."""
    words = clause.words
    judged = [word for word in words if not word.is_("speaker", "preposition", "interjection")][-1:]
    linked = any(word.text in words_of("linking") for word in words)
    about_that = words[0].is_("pointer", "all") or words[0].text == "your"
    plain = not (clause.asks or clause.has("cardinal", "ordinal", "correction"))
    return plain and linked and about_that and any(word.is_("approval", "disapproval") for word in judged)


def _lead(clause: Clause) -> tuple[Term, ...]:
    """The answer at the start of a clause that runs on without a comma: "no make it three"."""
    words = clause.words
    bare = tuple(takewhile(lambda word: Clause((word,)).bare and not word.is_("asking", "request"), words))
    opener = next(dropwhile(lambda word: word.is_(*OPENERS), bare), None)
    if opener is None or len(bare) == len(words):
        return ()
    denies = opener.is_("pointer") and any(word.text in words_of("copulas") for word in bare)
    if denies or opener.text in ("do", "please"):  # "that is not my address", "do not send it"
        denial = [index for index, word in enumerate(bare) if word.is_("negation", "disapproval")]
        if denial:
            return words[: denial[0] + 1]
    return next((words[:end] for end in range(len(bare), 0, -1) if _ends_answer(opener, words[:end], words[end:])), ())


def _ends_answer(opener: Term, answer: Sequence[Term], rest: Sequence[Term]) -> bool:
    last, following = answer[-1], rest[0]
    if last.is_("yes", "no"):
        return opener.is_("yes", "no", "approval")
    if last.is_("any"):  # "whichever is quickest"
        return last.text.endswith("ever") and following.is_("auxiliary", "subject")
    if last.is_("cancel"):  # "forget about the rest", but not "cancel my card"
        return " " in last.text and not following.content
    if last is opener and last.is_("approval") and len(rest) == 2 and rest[1].is_("pointer"):  # "ok send it"
        return True
    if last.is_("approval") and following.is_("asking", "request") and last.text not in ("ok", "okay"):
        return True  # "perfect what does it cost"
    if last.is_("approval", "disapproval"):  # "that is fine for the trip", but not "good food" or "fine by the sea"
        judged = any(word.is_("pointer", "filler") for word in answer) or last.text.startswith("that is")
        return judged and not following.content and not opener.is_("speaker")
    return last.is_("unsure")


def _stances(clause: Clause) -> list[Kind]:
    """What a clause without content says, in order."""
    negated = clause.has("negation")
    if clause.words and clause.words[0].is_("determiner", "preposition") and not clause.has("auxiliary"):
        clause = Clause(tuple(word for word in clause.words if " " in word.text))  # "the best" and "a pass" are things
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
    return next((kind for kind in (*_EVASIONS, Kind.NO, Kind.YES) if kind in stances), None)


def _echoes(words: Sequence[Term]) -> bool:
    """A "yes, cancel it" repeats the question's own verb."""
    undoing = all(word.is_("undoing") for word in words if word.is_("cancel"))
    return words[0].is_("yes") and undoing and not any(word.is_("no", "hesitation", "contrast") for word in words)


def _qualified_yes(rest: Sequence[Clause], said: str) -> Reading:
    for clause in rest:
        if clause.asks:
            break
        changes = clause.has("correction") and clause.has("cardinal", "ordinal", "time")
        objects = clause.has("contrast", "hesitation") or any(word.text == "instead" for word in clause.words)
        if changes or (objects and _proposes([clause])):
            return Reading(Kind.NO, rest=said)
        if (objects and not clause.has("request")) or (clause.words[0].text == "if" and not clause.has("subject")):
            return Reading(Kind.UNSURE)
    return Reading(Kind.YES, rest=said)


def _proposes(clauses: Sequence[Clause]) -> bool:
    """It puts other details in the place of those that were to be confirmed: "make it three"."""
    hesitates = any(clause.has("hesitation") for clause in clauses)
    withdraws = any(clause.has("cancel") for clause in clauses[:-1])
    corrects = any(clause.has("correction") for clause in clauses)
    for clause in clauses:
        if clause.bare or (clause.asks and not clause.has("correction")):
            continue
        detail = clause.has("cardinal", "ordinal", "time")
        refers = any(a.text == "it" and b.is_("preposition") for a, b in pairwise(clause.words))
        wishes = clause.has("wish", "request")
        commands = clause.words[0].content or wishes
        if corrects or (hesitates and (wishes or detail or refers)):
            return True
        if (detail and (wishes or withdraws)) or (refers and commands):
            return True
    return False
