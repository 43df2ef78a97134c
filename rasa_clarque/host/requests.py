"""What is asked of the host outside its forms: only what is really wanted is done, and all of that is."""

from dataclasses import replace
from itertools import pairwise

from rasa_clarque.ambiguity.verdict import Decision, Verdict, weigh
from rasa_clarque.dialogue.held import INTENT, LISTED, IntentChoice, ListChoice
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.host.form_values import told_as
from rasa_clarque.host.move import Move, Resume, Step, Trace
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.view import Entity
from rasa_clarque.language.cues.forms import lists_another, refuses
from rasa_clarque.language.generation.labels import in_sentence
from rasa_clarque.language.message import Meant
from rasa_clarque.language.replies import ReadingKind

GAP = "request"


def in_turn(scene: Scene) -> Move | None:
    """The first of several requests is heard alone, and the others wait until its story or its form has ended."""
    host = scene.host
    if not host.requests or host.in_form:
        return None
    first, *others = host.requests
    trace = Trace(GAP, "split", "two requests", options=tuple(it["intent"]["name"] for it in host.requests))
    state = replace(scene.state, waiting=tuple(others))
    return Move(Step.REPLAY, state, trace, resume=Resume(host.message, settled=False, parsed=first))


def called_off(scene: Scene) -> Trace | None:
    """A "stop" is meant for all that was asked for, and nothing may wait on a turn that has gone astray."""
    host = scene.host
    stops = scene.reading.kind is ReadingKind.CANCEL or not (
        host.asked or host.in_form or host.resumed or scene.parse.reading
    )
    names = tuple(it["intent"]["name"] for it in scene.state.waiting)
    return Trace(GAP, "dropped", "two requests", options=names) if names and stops else None


def unreal(scene: Scene) -> Move | None:
    """A request that is negated, past or hypothetical is not carried out."""
    host, mood = scene.host, scene.host.learnt.unreal
    if (
        mood is None
        or not (host.starts and host.has_use and host.doubt.labels)
        or host.doubt.qualified
        or host.doubt.memory
    ):
        return None
    if host.mild and not host.learnt.manner.acts:
        return None
    if host.doubt.decision is not Decision.ACCEPT and mood is not Meant.NEGATED:
        return None  # It is asked about anyway.
    if mood is Meant.NEGATED:  # To "do you want that?", a yes might mean "yes, don't".
        return scene.say(scene.wording.say("request_negated"), Trace(GAP, "held", mood.value, choice=host.intent))
    option = Option(host.doubt.labels[0], host.intent)
    text = scene.wording.say("request_unreal", option=in_sentence(option.label))
    verdict = Verdict(Decision.CONFIRM, (host.intent,), host.doubt.candidates, mood.value)
    return scene.ask(Question(INTENT, "intent", text, verdict, (option,), IntentChoice(host.message, host.in_form)))


def without_refused(scene: Scene) -> Move | None:
    """The host would answer "not at Brio Cafe" for Brio Cafe. With a role, it may know what the "not" means."""
    host = scene.host
    plain = ((at, it) for at, it in enumerate(host.entities) if it.start and not (it.role or it.could_fit))
    refused = {at: it for at, it in plain if refuses(host.text[: it.start], in_form=False)}
    if not refused or host.learnt.manner.refuses:
        return None
    first = next(iter(refused.values()))
    trace = Trace(first.name, "excluded", "negation", choice=told_as(first, host.text))
    return Move(Step.REPLAY, scene.state, trace, resume=Resume(host.message, without=tuple(refused), settled=False))


def one_value(scene: Scene) -> Move | None:
    """An action whose examples never have two rooms is likely to read only one of "room 11 and room 15"."""
    host = scene.host
    if not host.learnt.manner.acts or host.learnt.manner.several or host.form or host.resumed:
        return None
    # Two extractors may find one value.
    distinct = {(it.start or 0, it.end, it.name): it for it in reversed(host.entities) if it.end and not it.role}
    for one, other in pairwise(distinct[place] for place in sorted(distinct)):
        if one.name == other.name and lists_another(host.text[: one.start], host.text[one.end : other.start]):
            return _ask_which_first(scene, one, other)
    return None


def _ask_which_first(scene: Scene, *rivals: Entity) -> Move:
    host, places = scene.host, {(it.start, it.end, it.name) for it in rivals}
    rest = [it for it in host.entities if (it.start, it.end, it.name) not in places]
    own, items = (tuple({"entity": it.name, "value": it.value} for it in each) for each in (rest, rivals))
    told = [told_as(it, host.text) for it in rivals]
    text = scene.wording.say("request_one", options=scene.wording.either(told))
    options, held = tuple(map(Option, told, told)), ListChoice(host.message, host.intent, own, items)
    return scene.ask(Question(LISTED, rivals[0].name, text, weigh(dict.fromkeys(told, 1)), options, held))
