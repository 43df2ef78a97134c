"""Finds the clauses of a sentence, who their subjects are, and how far the speaker stands behind each."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from rasa_clarque.language.frames import Mood, Status
from rasa_clarque.language.grammar.appositions import is_naming
from rasa_clarque.language.grammar.rules import Rule
from rasa_clarque.language.grammar.stand_ins import LONGEST_REPAIRED
from rasa_clarque.language.grammar.syntax import SUBJECTS, Node, Sentence, is_clause, root_of
from rasa_clarque.language.lexicon import function_words, pronouns, verbs

LONGEST_CHAIN = 5
DEEPEST = 6  # clauses within clauses; each repeats the words of those inside it


@dataclass(frozen=True)
class Clause:
    verb: Node
    borrowed: tuple[tuple[Node, str], ...] = ()  # words from outside the clause, and the dependency that each fills
    tensed_by: Node | None = None  # the verb whose auxiliaries it shares
    mood: Mood = Mood.STATEMENT
    status: Status = Status.ASSERTED
    source: Node | None = None
    aside: bool = False
    hedge: str = ""
    skipped: tuple[Node, ...] = ()
    main: bool = False
    rule: str = ""

    @property
    def subject(self) -> Node | None:
        lent = (word for word, dep in self.borrowed if dep in SUBJECTS)
        return next(lent, None) or self.verb.child(*SUBJECTS)

    def inner(self, verb: Node, *borrowed: tuple[Node | None, str], aside: bool = True) -> Clause:
        lent = tuple((word, dep) for word, dep in borrowed if word)
        return Clause(verb, lent, None, self.mood, self.status, self.source, aside or self.aside)


@dataclass(frozen=True)
class ClauseRule:
    name: str
    deps: tuple[str, ...]
    make: Callable[[Node, Clause], Clause | None]  # from the inner verb, and the clause around it


def clauses(sentence: Sentence) -> Iterator[Clause]:
    root = root_of(sentence)
    found = (replace(clause, rule=rule.name) for rule in ROOT_RULES if (clause := rule.apply(root)))
    if outermost := next(found, None):
        yield from _with_inner(outermost) if outermost.main else [outermost]
    elif len(sentence) > LONGEST_REPAIRED:
        # The parser lost the main verb, so it is not known how far the speaker stands behind the clauses that it found.
        yield from islice(_with_inner(Clause(root, status=Status.HEDGED, aside=True)), 1, None)


def chain(verb: Node, most: int = LONGEST_CHAIN) -> list[Node]:
    """The verbs that share one subject, outermost first: want, try and eat in "want to try to eat"."""
    inner = verb.child("xcomp")
    shared = (
        most > 1 and inner and inner.is_verb and not inner.child(*SUBJECTS) and not verb.child("dobj", "acomp", "attr")
    )
    if inner and shared and verb.lemma != "be" and not verb.child("auxpass") and inner.index - verb.index <= 3:
        return [verb, *chain(inner, most - 1)]
    return [verb]


def is_run_on(verb: Node) -> bool:
    """ "I live here, I work there": the parser makes one clause the other's object."""
    outer = verb.parent
    if not outer or verb.dep != "ccomp" or not is_clause(verb) or verb.child("mark"):
        return False
    return verb.index < outer.index and outer.lemma not in verbs("saying") | verbs("thinking") | verbs("knowing")


def _with_inner(clause: Clause, depth: int = 0) -> Iterator[Clause]:
    linked = chain(clause.verb)
    if any(_is_condition(child) for verb in linked for child in verb.having("advcl")):
        clause = replace(clause, mood=Mood.UNREAL)
    yield clause
    waiting = [child for verb in linked for child in verb.children if child not in linked]
    while waiting and depth < DEEPEST:
        word = waiting.pop(0)
        rules = (rule for rule in INNER_RULES if word.is_verb and word.dep in rule.deps)
        if inner := next((replace(it, rule=rule.name) for rule in rules if (it := rule.make(word, clause))), None):
            yield from _with_inner(inner, depth + (word.dep != "conj" and not is_run_on(word)))
        else:
            waiting += word.children


def _is_condition(verb: Node) -> bool:
    return any(mark.lower in function_words("condition conjunction") for mark in verb.having("mark"))


def _doubtful(clause: Clause) -> Clause:
    """An infinitive or the like: it is spoken of, and not said to have happened."""
    return replace(clause, status=Status.HEDGED) if clause.status is Status.ASSERTED else clause


def _coordinated(verb: Node, outer: Clause) -> Clause | None:
    if verb.child(*SUBJECTS):
        return outer.inner(verb, aside=False)
    shares = not verb.child("aux", "auxpass") or (verb.child("aux") and verb.having("aux")[0].tag == "TO")
    passive = shares and verb.tag == "VBN" and outer.verb.child("auxpass")
    inner = outer.inner(
        verb, (outer.subject, "nsubjpass" if passive or verb.child("auxpass") else "nsubj"), aside=False
    )
    if verb.parent is not outer.verb and verb.tag in ("VB", "VBG"):
        return replace(_doubtful(inner), aside=True)
    finite = verb.tag in ("VBD", "VBZ") or (verb.tag == "VBN" and outer.verb.tag == "VBD")
    return replace(inner, tensed_by=outer.tensed_by or outer.verb) if shares and not finite else inner


