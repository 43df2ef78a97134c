"""Which intent: ask, and resume the first message with the one that the user picks."""

from dataclasses import replace

from rasa_clarque.ambiguity.verdict import ALWAYS_CONFIRMED, Decision, Verdict
from rasa_clarque.dialogue.held import INTENT, IntentChoice
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.settler import PATIENCE, Declined, Dropped, NewSubject, Picked, Retry, retry, settle
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host.intent_groups import following, grouped
from rasa_clarque.host.intent_picks import described, only_reply, skipping, understood
from rasa_clarque.host.move import Move, Resume, Step, Trace, fall_back, traced
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.view import Fallback, IntentDoubt
from rasa_clarque.language.attachment import has_only
from rasa_clarque.language.generation.intent_labels import in_sentence
from rasa_clarque.language.replies import ReadingKind


def ask_intent(scene: Scene, previous: Question[IntentChoice] | None) -> Move:
    """`previous` is the question that this message failed to answer, if it is about an intent."""
    question, host = _question(scene), scene.host
    if not question.options and host.fallback is not Fallback.NONE:
        return _give_up(scene, previous or question)  # The host knows best how to say that it cannot help.
    failures = previous.failures + 1 if previous else 0
    if previous and question.options and question.options != previous.options:
        # Other options are progress, but only once: the user is never led round in a circle.
        failures = previous.failures if previous.verdict.decision is Decision.OPEN else failures
    elif not question.options:
        failures = max(failures, 1)
    question = replace(question, failures=failures)
    if failures >= PATIENCE:
        return _give_up(scene, previous or question)
    if previous and previous.options and question.options == previous.options:
        again = settle(replace(question, failures=previous.failures), scene.reading, scene.wording, insists=True)
        return (isinstance(again, Retry) and scene.unsettled(question, again)) or _give_up(scene, question)
    return scene.ask(question)


def rephrasing(text: str, message: str) -> Question[IntentChoice]:
    """A reply that says "I didn't follow that" is a failure too, whoever gave it."""
    return Question(
        INTENT, "intent", text, Verdict(Decision.OPEN, test="no use"), held=IntentChoice(message), failures=1
    )


def qualify(scene: Scene) -> Move:
    """Say which intent is assumed, and go on (Bates and Ayuso 1991)."""
    question = _question(scene)
    option = question.options[0]
    text = scene.wording.say("intent_qualified", option=option.label)
    resume = Resume(scene.host.message, option.value, settled=False)
    return Move(Step.REPLAY, scene.state, traced(question, "qualified", option.value), text, resume)


def overrule(scene: Scene) -> Move:
    """Hear the message again with the intent that the plugin is sure of, which only replies."""
    doubt = scene.host.doubt
    if scene.host.learnt.manner.answer is ReadingKind.NO:
        return Move(Step.HOST, scene.state)  # "No, not renew" is like the examples of what it refuses.
    trace = Trace("intent", "overruled", doubt.test, doubt.candidates, choice=doubt.options[0])
    return Move(Step.REPLAY, scene.state, trace, resume=Resume(scene.host.message, doubt.options[0], settled=False))


def resume(scene: Scene, question: Question[IntentChoice]) -> Move | None:
    host, held = scene.host, question.held
    offered = [option.value for option in question.options]
    if skipped := skipping(scene, question):
        move = _replay(scene, question, offered.index(skipped[0]), adding=True)
        return replace(move, values=skipped[1])
    meant = described(scene, question)
    picks = [offered.index(meant)] if meant else []
    lenient = question.verdict.test != ALWAYS_CONFIRMED and only_reply(host, offered)
    outcome = settle(question, scene.reading, scene.wording, meant=picks, lenient=lenient)
    if isinstance(outcome, Picked):
        (pick,) = outcome.picks
        adding = bool(meant) or understood(host) == offered[pick]
        return None if _is_new_request(scene, question, pick) else _replay(scene, question, pick, adding=adding)
    if scene.stops_the_form or scene.reading.implied or _answers_the_host(scene, question):
        return None
    if outcome == Dropped() and not offered and _is_a_request(scene):
        return None  # To "could you put it another way?", "I want to cancel" may be just that.
    if outcome in (NewSubject(), Dropped()) or (offered and isinstance(outcome, Retry)):
        return scene.unsettled(question, outcome)
    if held.memory and (outcome == Declined() or not offered):
        resumed = Resume(held.message, held.memory, settled=False)
        return Move(Step.REPLAY, scene.state, traced(question, "refused"), resume=resumed)
    verdict = replace(question.verdict, decision=Decision.OPEN, survivors=())
    opened = replace(question, verdict=verdict, options=(), held=replace(held, offered=True))
    if isinstance(again := retry(opened, scene.wording.say("intent_declined")), Dropped):
        return _give_up(scene, question)
    return replace(scene.ask(again.question), closing=traced(question, "refused"))


