"""The facts that an order names, wherever they were told: by their words, by their frames, or as the reader judges."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from rasa_clarque.language.cues.orders import Subject
from rasa_clarque.language.frames import USER, Frame, Mood, Value
from rasa_clarque.language.reader.judge import answers
from rasa_clarque.language.text.search_terms import stemmed, terms
from rasa_clarque.language.values.finder import values_in
from rasa_clarque.language.values.spans import Sense
from rasa_clarque.memory.reasoning.claims import THE_USER, Relation, claims, names_the_home
from rasa_clarque.memory.reasoning.exclusion import ended_by, without
from rasa_clarque.memory.reasoning.matches import Relaxed, match
from rasa_clarque.memory.recall.revision import changes_to, outdates, repeats
from rasa_clarque.memory.store.searches import claim_search, question_searches
from rasa_clarque.memory.store.terms import anywhere
from rasa_clarque.memory.stored_facts import Fact
from rasa_clarque.memory.user_memory import Memory

ASKED = "anything about {}"  # as in training/data/answers/topics-*.txt
LIKELY, POSSIBLE = 0.8, 0.15  # the reader's chances, for a fact to be asked about beside sure ones, and without any
EVEN = 0.5  # enough to spare a fact that is on the subject, as keeping it can be undone
MOST_JUDGED, MOST_TRACED = 12, 8
SAME_SUBJECT = 0.45  # the cosine of a subject and a fact that is on it
SAME_MATTER = 0.6  # the cosine of two wordings that may say one thing


@dataclass(frozen=True)
class Named:
    sure: list[Fact] = field(default_factory=list)
    unsure: list[Fact] = field(default_factory=list)
    left: dict[int, Frame] = field(default_factory=dict)  # by its id, what stays of a fact that is named in part

    @property
    def facts(self) -> list[Fact]:
        return [*self.sure, *self.unsure]

    def less(self, spared: Sequence[Fact]) -> "Named":
        sure, unsure = ([it for it in facts if it not in spared] for facts in (self.sure, self.unsure))
        return Named(sure, unsure, self.left)


def by_subjects(memory: Memory, subjects: Iterable[Subject], *, sparing: bool = False) -> Named:
    """The reader's word alone makes no fact sure. For `sparing` one, a like vector will do in place of its words."""
    each = [_by_subject(memory, it, sparing=sparing) for it in subjects if it.words]
    sure = list(dict.fromkeys(fact for it in each for fact in it.sure))
    return Named(sure, list(dict.fromkeys(fact for it in each for fact in it.unsure if fact not in sure)))


def by_clauses(memory: Memory, frames: Iterable[Frame]) -> Named:
    """ "That I like coffee" names that fact in any wording, and "where I live" every home."""
    found, left = list[Fact](), dict[int, Frame]()
    for frame in frames:
        matching = dict(_matching(memory, frame))
        left |= {fact.id: rest for fact, rest in matching.items() if rest}
        whole = [fact for fact in matching if fact.id not in left]
        found += [*matching, *(_with_history(memory, whole) if frame.gap else _rewordings(memory, whole))]
    return Named(list(dict.fromkeys(found)), left=left)


def _by_subject(memory: Memory, subject: Subject, *, sparing: bool) -> Named:
    words = [(terms(word) or [stemmed(word)])[0] for word in subject.words]
    worded = list(
        memory.every([anywhere({term, stemmed(word)}) for term, word in zip(words, subject.words, strict=True)])
    )
    sure = [it for it in worded if not subject.own or _is_the_users(it, words)]
    if subject.own and names_the_home(words):
        sure += _homes(memory)
    nearest = {it.fact: it.cosine for it in memory.whole_shelf.nearest(subject.text)}
    others = [it for it in dict.fromkeys([*worded, *nearest]) if it not in sure][:MOST_JUDGED]
    is_a_name = bool(sure) and not subject.own  # Whatever speaks of Eva has her name.
    fits = {} if is_a_name else {it: answers(it.alone, ASKED.format(subject.text)) for it in others}
    alike = [it for it, cosine in nearest.items() if sparing and cosine >= SAME_SUBJECT]
    judged = [it for it, fit in fits.items() if (fit.sure and it in worded) or (fit.chance >= EVEN and it in alike)]
    if not (sparing or terms(subject.text)):  # "My number" fits an order's as well, as far as the reader can tell.
        judged = [it for it in judged if _has_a_phone_number(it)]
    sure = _with_history(memory, [*sure, *judged])
    least = LIKELY if sure or sparing else max(POSSIBLE, *(fit.chance / 2 for fit in fits.values()), 0)
    unsure = [it for it, fit in fits.items() if it not in sure and fit.chance >= least]
    unsure = _with_history(memory, unsure or worded) if not sure else unsure
    if not subject.former:
        return Named(sure, unsure)
    outdated = [it for it in sure if it.valid_until] or sorted(sure, key=lambda it: it.id)[:-1]
    return Named(outdated) if outdated else Named(unsure=[*sure, *unsure])


def _is_the_users(fact: Fact, words: Sequence[str]) -> bool:
    """ "My number" is neither my sister's nor my order's, and "my sister" takes in her number."""

    def is_just_that(value: Value) -> bool:
        said = set(terms(" ".join(value.words)))
        return value.whose == USER and said.issuperset(words) and set(terms(" ".join(value.which))) <= set(words)

    owned = any(set(terms(value.whose)) == set(words) for value in fact.frame.values)
    return owned or any(map(is_just_that, fact.frame.values))


def _has_a_phone_number(fact: Fact) -> bool:
    values = values_in(fact.told, fact.told_at.date())
    return any(it.sense is Sense.PHONE for it in values)


def _homes(memory: Memory) -> list[Fact]:
    return [it for it in memory.every(claim_search(Relation.HOME, THE_USER)) if _is_a_home(it)]


def _is_a_home(fact: Fact) -> bool:
    return any(it.relation is Relation.HOME and it.subject.head == USER for it in claims(fact.frame))


def _with_history(memory: Memory, facts: Sequence[Fact]) -> list[Fact]:
    """With the values that they replaced, those that replaced them, and their other wordings."""
    found = [*facts, *(_homes(memory) if any(map(_is_a_home, facts)) else ())]
    for fact in list(dict.fromkeys(found))[:MOST_TRACED]:
        found += [it.new for it in changes_to(fact, memory.whole_shelf) if it.sure]
        retired = (it.fact for it in memory.whole_shelf.nearest(fact.searched()) if it.fact.valid_until)
        earlier = [it for it in retired if it.id < fact.id][:MOST_TRACED]
        found += [it for it in earlier if ended_by(fact.frame, it.frame) or outdates(fact, it)]
    return list(dict.fromkeys([*found, *_rewordings(memory, facts)]))


def _rewordings(memory: Memory, facts: Sequence[Fact]) -> Iterator[Fact]:
    for fact in facts[:MOST_TRACED]:
        alike = (it.fact for it in memory.whole_shelf.nearest(fact.alone) if it.cosine >= SAME_MATTER)
        yield from (it for it in alike if it.message_id != fact.message_id and repeats(fact, it))


def _matching(memory: Memory, frame: Frame) -> Iterator[tuple[Fact, Frame | None]]:
    wanted = replace(frame, mood=Mood.QUESTION)
    for fact in (fact for search in question_searches(wanted) for fact in memory.every(search)):
        found = match(wanted, replace(fact, valid_until=None))
        if found and found.rank < Relaxed.DETAIL and (found.answers or not wanted.gap):
            named = [value for value in found.matched[-1:] if value in fact.frame.values and not wanted.gap]
            yield fact, without(fact.frame, named) if named else None
