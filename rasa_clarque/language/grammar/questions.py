"""Questions: whether a sentence is one, what it asks for, and the frame that an answer must match."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rasa_clarque.language import lexicon
from rasa_clarque.language.frames import Edge, Frame, Gap, Mood, Role, Status, Value
from rasa_clarque.language.grammar.inversion import is_auxiliary, uninverted, with_verb
from rasa_clarque.language.grammar.repairs import repaired
from rasa_clarque.language.grammar.rules import Rule
from rasa_clarque.language.grammar.statements import statement_frames
from rasa_clarque.language.grammar.syntax import Node, Sentence, is_clause, reparse, root_of
from rasa_clarque.language.lexicon import (
    function_words,
    paired,
    prepositions,
    pronouns,
    question_words,
    verb_forms,
    verbs,
)

LONGEST_LEAD_IN = 5  # words


@dataclass(frozen=True)
class _Front:
    """What the question words ask for, and the words that are left."""

    gap: Gap | None
    rest: Sentence


def question_frames(sentence: Sentence) -> list[Frame] | None:
    """`None` if it is no question; an empty list if it is one that cannot be read."""
    marked = sentence[-1].tag == "." and "?" in sentence[-1].text
    if not (words := [word for word in sentence if word.tag != "."]):
        return None
    inner = INDIRECT.apply(words)
    kind, front = next((rule.name, found) for rule in FRONT_RULES if (found := rule.apply(inner or words)))
    if front.gap and front.rest and front.rest[0].lower in ("else", "exactly"):
        front = replace(front, rest=front.rest[1:])
    if not (marked or inner or _reads_as_a_question(front, words)):
        return None
    if not front.rest:
        return []
    front = _stranded(front)
    order, stated = next((rule.name, found) for rule in ORDER_RULES if (found := rule.apply(front)))
    statement, mended = repaired(stated.rest)
    rules = (INDIRECT.name,) * bool(inner) + (kind, order, *mended)
    frames = statement_frames(statement, from_user=True)[:1]
    return [_as_question(frame, stated.gap, rules) for frame in frames if frame.mood is not Mood.COMMAND]


def _indirect(words: Sentence) -> Sentence | None:
    """The question inside "could you tell me where it is"."""
    polite = _after(_after(words, "politeness"), "politeness")
    ways = ((polite, "asking to be told"), (words, "asking if known"), (words, "not knowing"))
    rest = next((rest for start, name in ways if len(rest := _after(start, name)) < len(start)), [])
    rest = rest[1:] if rest and rest[0].text == "," else rest
    if not rest or rest[0].lower in function_words("wh"):
        return rest
    if rest[0].lower in ("if", "whether"):
        return rest[1:]
    if rest[0].lower in ("my", "our") and words[0].lower != "i":
        return [_made_up("what", "WP"), _made_up("is", "VBZ"), *rest]
    return None


def _after(words: Sentence, name: str) -> Sentence:
    """Without the longest phrase of that class that they start with."""
    start = "".join(f"{word.lower} " for word in words[:LONGEST_LEAD_IN])
    sizes = (phrase.count(" ") + 1 for phrase in question_words(name) if start.startswith(f"{phrase} "))
    return words[max(sizes, default=0) :]


def _made_up(text: str, tag: str) -> Node:
    return Node(0, text, text, tag, "", "", spaced=True)


def _fronted(words: Sentence) -> _Front | None:
    """ "Where", "with whom", "which song"."""
    led = len(words) > 1 and words[0].lower in function_words("preposition")
    wh, rest = words[led].lower, words[led + 1 :]
    if wh not in function_words("wh"):
        return None
    front = _Front(Gap(Edge(wh), preposition=words[0].lower * led), rest)
    return _with_noun(front, sure=wh != "what") if wh in question_words("with a noun") else front


def _measured(words: Sentence) -> _Front | None:
    """ "How long", "how many chairs"."""
    front = _fronted(words)
    if not (front and front.gap and front.gap.edge is Edge.HOW and front.rest):
        return None
    measure, *rest = front.rest
    if is_auxiliary(measure) or measure.tag in ("PRP", "DT", "PRP$", "NNP"):
        return None
    edge = Edge(paired("edge of a measure").get(measure.lower, "how"))
    front = _Front(replace(front.gap, edge=edge, measure=measure.lower), rest)
    return _with_noun(front, sure=measure.lower == "many") if edge is Edge.WHAT else front


def _left_in_place(words: Sentence) -> _Front | None:
    """ "She bought what?"."""
    last = len(words) > 2 and words[-1].lower in function_words("wh") and not is_auxiliary(words[0])
    return _Front(Gap(Edge(words[-1].lower)), words[:-1]) if last else None


def _with_noun(front: _Front, *, sure: bool) -> _Front:
    assert front.gap is not None
    size = _noun_length(front.rest, sure=sure)
    noun = _noun(front.rest[:size])
    timely = noun in question_words("nouns of time") and not front.gap.measure
    return _Front(Gap(Edge.WHEN, noun=noun) if timely else replace(front.gap, noun=noun), front.rest[size:])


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
    if "of" in lowered and lowered[0] not in question_words("nouns of kind"):
        words = words[: lowered.index("of")]
    return lexicon.readings(words[-1].lower).get("NOUN", (words[-1].lower,))[0] if words else ""


def _reads_as_a_question(front: _Front, words: Sentence) -> bool:
    """Without a question mark, only the order of the words can tell."""
    first, second = [*front.rest, None, None][:2]
    if first is None or (front.gap and first is words[0]):
        return False
    if front.gap:
        return is_auxiliary(first) or (first.is_verb and front.gap.edge in (Edge.WHO, Edge.WHAT, Edge.WHICH))
    if not is_auxiliary(first) or second is None:
        return False
    if first.lower in ("do", "have"):
        return second.lower in pronouns("with a bare verb") or (first.lower == "do" and second.lower == "my")
    return second.tag in ("PRP", "PRP$", "DT", "EX", "NNP") or second.lower in function_words("anything")


def _stranded(front: _Front) -> _Front:
    """A preposition left behind belongs to the gap: "who did I speak to yesterday?"."""
    gap, rest = front.gap, front.rest
    if not gap or gap.preposition or gap.edge in (Edge.WHY, Edge.HOW):
        return front
    strandable = function_words("preposition") - function_words("particle") - question_words("never stranded")
    for position in range(len(rest) - 1, 0, -1):
        word, after = rest[position].lower, rest[position + 1].lower if position + 1 < len(rest) else ""
        inner = gap.edge is not Edge.WHEN and word not in question_words("stranded only at the end")
        if word in strandable and (not after or (inner and after in question_words("after a stranded preposition"))):
            start = position - (f"{rest[position - 1].lower} {word}" in prepositions("led by an adverb"))
            preposition = " ".join(stranded.lower for stranded in rest[start : position + 1])
            return _Front(replace(gap, preposition=preposition), rest[:start] + rest[position + 1 :] or rest)
    return front


def _argument(front: _Front) -> Gap | None:
    """The gap, if it is for a subject, an object or a complement."""
    gap = front.gap
    return gap if gap and not gap.preposition and gap.edge not in (Edge.WHEN, Edge.WHERE, Edge.WHY, Edge.HOW) else None


def _inverted(front: _Front) -> _Front | None:
    asks = _argument(front) is not None
    statement = uninverted(front.rest, subject_may_be_asked=asks) if is_auxiliary(front.rest[0]) else None
    return _with_a_known_subject(front, statement) if statement else None


def _subject_asked_for(front: _Front) -> _Front | None:
    first, gap = front.rest[0], _argument(front)
    finite = first.text.islower() and verb_forms(first.lower) & {"VBZ", "VBD"}
    if gap and (is_auxiliary(first) or first.is_verb or first.tag == "RB" or finite):
        return _Front(replace(gap, role=Role.SUBJECT), _with_a_subject(front.rest))
    return None


def _with_a_known_subject(front: _Front, statement: Sentence) -> _Front:
    role = Role.COMPLEMENT if root_of(statement).lemma == "be" else Role.OBJECT
    return _Front(replace(gap, role=role) if (gap := _argument(front)) else front.gap, statement)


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
        value.words - anything <= question_words("standing for a deed") and value.role is not Role.SUBJECT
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


INDIRECT = Rule("indirect question", _indirect)
# In each table, the first rule that fits applies.
FRONT_RULES: tuple[Rule[Callable[[Sentence], _Front | None]], ...] = (
    Rule("question with a measure", _measured),
    Rule("wh-question", _fronted),
    Rule("question word left in place", _left_in_place),
    Rule("yes or no question", lambda words: _Front(None, words)),
)
ORDER_RULES: tuple[Rule[Callable[[_Front], _Front | None]], ...] = (
    Rule("inverted order", _inverted),
    Rule("subject asked for", _subject_asked_for),
    Rule("plain order", lambda front: _with_a_known_subject(front, reparse(front.rest))),
)
RULES = (INDIRECT, *FRONT_RULES, *ORDER_RULES)
