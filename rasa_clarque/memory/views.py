"""Other ways to say a frame, with the same meaning: a question may use any of them."""

from collections.abc import Iterator
from dataclasses import replace

from rasa_clarque.language.frames import Edge, Frame, Role, Sort, Value
from rasa_clarque.language.lexicon import inflect, readings, verb_forms, verbs
from rasa_clarque.language.realisation import predicate

_CONVERSES = {"sell": "buy", "lend": "borrow", "loan": "borrow"}


def views(frame: Frame) -> Iterator[Frame]:
    yield frame
    if frame.control:
        yield _governing(frame)
        if frame.control[0].verb in verbs("failing") and not frame.control[0].gerund and not frame.negated:
            yield replace(frame, control=frame.control[1:], negated=True)
    yield from passives(frame)
    if frame.verb in ("call", "name") and frame.passive and frame.playing(Role.COMPLEMENT):
        yield from views(replace(_recast(frame, {Role.OBJECT: Role.SUBJECT}), head="be", passive=False))
    if frame.verb == "be" and any(value.sort is not Sort.QUALITY for value in frame.playing(Role.COMPLEMENT)):
        yield _recast(frame, {Role.SUBJECT: Role.COMPLEMENT, Role.COMPLEMENT: Role.SUBJECT})
    if frame.verb in verbs("giving") and frame.playing(Role.RECIPIENT):
        received = _recast(frame, {Role.RECIPIENT: Role.SUBJECT, Role.SUBJECT: Role.ADJUNCT}, source="from")
        yield replace(received, head=_CONVERSES.get(frame.verb, "receive"), passive=False)


def passives(frame: Frame) -> Iterator[Frame]:
    """ "The shop is closed" is a quality to the parser in one sentence, and a passive in the next."""
    qualities = frame.playing(Role.COMPLEMENT) if frame.verb in verbs("linking") | {"get", "remain", "stay"} else ()
    for quality in qualities:
        word = quality.told.split()[-1].lower()
        if quality.sort is Sort.QUALITY and "VBN" in verb_forms(word) and word != readings(word)["VERB"][0]:
            rest = replace(frame, values=tuple(value for value in frame.values if value not in qualities))
            yield replace(_recast(rest, {Role.SUBJECT: Role.OBJECT}), head=readings(word)["VERB"][0], passive=True)


def _governing(frame: Frame) -> Frame:
    """ "I want to eat today" is also a wanting, whose object is "to eat"."""
    outer, subjects = frame.control[0], frame.playing(Role.OBJECT if frame.passive else Role.SUBJECT)
    kept = tuple(value for value in frame.values if value.edge is Edge.WHEN or value.early)
    inner = replace(frame, control=frame.control[1:], values=tuple(v for v in frame.values if v not in kept))
    action = Value(
        Edge.WHAT,
        Role.OBJECT,
        predicate(inner, gerund=outer.gerund),
        f"{frame.verb} {inflect(frame.verb, 'VBG')}",
        Sort.ACTION,
        which=tuple(word for value in inner.values if value not in subjects for word in sorted(value.words)),
    )
    values = (*(replace(value, role=Role.SUBJECT) for value in subjects), action, *kept)
    return replace(frame, head=outer.verb, control=(), passive=False, values=values)


def _recast(frame: Frame, roles: dict[Role, Role], source: str = "") -> Frame:
    def recast(value: Value) -> Value:
        role = roles[value.role]
        return replace(value, role=role, preposition=source if role is Role.ADJUNCT else "")

    return replace(frame, values=tuple(recast(value) if value.role in roles else value for value in frame.values))
