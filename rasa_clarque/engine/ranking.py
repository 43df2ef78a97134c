"""Who answers a new message: the host's intents, the ontology, memory, the business's text, or none of these.

Each has a chance of being the right one, and the likeliest takes the message. Only the action server can weigh an
answer from the text or from memory, so a move that one might beat is sent there with the chance to beat.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import DECLARED_AMBIGUOUS, Candidate, Decision
from rasa_clarque.dialogue.question import Question
from rasa_clarque.engine import to_memory
from rasa_clarque.host import forms, intents, requests, task_forms
from rasa_clarque.host.move import Contest, Move, Resume, Step
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.view import Fallback, Host
from rasa_clarque.language.message import Gist
from rasa_clarque.language.tellings import in_keywords
from rasa_clarque.language.text.cleaning import Problem

TASK, TEXT, MEMORY = "task:", "text:", "memory:"  # the names of the answerers that are no intent, or how they begin
# The chance that a message is for the plugin, where it says so, and where it only tells a lasting fact of the user's.
ADDRESSED, VOLUNTEERED = 0.75, 0.25
UNCONTESTED = 0.9  # An intent with this chance is served without a call to the action server.


def answer(scene: Scene, pending: Question[Any] | None) -> Move:
    hosts = _hosts_chance(scene.host)
    is_lost = to_memory.fails_again(scene, pending) and not (scene.parse.frames or scene.parse.asks)
    own = max((it for it in claims(scene) if it.name != MEMORY or not is_lost), key=lambda it: it.weight, default=None)
    if own and own.weight > hosts:
        return task_forms.take(scene, pending) if own.name.startswith(TASK) else to_memory.respond(scene, pending)
    move = _for_an_intent(scene, pending) or _for_none(scene, pending)
    may_lose = move.step is not Step.RESPOND and hosts < UNCONTESTED and _may_be_answered(scene)
    return replace(move, contest=Contest(hosts, scene.host.overwritten)) if may_lose else move


def claims(scene: Scene) -> Iterator[Candidate]:
    """The plugin's own answerers whose chance is known without the database."""
    host, parse = scene.host, scene.parse
    if (forecast := parse.forecast) and not task_forms.stood_aside(scene):
        yield Candidate(TASK + forecast.task, forecast.chance)
    if host.ensemble and not host.in_form and (parse.harm or parse.topic.name):
        yield Candidate(MEMORY, ADDRESSED)  # Abuse, or "let's talk about jazz".
    if host.doubt.memory and host.doubt.evidence and host.doubt.options and to_memory.can_use(scene):
        yield Candidate(MEMORY, host.doubt.evidence.for_memory)
    if host.memory and not host.in_form and (parse.asks_to_note or to_memory.volunteers(scene)):
        yield Candidate(MEMORY, ADDRESSED if parse.asks_to_note else VOLUNTEERED)


def is_uncontested(host: Host) -> bool:
    return _hosts_chance(host) >= UNCONTESTED


def _hosts_chance(host: Host) -> float:
    """That of its likeliest intent, unless nothing would come of it here."""
    doubt = host.doubt
    if doubt.decision is Decision.OPEN or (doubt.decision is Decision.ACCEPT and not host.goes_on):
        return 0.0
    return doubt.candidates[0].weight if doubt.evidence and doubt.candidates else 1.0


def _may_be_answered(scene: Scene) -> bool:
    """A sentence about bookings is no answer to "book a table", where an intent may do just that."""
    host, parse = scene.host, scene.parse
    has_an_intent = bool(host.doubt.options) and not host.doubt.is_catch_all
    is_vague = in_keywords(parse) and host.doubt.decision is not Decision.ACCEPT
    seeks_words = parse.asks or is_vague or (parse.wants and not has_an_intent)
    return host.present and host.memory and not (host.in_form or host.resumed) and seeks_words


def _for_an_intent(scene: Scene, pending: Question[Any] | None) -> Move | None:
    host, parse = scene.host, scene.parse
    if host.doubt.instead:
        return intents.overrule(scene)
    if held := requests.unreal(scene):
        return held
    if host.doubt.decision is Decision.ACCEPT:
        return None if to_memory.is_for_memory(scene) else _accepted(scene)
    # The host reads longer texts than memory does, so length alone is no reason not to ask.
    is_readable = parse.problem in (None, Problem.TOO_LONG)
    only_murmurs = parse.act is Gist.BACKCHANNEL and (host.in_form or not host.waiting)
    if host.doubt.options and is_readable and (host.doubt.test == DECLARED_AMBIGUOUS or not only_murmurs):
        return intents.ask_intent(scene, to_memory.about_intent(pending))
    return None


def _accepted(scene: Scene) -> Move:
    host = scene.host
    if move := requests.without_refused(scene) or requests.one_value(scene):
        return move
    if host.doubt.qualified and host.doubt.options:
        return intents.qualify(scene)
    opened = forms.guard(scene, host.form) if host.form and not host.form.active else None
    return opened or Move(Step.HOST, scene.state)


def _for_none(scene: Scene, pending: Question[Any] | None) -> Move:
    """The responders may still have a use for it. Otherwise the host says, in its own way, that it cannot help."""
    host = scene.host
    move = to_memory.take(scene, pending) or to_memory.beyond_help(scene)
    if move is None:
        about = to_memory.about_intent(pending)
        move = intents.ask_intent(scene, about) if host.present else to_memory.respond(scene, pending)
    if host.intent == Fallback.INTENT.value and move.resume == Resume(host.message, host.intent, entities=()):
        return Move(Step.HOST, move.state, closing=move.trace)  # Heard twice, it would count twice toward a hand-off.
    return move
