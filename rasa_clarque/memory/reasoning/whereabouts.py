"""Where someone or something is now, and who has what: the newest claim that nothing has undone."""

from collections.abc import Iterator
from dataclasses import replace

from rasa_clarque.language.frames import Value
from rasa_clarque.language.values.fact_dates import year_told
from rasa_clarque.memory.reasoning.claims import Claim, Relation
from rasa_clarque.memory.reasoning.exclusion import clash
from rasa_clarque.memory.reasoning.graph import Finding, Known
from rasa_clarque.memory.reasoning.likeness import same
from rasa_clarque.memory.stored_facts import NO_LIMIT, Fact


def history(
    memory: Known, relation: Relation, value: Value, *, inverse: bool = False, before: int = NO_LIMIT
) -> list[Finding]:
    """The user's claims about a subject, or with `inverse` about a value, newest first. Failing those, the prior's."""
    for prior in (False, True):
        memory.load_claims(relation, value, inverse=inverse, before=before, prior=prior)
        found = memory.graph.findings(relation, value, inverse=inverse)
        if found := [it for it in found if it.fact.prior is prior and (prior or it.fact.id < before)]:
            break
    return found if prior else sorted(found, key=lambda it: -_year(it.fact))


def is_earlier(fact: Fact, other: Fact) -> bool:
    """Time as told outranks the order of telling: "I moved to Turin in 2011" is no news of where one lives."""
    return year_told(fact.frame) is not None and _year(fact) < _year(other)


def _year(fact: Fact) -> int:
    return year_told(fact.frame) or fact.told_at.year


def standing(findings: list[Finding]) -> Iterator[Finding]:
    """The claims that hold and that no newer one contradicts, each once."""
    for position, finding in enumerate(findings):
        newer = [other for other in findings[:position] if other.fact.id != finding.fact.id and not other.fact.prior]
        repeated = any(_alike(other.claim, finding.claim) for other in findings[:position])
        ended = finding.claim.relation is Relation.HOLDER and finding.fact.valid_until
        if finding.claim.holds and not (repeated or ended) and not any(_undoes(other, finding) for other in newer):
            yield finding


def places_of(memory: Known, subject: Value, *, before: int = NO_LIMIT) -> list[Finding]:
    """A thing is where its holder is, or where they were when they put it down."""
    places = list(standing(history(memory, Relation.PLACE, subject, before=before)))
    held = next(iter(history(memory, Relation.HOLDER, subject, before=before)), None)
    if held is None or (places and not places[0].fact.prior and places[0].fact.id >= held.fact.id + held.claim.holds):
        return places
    until = before if held.claim.holds else held.fact.id
    carried = list(standing(history(memory, Relation.PLACE, held.claim.value, before=until)))[:1]
    return [replace(found, claim=replace(found.claim, subject=held.claim.subject)) for found in carried]


def still_standing(memory: Known, findings: list[Finding]) -> list[Finding]:
    """For findings about a holder or a place: those whose subject has not been taken, or gone, elsewhere since."""
    return [found for found in standing(findings) if not any(_undoes(other, found) for other in _since(memory, found))]


def _since(memory: Known, finding: Finding) -> list[Finding]:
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
