"""Whether a message that the host has no sure use for goes to the responders, or to the host's fallback."""

from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.dialogue import held
from rasa_clarque.dialogue.question import Question
from rasa_clarque.host.move import Move, Step, Trace, fall_back
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.view import Fallback
from rasa_clarque.language.cues.expressions import SOCIAL
from rasa_clarque.language.cues.harm import Harm
from rasa_clarque.language.frames import Mood
from rasa_clarque.language.message import Act, Gist, Repair
from rasa_clarque.language.tellings import in_keywords, worth_keeping


def take(scene: Scene, pending: Question[Any] | None) -> Move | None:
    host, parse = scene.host, scene.parse
    if not (_may_remember(scene) or (pending and not about_intent(pending))):
        as_read = host.intent == Fallback.INTENT.value or host.doubt.decision is Decision.ACCEPT
        return Move(Step.HOST, scene.state) if as_read else _fall_back(scene)
    if fails_again(scene, pending):
        return None  # A second failure running leads to the host's fallback.
    usable = (host.memory or host.doubt.memory) and can_use(scene)
    if host.doubt.memory and not (usable or parse.problem or host.in_form) and (declined := _fall_back(scene)):
        return declined
    accepted = host.doubt.decision is Decision.ACCEPT and not (parse.wants and host.fallback is not Fallback.NONE)
    return respond(scene, pending) if parse.problem or usable or accepted else None


def fails_again(scene: Scene, pending: Question[Any] | None) -> bool:
    parse = scene.parse
    return bool(about_intent(pending)) and not (parse.problem or parse.for_memory or parse.act)


def respond(scene: Scene, pending: Question[Any] | None) -> Move:
    """A responder sees its own question even if the message is no reply, and never one of the policy's."""
    host, parse = scene.host, scene.parse
    own = pending if pending and pending.asker not in held.POLICYS else None
    trace = Trace("intent", "memory", host.doubt.test, host.doubt.candidates)
    move = Move(Step.RESPOND, replace(scene.state, question=own), trace, values=host.overwritten, prompt=host.in_form)
    invited = own or host.doubt.memory or (host.after_memory and not host.guest) or host.ensemble
    if host.fallback is Fallback.NONE or (host.form and host.in_form and not (host.guest and host.form.rejected)):
        return move
    idle = not (invited or parse.harm in (Harm.SELF_HARM, Harm.DISTRESS) or parse.problem or parse.order.act)
    return replace(move, fallback=host.fallback, guest=idle) if parse.wants or idle else move


def beyond_help(scene: Scene) -> Move | None:
    """A request or a complaint that nothing here can serve. Asking for other words would only put it off."""
    if not scene.parse.wants or scene.host.in_form:
        return None
    return _fall_back(scene) if scene.host.present else scene.say(scene.wording.say("cannot_help"), _no_use(scene))


def is_for_memory(scene: Scene) -> bool:
    host = scene.host
    # An "okay" or a "no, Thursday" starts no story, and after memory's words it is said to memory.
    to_memory = host.after_memory and not (host.starts or host.waiting or host.in_form)
    unused = not host.has_use or (host.ensemble and host.intent == Fallback.INTENT.value)
    return host.doubt.memory or ((to_memory or unused) and host.memory and can_use(scene))


def can_use(scene: Scene) -> bool:
    parse = scene.parse
    chats = scene.host.ensemble and not scene.host.in_form
    follows_up = scene.host.after_memory and (bool(parse.phrase) or parse.repair is Repair.REPEAT)
    # A passage may answer, or keep, what the grammar cannot read.
    passage = not scene.host.in_form and (parse.does(Act.QUESTION) or in_keywords(parse) or bool(worth_keeping(parse)))
    return parse.for_memory or bool(parse.act or parse.harm) or follows_up or chats or passage


def volunteers(scene: Scene) -> bool:
    """Whether the user tells a lasting fact of their own, and not in reply to the host."""
    return scene.parse.tells_of_self and _host_is_idle(scene)


def _may_remember(scene: Scene) -> bool:
    """To a hotel, "we're arriving late" is a request, and "Got it" would pass for a promise."""
    host, parse = scene.host, scene.parse
    if not host.guest or host.doubt.memory or host.ensemble or parse.harm or parse.order.act:
        return True
    if parse.framed(Mood.QUESTION) or parse.asks_to_note or (host.after_memory and not parse.wants):
        return True
    return volunteers(scene) or (_host_is_idle(scene) and parse.act in SOCIAL - {Gist.BACKCHANNEL})


def _host_is_idle(scene: Scene) -> bool:
    return not (scene.host.after_fallback or scene.host.asked)


def about_intent(question: Question[Any] | None) -> Question[Any] | None:
    return question if question and question.asker == held.INTENT else None


def _fall_back(scene: Scene) -> Move | None:
    return fall_back(scene.host.fallback, scene.host.message, scene.state, _no_use(scene))


def _no_use(scene: Scene) -> Trace:
    return Trace("intent", "fallback", "no use", scene.host.doubt.candidates)
