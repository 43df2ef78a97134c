"""A reply to a question with options. Rules find what it points at, and the reader says whether that is wanted."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from rasa_clarque.language.lexicon import is_time
from rasa_clarque.language.reader import judge
from rasa_clarque.language.reader.meaning import Meaning, meaning_of
from rasa_clarque.language.reader.outputs import Act, Meant, Pick, Repair, Stance, Use
from rasa_clarque.language.reader.tokens import UNKNOWN_QUESTION
from rasa_clarque.language.replies.agreement import read_agreement
from rasa_clarque.language.replies.option_labels import Label, Naming, labels_of, namings, respelt, titled
from rasa_clarque.language.replies.places import Pointing, pointings, with_places_listed
from rasa_clarque.language.replies.reading import Hitch, Reading
from rasa_clarque.language.replies.reading import ReadingKind as Kind
from rasa_clarque.language.text.denials import ends_in_a_denial
from rasa_clarque.language.text.words import Word, any_of, is_content, split, words_of
from rasa_clarque.language.values.finder import values_in
from rasa_clarque.language.values.spans import Sense

MOST_JUDGED = 8  # options, each of which costs a pass of the reader
LONGEST_ANSWER = 3  # words, in a label that may be a yes or a no


@dataclass
class _Choice:
    wanted: list[tuple[int, ...]] = field(default_factory=list)  # each is one of these options
    refused: set[int] = field(default_factory=set)
    explained: bool = False  # the reply says nothing but what it points at


def read_choice(text: str, meaning: Meaning, asked: str, labels: Sequence[Label], last: int | None) -> Reading:
    if found := titled(text, labels):
        return Reading(Kind.PICK, tuple(found)) if len(found) == 1 else Reading(Kind.UNSURE)
    agreement = read_agreement(text, meaning, asked)
    if answered := _yes_or_no(agreement, labels):
        return answered
    choice = _choice(respelt(with_places_listed(text, labels), labels), labels, last)
    if not (choice.wanted or choice.refused):
        choice.wanted = _only_given(text, meaning, labels)
    only_points = choice.explained and choice.wanted and not choice.refused
    gives_up = agreement.kind is Kind.CANCEL and not choice.wanted
    evades = gives_up or agreement.kind is Kind.ANY or meaning.stance is Stance.WAIT
    if not (choice.wanted or choice.refused) or (evades and not only_points):
        return _without_a_pick(agreement, len(labels))
    reading = _decided(choice, [word.text for word in split(text)], len(labels))
    if reading.kind is not Kind.PICK or choice.explained:
        return reading
    return replace(reading, hitch=_hitch(text, meaning, labels) if choice.wanted else Hitch.LEFTOVER)


def _only_given(text: str, meaning: Meaning, labels: Sequence[Label]) -> list[tuple[int, ...]]:
    """The option whose label is the one value of a plain reply, as in "Lucy did"."""
    clauses = [(it.act, it.meant) for it in meaning.clauses]
    is_plain = clauses == [(Act.REPLY, Meant.NOW)] and meaning.stance is Stance.NONE
    given = [text[it.start : it.end].lower() for it in meaning.marks if it.use is Use.GIVEN]
    return [(at,) for at, it in enumerate(labels) if is_plain and given == [it.text.lower()]]


def _yes_or_no(agreement: Reading, labels: Sequence[Label]) -> Reading | None:
    """To buttons that are a yes and a no, a reply is read as to a confirmation."""
    answers = [_answer(label, pair=len(labels) == 2) for label in labels]
    if Kind.YES not in answers or not {Kind.NO, Kind.CANCEL} & {*answers} or agreement.implied:
        return None
    if agreement.hitch in (Hitch.WAIT, Hitch.CONDITION):
        return agreement
    refusals = (Kind.NO, Kind.CANCEL)
    alike = [at for at, it in enumerate(answers) if it is agreement.kind]
    alike = alike or [at for at, it in enumerate(answers) if it in refusals and agreement.kind is Kind.NO]
    return Reading(Kind.PICK, tuple(alike), hitch=agreement.hitch) if len(alike) == 1 else None


@lru_cache(maxsize=256)
def _answer(label: Label, *, pair: bool) -> Kind | None:
    if label.words[:1] in (("yes",), ("no",)):
        return Kind(label.words[0])
    if not pair or len(label.words) > LONGEST_ANSWER:
        return None
    reading = read_agreement(label.text, meaning_of(label.text, UNKNOWN_QUESTION), UNKNOWN_QUESTION)
    return (
        reading.kind
        if reading.kind in (Kind.YES, Kind.NO, Kind.CANCEL) and not (reading.hitch or reading.rest)
        else None
    )


def _without_a_pick(agreement: Reading, count: int) -> Reading:
    if agreement.implied:
        return Reading(Kind.OTHER)
    if agreement.kind is Kind.YES and count == 1:
        return Reading(Kind.PICK, (0,), hitch=agreement.hitch)
    if agreement.kind is Kind.YES:
        return Reading(Kind.OTHER if agreement.rest else Kind.UNSURE)
    return replace(agreement, kind=Kind.NONE) if agreement.kind is Kind.NO else agreement


def _choice(text: str, labels: Sequence[Label], last: int | None) -> _Choice:
    words, values = split(text), values_in(text)
    named = namings(words, values, labels)
    dated = {at for it in values if it.sense is Sense.DATE and it.end - it.start > 2 for at in it.indices}
    pointed = [it for it in pointings(text, words, labels, named, last) if it.end - 1 not in dated]
    pointing = {at for it in pointed for at in range(it.start, it.end)}
    named = _outstanding([replace(it, words=it.words - pointing) for it in named])
    accounted = pointing.union(*(it.words for it in named))
    others = [word.text for at, word in enumerate(words) if at not in accounted and word.text[0].isalnum()]
    if accounted and words_of("between_options").issuperset(others):
        return _plain(words, pointed, named)
    choice = _judged(_with_labels(text, words, pointed, labels), labels, pointed, named, _denied(words, pointed, named))
    choice.explained = not choice.wanted and not any(map(is_content, others))
    return choice


def _outstanding(named: Sequence[Naming]) -> list[Naming]:
    """ "John Smith" names no other John, and "basic" is not Basic plus."""

    def is_outdone(one: Naming) -> bool:
        return any(one.words < it.words or (one.words == it.words and it.whole > one.whole) for it in rivals)

    rivals = [it for it in named if it.words and not it.at_odds]
    return [Naming(at_odds=True) if it.at_odds or (it.words and is_outdone(it)) else it for it in named]


def _groups(pointed: Sequence[Pointing], named: Sequence[Naming]) -> list[tuple[int, tuple[int, ...]]]:
    """Where each mention starts, and the options of which it means one."""
    alike = {it.words: tuple(at for at, other in enumerate(named) if other.words == it.words) for it in named}
    groups = [(min(words), options) for words, options in alike.items() if words]
    for it in pointed:
        groups += [(it.start, (one,)) for one in it.options] if it.every and it.options else [(it.start, it.options)]
    return groups


def _plain(words: Sequence[Word], pointed: Sequence[Pointing], named: Sequence[Naming]) -> _Choice:
    """A reply with nothing but options and small words. What follows a "not" or an "all but" is refused."""
    choice, refusing = _Choice(explained=True), {}
    refuses = False
    for at, word in enumerate(words):
        if word.text in ("not", "except") or (
            word.text == "but" and any(it.end == at and it.options[1:] for it in pointed)
        ):
            refuses = True
        elif word.text in (",", ".", "but"):
            refuses = False
        refusing[at] = refuses
    for start, options in _groups(pointed, named):
        if refusing[start]:
            choice.refused.update(options)
        else:
            choice.wanted.append(options)
    return choice


def _denied(words: Sequence[Word], pointed: Sequence[Pointing], named: Sequence[Naming]) -> set[int]:
    """A veto on the reader: an option straight after a "not" or a "nor" is never taken."""
    starts = [(it.start, it.options) for it in pointed] + _groups((), named)
    said = [word.text for word in words]
    return {at for start, options in starts if ends_in_a_denial(said[:start]) for at in options}


def _with_labels(text: str, words: Sequence[Word], pointed: Sequence[Pointing], labels: Sequence[Label]) -> str:
    """The reader sees one option at a time, and cannot know which is the second."""
    for it in reversed([it for it in pointed if it.options]):
        meant = " and ".join(labels[at].text for at in it.options)
        text = text[: words[it.start].start] + meant + text[words[it.end - 1].end :]
    return text


def _judged(
    text: str, labels: Sequence[Label], pointed: Sequence[Pointing], named: Sequence[Naming], denied: set[int]
) -> _Choice:
    groups = [options for _, options in _groups(pointed, named)]
    mentioned = list(dict.fromkeys(at for options in groups for at in options))
    unmentioned = [at for at, it in enumerate(named) if at not in mentioned and not it.at_odds]
    verdicts = {at: judge.picks(labels[at].text, text, named=named[at].whole) for at in mentioned[:MOST_JUDGED]}
    refused = denied | {at for at, pick in verdicts.items() if pick is Pick.REFUSED}
    taken = {at for at, pick in verdicts.items() if pick is Pick.TAKEN} - refused
    wanted = [kept for options in groups if (kept := tuple(at for at in options if at in taken))]
    names_one = any(named[at].whole for at in mentioned)  # Even if it is refused, no other is then taken on a guess.
    if not (wanted or names_one or len(labels) > MOST_JUDGED):
        described = tuple(at for at in unmentioned if judge.picks(labels[at].text, text) is Pick.TAKEN)
        wanted = [described] if described else []
    return _Choice(wanted, refused)


def _decided(choice: _Choice, said: Sequence[str], count: int) -> Reading:
    if () in choice.wanted:
        return Reading(Kind.UNSURE, out_of_range=True)
    wanted = [left for options in choice.wanted if (left := set(options) - choice.refused)]
    if not choice.wanted:
        wanted = [set(range(count)) - choice.refused]
    if not any(wanted):
        return Reading(Kind.NONE)
    if all(len(options) > 1 for options in wanted):
        wanted = [set.intersection(*wanted)]  # "the hat, the green one"
    picks = sorted({at for options in wanted if len(options) == 1 for at in options})
    if not picks or any(options.isdisjoint(picks) for options in wanted):
        return Reading(Kind.UNSURE)
    if len(picks) > 1 and any_of(said, "alternatives"):
        return Reading(Kind.ANY if len(picks) == count else Kind.UNSURE)
    return Reading(Kind.PICK, tuple(picks))


def _hitch(text: str, meaning: Meaning, labels: Sequence[Label]) -> Hitch | None:
    """Two readings must agree before a pick is consent: that of the option, and that of the whole message."""
    if meaning.does(Act.QUESTION):
        return Hitch.QUESTION
    if meaning.stance is Stance.TERMS:
        return Hitch.CONDITION
    uses = {mark.use for mark in meaning.marks}
    gives_nothing = uses and uses.isdisjoint((Use.GIVEN, Use.RELATIVE, Use.BOUND))
    if gives_nothing or all(it.meant is not Meant.NOW for it in meaning.clauses):
        return Hitch.LEFTOVER
    unlabelled = {word.text for word in split(text)}.difference({"now"}, *(label.words for label in labels))
    dated = any(it.sense is Sense.DATE for it in values_in(text)) or any(map(is_time, unlabelled))
    offers_dates = any(it.sense in (Sense.DATE, Sense.TIME) for label in labels for it in label.values)
    doubts = meaning.stance is Stance.UNSURE or meaning.repair in (Repair.REPEAT, Repair.CANCEL, Repair.SKIP)
    return Hitch.LEFTOVER if doubts or (dated and not offers_dates) else None


def named_among(text: str, options: Sequence[str]) -> int | None:
    """The one option that a text names or describes, whatever it says of it: "the amount is wrong"."""
    labels = labels_of(tuple(options))
    text = respelt(text, labels)
    named = [at for at, it in enumerate(_outstanding(namings(split(text), [], labels))) if it.words]
    found = named or [at for at, it in enumerate(labels[:MOST_JUDGED]) if judge.picks(it.text, text) is not Pick.NONE]
    return found[0] if len(found) == 1 else None
