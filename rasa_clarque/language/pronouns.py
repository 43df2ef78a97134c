"""Which pronouns of a frame refer to something, and what could agree with each."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from rasa_clarque.language import lexicon
from rasa_clarque.language.frames import BOT, USER, Edge, Frame, Mood, Role, Sort, Value
from rasa_clarque.language.lexicon import function_words, nouns, pronouns, verbs
from rasa_clarque.language.text.words import Word, split, texts

Referent = tuple[Value, ...]  # "they" may stand for "Anna and Maria"

UNSURE_FIT = 0.6  # of "she" to someone of unknown gender, and of "they" to a firm
LONGEST_ANTECEDENT = 5  # words
_NOUNS = (Sort.PERSON, Sort.GROUP, Sort.PLACE, Sort.THING)


def agreement(pronoun: str, value: Value, *, known: bool = False) -> float:
    """In number, gender and type. Nothing is guessed of what is `known` to an ontology or a host's list."""
    pronoun = next((it for it in pronouns("personal") if pronoun in function_words(it)), pronoun)
    if value.head.startswith("@") or value.told.lower() in function_words("user") | function_words("bot"):
        return 0.0
    if pronoun == "they":
        return 1.0 if value.plural else UNSURE_FIT * (value.sort is Sort.GROUP)
    if pronoun in pronouns("pointers") or (value.plural and not known):
        return float(pronoun in pronouns("pointers"))
    if value.named and value.told.lower().startswith(("a ", "an ")):  # "A Mercedes" is nobody.
        return float(pronoun not in ("he", "she"))
    if pronoun not in ("he", "she"):
        return float(value.sort is not Sort.PERSON)
    named_doer = (
        (value.named or is_bare(value)) and value.role is Role.SUBJECT and value.sort in (Sort.THING, Sort.GROUP)
    )
    animate = value.sort is Sort.PERSON or (not known and (named_doer or lexicon.noun_class(value.head) == "animal"))
    return animate * (float(value.gender == pronoun) if value.gender else UNSURE_FIT)


def is_bare(value: Value) -> bool:
    """One singular noun with no article may be a name typed in lower case: "biscuit is ill"."""
    lone = value.told.isalpha() and not (value.plural or value.pronoun or value.head.startswith("@"))
    return lone and value.sort in _NOUNS and value.head not in lexicon.closed_words()


def is_someone(value: Value) -> bool:
    """A particular person or pet."""
    if value.pronoun or value.head.startswith("@") or value.indefinite:
        return False
    kinds = {lexicon.noun_class(value.head)} if lexicon.noun_class(value.head) else map(lexicon.noun_class, value.which)
    living = value.sort is Sort.PERSON or not {"animal", "person"}.isdisjoint(kinds)
    return (living and (value.named or value.whose == USER)) or (value.role is Role.SUBJECT and is_bare(value))


def speaks_of_oneself(text: str) -> bool:
    return not function_words("user").isdisjoint(texts(text))


def points_at_someone(text: str) -> bool:
    return not (function_words("he") | function_words("she")).isdisjoint(texts(text))


def points_at_something(text: str) -> bool:
    return bool(_pointing_words(text))


def named(text: str, name: str) -> str:
    """With a name in place of its first pronoun: "what does it eat", "where is her lead"."""
    if not (found := _pointing_words(text)):
        return f"{name}: {text}"
    word, following = found[0], texts(text[found[0].end :])[:1]
    has_a_noun = any(it[0].isalpha() and it not in lexicon.closed_words() for it in following)
    owns = has_a_noun and word.text in pronouns("possessive")
    return text[: word.start] + name + "'s" * owns + text[word.end :]


def _pointing_words(text: str) -> list[Word]:
    """A "that" counts only where no noun follows it."""
    words, personal = split(text), frozenset().union(*map(function_words, pronouns("personal")))
    last = [word for word in words if word.text[0].isalnum()][-1:]
    return [it for it in words if it.text in personal or (it.text in pronouns("pointers") and it in last)]


def suits(candidate: Value, pronoun: Value, frame: Frame) -> bool:
    """In talk, "it is great" is mostly about the whole situation, and only a concrete thing outweighs that."""
    if pronoun.head in pronouns("pointers"):
        return False
    if (
        pronoun.head == "it"
        and frame.values == (pronoun,)
        and pronoun.role is Role.SUBJECT
        and frame.verb in verbs("idiomatic")
    ):
        return False  # "it works", "it depends"
    if candidate.named or pronoun.head in ("he", "she"):
        return True
    kind = lexicon.noun_class(candidate.head)
    vague = candidate.heads & nouns("vague") or len(candidate.told.split()) > LONGEST_ANTECEDENT
    if vague or (
        kind in pronouns("abstract") and candidate.indefinite and not candidate.told.lower().startswith(("a ", "an "))
    ):
        return False
    judged = frame.verb in pronouns("judging") and not frame.on(Edge.WHEN, Edge.WHERE)
    return kind in pronouns("concrete") or not (
        judged and pronoun.role is Role.SUBJECT and frame.mood is not Mood.QUESTION
    )


