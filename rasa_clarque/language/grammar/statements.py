"""Puts the rules together: a sentence in the order of a statement, to its frames."""

from collections.abc import Iterator
from dataclasses import replace

from rasa_clarque.language.frames import BOT, USER, Frame, Mood, Role, Sort, Status
from rasa_clarque.language.grammar import appositions, idioms
from rasa_clarque.language.grammar.clauses import Clause, chain, clauses, is_run_on
from rasa_clarque.language.grammar.constituents import Constituent, constituents, without_marks
from rasa_clarque.language.grammar.edges import rule_for
from rasa_clarque.language.grammar.nouns import value_of
from rasa_clarque.language.grammar.syntax import Node, Sentence
from rasa_clarque.language.grammar.verb_group import particles, verb_frame
from rasa_clarque.language.grammar.voice import as_told, can_be_switched, quotation, switched
from rasa_clarque.language.lexicon import function_words, verbs

_GRAMMATICAL = ("aux", "auxpass", "neg", "punct", "cc", "mark", "expl", "intj", "preconj", "parataxis")


def statement_frames(sentence: Sentence, from_user: bool) -> list[Frame]:
    frames, real = [], False
    for clause in clauses(sentence):
        frame = _frame(clause, from_user)
        for idiom in idioms.RULES:
            if meant := idiom.apply(frame):
                frame = replace(meant, rules=(*frame.rules, idiom.name))
        real = real or frame.mood is Mood.STATEMENT
        frames += [] if _only_hedges(clause) else [frame]
    for rule in appositions.RULES if real else ():
        frames += (replace(frame, rules=(rule.name,)) for frame in rule.apply(sentence, from_user))
    words = without_marks(sentence) if frames else ()
    quoted = from_user and not can_be_switched(words)
    said = quotation(words) if quoted else (switched if from_user else as_told)(words)
    return [frame if frame.fluent and not quoted else replace(frame, fluent=False, sentence=said) for frame in frames]


def _frame(clause: Clause, from_user: bool) -> Frame:
    frame = verb_frame(clause)
    linked = chain(clause.verb)
    values, rules, whole = [], [clause.rule], True
    for link, phrases in _links(clause):
        whole = whole and bool(phrases)
        for phrase in phrases:
            if not (rule := rule_for(phrase, linked[-1].lemma)):
                whole = False
                continue
            early = rule.role is Role.ADJUNCT and _is_early(link, clause)
            value = value_of(phrase.head, phrase.words, phrase.sort, from_user)
            value = replace(value, preposition=phrase.preposition, joiner=phrase.joiner, early=early)
            values.append(replace(value, edge=rule.edge_for(phrase), role=rule.role))
            rules.append(rule.name)
    frame = replace(
        frame,
        values=tuple(values),
        mood=clause.mood,
        status=clause.status,
        source=_source(clause.source, from_user),
        hedge=clause.hedge if from_user else "",
        aside=clause.aside,
        main=clause.main,
        fluent=whole and _stands_alone(clause),
        rules=tuple(dict.fromkeys(rules)),
    )
    return _with_stance(_with_roles(frame), clause)


def _links(clause: Clause) -> Iterator[tuple[Node, list[Constituent]]]:
    """The words that hang on the clause's verbs, in the order in which a reply would say them."""
    linked = chain(clause.verb)
    for word, dep in clause.borrowed:
        yield word, [_without(phrase, clause.verb) for phrase in constituents(word, linked[-1], dep)]
    spent = [*linked, *clause.skipped, *(particle for verb in linked for particle in particles(verb))]
    subject = clause.verb.child("nsubj", "nsubjpass", "expl")
    children = [child for verb in linked for child in verb.children if child not in spent and _has_content(child)]
    for child in sorted(children, key=lambda word: (bool(subject and word.index < subject.index), word.index)):
        yield child, list(constituents(child, linked[-1]))


def _without(phrase: Constituent, verb: Node) -> Constituent:
    inside = verb.subtree() if verb.parent is phrase.head else []
    return replace(phrase, words=without_marks([word for word in phrase.words if word not in inside]) or phrase.words)


def _has_content(word: Node) -> bool:
    if word.dep in _GRAMMATICAL or (word.tag == "WRB" and word.parent and word.parent.dep == "advcl"):
        return word.lower == "never"
    spent = function_words("discourse") | function_words("hedge") | function_words("no longer")
    if word.dep == "advmod" and word.lower in spent:
        return False
    return not (word.dep == "conj" and word.is_verb) and not is_run_on(word)


def _is_early(link: Node, clause: Clause) -> bool:
    subject = clause.subject
    between = subject is not None and subject.index < link.index < clause.verb.index
    after_be = clause.verb.lemma == "be" and link.index == clause.verb.index + 1 and link.lower == "never"
    return link.dep in ("advmod", "neg") and (between or after_be)


