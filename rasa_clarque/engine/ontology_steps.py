"""The ontology's part in each step of a turn."""

from collections.abc import Sequence

from rasa_clarque.language.message import Gist
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.entities.entity_responder import Entities
from rasa_clarque.responders.entities.mentions import noticed
from rasa_clarque.responders.tasks.live import functions
from rasa_clarque.responders.tasks.side_turns import return_to_task
from rasa_clarque.responders.tasks.task_responder import Tasks


def responders_for(ontology: Ontology | None) -> Sequence[Responder]:
    """A fault in the owner's functions stops the start, and not a customer's turn."""
    if ontology:
        functions(ontology)
    return (Entities(ontology), Tasks(ontology)) if ontology else ()


def concluded(turn: Turn, outcome: Outcome, ontology: Ontology | None) -> Outcome:
    """Whoever took the turn, the names in it join the context, and a task in progress goes on."""
    if not ontology or turn.parse.act is Gist.FORGET_ALL:
        return outcome
    return return_to_task(turn, noticed(turn, outcome, ontology))
