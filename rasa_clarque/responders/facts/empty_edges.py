"""Asks about a statement's empty edge, and offers back what filled that edge before."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_clarque.ambiguity.verdict import Decision, weigh
from rasa_clarque.dialogue.held import FactChoice
from rasa_clarque.language.frames import Edge, Frame, Gap, Role, Status, Value
from rasa_clarque.language.generation.echoes import says_a_clause_of
from rasa_clarque.language.generation.realisation import question, statement
from rasa_clarque.language.importance import doubt_about, is_plain
from rasa_clarque.memory.reasoning.graph import node_of
from rasa_clarque.memory.reasoning.likeness import same
from rasa_clarque.memory.store.terms import verb_terms, word_terms
from rasa_clarque.memory.stored_facts import Fact
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts.matter import ask

MOST_SEEN = 20


def ask_about_gap(turn: Turn, fact: Fact) -> Outcome | None:
    frame = fact.frame
    if not is_plain(frame) or not says_a_clause_of(statement(frame), turn.parse.text):
        return None
    search = [verb_terms([frame.verb])]
    own = [other for other in turn.memory.own(search, before=fact.id, limit=MOST_SEEN) if not other.valid_until]
    prior = turn.memory.prior(search, limit=MOST_SEEN)
    doubt = doubt_about(frame, turn.parse.keywords, [other.frame for other in (*own, *prior)])
    if doubt is None:
        return None
    text = question(frame, doubt.gap)
    known = _candidates(frame, doubt.gap, own) or _candidates(frame, doubt.gap, prior)
    by_label = {value.said: value for value in known}
    verdict = weigh(_weights(turn, list(by_label.values()), own or prior), confirm=True)
    if verdict.decision is Decision.OPEN:
        verdict = replace(doubt.verdict, decision=Decision.OPEN)
    choices = tuple((by_label[label],) for label in verdict.survivors if label in by_label)
    return ask(turn, doubt.gap.edge.value, text, verdict, FactChoice(choices, doubt.gap, fact=fact.id), optional=True)


def _candidates(frame: Frame, gap: Gap, seen: Sequence[Fact]) -> list[Value]:
    """What the same subject's facts have on that edge, each once, the newest first."""
    subject = frame.playing(Role.SUBJECT)[0]
    alike = (
        other
        for other in (fact.frame for fact in seen)
        if other.head == frame.head and other.status is Status.ASSERTED and not (other.negated or other.ended)
        if any(same(subject, doer) for doer in other.playing(Role.SUBJECT))
    )
    found: dict[str, Value] = {}
    for value in (value for other in alike for value in other.values if _fills(value, gap)):
        found.setdefault(node_of(value), replace(value, joiner="", day=""))
    return list(found.values())


def _fills(value: Value, gap: Gap) -> bool:
    if value.pronoun or value.early or value.day or len(value.told.split()) > 5:
        return False
    if gap.edge is Edge.WHICH:
        return gap.noun in value.heads and bool(value.which)
    return value.role is Role.OBJECT if gap.edge is Edge.WHAT else value.edge is gap.edge


def _weights(turn: Turn, candidates: Sequence[Value], seen: Sequence[Fact]) -> dict[str, float]:
    if candidates:
        naming = turn.memory.own([word_terms(head for value in candidates for head in value.heads)])
        turn.memory.graph.add([*seen, *naming])
    return {value.said: turn.memory.graph.weight(value, {fact.id for fact in seen}) for value in candidates}
