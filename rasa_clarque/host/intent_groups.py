"""When the candidates for an intent are many: ask about their group or a property first, and the intent after."""

from dataclasses import replace

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS, Decision
from rasa_clarque.dialogue.held import IntentChoice
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.language.generation.intent_labels import in_sentence
from rasa_clarque.ontology.restructuring.forks import Fork


def grouped(question: Question[IntentChoice], fork: Fork, wording: Wording) -> Question[IntentChoice]:
    """The question about an intent, put as the first of the fork's."""
    first = _asking(question, fork, wording)
    if fork.ask or not fork.label:
        return first
    return replace(first, text=wording.say("group_known", group=in_sentence(fork.label), question=first.text))


def following(question: Question[IntentChoice], pick: int, wording: Wording) -> Question[IntentChoice] | None:
    """None: the option picked is an intent."""
    fork = question.held.forks.get(question.options[pick].value)
    return replace(_asking(question, fork, wording), failures=0, last=None) if fork else None


def _asking(question: Question[IntentChoice], fork: Fork, wording: Wording) -> Question[IntentChoice]:
    options = tuple(Option(branch.label, branch.value) for branch in fork.branches)
    labels, decision = [in_sentence(option.label) for option in options], Decision.CHOOSE
    if len(options) == 1:
        text, decision = wording.say("intent_confirm", option=labels[0]), Decision.CONFIRM
    elif len(options) > MOST_OPTIONS:
        text = fork.ask or wording.say("group_listed")
    else:
        text = fork.ask or wording.say("intent_choose", options=wording.either(labels))
    verdict = replace(question.verdict, decision=decision, survivors=tuple(option.value for option in options))
    held = replace(question.held, forks={it.value: it for it in fork.branches if it.branches})
    return replace(question, text=text, verdict=verdict, options=options, held=held)
