"""How much of what a user said is quoted with a passage."""

from collections.abc import Iterable
from datetime import timedelta

from rasa_clarque.language.frames import Role
from rasa_clarque.language.pronouns import is_bare
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.text.sentences import numbered_sentences
from rasa_clarque.memory.stored_facts import Fact

LONGEST_QUOTE = 55  # words
SITTING = timedelta(minutes=30)  # After a longer silence, a message does not go on from the one before.
GAP = "..."

Sentences = dict[int, str]  # of one message, by their place in it


def by_message(facts: Iterable[Fact]) -> dict[str, Sentences]:
    told: dict[str, Sentences] = {}
    for fact in facts:
        if fact.passage.text and not fact.valid_until:
            told.setdefault(fact.message_id, {})[fact.passage.order] = fact.passage.text
    return told


def widened(fact: Fact, sentences: Sentences) -> str:
    """With its neighbours. The one before comes first, since a pronoun may point to it."""
    if not fact.passage.text or fact.valid_until:
        return fact.wording
    at = fact.passage.order
    others = sorted(sentences.keys() - {at}, key=lambda order: (abs(order - at), order))
    return _joined({at: fact.passage.text} | _fitting(sentences, others, fact.passage.text))


def continued(fact: Fact, quote: str, later: Iterable[Fact]) -> str:
    """With the start of the next message, which often gives the details. Empty if there is none, or no room."""
    following = [it for it in later if in_one_sitting(fact, it)]
    if not (following and _goes_on(following[0])):
        return ""
    sentences = next(iter(by_message(following).values()), {})
    order = sorted(sentences)
    start = quote if len(_fitting(sentences, order, quote)) >= min(len(order), 2) else fact.wording
    sequel = _joined(_fitting(sentences, order, f"{start} {GAP}"))
    return f"{start} {GAP} {sequel}" if sequel else ""


def _goes_on(fact: Fact) -> bool:
    """It is not about someone or something of its own, as "Ruby is 6" and "my van takes diesel" are."""
    subjects = fact.frame.playing(Role.SUBJECT)
    return not fact.passage.about and not any(it.named or it.whose or is_bare(it) for it in subjects)


def excerpt(text: str, question: str) -> str:
    """Of a passage too long for the reader, the sentences that have most of the question's words."""
    if len(text.split()) <= LONGEST_QUOTE:
        return text
    sentences, asked = dict(enumerate(it for _, it in numbered_sentences(text))), set(terms(question))
    order = sorted(sentences, key=lambda at: -len(asked.intersection(terms(sentences[at]))))
    return _joined(_fitting(sentences, order, "")) or text


def in_one_sitting(one: Fact, other: Fact) -> bool:
    return one.audience == other.audience and abs(one.told_at - other.told_at) < SITTING


def _fitting(sentences: Sentences, order: Iterable[int], beside: str) -> Sentences:
    room, kept = LONGEST_QUOTE - len(beside.split()), {}
    for at in order:
        if (room := room - len(sentences[at].split())) < 0:
            break
        kept[at] = sentences[at]
    return kept


def _joined(kept: Sentences) -> str:
    return " ".join(f"{GAP} " * (at > min(kept) and at - 1 not in kept) + kept[at] for at in sorted(kept))
