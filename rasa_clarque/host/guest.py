"""The plugin is a guest. In a bot that has its own way to fail, it speaks only with something better to say."""

from dataclasses import replace

from rasa_clarque.ambiguity.intents import ALWAYS_CONFIRMED
from rasa_clarque.ambiguity.verdict import Decision, decide
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.host.view import Host
from rasa_clarque.language.cues.expressions import SOCIAL
from rasa_clarque.language.frames import Mood
from rasa_clarque.language.generation.labels import from_name

OWNERS_TESTS = (ALWAYS_CONFIRMED, "declared ambiguous")
# The weights at which a question beats the host's own reply: where it has none, and for a rival to it.
LIKELY, RIVAL = 0.7, 0.2
FAIR = 0.3  # at which the host's own reading is still better than a fallback


def deferring(host: Host) -> Host:
    """Where a mistake would only be a reply that misses, a question costs the user as much as the mistake."""
    doubt = host.doubt
    if not host.guest or doubt.decision is Decision.ACCEPT or doubt.test in OWNERS_TESTS or not doubt.candidates:
        return host
    weights, leader = {it.name: it.weight for it in doubt.candidates}, doubt.candidates[0]
    own, offered = weights.get(host.intent, 0), dict(zip(doubt.options, doubt.labels, strict=True))
    # A message that fills all of a form would have it carried out at once.
    fills = {name for entity in host.entities for name in entity.fits}
    submits = host.form is not None and not host.form.active and fills >= host.form.slots.keys()
    if host.mild and not submits and (leader.name == host.intent or (own >= FAIR and leader.name not in doubt.options)):
        labels = (offered.get(host.intent) or from_name(host.intent),) if offered else ()
        deferred = replace(doubt, decision=Decision.ACCEPT, options=(host.intent,), labels=labels, test="deferred")
        return replace(host, doubt=deferred)
    worth_it = leader.name in doubt.options and leader.weight >= LIKELY and not host.after_fallback
    torn = own >= FAIR and host.intent in doubt.options
    kept = {
        name: label
        for name, label in offered.items()
        if (torn and weights.get(name, 0) >= RIVAL) or (worth_it and name == leader.name)
    }
    decision = decide(len(kept), confirm=True)
    return replace(host, doubt=replace(doubt, decision=decision, options=(*kept,), labels=(*kept.values(),), fork=None))


def may_remember(host: Host, parse: Parse) -> bool:
    """To a hotel, "we're arriving late" is a request, and "Got it" would pass for a promise."""
    if not host.guest or host.doubt.memory or host.ensemble or parse.harm or parse.order.act:
        return True
    if parse.framed(Mood.QUESTION) or (host.after_memory and not parse.wants):
        return True
    idle = not (host.after_fallback or host.asked)
    return parse.asks_to_note or (idle and (parse.tells_of_self or parse.act in SOCIAL - {"backchannel"}))