def is_missed(value: Value, frame: Frame) -> bool:
    """ "I love it" says nothing until "it" is known. A "she" can stand for herself, unless she is being described."""
    others = [other for other in frame.values if other != value]
    if not value.pronoun or any(other.pronoun or other.head == BOT for other in others):
        return False
    if value.head in ("he", "she"):
        return frame.verb in verbs("linking") and bool(frame.playing(Role.COMPLEMENT))
    if value.role is Role.SUBJECT:
        return value.head == "they" or (frame.verb not in verbs("linking") | verbs("idiomatic") and bool(others))
    return frame.verb not in verbs("idiomatic") | {"be"} or (frame.verb == "do" and bool(frame.control))


def locates(frame: Frame) -> bool:
    return frame.verb in pronouns("locating")


def _refers_to_nothing(value: Value, frame: Frame) -> bool:
    """ "It is raining", "it is late", "it seems like a good idea to leave"."""
    if value.head != "it" or value.role is not Role.SUBJECT:
        return False
    others = [other for other in frame.values if other != value]
    ambient = any(other.heads & nouns("ambient") or other.sort in (Sort.CLAUSE, Sort.ACTION) for other in others)
    told_time = any(other.sort is Sort.TIME and not other.preposition for other in others) and len(others) == 1
    judged = frame.verb in pronouns("judging") and any(map(_is_a_judgement, others))
    return frame.verb in verbs("weather") or judged or (frame.verb in pronouns("ambient") and (ambient or told_time))


def _is_a_judgement(value: Value) -> bool:
    """An abstract noun, or a phrase that goes on to say what is judged: "a shame", "a pain to park here"."""
    words = value.told.lower().split()
    infinitive = any(word == "to" and "VB" in lexicon.verb_forms(after) for word, after in pairwise(words))
    abstract = (
        value.indefinite and lexicon.noun_class(value.head) in ("cognition", "feeling") and value.sort is Sort.THING
    )
    return not value.named and (value.sort in (Sort.CLAUSE, Sort.ACTION) or infinitive or abstract)


def mentioned_in(frame: Frame) -> list[Value]:
    """ "My dentist is Dr. Vale" mentions one person, not two."""
    nameable = [value for value in frame.values if value.sort in _NOUNS and not value.pronoun]
    values = [value for value in nameable if value.head not in function_words("anything") | function_words("nothing")]
    subjects, roles = ([value for value in values if value.role is role] for role in (Role.SUBJECT, Role.COMPLEMENT))
    if frame.verb != "be" or not (subjects and roles):
        return values
    gender = next(filter(None, (value.gender for value in (*roles, *subjects))), "")
    if len(subjects) == 1 and roles[0].named and subjects[0].head != "name":
        subjects = [replace(subjects[0], gender=gender)]
    return [*subjects, *(value for value in values if value.role is Role.ADJUNCT)]


def anaphors(frame: Frame) -> Iterator[tuple[Value, str]]:
    """Each value that is, or belongs to, a third-person pronoun, with that pronoun."""
    for value in frame.values:
        if value.pronoun and value.head in pronouns("personal") and not _refers_to_nothing(value, frame):
            if not value.told.lower().endswith(("self", "selves")) and not _repeats_the_subject(value, frame):
                yield value, value.head
        elif value.pronoun and value.head in pronouns("pointers") and value.role is not Role.SUBJECT:
            yield value, value.head
        elif value.whose in pronouns("personal"):
            yield value, value.whose


def bound(frame: Frame, value: Value, referent: Referent) -> Frame:
    """The frame with a pronoun replaced by what it stands for."""
    definite = [_definite(it) for it in referent]
    if value.pronoun:
        return frame.with_value(value, *definite)
    owner = definite[0]
    if len(referent) > 1:
        return frame
    owned = replace(value, whose=owner.head)
    if not any(subject.head == owner.head for subject in frame.playing(Role.SUBJECT)):
        owned = replace(owned, told=_owned(value.told, owner.told), switched=_owned(value.said, owner.said))
    return frame.with_value(value, owned)


def _repeats_the_subject(value: Value, frame: Frame) -> bool:
    """ "He took the book with him"."""
    subjects = frame.playing(Role.SUBJECT)
    return value.preposition == "with" and frame.verb in pronouns("accompanying") and bool(subjects)


def _definite(value: Value) -> Value:
    """ "A piano", mentioned again, is "the piano"."""
    article, _, rest = value.told.partition(" ")
    if article.lower() not in ("a", "an", "some"):
        return value
    return replace(
        value, told=f"the {rest}", switched=value.switched and f"the {value.said.partition(' ')[2]}", indefinite=False
    )


def _owned(text: str, owner: str) -> str:
    first, _, rest = text.partition(" ")
    mark = "'" if owner.endswith("s") and not owner[0].isupper() else "'s"
    return f"{owner}{mark} {rest}" if first.lower() in ("his", "her", "its", "their") else text
