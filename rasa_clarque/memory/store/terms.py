"""The terms under which a fact is filed. They are stored, so a change to them needs a migration that refiles facts."""

from collections.abc import Collection, Iterable, Iterator

from rasa_clarque.language.frames import Frame, Role, Sort, Value
from rasa_clarque.language.lexicon import synonyms
from rasa_clarque.language.text import search_terms
from rasa_clarque.language.values.fact_dates import time_words
from rasa_clarque.memory.reasoning.claims import Relation, all_claims
from rasa_clarque.memory.reasoning.views import views
from rasa_clarque.memory.stored_facts import Fact

LONGEST_TERM = 80
DUE = "=due "  # before the day until which a task's result is kept


def terms_of(frame: Frame) -> set[str]:
    terms = {term for value in frame.values for term in word_terms([*time_words(value), *value.whose.split()])}
    for view in views(frame):
        terms.update(
            verb_terms([view.verb]), *(verb_terms([view.verb], value.heads) for value in view.playing(Role.SUBJECT))
        )
        terms.update(term for value in view.values for term in word_terms(value.heads))
    for claim in all_claims(frame):
        terms.update(claim_terms(claim.relation, claim.subject), claim_terms(claim.relation, claim.value, inverse=True))
    return terms


def filed_under(fact: Fact) -> set[str]:
    """The words that only its passage has are marked, so that a search for frames does not meet them."""
    framed = terms_of(fact.frame) if fact.frame.head else set()
    framed |= {DUE + built.due} if (built := fact.frame.built) and built.due else set()
    worded = search_terms.terms(f"{fact.passage.about} {fact.passage.text}")
    return framed | word_terms(f"~{word}" for word in worded if framed.isdisjoint((word, f"{word}|")))


def anywhere(words: Collection[str]) -> set[str]:
    """The terms for these words as a noun, as a verb or in a passage."""
    return word_terms(words) | verb_terms(words) | word_terms(f"~{word}" for word in words)


def word_terms(words: Iterable[str]) -> set[str]:
    return {word[:LONGEST_TERM] for word in words}


def verb_terms(verbs: Iterable[str], subjects: Iterable[str] = ("",)) -> set[str]:
    return word_terms(f"{verb}|{subject}" for verb in verbs for subject in subjects)


def claim_terms(relation: Relation, value: Value, *, inverse: bool = False) -> set[str]:
    return word_terms(f"{relation.value}{'<' if inverse else '>'}{head}" for head in value.heads)


def any_head(value: Value) -> set[str]:
    part = "adj" if value.sort is Sort.QUALITY else "noun"
    return word_terms({*value.heads, *(word for head in value.heads for word in synonyms(part, head))})


def every_word(values: Iterable[Value]) -> Iterator[set[str]]:
    """One group to a word, so that a fact must have them all."""
    return (word_terms([word]) for value in values for word in time_words(value))
