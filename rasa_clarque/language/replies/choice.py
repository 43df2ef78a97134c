"""Replies that point at options: which are wanted, which refused, and whether the reply is a choice at all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from rasa_clarque.language.replies.mentions import Mention, mention
from rasa_clarque.language.replies.option_labels import Label
from rasa_clarque.language.replies.paraphrase import restates
from rasa_clarque.language.replies.reading import Reading
from rasa_clarque.language.replies.reading import ReadingKind as Kind
from rasa_clarque.language.replies.shape import is_an_order, is_shaped_as_choice
from rasa_clarque.language.replies.terms import Clause, Term, without
from rasa_clarque.language.text.words import words_of

_REFUSING = ("negation", "disapproval", "none")


@dataclass
class _Choice:
    wanted: list[Mention] = field(default_factory=list)
    refused: set[int] = field(default_factory=set)
    either: bool = False


def read_choice(clauses: Sequence[Clause], labels: Sequence[Label], last: int | None) -> Reading | None:
    """None when no option is pointed at."""
    choice, retracts, digressed = _Choice(), False, False
    for clause in clauses:
        retracts = retracts or clause.has("hesitation", "no", "correction", "cancel")
        found = list(_mentions(clause, labels, last))
        if digressed or _counts_people(clause):  # a bare number counts something else
            found = [(it, refused) for it, refused in found if not _is_count(it, labels)]
        if len(found) > 1:  # the number in "a large and 2 straws" counts things
            counting = {word for word, after in pairwise(clause.words) if after.content or after.text == "of"}
            found = [
                (it, refused) for it, refused in found if counting.isdisjoint(it.words) or not _is_count(it, labels)
            ]
        if found and _chooses(clause, [it for it, _ in found], labels):
            if retracts and not all(refused for _, refused in found):  # "red, no, wait, blue"
                choice.wanted.clear()
            retracts = False
            choice.wanted += [it for it, refused in found if not refused]
            choice.refused.update(*(it.options for it, refused in found if refused))
            choice.either = choice.either or clause.has("or", "any")
        elif clause.bare and clause.has("cancel") and choice.wanted:
            choice = _Choice()
        else:
            digressed = digressed or not clause.bare
    if not choice.wanted and not choice.refused:
        return _named_in_passing(clauses, labels)
    return _decide(choice, len(labels), doubts=any(clause.has("unsure") for clause in clauses))


def _named_in_passing(clauses: Sequence[Clause], labels: Sequence[Label]) -> Reading | None:
    """One clause names an option in full, and it or another decides: "oak matches our floors, so order that"."""

    def is_named(label: Label, clause: Clause) -> bool:
        return len({at for likeness, at in map(label.match, clause.words) if likeness}) == len(label.keys)

    pairs = ((at, clause) for clause in clauses for at, label in enumerate(labels) if is_named(label, clause))
    named = {(at, clause.asks or clause.has(*_REFUSING, "no")) for at, clause in pairs}
    said = (clause for clause in clauses if not clause.asks)
    decides = (is_an_order(it) or (_wishes(it) and it.has("speaker", "pointer", "placeholder")) for it in said)
    if len(named) != 1 or not any(decides) or any(key.number for label in labels for key in label.keys):
        return None
    index, unwanted = named.pop()
    return None if unwanted else Reading(Kind.PICK, (index,))


def _wishes(clause: Clause) -> bool:
    return any(word.is_("wish") and not word.is_("reporting") for word in clause.words)


def _counts_people(clause: Clause) -> bool:
    return any((word.text, after.text) == ("of", "us") for word, after in pairwise(clause.words))


def _is_count(it: Mention, labels: Sequence[Label]) -> bool:
    in_label = any(label.match(word)[0] for label in labels for word in it.words)
    return bool(it.words) and all(word.is_("cardinal") for word in it.words) and not (it.whole or in_label)


def _is_about_own(clause: Clause, whole: bool) -> bool:
    """A question chooses in "what is my balance?", but not in "what is a balance?" or "where is my card?"."""
    asks_what = clause.words[0].text == "what" or not clause.has("asking")
    return clause.has("speaker") and (whole or asks_what) and not clause.has("inquiry", "placeholder")


def _chooses(clause: Clause, mentions: Sequence[Mention], labels: Sequence[Label]) -> bool:
    """A message about an option, or one that shares a word with it, does not choose it."""
    used = [word for it in mentions for word in it.words]
    extra = [word for word in without(clause.words, used) if word.content or word.number or word.is_("pause")]
    whole = all(it.whole for it in mentions)
    if clause.asks:
        return not extra and _is_about_own(clause, whole)
    if not whole and any(word.number for word in extra) and any(key.number for it in labels for key in it.keys):
        return False  # "5 pm" is not "2 pm"
    if not extra:
        return True
    if not is_shaped_as_choice(clause, used):
        return False
    if whole or (all(word.is_("incidental") for word in extra) and all(word.content for word in used)):
        return True
    return len(mentions) == 1 and len(mentions[0].options) == 1 and restates(clause, used, labels, *mentions[0].options)


def _mentions(clause: Clause, labels: Sequence[Label], last: int | None) -> Iterator[tuple[Mention, bool]]:
    """Each mention, and whether it is refused. A refusal reaches to the end of its clause."""
    phrases = list(_phrases(clause, labels))
    found = [mention(phrase, labels, last) for phrase in phrases]
    refusals = [_refuses(*pair, opens=not index) for index, pair in enumerate(zip(phrases, found, strict=True))]
    picked = 0 if len(labels) == 1 else last
    if not any(found) and _points_back(clause):
        pointed = frozenset(range(len(labels)) if picked is None else {picked})
        yield Mention(pointed, ()), any(refusals) and picked is not None
    for index, it in enumerate(found):
        if it is None:
            continue
        before = any(refusals[: index + 1])
        after = any(refusals[index + 1 :]) and not any(found[index + 1 :]) and not clause.has("or")  # "red is wrong"
        incidental = not it.whole and any(word.is_("wish") for word in it.words)
        if after and (incidental or clause.words[0].text == "my"):
            continue  # "show me something else" refuses no "Show balance", and "my balance is wrong" is a complaint
        if before and last in it.options and len(it.options) > 1 and not it.every:  # "not that John"
            yield from [(it, False), (Mention(frozenset({last}), ()), True)]
        else:
            yield it, before or after


def _phrases(clause: Clause, labels: Sequence[Label]) -> Iterator[tuple[Term, ...]]:
    """A conjunction or a refusal starts a new phrase, unless it is part of a label."""
    inside = {pair for it in labels for pair in pairwise(word.text for word in it.words)}
    start = 0
    for index, (before, word) in enumerate(pairwise(clause.words), 1):
        listed = word.is_("cardinal") and before.is_("cardinal")
        parts = listed or word.is_("and", "or", "no", "hesitation", "contrast", *_REFUSING)
        if parts and (before.text, word.text) not in inside:
            yield clause.words[start:index]
            start = index
    yield clause.words[start:]


def _refuses(phrase: Sequence[Term], it: Mention | None, *, opens: bool = False) -> bool:
    words = without(phrase, it.words if it else ())
    # Inside a clause, "but" is that of "all but" and "anything but".
    return any(word.is_(*_REFUSING) or (word.is_("contrast") and not opens) for word in words)


def _points_back(clause: Clause) -> bool:
    """As "not that one" and "wrong one" do."""
    single = clause.words[-1].text in words_of("pointing_back") or any(w.text == "one" for w in clause.words)
    judged = clause.has("negation", "disapproval") or [word.text for word in clause.words[:2]] == ["that", "one"]
    return single and judged and clause.bare and not clause.has("none")


def _decide(choice: _Choice, count: int, *, doubts: bool) -> Reading:
    if any(not it.options for it in choice.wanted):
        return Reading(Kind.UNSURE, out_of_range=True)
    if not choice.wanted:
        left = sorted(set(range(count)) - choice.refused)
        if len(left) == 1 and not doubts:
            return Reading(Kind.PICK, tuple(left))
        return Reading(Kind.UNSURE if left else Kind.NONE)
    groups = [(it.options - choice.refused, it.every) for it in choice.wanted]
    if len(groups) > 1 and not any(every or len(options) == 1 for options, every in groups):
        groups = [(frozenset.intersection(*(options for options, _ in groups)), False)]  # "the hat, the green one"
    picks = sorted({index for options, every in groups if every or len(options) == 1 for index in options})
    if not picks or any(options and options.isdisjoint(picks) for options, _ in groups):
        return Reading(Kind.UNSURE)
    if len(picks) > 1 and (choice.either or doubts):
        return Reading(Kind.ANY if len(picks) == count and not doubts else Kind.UNSURE)
    return Reading(Kind.PICK, tuple(picks))