def _run_on(verb: Node, outer: Clause) -> Clause | None:
    return outer.inner(verb, aside=False) if is_run_on(verb) or verb.dep == "parataxis" else None


def _attitude(verb: Node, outer: Clause) -> Clause | None:
    """What is said, thought, known or wished."""
    governor, speaker = chain(outer.verb)[-1], outer.subject
    inner = outer.inner(verb)
    own = speaker is None or speaker.lower in pronouns("speaking for oneself")
    if governor.lemma in verbs("wishing") or _is_condition(verb):
        return replace(inner, mood=Mood.UNREAL)
    if outer.verb.child("neg") or (verb.tag in ("VB", "VBG") and not verb.having("aux")[:1]) or _asks(verb):
        return _doubtful(inner)
    if governor.lemma in verbs("saying") | verbs("thinking") and not own:
        return replace(inner, status=Status.REPORTED, source=speaker)
    if speaker and speaker.lower == "i" and governor.lemma in verbs("thinking"):
        return replace(
            _doubtful(inner),
            aside=outer.aside,
            hedge=f"you {governor.lower} that" if governor is outer.verb and not governor.child("aux") else "",
        )
    if governor.lemma in verbs("knowing") | verbs("saying"):
        return inner
    return _doubtful(inner)


def _asks(verb: Node) -> bool:
    return verb.subtree()[0].lower in function_words("wh")


def _adverbial(verb: Node, outer: Clause) -> Clause | None:
    if is_clause(verb) and not _is_infinitive(verb):
        habitual = verb.tag in ("VBZ", "VBP") and verb.subtree()[0].lower in function_words("time conjunction")
        return _doubtful(outer.inner(verb)) if habitual else outer.inner(verb)
    return None


def _infinitive(verb: Node, outer: Clause) -> Clause | None:
    if not _is_infinitive(verb):
        return None
    doer = (
        verb.dep == "xcomp"
        and chain(outer.verb)[-1].lemma not in verbs("using")
        and chain(outer.verb)[-1].child("dobj")
    )
    lent = (doer or outer.subject, "nsubjpass" if verb.child("auxpass") else "nsubj")
    inner = _doubtful(outer.inner(verb, *([] if verb.child(*SUBJECTS) else [lent])))
    wished = any(aux.lower in ("would", "'d") for aux in outer.verb.having("aux"))
    return replace(inner, mood=Mood.UNREAL) if wished and inner.mood is Mood.STATEMENT else inner


def _is_infinitive(verb: Node) -> bool:
    return any(aux.tag == "TO" for aux in verb.having("aux"))


def _participle(verb: Node, outer: Clause) -> Clause | None:
    noun = verb.parent if verb.dep in ("acl", "amod", "prep") and verb.parent and not verb.parent.is_verb else None
    if is_clause(verb):
        return _doubtful(outer.inner(verb))
    if (
        is_naming(verb)
        or verb.tag not in ("VBG", "VBN", "VBD")
        or (verb.dep == "amod" and verb.tag == "VBG" and not noun)
    ):
        return None
    passive = (verb.tag != "VBG" and not verb.child("aux", "dobj")) or verb.child("auxpass")
    return _doubtful(outer.inner(verb, (noun or outer.subject, "nsubjpass" if passive else "nsubj")))


def _relative(verb: Node, outer: Clause) -> Clause | None:
    noun = verb.parent
    if not noun or _is_infinitive(verb):
        return None
    leading = (word for word in verb.subtree()[:2] if word.index < verb.index)
    pronoun = next((word for word in leading if word.lower in pronouns("relative")), None)
    if not pronoun:
        return outer.inner(verb, *([] if chain(verb)[-1].child("dobj") else [(noun, "dobj")]))
    link = pronoun.parent if pronoun.dep == "pobj" and pronoun.parent else pronoun
    lent = [(noun, pronoun.dep)] if pronoun.dep in (*SUBJECTS, "dobj") and pronoun.parent in chain(verb) else []
    return replace(outer.inner(verb, *lent), skipped=(link,))


def _command(root: Node) -> Clause | None:
    return Clause(root, mood=Mood.COMMAND) if root.tag in ("VB", "VBP") and root.index <= 2 and root.children else None


ROOT_RULES: tuple[Rule[Callable[[Node], Clause | None]], ...] = (
    Rule("main clause", lambda root: Clause(root, main=True) if is_clause(root) else None),
    Rule("command", _command),
)
INNER_RULES = (
    ClauseRule("coordinated clause", ("conj",), _coordinated),
    ClauseRule("run-on clause", ("ccomp", "parataxis"), _run_on),
    ClauseRule("relative clause", ("relcl",), _relative),
    ClauseRule("infinitive", ("xcomp", "advcl", "acl", "relcl", "ccomp"), _infinitive),
    ClauseRule("complement clause", ("ccomp",), _attitude),
    ClauseRule("adverbial clause", ("advcl", "acl"), _adverbial),
    ClauseRule("participle", ("advcl", "acl", "pcomp", "xcomp", "csubj", "amod", "prep"), _participle),
)
RULES = (*ROOT_RULES, *INNER_RULES)
