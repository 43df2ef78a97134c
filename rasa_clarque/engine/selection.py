"""A ranker in place of the priority list, and the last few turns that it reads."""

from collections.abc import Iterable
from dataclasses import replace

from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.language.cues.harm import is_abusive
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.ranker import CONTEXT_TURNS, Ranker
from rasa_clarque.responders.small_talk import SmallTalkResponder

# These store, book or ask as they answer, so they cannot be tried and then dropped.
UNRANKED = ("abuse", "links", "entities", "tasks", "facts")
LONGEST_KEPT = 300  # characters

Offer = tuple[str, Outcome]  # with the name of its responder


def ranked(turn: Turn, offers: Iterable[Offer], ranker: Ranker) -> list[Offer]:
    """The suitable ones, the best first. Small talk is what is left when nothing suits, so it is never dropped."""
    context = [*turn.state.said, turn.parse.text]
    offers = list(offers)
    scored = zip(ranker.scores(context, [it.reply.text for _, it in offers]), offers, strict=True)

    def suits(score: float, text: str) -> bool:
        repeats = text[:LONGEST_KEPT] in context[-2:-1] and context[0] != context[-1]
        return score >= ranker.floor and not repeats and not is_abusive(text)

    kept = [
        (outcome.reply.kind is not Kind.UNKNOWN, score, (name, outcome))
        for score, (name, outcome) in scored
        if name == SmallTalkResponder.name or suits(score, outcome.reply.text)
    ]
    return [offer for *_, offer in sorted(kept, key=lambda each: each[:2], reverse=True)]


def with_context(turn: Turn, outcome: Outcome) -> Outcome:
    private = turn.parse.harm or turn.memory.removed_any
    said = [text[:LONGEST_KEPT] for text in (turn.parse.text, outcome.reply.text)][1 - CONTEXT_TURNS :]
    return replace(outcome, state=replace(outcome.state, said=() if private else tuple(said)))
