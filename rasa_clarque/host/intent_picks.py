"""Replies that pick an intent without naming an option: they describe it, or go on as though it had been taken."""

from collections.abc import Sequence
from typing import Any

from rasa_clarque.ambiguity.intent_rules import family
from rasa_clarque.ambiguity.verdict import ALWAYS_CONFIRMED, Decision
from rasa_clarque.dialogue.held import IntentChoice
from rasa_clarque.dialogue.question import Question
from rasa_clarque.host.form_values import told_as
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.view import Host, Slot
from rasa_clarque.language.attachment import has_only
from rasa_clarque.language.message import Gist, Stance, Use
from rasa_clarque.language.replies import ReadingKind

# To its nearest example: how like the reply must be, how far ahead of other options, how little behind any intent.
ALIKE, AHEAD, BEHIND = 0.5, 0.1, 0.1


def understood(host: Host) -> str:
    """The intent that the message would be served with, and its response if it has several."""
    is_served = host.doubt.instead or (host.understands and not host.doubt.is_catch_all)
    return next(iter(host.doubt.options), host.intent) if is_served else ""


def only_reply(host: Host, intents: Sequence[str]) -> bool:
    return bool(intents) and all(family(it) in host.stakes.replying for it in intents)


def described(scene: Scene, question: Question[IntentChoice]) -> str:
    """The option that the reply asks for in other words, alone or together with the first message."""
    offered, host = [option.value for option in question.options], scene.host
    if scene.reading.kind is ReadingKind.OTHER and understood(host) in offered:
        return understood(host)
    if question.verdict.decision is not Decision.CHOOSE or not host.doubt.resembles or not _is_a_plain_reply(scene):
        return ""
    likeness = {it.name: it.weight for it in host.doubt.resembles}
    best, *others = sorted(offered, key=lambda name: -likeness.get(name, 0))
    if scene.parse.asks and not only_reply(host, [best]):
        return ""  # "How long" picks the delivery times, but "what is a transfer?" starts none.
    rival = max((likeness.get(name, 0) for name in others), default=0)
    return best if likeness.get(best, 0) >= max(ALIKE, rival + AHEAD, max(likeness.values()) - BEHIND) else ""


def skipping(scene: Scene, question: Question[IntentChoice]) -> tuple[str, dict[str, Any]] | None:
    """The likeliest option, and the value for its form's first slot, if the reply is just that."""
    host, intent = scene.host, question.options[0].value if question.options else ""
    slot = host.opens_with.get(intent)
    if not slot or host.in_form or scene.parse.asks:
        return None
    if question.verdict.test == ALWAYS_CONFIRMED or not _is_a_plain_reply(scene):
        return None
    values = [value for value, told in _values(scene, slot) if has_only(scene.parse, told, slot.label)]
    return (intent, {slot.name: values[0]}) if len(values) == 1 else None


def _values(scene: Scene, slot: Slot) -> list[tuple[Any, str]]:
    """Each with the words that gave it. A slot that takes any text is known by its name alone: `email`."""
    host = scene.host
    if slot.entities:
        return [(it.value, told_as(it, host.text)) for it in host.entities if it.name in slot.entities]
    return [(span.text, span.text) for span in scene.parse.values if span.sense.value in slot.label.split()]


def _is_a_plain_reply(scene: Scene) -> bool:
    """Nothing in it refuses or hesitates, and it is neither a new request nor the first message again."""
    host, parse = scene.host, scene.parse
    hedged = parse.stance is not Stance.NONE or parse.unmeant() is not None
    hedged = hedged or any(it.use is Use.REFUSED for it in parse.marks) or any(it.negated for it in parse.frames)
    moves_on = (
        host.doubt.instead
        or (host.goes_on and host.starts)
        or parse.act not in (Gist.NONE, Gist.CORRECTION, Gist.FOLLOW_UP)
    )
    return scene.reading.kind is ReadingKind.OTHER and not (hedged or moves_on or host.repeated)
