"""A later sentence that changes an answer, in words from which the grammar could not tell. It retires nothing."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_clarque.language.frames import Edge, Role
from rasa_clarque.language.queries import Change, Query, change_in, is_someone
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.values.fact_dates import WEEKDAYS
from rasa_clarque.memory.facts import Fact, unpacked
from rasa_clarque.memory.recall.quotes import GAP
from rasa_clarque.memory.recall.strength import Found, cosine

RELATED, NEAR = 0.17, 0.45  # cosines of the two sentences


def update_of(old: Fact, new: Fact, query: Query, *, follows: bool) -> Found | None:
    """`follows`: it was the very next message. Where it may change only a part of the old one, both are quoted."""
    change, said, told = change_in(new.wording), set(terms(new.searched())), set(terms(old.searched()))
    if not change or (query.is_past and change is not Change.CORRECTED):
        return None
    subjects = new.frame.playing(Role.SUBJECT)
    was_named = any(it.named and told.issuperset(terms(it.told)) for it in subjects)
    same_one = (was_named and change is Change.ENDED) or (follows and change is Change.CORRECTED and not subjects)
    strangers = subjects and all(is_someone(it) and told.isdisjoint(terms(it.told)) for it in subjects)
    if (query.is_about_another(new.wording, new.frame) and not same_one) or (strangers and _lacks_them(query, said)):
        return None
    days = [it.intersection(WEEKDAYS) for it in (told, said)]
    if change is Change.ENDED and all(days) and days[0].isdisjoint(days[1]):
        return None  # Monday's class is off, and Friday's is not.
    subject = {term for it in old.frame.playing(Role.SUBJECT) for term in terms(it.told)}
    fits = change is Change.ENDED or query.could_be_answered_by(f"{' '.join(subject)} {new.searched()}")
    shared = told & said - subject
    nearness = cosine(new.vector, unpacked(old.vector)) if old.vector else 0.0
    # A bare "now" is too common to count for much, unless the verb is the same.
    alike = old.frame.verb in shared or (change is not Change.PRESENT and shared and (follows or nearness >= NEAR))
    same_matter = alike and told.intersection(query.terms) <= said
    if (same_matter and fits) or query.is_changed_by(new.searched()):
        return Found(new, new.wording, answers=True)
    if not follows or change in (Change.PRESENT, Change.MOVED) or (change is Change.ENDED and not shared):
        return None
    if fits and (nearness >= NEAR or (change is Change.SWITCHED and nearness >= RELATED)):
        return Found(new, new.wording, answers=True)
    if not old.passage.text:  # It is in the bot's words, which cannot share a quotation with the user's.
        return Found(new, new.wording, answers=True) if change is Change.CORRECTED else None
    return Found(old, f"{old.wording} {GAP} {new.wording}", answers=True) if change is not Change.SWITCHED else None


def _lacks_them(query: Query, said: set[str]) -> bool:
    return any(names.isdisjoint(said) for names in query.about)


def as_of(query: Query, found: Sequence[Found]) -> list[Found]:
    """Of a user's answers, one that says it is a change displaces those told before it, unless they were asked for."""
    own = [it for it in found if not it.fact.prior]
    changes = [it.fact for it in own if change_in(it.fact.wording)]
    if not changes or (query.is_past and not query.is_of_before):
        return list(found)
    newest = max(changes, key=lambda it: it.id)
    before = [it for it in own if it.fact.id < newest.id and it.fact.message_id != newest.message_id]
    if query.is_of_before:
        return [replace(it, quote=it.fact.wording) for it in before] or list(found)
    return [it for it in found if it not in before]


def rival_of(old: Fact, new: Fact) -> Found | None:
    """Both answer the question. "My trainer is now Steph" stands alone, and "my brother is a dad now" does not."""
    change, standing = change_in(new.passage.text), not any(it.prior or it.valid_until for it in (old, new))
    whose = any(it.whose for it in new.frame.playing(Role.SUBJECT))
    of_a_role = new.frame.verb == "be" and whose and not any(it.indefinite for it in new.frame.values)
    replaces = change and (change is not Change.PRESENT or of_a_role) and not old.frame.on(Edge.WHEN)
    return Found(new, new.wording, answers=True) if standing and replaces else None
