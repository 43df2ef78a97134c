"""Cuts a clause into the phrases that hang on its verb."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rasa_clarque.language import lexicon
from rasa_clarque.language.frames import Sort
from rasa_clarque.language.grammar.nouns import is_name, sort_of
from rasa_clarque.language.grammar.syntax import Node
from rasa_clarque.language.lexicon import function_words, prepositions, verbs

_PREPOSITIONAL = ("prep", "agent")
_LIFTED_FROM = ("dobj", "attr", "acomp", "oprd", "pobj")


@dataclass(frozen=True)
class Constituent:
    dep: str
    head: Node
    words: tuple[Node, ...]
    sort: Sort
    preposition: str = ""
    joiner: str = ""


def constituents(link: Node, verb: Node, dep: str = "") -> Iterator[Constituent]:
    """`link` hangs on `verb`, or with `dep` it stands in for a word that does."""
    dep = dep or link.dep
    if link.is_verb and dep != "prep":
        yield _clausal(link, dep)
    elif (
        dep in _PREPOSITIONAL
        or (link.tag in ("IN", "TO", "RB") and _compound_preposition(link))
        or (dep == "dative" and link.child("pobj"))
    ):
        yield from _prepositional(link, verb)
    else:
        yield from _nominal(link, verb, dep)


def without_marks(words: Sequence[Node]) -> tuple[Node, ...]:
    """Takes the punctuation off both ends, but for a bracket or quote whose partner stays."""
    inner = [n for n, word in enumerate(words) if not word.is_mark or word.text in ("%", "#", "$")]
    if not inner:
        return ()
    start, end = inner[0], inner[-1] + 1
    texts = [word.text for word in words[start:end]]
    if end < len(words) and (texts.count("(") > texts.count(")") or texts.count('"') % 2):
        end += words[end].text in (")", '"')
    return tuple(words[start:end])


def is_set_off(word: Node) -> bool:
    """Whether a comma, a dash or a bracket parts a modifier from its noun."""
    first = word
    while first.children and first.children[0].index < first.index:
        first = first.children[0]
    marks = [*(word.parent.children if word.parent else ()), first]
    return any(mark.text in (",", "(", "--", "—", "-", ":") and 0 <= first.index - mark.index <= 1 for mark in marks)


def _clausal(verb: Node, dep: str) -> Constituent:
    marks = [mark for mark in verb.having("mark", "advmod") if mark.index < verb.index and mark.tag in ("IN", "WRB")]
    linking = marks if dep == "advcl" else [mark for mark in marks if mark.lower == "that"]
    words = without_marks(verb.subtree(without=linking))
    return Constituent(dep, verb, words, sort_of(verb), " ".join(mark.lower for mark in linking))


def _compound_preposition(link: Node) -> tuple[str, Node] | None:
    """ "Next to", "because of", "in front of": the words, and the last of them."""
    for last in (word for word in link.subtree()[:5] if word.tag in ("IN", "TO") and word.index > link.index):
        phrase = " ".join(word.lower for word in link.subtree() if link.index <= word.index <= last.index)
        kinds = ("place", "path", "time", "cause")
        if phrase in prepositions("other compound").union(*(function_words(f"{kind} preposition") for kind in kinds)):
            return phrase, last
    return None


def _prepositional(link: Node, verb: Node) -> Iterator[Constituent]:
    preposition, last = _compound_preposition(link) or (link.lower, link)
    objects = last.having("pobj") or link.having("pobj") or last.having("pcomp", "amod", "advmod", "npadvmod")
    for word in objects[:1]:
        if word.is_verb:
            yield replace(_clausal(word, "prep"), preposition=preposition)
        elif word.tag != "IN":
            yield from _nominal(word, verb, "agent" if link.dep == "agent" else "prep", preposition)
    for following in last.having("prep", "conj", "pcomp"):
        if following.tag in ("IN", "TO") and following.children:
            yield from _prepositional(following, verb)


def _nominal(head: Node, verb: Node, dep: str, preposition: str = "", joiner: str = "") -> Iterator[Constituent]:
    joined = [] if preposition == "between" else [word for word in head.having("conj") if not word.is_verb]
    sort = sort_of(head, preposition)
    lifted = list(_lifted(head, verb, sort)) if (head.dep in _LIFTED_FROM or joiner) and dep != "nsubj" else []
    apart = [
        *lifted,
        *joined,
        *_asides(head),
        *(head.having("cc", "preconj", "conj") if preposition != "between" else ()),
    ]
    if words := without_marks(
        [word for word in head.subtree(without=apart) if word.dep != "neg" or word.parent != head]
    ):
        yield Constituent(dep, head, words, sort, preposition, joiner)
    for word in joined:
        conjunction = head.child("cc")
        yield from _nominal(word, verb, dep, preposition, conjunction.lower if conjunction else ",")
    for phrase in lifted:
        yield from _prepositional(phrase, verb)


def _asides(head: Node) -> Iterator[Node]:
    for word in head.subtree():
        if word.dep in ("relcl", "acl", "appos", "advcl", "parataxis") and word.parent and is_set_off(word):
            address = word.dep == "appos" and is_name(word.parent) and word.entity == "GPE"
            if not address and word.parent.entity != "DATE":
                yield word


def _lifted(head: Node, verb: Node, sort: Sort) -> Iterator[Node]:
    """The parser hangs "in the pond" on "ducks"; for a question it is where they were seen."""
    for phrase in head.having("prep"):
        target = phrase.child("pobj")
        if not target or phrase.index < head.index:
            continue
        if phrase.lower == "of" and sort is not Sort.QUALITY:
            yield from _lifted(target, verb, sort) if sort is not Sort.TIME else ()
            continue
        inner = sort_of(target, phrase.lower)
        one_time = sort is inner is Sort.TIME and verb.lemma != "be"
        if not one_time and (sort is Sort.QUALITY or _belongs_to_the_verb(phrase.lower, inner, head, verb)):
            yield phrase


def _belongs_to_the_verb(preposition: str, sort: Sort, head: Node, verb: Node) -> bool:
    if sort is Sort.TIME or preposition in function_words("time preposition"):
        return True
    if head.dep == "pobj" and head.parent and head.parent.lower != "of":
        travelling = verb.lemma in verbs("going") and (
            preposition == "by" or (preposition, sort) == ("with", Sort.PERSON)
        )
        return travelling or (head.parent.lower == "from" and preposition == "to")
    if preposition in function_words("place preposition"):
        return sort in (Sort.PLACE, Sort.GROUP) or verb.lemma in verbs("putting") | {"be"}
    if preposition == "for":
        return sort is Sort.AMOUNT and verb.lemma in verbs("buying")
    if preposition == "to":
        return verb.lemma in verbs("giving") | verbs("putting") and sort in (Sort.PERSON, Sort.PLACE)
    return preposition in ("with", "from") and (
        sort is not Sort.THING or lexicon.verb_class(verb.lemma) != "possession"
    )