def question_about(doubt: IntentDoubt, held: IntentChoice, wording: Wording) -> Question[IntentChoice]:
    options = tuple(Option(label, name) for label, name in zip(doubt.labels, doubt.options, strict=True))
    labels = [in_sentence(option.label) for option in options]
    if doubt.decision is Decision.CHOOSE:
        text = wording.say("intent_choose", options=wording.either(labels))
    elif options:
        text = wording.say("intent_make_sure" if doubt.test == ALWAYS_CONFIRMED else "intent_confirm", option=labels[0])
    else:
        text = wording.say("intent_rephrase")
    verdict = Verdict(doubt.decision, doubt.options, doubt.candidates, doubt.test)
    question = Question(INTENT, "intent", text, verdict, options, held)
    return grouped(question, doubt.fork, wording) if doubt.fork else question


def _question(scene: Scene) -> Question[IntentChoice]:
    host, doubt = scene.host, scene.host.doubt
    if doubt.decision is Decision.ACCEPT and not doubt.qualified:
        # The intent is plain, and nothing could use the message: there is nothing to offer.
        doubt = replace(doubt, decision=Decision.OPEN, options=(), labels=())
    held = IntentChoice(host.message, host.in_form)
    if doubt.memory and scene.parse.for_memory:
        held = replace(held, memory=host.intent)
    elif host.ensemble and doubt.options and scene.parse.asks and not host.in_form:
        held = replace(held, memory=Fallback.INTENT.value)  # If it is none of them, a document may answer it.
    return question_about(doubt, held, scene.wording)


def _is_a_request(scene: Scene) -> bool:
    host, doubt = scene.host, scene.host.doubt
    if doubt.decision is Decision.ACCEPT:
        return host.goes_on and host.intent not in host.stakes.idle
    return any(it.name in doubt.options and it.weight > 1 / 2 for it in doubt.candidates)


def _is_new_request(scene: Scene, question: Question[IntentChoice], pick: int) -> bool:
    """A whole request that the host understands may share a word with an option: "freeze my card"."""
    host = scene.host
    if not (understood(host) and scene.parse.frames and scene.reading.kind is ReadingKind.PICK):
        return False
    offered = any(option.value == understood(host) for option in question.options)
    return not offered and not has_only(scene.parse, question.options[pick].label)


def _answers_the_host(scene: Scene, question: Question[IntentChoice]) -> bool:
    """After a request to rephrase, a yes or a no is meant for the host's own question."""
    nothing_was_offered = not question.options and not question.held.offered
    return scene.host.understands and nothing_was_offered and scene.reading.kind in (ReadingKind.YES, ReadingKind.NO)


def _replay(scene: Scene, question: Question[IntentChoice], pick: int, *, adding: bool) -> Move:
    if further := following(question, pick, scene.wording):
        return replace(scene.ask(further), closing=traced(question, "answered"))
    intent = question.options[pick].value
    resumed = Resume(question.held.message, intent, adding=adding, again=question.last is not None, settled=False)
    return Move(Step.REPLAY, scene.settling(question, pick), traced(question, "picked", intent), resume=resumed)


def _give_up(scene: Scene, question: Question[IntentChoice]) -> Move:
    trace, host = traced(question, "fallback"), scene.host
    if host.intent == host.fallback.value and host.message == question.held.message:
        return Move(Step.HOST, scene.state, trace)  # It is already on its way there.
    hosts = fall_back(host.fallback, question.held.message, scene.state, trace)
    return hosts or scene.say(scene.wording.say("intent_give_up"), trace)
