"""What is asked of the host outside its forms: only what is really wanted is done, and all of that is."""

from dataclasses import replace
from itertools import pairwise

from rasa_clarque.ambiguity.verdict import Decision, Verdict, weigh
from rasa_clarque.dialogue.held import INTENT, LISTED, IntentChoice, ListChoice
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.host import leftovers
from rasa_clarque.host.form_values import told_as
from rasa_clarque.host.manners import UNKNOWN
from rasa_clarque.host.move import Move, Resume, Step, Trace
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.view import Entity
from rasa_clarque.host.whole_values import values_of
from rasa_clarque.language.attachment import Link, link, sequels
from rasa_clarque.language.generation.intent_labels import in_sentence
from rasa_clarque.language.message import Meant, Use
from rasa_clarque.language.replies import Hitch, ReadingKind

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


def with_sequels(scene: Scene) -> Scene:
    """The requests that follow a yes wait until it has been acted on. What the host made of the whole means nothing."""
    host, parse = scene.host, scene.parse
    if not (host.requests and parse.reading and (following := sequels(parse))):
        return scene
    # Their values set no new terms, where the form is known not to be theirs.
    apart = host.in_form and all(it.start >= following[0].start for it in parse.marks)
    reading = replace(parse.reading, hitch=None) if apart and parse.reading.hitch is Hitch.LEFTOVER else parse.reading
    agrees = reading.kind in (ReadingKind.YES, ReadingKind.PICK) and not reading.hitch
    if not agrees or (host.form and host.form.takes_text):
        return replace(scene, host=replace(host, requests=()))
    learnt = replace(host.learnt, manner=UNKNOWN, unreal=None)
    form = replace(host.form, slips=()) if host.form and host.in_form else None
    bare = replace(host, intent="", has_use=False, entities=(), requests=(), opens="", learnt=learnt, form=form)
    state = replace(scene.state, waiting=(*scene.state.waiting, *host.requests))
    return replace(scene, parse=replace(parse, reading=replace(reading, rest="")), state=state, host=bare)


def called_off(scene: Scene) -> Trace | None:
    """A "stop" is meant for all that was asked for, and nothing may wait on a turn that has gone astray."""
    host = scene.host
    stops = scene.reading.kind is ReadingKind.CANCEL or not (
        host.asked or host.in_form or host.resumed or scene.parse.reading
    )
    names = tuple(it["intent"]["name"] for it in scene.state.waiting)
    return Trace(GAP, "dropped", "two requests", options=names) if names and stops else None


def unreal(scene: Scene) -> Move | None:
    """A request that is negated, past or hypothetical is not carried out. Nor is one with words that nothing takes."""
    host, mood = scene.host, scene.host.learnt.unreal
    if not (host.starts and host.has_use and host.doubt.labels) or host.doubt.qualified or host.doubt.memory:
        return None
    if host.mild and not host.learnt.manner.acts:
        return None
    if mood is Meant.NEGATED:  # To "do you want that?", a yes might mean "yes, don't".
        return scene.say(scene.wording.say("request_negated"), Trace(GAP, "held", mood.value, choice=host.intent))
    if host.doubt.decision is not Decision.ACCEPT:
        return None  # It is asked about anyway.
    unused = "" if mood else _unused(scene)
    if not (mood or unused):
        return None
    option = Option(host.doubt.labels[0], host.intent)
    text = f"{unused} {scene.wording.say('request_unreal', option=in_sentence(option.label))}".strip()
    verdict = Verdict(Decision.CONFIRM, (host.intent,), host.doubt.candidates, (mood or Hitch.LEFTOVER).value)
    return scene.ask(Question(INTENT, "intent", text, verdict, (option,), IntentChoice(host.message, host.in_form)))


def _unused(scene: Scene) -> str:
    """A form's own guard looks after its values, and a response does nothing that would need undoing."""
    host, parse = scene.host, scene.parse
    if host.form or host.mild or host.resumed or not host.learnt.manner.acts:
        return ""
    values = values_of(host, parse)
    numbers = [leftovers.around(it, parse, host.learnt) for it in values if it.use is not Use.ASIDE]
    words = [*filter(None, numbers), *map(parse.said, leftovers.times(values, parse, host.learnt, None))]
    return scene.wording.say("leftover", words=", ".join(dict.fromkeys(words))) if words else ""


def without_refused(scene: Scene) -> Move | None:
    """The host would answer "not at Brio Cafe" for Brio Cafe. With a role, it may know what the "not" means."""
    host = scene.host
    unwanted = {Use.REFUSED, Use.REPLACED}.difference(host.learnt.manner.uses)
    plain = (it for it in values_of(host, scene.parse) if not (it.entity.role or it.entity.could_fit))
    if not (refused := [it for it in plain if it.use in unwanted]):
        return None
    trace = Trace(refused[0].entity.name, "excluded", "negation", choice=refused[0].told)
    without = tuple(at for it in refused for at in it.positions)
    return Move(Step.REPLAY, scene.state, trace, resume=Resume(host.message, without=without, settled=False))


def one_value(scene: Scene) -> Move | None:
    """An action whose examples never have two rooms is likely to read only one of "room 11 and room 15"."""
    host, parse = scene.host, scene.parse
    if not host.learnt.manner.acts or host.learnt.manner.several or host.form or host.resumed:
        return None
    # Two extractors may find one value.
    distinct = {it.mark: it.entity for it in reversed(values_of(host, parse)) if it.mark and not it.entity.role}
    for one, other in pairwise(sorted(distinct, key=lambda it: it.start)):
        if distinct[one].name == distinct[other].name and link(parse, one, other) is Link.AND:
            return _ask_which_first(scene, distinct[one], distinct[other])
    return None


def _ask_which_first(scene: Scene, *rivals: Entity) -> Move:
    host, places = scene.host, {(it.start, it.end, it.name) for it in rivals}
    rest = [it for it in host.entities if (it.start, it.end, it.name) not in places]
    own, items = (tuple({"entity": it.name, "value": it.value} for it in each) for each in (rest, rivals))
    told = [told_as(it, host.text) for it in rivals]
    text = scene.wording.say("request_one", options=scene.wording.either(told))
    options, held = tuple(map(Option, told, told)), ListChoice(host.message, host.intent, own, items)
    return scene.ask(Question(LISTED, rivals[0].name, text, weigh(dict.fromkeys(told, 1)), options, held))
