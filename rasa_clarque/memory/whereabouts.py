"""Where someone or something is now, and who has what: the newest claim that nothing has undone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rasa_clarque.language.frames import Value
from rasa_clarque.memory.facts import Fact
from rasa_clarque.memory.memory import Memory
from rasa_clarque.memory.reasoning.claims import Claim, Relation, claims
from rasa_clarque.memory.reasoning.exclusion import clash
from rasa_clarque.memory.reasoning.likeness import Likeness, likeness, same
from rasa_clarque.memory.store.searches import claim_search
from rasa_clarque.memory.store.sql import NO_LIMIT
from rasa_clarque.memory.store.terms import every_word


@dataclass(frozen=True)
class Finding:
    claim: Claim
    fact: Fact


def history(
    memory: Memory, relation: Relation, value: Value, *, inverse: bool = False, before: int = NO_LIMIT
) -> list[Finding]:
    """The claims about a subject, or with `inverse` about a value, newest first. The prior's come last."""
    search = [*claim_search(relation, value, inverse=inverse), *every_word([replace(value, head="", day="")])]
    return [
        Finding(claim, fact)
        for fact in memory.own(search, before=before) or memory.prior(search)
        for claim in sorted(claims(fact.frame), key=lambda claim: not claim.holds)
        if claim.relation is relation and likeness(value, claim.value if inverse else claim.subject) is Likeness.SAME
    ]


def standing(findings: list[Finding]) -> Iterator[Finding]:
    """The claims that hold and that no newer one contradicts, each once."""
    for position, finding in enumerate(findings):
        newer = [other for other in findings[:position] if other.fact.id != finding.fact.id and not other.fact.prior]
        repeated = any(_alike(other.claim, finding.claim) for other in findings[:position])
        if finding.claim.holds and not repeated and not any(_undoes(other, finding) for other in newer):
            yield finding


def places_of(memory: Memory, subject: Value, *, before: int = NO_LIMIT) -> list[Finding]:
    """A thing is where its holder is, or where they were when they put it down."""
    places = list(standing(history(memory, Relation.PLACE, subject, before=before)))
    held = next(iter(history(memory, Relation.HOLDER, subject, before=before)), None)
    if held is None or (places and not places[0].fact.prior and places[0].fact.id >= held.fact.id + held.claim.holds):
        return places
    until = before if held.claim.holds else held.fact.id
    carried = list(standing(history(memory, Relation.PLACE, held.claim.value, before=until)))[:1]
    return [replace(found, claim=replace(found.claim, subject=held.claim.subject)) for found in carried]


def still_standing(memory: Memory, findings: list[Finding]) -> list[Finding]:
    """For findings about a holder or a place: those whose subject has not been taken, or gone, elsewhere since."""
    return [found for found in standing(findings) if not any(_undoes(other, found) for other in _since(memory, found))]


def _since(memory: Memory, finding: Finding) -> list[Finding]:
    newer = history(memory, finding.claim.relation, finding.claim.subject)
    return [
        other for other in newer if not other.fact.prior and (finding.fact.prior or other.fact.id > finding.fact.id)
    ]


def _undoes(newer: Finding, older: Finding) -> bool:
    moved = newer.claim.relation is Relation.PLACE and newer.fact.frame.verb != "be"
    return clash(newer.claim, older.claim, moved=moved) or _taken(newer.claim, older.claim)


def _taken(newer: Claim, older: Claim) -> bool:
    """ "The key" of a later fact is the "a key" of an earlier one."""
    definite = not newer.subject.indefinite and newer.holds and same(newer.subject, older.subject)
    return (
        definite
        and newer.relation is not Relation.HOME
        and older.subject.indefinite
        and not same(newer.value, older.value)
    )


def _alike(one: Claim, other: Claim) -> bool:
    return same(one.subject, other.subject) and same(one.value, other.value)
