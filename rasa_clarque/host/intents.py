"""Which intent: ask, and resume the first message with the one that the user picks."""

from dataclasses import replace

from rasa_clarque.ambiguity.verdict import Decision, Verdict
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.host.intent_groups import following, grouped
from rasa_clarque.host.move import Move, Resume, Step, traced
from rasa_clarque.host.scene import MOST_FAILURES, Scene, either, in_sentence
from rasa_clarque.host.view import Fallback
from rasa_clarque.language.cues.forms import says_only
from rasa_clarque.language.replies import ReadingKind

ASKER = "intent"
ALWAYS_CONFIRMED = "always confirmed"  # the detector's test


def ask_intent(scene: Scene, previous: Question | None) -> Move:
    """`previous` is the question that this message failed to answer, if it is about an intent."""
    question = _question(scene)
    failures = previous.failures + 1 if previous else 0
    if previous and question.options and question.options != previous.options:
        # Other options are progress, but only once: the user is never led round in a circle.
        failures = previous.failures if previous.verdict.decision is Decision.OPEN else failures
    elif not question.options:
        failures = max(failures, 1)
    question = replace(question, failures=failures)
    if failures >= MOST_FAILURES:
        return _give_up(scene, previous or question)
    if previous and previous.options and question.options == previous.options:
        return scene.ask_again(replace(question, failures=previous.failures)) or _give_up(scene, question)
    return scene.ask(question)


def rephrasing(text: str, message: str) -> Question:
    """A reply that says "I didn't follow that" is a failure too, whoever gave it."""
    return Question(ASKER, "intent", text, Verdict(Decision.OPEN, test="no use"), held={"message": message}, failures=1)


def qualify(scene: Scene) -> Move:
    """Say which intent is assumed, and go on (Bates and Ayuso 1991)."""
    question = _question(scene)
    option = question.options[0]
    text = scene.wording.say("intent_qualified", option=option.label)
    resume = Resume(scene.host.message, option.value, settled=False)
    return Move(Step.REPLAY, scene.state, traced(question, "qualified", option.value), text, resume)


def resume(scene: Scene, question: Question) -> Move | None:
    """`None`: the message is no reply."""
    host, kind = scene.host, scene.reading.kind
    offered = [option.value for option in question.options]
    pick = scene.picked(question)
    if pick is None and kind is ReadingKind.OTHER and host.understands and host.intent in offered:
        pick = offered.index(host.intent)
    if pick is not None:
        return None if _is_new_request(scene, question, pick) else _replay(scene, question, pick)
    if kind is ReadingKind.OTHER:
        return None
    if host.understands and _is_for_the_host(scene, question):
        return None
    if kind is ReadingKind.CANCEL:
        return scene.say(scene.wording.say("choice_dropped"), traced(question, "refused"))
    if offered and not scene.declines:
        return scene.ask_again(question) or _give_up(scene, question)
    if question.held.get("memory"):
        resumed = Resume(question.held["message"], question.held["memory"], settled=False)
        return Move(Step.REPLAY, scene.state, traced(question, "refused"), resume=resumed)
    if question.failures + 1 >= MOST_FAILURES:
        return _give_up(scene, question)
    verdict = replace(question.verdict, decision=Decision.OPEN, survivors=())
    text = scene.wording.say("intent_declined")
    held = {**question.held, "offered": True}
    opened = replace(question, text=text, verdict=verdict, options=(), held=held, failures=question.failures + 1)
    return replace(scene.ask(opened), closing=traced(question, "refused"))


def _question(scene: Scene) -> Question:
    host, doubt, say = scene.host, scene.host.doubt, scene.wording.say
    options = tuple(Option(label, name) for label, name in zip(doubt.labels, doubt.options, strict=True))
    if doubt.decision is Decision.ACCEPT and not doubt.qualified:
        # The intent is plain, and nothing could use the message: there is nothing to offer.
        options, doubt = (), replace(doubt, decision=Decision.OPEN, options=())
    labels = [in_sentence(option.label) for option in options]
    if doubt.decision is Decision.CHOOSE:
        text = say("intent_choose", options=either(labels, scene.wording))
    elif options:
        text = say("intent_make_sure" if doubt.test == ALWAYS_CONFIRMED else "intent_confirm", option=labels[0])
    else:
        text = say("intent_rephrase")
    held: dict[str, object] = {"message": host.message, "in_form": host.in_form}
    if doubt.memory and scene.parse.for_memory:
        held["memory"] = host.intent
    elif host.ensemble and options and scene.is_question and not host.in_form:
        held["memory"] = Fallback.INTENT.value  # If it is none of the options, a document may answer it.
    verdict = Verdict(doubt.decision, doubt.options, doubt.candidates, doubt.test)
    question = Question(ASKER, "intent", text, verdict, options, held)
    return grouped(question, doubt.fork, scene.wording) if doubt.fork else question


def _is_new_request(scene: Scene, question: Question, pick: int) -> bool:
    """A whole request that the host understands may share a word with an option: "freeze my card"."""
    host = scene.host
    if not (host.understands and scene.parse.frames and scene.reading.kind is ReadingKind.PICK):
        return False
    offered = any(option.value == host.intent for option in question.options)
    return not offered and not says_only(host.text, [question.options[pick].label])


def _is_for_the_host(scene: Scene, question: Question) -> bool:
    """A "stop" is meant for the form, and after a request to rephrase a yes or no is meant for the host's question."""
    kind = scene.reading.kind
    if kind is ReadingKind.CANCEL:
        return scene.host.in_form
    nothing_was_offered = not question.options and not question.held.get("offered")
    return nothing_was_offered and kind in (ReadingKind.YES, ReadingKind.NO)


def _replay(scene: Scene, question: Question, pick: int) -> Move:
    if further := following(question, pick, scene.wording):
        return replace(scene.ask(further), closing=traced(question, "answered"))
    intent = question.options[pick].value
    restated = scene.host.understands and scene.host.intent == intent
    resumed = Resume(question.held["message"], intent, adding=restated, again=question.last is not None, settled=False)
    return Move(Step.REPLAY, scene.settling(question, pick), traced(question, "picked", intent), resume=resumed)


def _give_up(scene: Scene, question: Question) -> Move:
    host, trace = scene.host, traced(question, "fallback")
    if host.fallback is Fallback.INTENT:
        resumed = Resume(question.held["message"], Fallback.INTENT.value, entities=())
        return Move(Step.REPLAY, scene.state, trace, resume=resumed)
    if host.fallback is Fallback.ACTION:
        return Move(Step.HOST, scene.state, trace, action=Fallback.ACTION.value)
    return scene.say(scene.wording.say("intent_give_up"), trace)
