"""Replies that point at options: which are wanted, which refused, and whether the reply is a choice at all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rasa_clarque.language.replies.labels import Label
from rasa_clarque.language.replies.mentions import Mention, mention
from rasa_clarque.language.replies.paraphrase import paraphrased, restates
from rasa_clarque.language.replies.reading import Reading
from rasa_clarque.language.replies.reading import ReadingKind as Kind
from rasa_clarque.language.replies.words import Clause, Word

_REFUSING = ("negation", "disapproval", "none", "contrast")
_MOST_EXTRA_WORDS = 3


@dataclass
class _Choice:
    wanted: list[Mention] = field(default_factory=list)
    refused: set[int] = field(default_factory=set)
    either: bool = False


def read_choice(clauses: Sequence[Clause], labels: Sequence[Label], last: int | None) -> Reading | None:
    """None when no option is pointed at."""
    choice, retracts = _Choice(), False
    for clause in clauses:
        retracts = retracts or clause.has("hesitation", "no", "correction", "cancel")
        found = list(_mentions(clause, labels, last))
        if found and _chooses(clause, [it for it, _ in found], labels):
            if retracts and not all(refused for _, refused in found):  # "red, no, wait, blue"
                choice.wanted.clear()
            retracts = False
            choice.wanted += [it for it, refused in found if not refused]
            choice.refused.update(*(it.options for it, refused in found if refused))
            choice.either = choice.either or clause.has("or", "any")
        elif clause.bare and clause.has("cancel") and choice.wanted:
            choice = _Choice()
    if not choice.wanted and not choice.refused:
        return None
    return _decide(choice, len(labels), doubts=any(clause.has("unsure") for clause in clauses))


def read_paraphrase(clauses: Sequence[Clause], labels: Sequence[Label]) -> Reading | None:
    offered = [
        clause
        for clause in clauses
        if not clause.asks and not clause.has(*_REFUSING[:3], "pause") and _is_shaped_as_choice(clause, ())
    ]
    pick = paraphrased(offered, labels)
    return None if pick is None else Reading(Kind.PICK, (pick,))


def _mentions(clause: Clause, labels: Sequence[Label], last: int | None) -> Iterator[tuple[Mention, bool]]:
    """Each mention, and whether it is refused. A refusal reaches to the end of its clause."""
    refusing = False
    phrases = list(_phrases(clause, labels))
    found = [mention(phrase, labels, last) for phrase in phrases]
    for index, (phrase, it) in enumerate(zip(phrases, found, strict=True)):
        refusing = refusing or _refuses(phrase, it, opens=index == 0)
        if it is None and refusing and last is not None and not any(found) and _points_back(clause):
            yield Mention(frozenset({last}), phrase), True
        elif it is not None:
            # "Red is wrong": the refusal comes after, and has no mention of its own.
            trailing = not any(found[index + 1 :]) and any(_refuses(p, None) for p in phrases[index + 1 :])
            yield it, refusing or (trailing and not clause.has("or"))


def _phrases(clause: Clause, labels: Sequence[Label]) -> Iterator[tuple[Word, ...]]:
    """A conjunction or a refusal starts a new phrase, unless it is part of a label."""
    inside = {
        pair for it in labels for pair in zip((w.text for w in it.words), (w.text for w in it.words[1:]), strict=False)
    }
    start = 0
    for index, word in enumerate(clause.words[1:], 1):
        before = clause.words[index - 1]
        listed = word.is_("cardinal") and before.is_("cardinal") and word.text != "one"
        if (word.is_("and", "or", "no", "hesitation", *_REFUSING) or listed) and (before.text, word.text) not in inside:
            yield clause.words[start:index]
            start = index
    yield clause.words[start:]


def _refuses(phrase: Sequence[Word], it: Mention | None, *, opens: bool = False) -> bool:
    words = [word for word in phrase if it is None or word not in it.words]
    # Inside a clause, "but" is that of "all but" and "anything but".
    return any(word.is_(*_REFUSING[:3]) or (word.is_("contrast") and not opens) for word in words)


def _points_back(clause: Clause) -> bool:
    """As "not that one" and "wrong one" do."""
    others = [word for word in clause.words if word.text != "one"]
    single = len(others) < len(clause.words) or any(word.text in ("that", "this") for word in others)
    return single and Clause(tuple(others)).bare and not clause.has("none")


def _chooses(clause: Clause, mentions: Sequence[Mention], labels: Sequence[Label]) -> bool:
    """A message about an option, or one that shares a word with it, does not choose it."""
    used = [word for it in mentions for word in it.words]
    extra = [word for word in clause.words if word not in used and (word.content or word.is_("pause"))]
    if clause.asks:  # "what is my balance?" wants the balance; "what is a balance?" does not
        return not extra and clause.has("speaker") and not clause.has("inquiry")
    if not extra:
        return True
    if not _is_shaped_as_choice(clause, used):
        return False
    return all(it.whole for it in mentions) or (
        len(mentions) == 1 and len(mentions[0].options) == 1 and restates(clause, labels, *mentions[0].options)
    )


def _is_shaped_as_choice(clause: Clause, used: Sequence[Word]) -> bool:
    """It states a wish, approves, or is a short phrase. "Maria lives in Leeds" is none of these."""
    words = clause.words
    for index, word in enumerate(words):
        if word.is_("wish", "request") and word not in used:
            subject = [before for before in words[:index] if before in used or before.text in ("he", "she", "they")]
            if not subject or word.text == "please" or clause.has("speaker"):
                return True
    if clause.has("approval") and not clause.has("subject"):
        judged = next(index for index, word in enumerate(words) if word.is_("approval"))
        if judged and not any(word.content for word in words[judged + 1 : judged + 2]):
            return True
    extra = [word for word in words if word.content and word not in used]
    return len(extra) <= _MOST_EXTRA_WORDS and not _has_verb(words, used)


def _has_verb(words: Sequence[Word], used: Sequence[Word]) -> bool:
    for index, word in enumerate(words):
        if word in used:
            continue
        if word.is_("auxiliary", "subject", "irregular past"):
            return True
        after_subject = index > 0 and (words[index - 1] in used or words[index - 1].content)
        if after_subject and (word.text.endswith("ed") or (word.text.endswith("s") and index + 1 < len(words))):
            return True
    return False


def _decide(choice: _Choice, count: int, *, doubts: bool) -> Reading:
    if any(not it.options for it in choice.wanted):
        return Reading(Kind.UNSURE, out_of_range=True)
    if not choice.wanted:
        left = sorted(set(range(count)) - choice.refused)
        if len(left) == 1 and not doubts:
            return Reading(Kind.PICK, tuple(left))
        return Reading(Kind.UNSURE if left else Kind.NONE)
    groups = [(it.options - choice.refused, it.every) for it in choice.wanted]
    picks = sorted({index for options, every in groups if every or len(options) == 1 for index in options})
    if not picks or any(options and options.isdisjoint(picks) for options, _ in groups):
        return Reading(Kind.UNSURE)
    if len(picks) > 1 and (choice.either or doubts):
        return Reading(Kind.ANY if len(picks) == count and not doubts else Kind.UNSURE)
    return Reading(Kind.PICK, tuple(picks))
