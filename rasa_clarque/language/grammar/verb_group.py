"""Tense, aspect, modality, voice and negation: what the auxiliaries and governing verbs say."""

import itertools
from dataclasses import replace

from rasa_clarque.language.frames import Control, Frame, Tense
from rasa_clarque.language.grammar.clauses import Clause, chain
from rasa_clarque.language.grammar.syntax import Node
from rasa_clarque.language.lexicon import function_words, paired, verb_forms, verbs


def verb_frame(clause: Clause) -> Frame:
    """A frame that has everything but its values."""
    linked = chain(clause.verb)
    outer, verb = linked[0], linked[-1]
    tensed = clause.tensed_by or outer
    auxiliaries = [aux for aux in tensed.having("aux", "auxpass") if aux.tag != "TO"]
    finite = auxiliaries[0] if auxiliaries else tensed
    modal = paired("modal in full").get(finite.lower, finite.lower) if finite.tag == "MD" else ""
    negated = any(
        word.child("neg") or any(a.child("neg") for a in word.having("aux", "acomp")) for word in (tensed, *linked)
    )
    frame = Frame(
        " ".join([verb.lemma, *(particle.lower for particle in particles(verb))]),
        tense=Tense.FUTURE if modal == "will" else Tense.PAST if _is_past(finite) else Tense.PRESENT,
        perfect=any(aux.lower in function_words("have") or _is_has(aux, tensed) for aux in auxiliaries),
        progressive=outer.tag == "VBG" and bool(auxiliaries),
        passive=bool(verb.child("auxpass", "nsubjpass")) or any(dep == "nsubjpass" for _, dep in clause.borrowed),
        existential=bool(outer.child("expl")),
        modal="" if modal == "will" else modal,
        negated=negated,
    )
    for governor, governed in itertools.pairwise(linked):
        frame = _governed(frame, governor, governed)
    if frame.head == "get" and frame.perfect and verb.lower == "got" and verb.child("dobj") and not frame.control:
        return replace(frame, head="have", perfect=False)  # "I've got a dog"
    return frame


def particles(verb: Node) -> list[Node]:
    after = (word for word in verb.having("prt", "advmod", "prep") if word.index > verb.index)
    return [w for w in after if w.dep == "prt" or (w.lower in function_words("particle") and not w.children)][:1]


def _is_past(finite: Node) -> bool:
    forms = verb_forms(finite.lower)
    return finite.tag in ("VBD", "VBN") or ("VBD" in forms and not forms & {"VB", "VBZ"})


def _is_has(aux: Node, verb: Node) -> bool:
    return aux.lower in ("'s", "'d") and aux.tag != "MD" and (aux.dep == "aux" and verb.tag != "VBG")


def _governed(frame: Frame, governor: Node, governed: Node) -> Frame:
    gerund = governed.tag == "VBG" and not governed.child("aux")
    if governor.lower == "going" and not gerund and frame.tense is Tense.PRESENT and not frame.control:
        return replace(frame, tense=Tense.FUTURE, progressive=False)
    if governor.lower in ("used", "use") and not gerund and frame.tense is Tense.PAST:
        return replace(frame, ended=True)
    if governor.lemma in verbs("stopping") and gerund and frame.tense is Tense.PAST and not frame.negated:
        return replace(frame, tense=Tense.PRESENT, negated=True, ended=True)
    name = " ".join([governor.lemma, *(particle.lower for particle in particles(governor))])
    return replace(frame, control=(*frame.control, Control(name, gerund)))
