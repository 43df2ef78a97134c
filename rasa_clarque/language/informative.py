"""Which statements tell something worth keeping, and which of those can be said back in good English."""

from rasa_clarque.language.frames import BOT, USER, Frame, Mood, Role, Sort, Value
from rasa_clarque.language.lexicon import function_words, nouns, verbs

LONGEST_ECHO = 14  # words


def is_informative(frame: Frame) -> bool:
    """ "I see", "that's great" and "you are funny" keep the talk going, and say nothing of the user's world."""
    subjects = frame.playing(Role.SUBJECT) or frame.playing(Role.OBJECT)
    others = [value for value in frame.values if value not in subjects and not _is_empty(value)]
    if frame.mood is not Mood.STATEMENT or any(value.head == BOT for value in subjects):
        return False
    if subjects and all(map(_is_empty, subjects)) and frame.verb not in verbs("weather"):
        concrete = [value for value in others if value.sort is not Sort.QUALITY and not value.heads & nouns("vague")]
        return bool(concrete) and (
            frame.verb not in ("be", "sound", "seem", "make", "depend") or any(map(_is_specific, others))
        )
    if any(value.head == USER for value in subjects) and frame.verb in verbs("backchannel"):
        return any(not value.heads & nouns("courtesy") for value in others)
    return bool(frame.values)


def can_be_echoed(frame: Frame) -> bool:
    """A long or tangled sentence is where the parser errs, and saying it back would only show that."""
    words = sum(len(value.told.split()) for value in frame.values)
    tangled = any(value.sort in (Sort.CLAUSE, Sort.ACTION) and value.preposition != "because" for value in frame.values)
    vague = any(value.pronoun and value.head in function_words("pointing") for value in frame.values)
    return frame.fluent and words <= LONGEST_ECHO and len(frame.control) < 2 and not (tangled or vague)


def _is_empty(value: Value) -> bool:
    pointing = value.pronoun and value.head in function_words("pointing") | {"it", BOT}
    return pointing or value.head in function_words("degree") | function_words("anything")


def _is_specific(value: Value) -> bool:
    return value.named or bool(value.count) or value.whose == USER or value.sort is Sort.AMOUNT
