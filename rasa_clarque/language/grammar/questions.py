"""Questions: whether a sentence is one, what it asks for, and the frame that an answer must match."""

import re
from dataclasses import dataclass, replace

from rasa_clarque.language import lexicon
from rasa_clarque.language.frames import Edge, Frame, Gap, Mood, Role, Status, Value
from rasa_clarque.language.grammar.inversion import is_auxiliary, uninverted, with_verb
from rasa_clarque.language.grammar.repairs import repaired
from rasa_clarque.language.grammar.statements import statement_frames
from rasa_clarque.language.grammar.syntax import Sentence, Node, is_clause, reparse, root_of
from rasa_clarque.language.lexicon import function_words, verb_forms, verbs

_INDIRECT = re.compile(
    r"(?:(?:can|could|would|will) you )?(?:please )?(?:remind me(?: again| of| about)?|tell me(?: again)?|let me know)"
    r"|do you (?:still |happen to )?(?:know|remember|recall)|any idea"
    r"|i (?:forgot|forget|wonder|was wondering|(?:want|need|'d like|would like) to know|(?:ca|do) n't remember)"
)
_MEASURES = {"many": Edge.WHAT, "much": Edge.WHAT, "long": Edge.WHEN, "often": Edge.WHEN, "old": Edge.HOW}
_TIME_NOUNS = ("time", "day", "date", "year", "month", "hour")


@dataclass(frozen=True)
class _Front:
    """The question words, and what follows them."""

    gap: Gap | None
    rest: Sentence
    rules: tuple[str, ...] = ()


def question_frames(sentence: Sentence) -> list[Frame] | None:
    """`None` if it is no question; an empty list if it is one that cannot be read."""
    marked = sentence[-1].tag == "." and "?" in sentence[-1].text
    words = [word for word in sentence if word.tag != "."]
    inner = _indirect(words)
    front = _front(inner or words) if words else None
    if front is None or not (marked or inner or _reads_as_a_question(front)):
        return None
    if not front.rest:
        return []
    gap, rest = _stranded(front)
    statement, gap, order = _in_statement_order(gap, rest)
    statement, mended = repaired(statement)
    rules = ("indirect question",) * bool(inner) + front.rules + (order, *mended)
    frame = next(statement_frames(statement, from_user=True), None)
    return [_as_question(frame, gap, rules)] if frame and frame.mood is not Mood.COMMAND else []


def _indirect(words: Sentence) -> Sentence | None:
    found = _INDIRECT.match(" ".join(word.lower for word in words))
    rest = words[len(found[0].split()) :] if found else []
    rest = rest[1:] if rest and rest[0].text == "," else rest
    if not rest or not found:
        return None
    if rest[0].lower in function_words("wh"):
        return rest
    if rest[0].lower in ("if", "whether"):
        return rest[1:]
    if rest[0].lower in ("my", "our") and not found[0].startswith("i "):
        return [_made_up("what", "WP"), _made_up("is", "VBZ"), *rest]
    return None


def _made_up(text: str, tag: str) -> Node:
    return Node(0, text, text, tag, "", "", spaced=True)


def _front(words: Sentence) -> _Front:
    preposition = ""
    if len(words) > 1 and words[0].lower in function_words("preposition") and words[1].lower in function_words("wh"):
        preposition, words = words[0].lower, words[1:]
    wh, rest = words[0].lower, words[1:]
    if wh not in function_words("wh"):
        if len(words) > 2 and words[-1].lower in function_words("wh") and not is_auxiliary(words[0]):
            return _Front(Gap(Edge(words[-1].lower)), words[:-1], ("question word left in place",))
        return _Front(None, words, ("yes or no question",))
    gap = Gap(Edge(wh), preposition=preposition)
    if wh == "how" and rest and not is_auxiliary(rest[0]) and rest[0].tag not in ("PRP", "DT", "PRP$", "NNP"):
        measure, rest = rest[0].lower, rest[1:]
        gap = replace(gap, edge=_MEASURES.get(measure, Edge.HOW), measure=measure)
    if wh in ("what", "which", "whose") or gap.measure in ("many", "much"):
        size = _noun_length(rest, sure=wh != "what" and gap.measure != "much")
        noun, rest = _noun(rest[:size]), rest[size:]
        timely = noun in _TIME_NOUNS and not gap.measure
        gap = Gap(Edge.WHEN, noun=noun) if timely else replace(gap, noun=noun)
    rest = rest[1:] if rest and rest[0].lower in ("else", "exactly") else rest
    return _Front(gap, rest, ("question with a measure" if gap.measure else "wh-question",))


def _noun_length(rest: Sentence, *, sure: bool) -> int:
    """How many words after "which" are its noun."""
    for position, word in enumerate(rest[:5]):
        if is_auxiliary(word):
            return position if all(before.tag != "PRP" for before in rest[:position]) else 0
        if word.tag in ("PRP", "DT", "PRP$") or word.lower in function_words("anything") or word.text[0].isupper():
            verb_first = position == 1 and not sure and verb_forms(rest[0].lower) & {"VBZ", "VBD"}
            if rest[position - 1].lower != "of":
                return 0 if verb_first else position - (position > 0 and rest[position - 1].is_verb)
        elif word.is_verb and (position or not sure):
            return position
    return int(sure)


