"""Names in a message that another responder took."""

from __future__ import annotations

from dataclasses import replace

from rasa_clarque.dialogue.held import ENTITIES
from rasa_clarque.dialogue.state import Mention
from rasa_clarque.language.frames import Role
from rasa_clarque.language.values.spans import Sense
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.ontology.vocabulary_entries import vocabulary
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.node_names import Naming


def _bearer(mention: Mention, ontology: Ontology) -> str:
    """The one instance that a name in the bot's own reply can mean."""
    named = vocabulary(ontology).named_by(mention.value.told, whole=True) if mention.value.named else []
    names = [name for name in named if ontology[name].instance]
    return names[0] if len(names) == 1 else ""


def noticed(turn: Turn, outcome: Outcome, ontology: Ontology) -> Outcome:
    """Entities in a message that someone else answered join the context too, so that "who wrote it?" can follow."""
    state, message = outcome.state.mentioning(()), turn.parse  # What is old leaves the context.
    outcome = replace(outcome, state=state)
    fresh = [each for each in state.mentions if each.turn == state.turn]
    if (
        not message.is_scanned
        or any(each.ref for each in fresh)
        or (state.question and state.question.asker == ENTITIES)
    ):
        return outcome
    naming, topics, refs = Naming(ontology, turn), list[str](), dict[str, str]()
    for span in message.of(Sense.NODE):
        readings = [name for name in span.ids if ontology[name].instance and ontology[name].title]
        topics += [name for name in span.ids[:1] if not readings and ontology.stocked(name) and not span.negated]
        if readings and span.text and len(meant := naming.link(span, readings, message).survivors) == 1:
            refs[span.text.lower()] = meant[0]
    known = [replace(each, ref=refs.pop(each.value.told.lower(), "") or _bearer(each, ontology)) for each in fresh]
    added = [*naming.mentions(list(refs.values()), Role.SUBJECT), *naming.mentions(topics, Role.ADJUNCT)]
    older = replace(state, mentions=state.mentions[len(fresh) :])
    return replace(outcome, state=older.mentioning([*known, *added])) if added or known != fresh else outcome