def _stands_alone(clause: Clause) -> bool:
    tensed = clause.tensed_by or clause.verb
    finite = next(iter(tensed.having("aux", "auxpass")), tensed)
    stranded = any(word.lower in function_words("wh") for word in clause.verb.children if word not in clause.skipped)
    elided = clause.verb.tag == "MD" or (clause.verb.lemma in verbs("auxiliary") and not _after(clause.verb))
    hinted = clause.aside and clause.status is Status.HEDGED
    sound = finite.tag in ("VBD", "VBZ", "VBP", "MD") or (
        finite.tag in ("VB", "VBN")
        and (not clause.aside or (clause.verb.dep == "ccomp" and bool(clause.verb.child("mark"))))
    )
    return sound and clause.subject is not None and not (stranded or elided or hinted)


def _after(verb: Node) -> list[Node]:
    return [child for child in verb.children if child.index > verb.index and _has_content(child)]


def _source(speaker: Node | None, from_user: bool) -> str:
    if not speaker or not speaker.parent:
        return ""
    phrase = next(constituents(speaker, speaker.parent))
    return value_of(speaker, phrase.words, phrase.sort, from_user).said


def _only_hedges(clause: Clause) -> bool:
    """The "I think" of "I think that Ben left" is no fact of its own."""
    subject, verb = clause.subject, clause.verb
    inner = verb.child("ccomp")
    thinks = verb.lemma in verbs("thinking") and not verb.child("neg") and subject is not None and subject.lower == "i"
    return thinks and inner is not None and bool(inner.child("nsubj", "nsubjpass", "expl"))


def _with_roles(frame: Frame) -> Frame:
    """Roles that only the whole clause settles."""
    values = list(frame.values)
    if frame.verb in verbs("saying") and any(it.role is Role.COMPLEMENT and it.sort is Sort.CLAUSE for it in values):
        values = [replace(it, role=Role.RECIPIENT) if it.role is Role.OBJECT else it for it in values]  # "told me that"
        frame = replace(frame, values=tuple(values))
    if frame.passive and frame.control and not frame.playing(Role.OBJECT):  # "it needs to be cleaned"
        values = [
            replace(it, role=Role.OBJECT) if it.role is Role.SUBJECT and not it.preposition else it for it in values
        ]
    complements = [n for n, value in enumerate(values) if value.role is Role.COMPLEMENT]
    if frame.existential and complements and not frame.playing(Role.SUBJECT):
        for n in complements:
            values[n] = replace(values[n], role=Role.SUBJECT)
    elif not frame.playing(Role.OBJECT) and frame.head != "be":
        for n in (n for n in complements if values[n].sort in (Sort.CLAUSE, Sort.ACTION) or frame.verb == "call"):
            values[n] = replace(values[n], role=Role.OBJECT)
    objects = [n for n, value in enumerate(values) if value.role is Role.OBJECT and not value.joiner]
    if len(objects) == 2 and values[objects[0]].sort is Sort.PERSON:
        values[objects[0]] = replace(values[objects[0]], role=Role.RECIPIENT)
    return replace(frame, values=tuple(values))


def _with_stance(frame: Frame, clause: Clause) -> Frame:
    own_adverbs = {word.lower for verb in chain(clause.verb) for word in verb.having("advmod")}
    core = frame.playing(Role.SUBJECT, Role.OBJECT, Role.COMPLEMENT)
    denied = any(value.head in function_words("nothing") or value.told.lower().startswith("no ") for value in core)
    no_longer = any(word.lower == "longer" and word.children for word in clause.verb.having("advmod"))
    if frame.negated or denied or no_longer:
        adverbs = {word.lower for word in clause.verb.subtree() if word.dep == "advmod"}
        frame = replace(frame, negated=True, ended=frame.ended or bool(adverbs & function_words("no longer")))
    if frame.mood is not Mood.STATEMENT:
        return frame
    personal = any(value.head in (USER, BOT) for value in frame.playing(Role.SUBJECT))
    if personal and (frame.modal == "would" or chain(clause.verb)[0].lemma in verbs("wishing") - {"ask", "deny"}):
        return replace(frame, mood=Mood.UNREAL)
    if told := next((value for value in frame.values if value.preposition == "according to"), None):
        others = tuple(value for value in frame.values if value is not told)
        return replace(frame, values=others, status=Status.REPORTED, source=told.said)
    unsettled = any(value.joiner == "or" for value in frame.values) and not frame.negated
    frame = replace(frame, hedge=frame.hedge or min(own_adverbs & function_words("hedge"), default=""))
    doubtful = own_adverbs & function_words("hedge") or (frame.modal in verbs("doubtful modal") and not frame.negated)
    return (
        replace(frame, status=Status.HEDGED) if frame.status is Status.ASSERTED and (doubtful or unsettled) else frame
    )
