"""The one step of revision: a telling is judged against the few that are nearest to it, and the one next to it.

What the reader is sure has been outdated is retired when the news is told. Its doubts are put to it again when the old
telling is about to be given as an answer, so no link is stored, and facts from an earlier release are judged too.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from rasa_clarque.language.frames import USER, Edge, Frame, Role, Status, Tense
from rasa_clarque.language.lexicon import verbs
from rasa_clarque.language.reader.judge import revises
from rasa_clarque.language.reader.outputs import Revision
from rasa_clarque.language.tellings import is_small_talk
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.memory.reasoning.claims import claims
from rasa_clarque.memory.reasoning.likeness import same
from rasa_clarque.memory.reasoning.whereabouts import is_earlier
from rasa_clarque.memory.recall.quotes import in_one_sitting
from rasa_clarque.memory.recall.retriever import Shelf
from rasa_clarque.memory.recall.strength import Near
from rasa_clarque.memory.stored_facts import Fact, unpacked

JUDGED = 3
NEAR = 0.4  # the closeness below which a telling bears on no other but the one just before it
UNLIKE = 0.25  # a cosine
LONGEST_CHAIN = 4
BRIEF = 12  # words

_OUTDATING = (Revision.CORRECTS, Revision.REPLACES, Revision.ENDS)


@dataclass(frozen=True)
class Change:
    old: Fact
    new: Fact
    sure: bool


def outdated_by(new: Fact, shelf: Shelf, just_told: Collection[Fact]) -> list[Fact]:
    """The facts that a telling, which is not yet stored, surely puts an end to."""
    nearest = _sentences(it for it in _near(new, shelf) if not it.fact.valid_until)
    changes = (_change(old, new, follows=old in just_told) for old in dict.fromkeys([*just_told, *nearest]))
    return [it.old for it in changes if it and it.sure]


def changes_to(old: Fact, shelf: Shelf) -> Iterator[Change]:
    """The later telling that may have changed this one, then the one that may have changed that, and so on."""
    for _ in range(LONGEST_CHAIN):
        following = [it for it in shelf.told_after(old) if in_one_sitting(old, it)]
        next_told = [it for it in following if it.message_id == following[0].message_id][:JUDGED]
        if len({it.passage.text for it in next_told}) > 1:
            next_told = []  # A message of several sentences is no fragment.
        nearest = _sentences(it for it in _near(old, shelf) if it.fact.id > old.id)
        changes = [_change(old, new, follows=new in next_told) for new in dict.fromkeys([*next_told, *nearest])]
        if not (change := max(filter(None, changes), key=lambda it: (it.sure, it.new.id), default=None)):
            return
        yield change
        old = change.new


def outdates(new: Fact, old: Fact) -> bool:
    change = _change(old, new, follows=False)
    return bool(change and change.sure)


def repeats(one: Fact, other: Fact) -> bool:
    return revises(one.searched(), other.searched()).relation is Revision.REPEATS


def _near(fact: Fact, shelf: Shelf) -> Iterator[Near]:
    nearest = shelf.nearest(fact.searched(), unpacked(fact.vector) if fact.vector else None)
    return (it for it in nearest if it.closeness >= NEAR and it.fact.message_id != fact.message_id)


def _sentences(nearest: Iterable[Near]) -> list[Fact]:
    """The facts of the first few."""
    facts = [it.fact for it in nearest]
    first = list(dict.fromkeys(it.wording for it in facts))[:JUDGED]
    return [it for it in facts if it.wording in first]


def _change(old: Fact, new: Fact, *, follows: bool) -> Change | None:
    """A fragment that `follows` is read with the telling before it. Rules may veto here, and never revise."""
    if _compared_by_rule(old, new) or old.frame.built or new.frame.built or is_earlier(new, old):
        return None
    revised = revises(old.searched(), new.told if follows else new.searched())
    if new.passage.about and new.frame.fluent and revised.relation is Revision.ADDS and not revised.doubtful:
        revised = revises(old.searched(), new.alone)  # with a name in place of its pronoun
    if (revised.relation in _OUTDATING or revised.doubtful) and not _is_news(new):
        return None
    has_happened = bool(old.frame.head) and old.frame.tense is Tense.PAST and not old.frame.progressive
    if has_happened and not claims(old.frame) and revised.relation is not Revision.CORRECTS:
        return None  # An event stays true, whatever comes after it.
    is_tied_to_it = follows or _share_a_word(old, new)
    if revised.relation is not Revision.ENDS and _only_dates_it(old, new):
        return None
    if revised.relation in _OUTDATING:
        return Change(old, new, sure=new.frame.status is Status.ASSERTED and is_tied_to_it)
    may_bear_on_it = _share_a_word(old, new) or (follows and not _changes_the_subject(old, new))
    return Change(old, new, sure=False) if revised.doubtful and may_bear_on_it and _is_brief(new) else None


def _is_news(fact: Fact) -> bool:
    """Small talk is kept beside a telling, but "Aww, they look so cute" changes nothing."""
    return not fact.passage.text or not is_small_talk(fact.passage.text)


def _changes_the_subject(old: Fact, new: Fact) -> bool:
    """ "My number is ..." is no fragment, as "it's gone up" is. Nor is "I cycle", after something quite unlike it."""
    subjects = new.frame.playing(Role.SUBJECT) if new.frame.fluent else ()
    is_unlike = bool(old.vector and new.vector) and float(unpacked(old.vector) @ unpacked(new.vector)) < UNLIKE
    return any((it.whose and not it.pronoun) or (it.head == USER and is_unlike) for it in subjects)


def _only_dates_it(old: Fact, new: Fact) -> bool:
    """ "It was put in six years ago" is more about the thing, where no time was told before."""
    was_done_to_it = new.frame.passive and new.frame.tense is Tense.PAST and bool(new.frame.on(Edge.WHEN))
    return was_done_to_it and not (old.frame.on(Edge.WHEN) or _share_a_word(old, new))


def _is_brief(fact: Fact) -> bool:
    """In a longer sentence the reader finds a faint sign of change whatever it says."""
    return len(fact.told.split()) <= BRIEF


def _compared_by_rule(old: Fact, new: Fact) -> bool:
    """Places and holders, events that are moved or cancelled by name, and two frames of one shape."""
    was, now = old.frame, new.frame
    if claims(was) and claims(now):
        return True
    if not (was.fluent and now.fluent):
        return False
    events = now.playing(Role.OBJECT) or now.playing(Role.SUBJECT)
    names_it = any(same(event, it) for event in events for it in was.values if it.head != USER)
    is_an_event = was.verb in verbs("scheduled") | {"have"} and bool(was.on(Edge.WHEN))
    reschedules = now.head in verbs("cancelling") or now.verb in verbs("rescheduling")
    says_no_more = set(terms(new.alone)).issuperset(terms(new.passage.text))
    return (is_an_event and names_it and reschedules) or (_shape(was) == _shape(now) and says_no_more)


def _shape(frame: Frame) -> object:
    return frame.head, frame.negated, frame.ended, [(it.role, it.preposition) for it in frame.values]


def _share_a_word(one: Fact, other: Fact) -> bool:
    return not set(terms(one.searched())).isdisjoint(terms(other.searched()))
