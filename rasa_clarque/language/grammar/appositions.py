"""Facts that have no clause of their own, and say what someone or something is called."""

from collections.abc import Iterator
from dataclasses import replace

from rasa_clarque.language.frames import USER, Edge, Frame, Role, Sort, Value
from rasa_clarque.language.generation.realisation import coordinated
from rasa_clarque.language.grammar.constituents import is_set_off, without_marks
from rasa_clarque.language.grammar.nouns import is_name, sort_of, value_of
from rasa_clarque.language.grammar.rules import Rule
from rasa_clarque.language.grammar.syntax import Node, Sentence
from rasa_clarque.language.lexicon import verbs


def _appositions(sentence: Sentence, from_user: bool) -> Iterator[Frame]:
    """ "Ben, my landlord, called" and "my friend Ben called" both say who Ben is."""
    for word in sentence:
        noun = word.parent
        if word.dep != "appos" or not noun or is_name(word) == is_name(noun) or not (word.is_noun and noun.is_noun):
            continue
        if is_set_off(word) or noun.child("poss"):
            name, role = (noun, word) if is_name(noun) else (word, noun)
            described = replace(_as_owned(_alone(role, from_user), role), role=Role.COMPLEMENT)
            subjects = _names(name, from_user, Role.SUBJECT, several=described.plural)
            yield Frame("be", (*subjects, described), aside=True, appositive=True, fluent=True)


def is_naming(verb: Node) -> bool:
    """The participle of "a dog called Rex"."""
    name = verb.child("oprd")
    return verb.dep == "acl" and verb.lemma in verbs("naming") and name is not None and is_name(name)


def _namings(sentence: Sentence, from_user: bool) -> Iterator[Frame]:
    for verb in filter(is_naming, sentence):
        if verb.parent:
            named = replace(_alone(verb.parent, from_user, verb), role=Role.OBJECT)
            names = _names(verb.having("oprd")[0], from_user, Role.COMPLEMENT, several=named.plural)
            yield Frame("call", (named, *names), passive=True, aside=True)


def _names(first: Node, from_user: bool, role: Role, *, several: bool) -> list[Value]:
    listed = [first]
    while several and (following := listed[-1].child("conj")) and is_name(following):
        listed.append(following)
    return list(coordinated([replace(_alone(name, from_user), edge=Edge.WHO, role=role) for name in listed]))


def _as_owned(value: Value, noun: Node) -> Value:
    """After "I have two kids, Ana and Tom", they are "your two kids"."""
    if value.whose != USER or noun.child("poss"):
        return value
    bare = value.told.split(maxsplit=1)[-1] if noun.child("det") else value.told
    return replace(value, told=f"my {bare}", switched=f"your {bare}", indefinite=False)


def _alone(noun: Node, from_user: bool, *without: Node) -> Value:
    """Without what is said about it. What somebody has is theirs."""
    words = without_marks(noun.subtree([*noun.having("appos", "conj", "cc", "relcl"), *without]))
    value = value_of(noun, words, sort_of(noun), from_user)
    verb = noun.parent
    owner = verb.child("nsubj") if verb and noun.dep == "dobj" and verb.lemma in verbs("having") else None
    if owner and not value.whose and not value.named:
        return replace(value, whose=value_of(owner, [owner], Sort.PERSON, from_user).head)
    return value


RULES = (Rule("apposition", _appositions), Rule("naming participle", _namings))
