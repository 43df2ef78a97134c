"""Which edge a phrase goes on (after the thesis's table 3.1). The first rule that fits applies."""

from collections.abc import Callable
from dataclasses import dataclass

from rasa_clarque.language.frames import Edge, Role, Sort
from rasa_clarque.language.grammar.constituents import Constituent
from rasa_clarque.language.lexicon import function_words, times, verbs
from rasa_clarque.language.wordlists import word_classes

Test = Callable[[Constituent, str], bool]  # the phrase, and the lemma of its verb


@dataclass(frozen=True)
class EdgeRule:
    name: str
    deps: tuple[str, ...]
    edge: Edge | None  # None: who or whom for people, what for the rest
    role: Role = Role.ADJUNCT
    test: Test = lambda phrase, verb: True

    def edge_for(self, phrase: Constituent) -> Edge:
        if self.edge:
            return self.edge
        if phrase.sort is Sort.PERSON or (phrase.sort is Sort.GROUP and phrase.head.text[0].isupper()):
            return Edge.WHO if self.role in (Role.SUBJECT, Role.COMPLEMENT) else Edge.WHOM
        return Edge.WHAT


def _after(words: str) -> Test:
    return lambda phrase, verb: phrase.preposition in function_words(words)


def _is(*sorts: Sort) -> Test:
    return lambda phrase, verb: phrase.sort in sorts


def _is_recipient(phrase: Constituent, verb: str) -> bool:
    return phrase.preposition == "to" and verb in verbs("giving") and phrase.sort not in (Sort.PLACE, Sort.TIME)


def _is_governed(phrase: Constituent, verb: str) -> bool:
    return verb in word_classes("prepositional_verbs").get(phrase.preposition, ())


def _is_path(phrase: Constituent, verb: str) -> bool:
    moving = verb in verbs("going") | verbs("putting") and phrase.sort is not Sort.ACTION
    return phrase.preposition in function_words("path preposition") and (moving or phrase.sort is Sort.PLACE)


def _is_place(phrase: Constituent, verb: str) -> bool:
    return phrase.preposition in function_words("place preposition") and phrase.sort not in (Sort.ACTION, Sort.QUALITY)


def _is_time_adverb(phrase: Constituent, verb: str) -> bool:
    return phrase.sort is Sort.TIME or phrase.head.lower in times("frequency") | times("order")


def _is_purpose(phrase: Constituent, verb: str) -> bool:
    return phrase.words[0].lower == "to" or (phrase.preposition == "for" and phrase.sort is Sort.ACTION)


_ADVERBS = ("advmod", "npadvmod")

RULES = (
    EdgeRule("subject", ("nsubj", "csubj"), None, Role.SUBJECT),
    EdgeRule("subject of a passive", ("nsubjpass", "csubjpass"), None, Role.OBJECT),
    EdgeRule("agent of a passive", ("agent",), None, Role.SUBJECT, lambda phrase, verb: phrase.sort is not Sort.TIME),
    EdgeRule("home as a destination", ("dobj", "attr", "acomp"), Edge.WHERE, test=lambda phrase, verb: (
        len(phrase.words) == 1 and phrase.head.lower in function_words("place adverb") and verb != "leave"
    )),
    EdgeRule("object", ("dobj", "pobj"), None, Role.OBJECT),
    EdgeRule("indirect object", ("dative",), Edge.WHOM, Role.RECIPIENT),
    EdgeRule("time as a complement", ("attr",), Edge.WHEN, test=lambda phrase, verb: (
        phrase.sort is Sort.TIME and phrase.head.lemma not in times("unit")
    )),
    EdgeRule("quality", ("acomp", "oprd", "attr"), Edge.HOW, Role.COMPLEMENT, _is(Sort.QUALITY)),
    EdgeRule("complement", ("attr", "acomp", "oprd"), None, Role.COMPLEMENT),
    EdgeRule("clause as an object", ("ccomp", "xcomp"), Edge.WHAT, Role.COMPLEMENT),
    EdgeRule("recipient", ("prep",), Edge.WHOM, Role.RECIPIENT, _is_recipient),
    EdgeRule("cause", ("prep",), Edge.WHY, test=_after("cause preposition")),
    EdgeRule("time", ("prep", "agent"), Edge.WHEN, test=_is(Sort.TIME)),
    EdgeRule("time by its preposition", ("prep",), Edge.WHEN, test=_after("time preposition")),
    EdgeRule("prepositional verb", ("prep",), None, test=_is_governed),
    EdgeRule("path", ("prep",), Edge.WHERE, test=_is_path),
    EdgeRule("place", ("prep",), Edge.WHERE, test=_is_place),
    EdgeRule("companion", ("prep",), Edge.WHOM, test=_is(Sort.PERSON)),
    EdgeRule("means", ("prep",), Edge.HOW, test=_after("manner preposition")),
    EdgeRule("reason", ("advcl",), Edge.WHY, test=_after("cause conjunction")),
    EdgeRule("purpose", ("advcl", "prep"), Edge.WHY, test=_is_purpose),
    EdgeRule("other preposition", ("prep",), None),
    EdgeRule("clause of time", ("advcl",), Edge.WHEN, test=_after("time conjunction")),
    EdgeRule("clause of place", ("advcl",), Edge.WHERE, test=lambda phrase, verb: phrase.preposition == "where"),
    EdgeRule("clause of manner", ("advcl",), Edge.HOW, test=_is(Sort.ACTION, Sort.QUALITY)),
    EdgeRule("adverb of time", _ADVERBS, Edge.WHEN, test=_is_time_adverb),
    EdgeRule("adverb of place", _ADVERBS, Edge.WHERE, test=_is(Sort.PLACE)),
    EdgeRule("adverb of manner", _ADVERBS, Edge.HOW),
)  # fmt: skip


def rule_for(phrase: Constituent, verb: str) -> EdgeRule | None:
    return next((rule for rule in RULES if phrase.dep in rule.deps and rule.test(phrase, verb)), None)
