"""Frames back to English, in the bot's voice. Phrases keep the words as told, so only the verbs are inflected."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_clarque.language.frames import BOT, USER, Edge, Frame, Gap, Role, Tense, Value
from rasa_clarque.language.generation.label_forms import capitalised
from rasa_clarque.language.lexicon import function_words, inflect, paired

_BE = {Tense.PAST: ("was", "was", "were"), Tense.PRESENT: ("am", "is", "are")}
_FIRST, _THIRD, _PLURAL = range(3)


def statement(frame: Frame) -> str:
    """A clause, without its capital or full stop."""
    subject, group, rest = _parts(frame, inverted=False)
    return " ".join(filter(None, [subject, *group, rest]))


def question(frame: Frame, gap: Gap) -> str:
    objects = frame.playing(Role.OBJECT) if gap.role is Role.OBJECT else ()
    asked = [value for value in objects if gap.noun in value.heads or gap.edge is Edge.WHAT]
    front = gap.edge.value
    if gap.edge is Edge.WHICH:
        *article, noun = asked[0].said.split()
        front = f"which {noun}" if article and article != ["some"] else f"what kind of {noun}"
    kept = tuple(value for value in frame.values if value not in asked and value.head not in function_words("degree"))
    subject, group, rest = _parts(replace(frame, values=kept), inverted=True)
    return sentence(" ".join(filter(None, [front, group[0], subject, *group[1:], rest])), "?")


def question_about(frame: Frame, value: Value, wh: str) -> str:
    """The question that a value of the frame answers: "who forgot it?", "what will you look into?"."""
    if value in _subjects(frame):
        asked = replace(value, told=wh, switched="", head=wh, plural=False)
        return sentence(statement(frame.with_value(value, asked)), "?")
    stranded = replace(value, preposition="", told=value.preposition, switched="", pronoun=False)
    kept = (it for it in frame.values if it.head not in function_words("degree") | {"either"})
    values = (stranded if other == value else other for other in kept if other != value or value.preposition)
    subject, group, rest = _parts(replace(frame, values=tuple(values)), inverted=True)
    return sentence(" ".join(filter(None, [wh, group[0], subject, *group[1:], rest])), "?")


def predicate(frame: Frame, *, gerund: bool) -> str:
    """The clause without its subject: "to eat pasta", "eating pasta"."""
    group = _verbs(replace(frame, perfect=False, progressive=False), "VBG" if gerund else "VB")
    rest = phrases([value for value in frame.values if value not in _subjects(frame) and not value.early])
    return " ".join(filter(None, ["" if gerund else "to", *group, frame.particle, rest]))


def sentence(clause: str, mark: str = ".") -> str:
    return capitalised(clause if clause.endswith(mark) else clause + mark)


def phrase(value: Value) -> str:
    return f"{value.preposition} {value.said}".strip()


def phrases(values: Sequence[Value]) -> str:
    text = ""
    for before, value in zip([None, *values], values, strict=False):
        if before and value.joiner and before.role is value.role:
            words = value.said if value.preposition == before.preposition else phrase(value)
            text += f", {words}" if value.joiner == "," else f" {value.joiner} {words}"
        else:
            text += f" {phrase(value)}"
    return text.strip()


def coordinated(values: Sequence[Value], conjunction: str = "and") -> tuple[Value, ...]:
    joiners = ["", *[","] * (len(values) - 2), conjunction]
    return tuple(replace(value, joiner=joiner) for value, joiner in zip(values, joiners, strict=False))


def listing(items: Sequence[str], conjunction: str) -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)


def _subjects(frame: Frame) -> tuple[Value, ...]:
    if not frame.passive:
        return frame.playing(Role.SUBJECT)
    objects = frame.playing(Role.OBJECT, Role.RECIPIENT)
    end = next((n for n, value in enumerate(objects) if n and not value.joiner), len(objects))
    return objects[:end]


def _parts(frame: Frame, *, inverted: bool) -> tuple[str, list[str], str]:
    subjects = _subjects(frame)
    rest = [value for value in frame.values if (frame.existential or value not in subjects) and not value.early]
    group = _verb_group(frame, _person(subjects), inverted)
    if rest and (rest[0].pronoun or rest[0].head in (USER, BOT)) and rest[0].role is Role.OBJECT:
        after = [phrase(rest[0]), frame.particle, phrases(rest[1:])]  # "pick it up"
    else:
        after = [frame.particle, phrases(rest)]
    return "there" if frame.existential else phrases(subjects), group, " ".join(filter(None, after))


def _person(subjects: Sequence[Value]) -> int:
    if len(subjects) != 1:
        return _PLURAL if any(value.joiner == "and" for value in subjects) else _THIRD
    if subjects[0].head == BOT:
        return _PLURAL if subjects[0].plural else _FIRST
    return _PLURAL if subjects[0].head == USER or subjects[0].plural else _THIRD


def _verb_group(frame: Frame, person: int, inverted: bool) -> list[str]:
    adverbs = [value.said for value in frame.values if value.early]
    says_not = frame.negated and not any(_denies(value) for value in frame.values)
    if says_not and frame.ended:
        adverbs, says_not = ["no longer", *adverbs], False
    first, *others = _verbs(frame, "VB")
    modal = frame.modal or ("will" if frame.tense is Tense.FUTURE else "")
    if frame.ended and not frame.negated:
        return [*adverbs, "used to", first, *others]
    if modal:
        group = [modal, first, *others]
    elif first == "be" or frame.perfect:
        group = [_finite(first, frame.tense, person), *others]
    elif says_not or inverted:
        group = [_finite("do", frame.tense, person), first, *others]
    else:
        return [*adverbs, _finite(first, frame.tense, person), *others]
    negative = paired("irregular negative").get(group[0], f"{group[0]}n't")
    return [negative if says_not else group[0], *adverbs, *group[1:]]


def _verbs(frame: Frame, tag: str) -> list[str]:
    """Each verb of the group, in the form that the one before it demands."""
    links = [("have", "VBN")] * frame.perfect + [("be", "VBG")] * frame.progressive
    links += [(control.verb, "VBG" if control.gerund else "TO") for control in frame.control]
    words = []
    for lemma, demanded in [*links, *[("be", "VBN")] * frame.passive, (frame.verb, "")]:
        verb, *particle = lemma.split()
        words += [*["to"] * (tag == "TO"), verb if tag in ("VB", "TO") else inflect(verb, tag), *particle]
        tag = demanded
    return words


def _finite(lemma: str, tense: Tense, person: int) -> str:
    if lemma == "be":
        return _BE[tense][person]
    return inflect(lemma, "VBD") if tense is Tense.PAST else inflect(lemma, "VBZ") if person == _THIRD else lemma


def _denies(value: Value) -> bool:
    return value.told.lower().split()[0] in function_words("nothing") | {"no", "never"}
