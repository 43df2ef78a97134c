"""Whether a message names an action without asking for it: it forbids it, recalls it, or supposes it."""

from collections.abc import Iterator, Sequence, Set
from enum import Enum
from itertools import dropwhile

from rasa_clarque.language.cues.acts import Act
from rasa_clarque.language.cues.phrases import found, listed, spelt_out
from rasa_clarque.language.frames import Mood, Tense
from rasa_clarque.language.lexicon import readings, verbs
from rasa_clarque.language.message import Message
from rasa_clarque.language.replies.consent import has_condition
from rasa_clarque.language.replies.terms import terms_of


class Unreal(str, Enum):
    NEGATED = "negated"
    PAST = "past"
    HYPOTHETICAL = "hypothetical"


def verbs_asked_for(message: Message) -> set[str]:
    """In an example of an intent: "move" of "move money" and of "I want to move money"."""
    framed = {frame.verb for frame in message.frames if frame.tense is not Tense.PAST and not frame.negated}
    opening = _lemmas(spelt_out(message.text)[:1]) if message.does(Act.REQUEST) else set()
    return (framed | opening) - listed("wanting") - verbs("empty")


def is_a_polite_request(message: Message) -> bool:
    """With its question mark, "can we leave later?" may pass for a question."""
    return any(phrase.start == 0 for phrase in found(spelt_out(message.text), "opening"))


def unreal(message: Message, actions: Set[str]) -> Unreal | None:
    """`actions` are the verbs of the thing that would be done. "I can't log in, reset it" forbids nothing."""
    said = spelt_out(message.text)
    forbidding = found(said, "forbidding")
    ends = {phrase.stop for phrase in found(said, "opening")}
    plain = any(not {end - 1, end} & {it.start for it in forbidding} and end < len(said) for end in ends)
    if any(_forbids(said, phrase, actions, plain=plain) for phrase in forbidding):
        return Unreal.NEGATED
    supposes = found(said, "supposing") or any(cue.hypothetical for cue in message.cues)
    polite = any(word in ("wondering", "wonder", "wondered", "possible", "hoping") for word in said)
    opens = any(phrase.start == 0 for phrase in found(said, "supposing"))
    if opens or has_condition(terms_of(message.text)) or (supposes and not (plain or polite)):
        return Unreal.HYPOTHETICAL
    ordered = any(frame.verb in actions for frame in message.framed(Mood.COMMAND))
    return Unreal.PAST if not (plain or ordered or polite) and any(_recalls(message, actions)) else None


def _forbids(said: Sequence[str], phrase: range, actions: Set[str], *, plain: bool) -> bool:
    after = said[phrase.stop :]
    rest = list(dropwhile(listed("bridging").__contains__, after))
    if _lemmas(rest[:1]) & actions:
        return not (actions & _lemmas(rest[1:]) & _lemmas(rest[:1]))  # "don't send 20, send 30"
    wants = not listed("wanting").isdisjoint(after[: len(after) - len(rest)])
    is_order = said[phrase.start] in ("do", "never") and listed("bridging").issuperset(said[: phrase.start])
    thinks = bool(_lemmas(rest[:1]) & verbs("not forbidden"))
    return bool(rest) and (wants or is_order) and not (plain or thinks or actions & listed("undoing"))


def _recalls(message: Message, actions: Set[str]) -> Iterator[bool]:
    """ "I was hoping to move it" is polite, and "I tried to move it" still wants it moved."""
    done = (it for it in message.frames if (it.tense is Tense.PAST or it.perfect) and not (it.control or it.aside))
    yield from (frame.verb in actions for frame in done)
    yield from (cue.past and cue.act is Act.QUESTION for cue in message.cues)


def _lemmas(words: Sequence[str]) -> set[str]:
    return {lemma for word in words for lemma in readings(word).get("VERB", ())}
