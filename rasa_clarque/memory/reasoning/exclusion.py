"""When two facts cannot both be true now. Each rule is narrow: a wrong retirement loses what the user said."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from rasa_clarque.language import lexicon
from rasa_clarque.language.frames import Edge, Frame, Role, Sort, Status, Tense, Value
from rasa_clarque.language.lexicon import antonyms, modifiers, nouns, prepositions, synonyms, verbs
from rasa_clarque.language.value_words import identifies, is_age, scale
from rasa_clarque.language.values.fact_dates import NOW, grain, is_now
from rasa_clarque.memory.reasoning.claims import Claim, Relation, claims
from rasa_clarque.memory.reasoning.likeness import Likeness, identical, likeness, same
from rasa_clarque.memory.reasoning.views import views


@dataclass(frozen=True)
class Exclusion:
    name: str
    ends: Callable[[Frame, Frame], Sequence[Value]]  # the values of the old frame that the new one puts an end to


def ended_by(new: Frame, old: Frame) -> Sequence[Value]:
    """Only a state can end. An event, such as going somewhere, stays true."""
    lasting = (old.tense is Tense.PRESENT and not (old.perfect and not old.progressive)) or (
        old.verb == "be" and old.tense is Tense.FUTURE
    )
    if not lasting or new == old or new.status is not Status.ASSERTED or new.modal != old.modal:
        return ()
    return next(filter(None, (rule.ends(new, old) for rule in EXCLUSIONS)), ())


def without(frame: Frame, ended: Sequence[Value]) -> Frame | None:
    """What is left of "I like jazz and folk" without jazz, if anything is."""
    role = ended[0].role
    joined = any(value.joiner for value in frame.playing(role))
    left = [value for value in frame.playing(role) if value not in ended]
    if not (joined and left and frame.fluent):
        return None
    values = (replace(v, joiner="") if v is left[0] else v for v in frame.values if v not in ended)
    return replace(frame, values=tuple(values))


def clash(new: Claim, old: Claim, *, moved: bool = False) -> bool:
    if new.relation is not old.relation or not same(new.subject, old.subject):
        return False
    if same(new.value, old.value):
        return new.holds != old.holds
    if not (new.holds and old.holds) or new.subject.indefinite or not identical(new.subject, old.subject):
        return False  # "I have a car" and "Ben has a car" are two cars
    if new.relation is Relation.HOLDER:
        return not old.subject.indefinite
    vague = prepositions("nearness") & {new.value.preposition, old.value.preposition}
    return not old.subject.indefinite and (moved or (scale(new.value) == scale(old.value) and not vague))


def _claims_clash(new: Frame, old: Frame) -> Sequence[Value]:
    moved = new.verb in verbs("going") and old.verb == "be"
    claimed = claims(new)
    ended = [was for was in claims(old) if any(clash(now, was, moved=moved) for now in claimed)]
    several = any(value.joiner for value in old.on(Edge.WHERE))
    return [was.value if several else was.subject for was in ended]


def _denial(new: Frame, old: Frame) -> Sequence[Value]:
    opposed = _opposed(new.verb, old.verb) and not (new.negated or old.negated) and old.verb not in verbs("scheduled")
    alike = new.head == old.head or new.verb in synonyms("verb", old.verb)
    stopped = new.ended and not old.negated
    present = new.tense is old.tense or stopped
    if not (present and (opposed or (alike and (stopped or new.negated != old.negated))) and _same_control(new, old)):
        return ()
    denial, other = (new, old) if new.negated or stopped else (old, new)
    pairs = [(value, _counterpart(value, other)) for value in _content(denial)]
    # "I don't eat meat on Fridays" leaves "I eat meat" standing, and the other way round.
    if not all(counterpart for _, counterpart in pairs):
        return ()
    ended = [counterpart if denial is new else value for value, counterpart in pairs if counterpart]
    return [value for value in ended if value.role is ended[-1].role] if old.negated or _joined(old) else old.values


def _new_value(new: Frame, old: Frame) -> Sequence[Value]:
    """ "My landlord is Paolo", said either way round."""
    if "work" in (new.verb, old.verb):
        return ()  # One may work as two things.
    comparable = new.head == old.head or new.passive or old.passive
    for view, earlier in product(views(new), views(old)) if comparable else ():
        if view.verb == earlier.verb == "be" and _parallel(view, earlier) and not _setting(view):
            now, was = view.playing(Role.COMPLEMENT), earlier.playing(Role.COMPLEMENT)
            subject = view.playing(Role.SUBJECT)
            if len(now) == len(was) == 1 and not _agree(now[0], was[0]) and _one_at_a_time(subject[0], now[0], was[0]):
                return old.values if not _setting(earlier) else ()
    return ()


def _new_time(new: Frame, old: Frame) -> Sequence[Value]:
    if new.head != old.head or new.verb not in verbs("scheduled") or not _parallel(new, old):
        return ()
    said_of_it = [{value.head for value in frame.playing(Role.COMPLEMENT, Role.OBJECT)} for frame in (new, old)]
    if said_of_it not in ([set(), set()], [{"due"}, {"due"}]):
        return ()
    subject = new.playing(Role.SUBJECT)[0]
    now, was = ({grain(value): value for value in frame.on(Edge.WHEN) if value.head not in NOW} for frame in (new, old))
    changed = [grain for grain in now if grain in was and not same(now[grain], was[grain])]
    # "It opens at 9 on Monday" and "at 10 on Sunday" are one timetable.
    single = new.verb == "be" or (changed == ["clock"] and now.keys() == was.keys())
    particular = subject.sort is not Sort.PERSON and not subject.plural and not subject.indefinite
    return old.values if changed and single and particular and not any(v.plural for v in now.values()) else ()


def _now_instead(new: Frame, old: Frame) -> Sequence[Value]:
    if new.head != old.head or new.verb not in verbs("one at a time") or not _parallel(new, old):
        return ()
    if not any(map(is_now, new.values)):
        return ()
    slots = [(now, was) for now in _content(new) for was in _content(old) if now.role is was.role is not Role.SUBJECT]
    rivals = [was for now, was in slots if now.preposition == was.preposition and not same(now, was)]
    return old.values if rivals else ()


def ending(frame: Frame) -> Sequence[Value]:
    """What has died, or been stopped, finished or given up."""
    done = frame.tense is Tense.PAST or frame.perfect or frame.passive
    objects = frame.playing(Role.OBJECT) or [it for it in frame.values if f"{frame.verb} {it.preposition}" in _PARTING]
    if not (frame.ended or (done and not frame.negated)) or any(it.verb != "have" for it in frame.control):
        return ()
    if frame.head in verbs("dying") - {"pass", "put down"} or (frame.head == "put down" and frame.passive):
        return frame.playing(Role.SUBJECT) or objects
    parted = frame.ended or frame.head in _PARTING or not frame.playing(Role.OBJECT)
    return [it for it in objects if not it.pronoun] if parted else ()


def _ended(new: Frame, old: Frame) -> Sequence[Value]:
    gone, subjects = ending(new), old.playing(Role.SUBJECT)
    if old.negated or not gone or (old.verb in verbs("liking") | verbs("disliking") and old.verb != new.verb):
        return ()
    if new.head in verbs("dying"):
        living = [
            it
            for it in gone
            if it.sort is Sort.PERSON or it.named or lexicon.noun_class(it.head) in ("animal", "plant")
        ]
        if old.verb != "be" and not old.passive and any(same(one, it) for one in living for it in subjects):
            return old.values
        gone = living if old.verb in verbs("having") | {"get"} else []
    elif not any(same(one, it) for one in new.playing(Role.SUBJECT) or subjects for it in subjects):
        return ()
    elif new.ended and old.verb != new.verb and old.verb != "be":
        return ()  # To stop driving a van is not to stop having one.
    held = [it for it in old.values if it.role is Role.OBJECT or it.preposition == "on"]
    return [
        it
        for it in held
        if any(same(one, it) and (not one.count or one.count == it.count) for one in gone) and _whole(it, gone)
    ]


def _whole(old: Value, gone: Sequence[Value]) -> bool:
    """To sell one car is not to have none of "two cars"."""
    return not old.plural or any(it.plural for it in gone)


def _new_count(new: Frame, old: Frame) -> Sequence[Value]:
    if new.head != old.head or not _parallel(new, old) or _setting(new) or _setting(old):
        return ()
    now, was = ([it for it in frame.playing(Role.OBJECT) if it.count] for frame in (new, old))
    pairs = (one for one in was for other in now if one.count != other.count and one.words == other.words)
    return list(pairs)


_PARTING = verbs("parting with")
EXCLUSIONS = (
    Exclusion("a denial", _denial),
    Exclusion("another place or holder", _claims_clash),
    Exclusion("another value of a role or an attribute", _new_value),
    Exclusion("another time for an event", _new_time),
    Exclusion("now, instead", _now_instead),
    Exclusion("an ending", _ended),
    Exclusion("another count", _new_count),
)


def _opposed(one: str, other: str) -> bool:
    return any(one in verbs(a) and other in verbs(b) for a, b in (("liking", "disliking"), ("disliking", "liking")))


def _same_control(new: Frame, old: Frame) -> bool:
    return [control.verb for control in new.control] == [control.verb for control in old.control]


def _content(frame: Frame) -> list[Value]:
    idle = NOW | lexicon.function_words("degree") | modifiers("after a denial")
    return [value for value in frame.values if value.head not in idle]


def _setting(frame: Frame) -> list[Value]:
    return [value for value in frame.on(Edge.WHEN, Edge.WHERE) if not is_now(value)]


def _joined(frame: Frame) -> bool:
    return any(value.joiner for value in frame.values)


def _counterpart(value: Value, frame: Frame) -> Value | None:
    alike = (other for other in frame.values if (other.role is Role.SUBJECT) == (value.role is Role.SUBJECT))
    return next((other for other in alike if likeness(value, other) is Likeness.SAME), None)


def _parallel(new: Frame, old: Frame) -> bool:
    """Both speak, without a "not", of the same single subject as it is now."""
    now, was = new.playing(Role.SUBJECT), old.playing(Role.SUBJECT)
    plain = not (new.negated or old.negated or new.control or old.control) and new.tense is not Tense.PAST
    return plain and len(now) == len(was) == 1 and identical(now[0], was[0]) and not now[0].indefinite


def _agree(now: Value, was: Value) -> bool:
    return same(now, was) and now.count == was.count


def _one_at_a_time(subject: Value, now: Value, was: Value) -> bool:
    if is_age(now) and is_age(was):
        return True
    if Sort.QUALITY in (now.sort, was.sort) and not subject.words & modifiers("singling out"):
        colours = {lexicon.noun_class(now.head), lexicon.noun_class(was.head)} == {"colour"}
        return colours or was.head in antonyms("adj", now.head) or now.head in antonyms("adj", was.head)
    named = subject.named and subject.head not in nouns("attribute")  # "the ticket ID" only looks like a name
    if named or subject.pronoun or subject.plural or subject.head.startswith("@"):
        return False
    if subject.words & nouns("attribute"):
        return True
    return identifies(now) and identifies(was) and (not subject.heads & nouns("several") or "best" in subject.which)
