"""A property and its value as a clause: "the price is £25", "there are no injuries"."""

from collections.abc import Sequence

from rasa_clarque.language.generation.label_forms import feature, is_participle, is_plural
from rasa_clarque.language.lexicon import readings
from rasa_clarque.language.owners_words.traits import ends_in_a_preposition
from rasa_clarque.language.values.spans import Scalar
from rasa_clarque.ontology.model import Property
from rasa_clarque.responders.node_names import Naming


def _noun_for(declared: Property) -> str:
    """A name such as `phone`, `guests` or `check_in` needs another word before it can be a sentence's subject."""
    label = declared.label
    if label == "phone":
        return "phone number"
    if declared.type == "number" and is_plural(label) and not (declared.many or declared.unit):
        return f"number of {label}"
    unfinished = is_participle(label) or ends_in_a_preposition(label)
    return f"{label} {declared.type}" if unfinished and declared.slot_type.is_a_moment else label


def clause(naming: Naming, declared: Property, values: Sequence[Scalar], said: str, owner: str = "") -> str:
    """One property and its value, with neither capital nor full stop."""
    say, noun = naming.turn.say, _noun_for(declared)
    if declared.type == "boolean":
        truth = _truth(naming, feature(noun), holds=bool(values[0]))
        return say("task_detail_of", detail=truth, owner=owner) if owner else truth
    if ends_in_a_preposition(noun) and not owner:
        return say("task_detail_related", property=noun, value=said)
    several = len(values) > 1 or (is_plural(noun) and not noun.startswith("number of"))
    subject = say("task_owned", owner=owner, property=noun) if owner else noun
    return say("task_details" if several else "task_detail", property=subject, value=said)


def _truth(naming: Naming, label: str, *, holds: bool) -> str:
    first, *rest = label.split()
    plain_verb = readings(first).get("VERB", (first,))[0]
    if rest and first.endswith("s") and plain_verb != first:
        key, label = "does", label if holds else " ".join((plain_verb, *rest))
    elif is_participle(label) or "NOUN" not in readings(label.split()[-1]):
        key = "is"
    else:
        key = "there_are" if is_plural(label) else "there_is"
    return naming.turn.say(f"task_{key}" if holds else f"task_{key}_not", property=label)
