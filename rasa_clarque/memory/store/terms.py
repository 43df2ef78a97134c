"""The terms under which a fact is filed. They are stored, so a change to them needs a migration that refiles facts."""

from collections.abc import Iterable, Iterator

from rasa_clarque.language.frames import Frame, Role, Sort, Value
from rasa_clarque.language.lexicon import synonyms
from rasa_clarque.language.values.fact_dates import time_words
from rasa_clarque.memory.reasoning.claims import Relation, all_claims
from rasa_clarque.memory.reasoning.views import views

LONGEST_TERM = 80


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