def _noun(words: Sentence) -> str:
    lowered = [word.lower for word in words]
    if "of" in lowered and lowered[0] not in ("kind", "kinds", "sort", "type", "of"):
        words = words[: lowered.index("of")]
    return lexicon.readings(words[-1].lower).get("NOUN", (words[-1].lower,))[0] if words else ""


def _reads_as_a_question(front: _Front) -> bool:
    """Without a question mark, only the order of the words can tell."""
    first, second = [*front.rest, None, None][:2]
    if first is None:
        return False
    if front.gap:
        if "question word left in place" in front.rules:
            return False
        return is_auxiliary(first) or (first.is_verb and front.gap.edge in (Edge.WHO, Edge.WHAT, Edge.WHICH))
    if not is_auxiliary(first) or second is None:
        return False
    if first.lower in ("do", "have"):
        return second.lower in ("i", "you", "we", "they") or (first.lower == "do" and second.lower == "my")
    return second.tag in ("PRP", "PRP$", "DT", "EX", "NNP") or second.lower in function_words("anything")


def _stranded(front: _Front) -> tuple[Gap | None, Sentence]:
    """A preposition left behind belongs to the gap: "who did I speak to yesterday?"."""
    gap, rest = front.gap, front.rest
    if not gap or gap.preposition or gap.edge in (Edge.WHY, Edge.HOW):
        return gap, rest
    for position in range(len(rest) - 1, 0, -1):
        word, after = rest[position].lower, rest[position + 1].lower if position + 1 < len(rest) else ""
        bare = not after or after in ("yesterday", "today", "tomorrow", "last", "on", "at", "in")
        if bare and word in function_words("preposition") - function_words("particle") - {"before", "like", "outside"}:
            if after and (gap.edge is Edge.WHEN or word in ("on", "in", "until", "since", "by")):
                continue
            start = position - ((rest[position - 1].lower, word) in (("out", "of"), ("next", "to")))
            preposition = " ".join(stranded.lower for stranded in rest[start : position + 1])
            return replace(gap, preposition=preposition), rest[:start] + rest[position + 1 :]
    return gap, rest


def _in_statement_order(gap: Gap | None, rest: Sentence) -> tuple[Sentence, Gap | None, str]:
    nominal = gap is not None and gap.edge not in (Edge.WHEN, Edge.WHERE, Edge.WHY, Edge.HOW)
    may_be_subject = gap is not None and nominal and not gap.preposition
    statement = uninverted(rest, subject_may_be_asked=may_be_subject) if is_auxiliary(rest[0]) else None
    order = "inverted order"
    if statement is None:
        forms = verb_forms(rest[0].lower) if rest[0].text.islower() else frozenset()
        leading_verb = is_auxiliary(rest[0]) or rest[0].is_verb or rest[0].tag == "RB" or forms & {"VBZ", "VBD"}
        if gap and may_be_subject and leading_verb:
            return _with_a_subject(rest), replace(gap, role=Role.SUBJECT), "subject asked for"
        statement, order = reparse(rest), "plain order"
    if gap and may_be_subject:
        gap = replace(gap, role=Role.COMPLEMENT if root_of(statement).lemma == "be" else Role.OBJECT)
    return statement, gap, order


def _with_a_subject(rest: Sentence) -> Sentence:
    first = replace(rest[0], text="is") if rest[0].lower == "'s" else rest[0]
    words = [_made_up("someone", "NN"), replace(first, spaced=True), *rest[1:]]
    tag = next((tag for tag in ("VBD", "VBZ") if tag in verb_forms(first.lower)), "")
    if tag and not is_auxiliary(first):
        return with_verb(words, 1, tag)
    parsed = reparse(words)
    return parsed if is_clause(root_of(parsed)) or len(words) < 3 else with_verb(words, 2, "VB")


def _is_open(value: Value) -> bool:
    """ "Someone", and "to do something", match anything."""
    anything = function_words("anything") | {"so"}
    return value.head in anything or (
        value.words - anything <= {"do", "doing", "be"} and value.role is not Role.SUBJECT
    )


def _as_question(frame: Frame, gap: Gap | None, rules: tuple[str, ...]) -> Frame:
    made_up = bool(gap and gap.role is Role.SUBJECT and frame.passive)  # the "someone" that stands for the gap
    taken = len(frame.playing(Role.OBJECT, Role.RECIPIENT)) > made_up
    if gap and gap.role is Role.SUBJECT and frame.passive:
        gap = replace(gap, role=Role.RECIPIENT if taken and gap.edge is Edge.WHO else Role.OBJECT)
    elif gap and gap.role is Role.OBJECT and gap.edge is Edge.WHAT and taken and frame.verb not in verbs("giving"):
        gap = replace(gap, role=Role.COMPLEMENT)  # "what did they call it?"
    if gap and gap.preposition == "by" and frame.passive:
        gap = replace(gap, role=Role.SUBJECT, preposition="")
    if frame.head == "do" and frame.control and all(map(_is_open, frame.playing(Role.OBJECT))):
        frame = replace(frame, head=frame.control[-1].verb, control=frame.control[:-1])  # "want to do"
    values = tuple(value for value in frame.values if not _is_open(value))
    return replace(
        frame,
        values=values,
        gap=gap,
        mood=Mood.QUESTION,
        status=Status.ASSERTED,
        sentence="",
        rules=rules + frame.rules,
    )
