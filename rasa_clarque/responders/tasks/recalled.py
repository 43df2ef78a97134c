"""What the user has already told that could fill a slot. It is only ever offered."""

from __future__ import annotations

from collections.abc import Iterator

from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.language.generation.realisation import statement
from rasa_clarque.language.message import Message
from rasa_clarque.language.owners_words.remainder import mentions_others
from rasa_clarque.language.owners_words.traits import Trait
from rasa_clarque.language.values.details import contact_frame, detail_in, terms_for
from rasa_clarque.language.values.slot_types import CONTACTS
from rasa_clarque.language.values.spans import Sense
from rasa_clarque.memory.store.terms import word_terms
from rasa_clarque.ontology.episode import ROOT, Slot, Tree
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.ontology.slot_matches import expectation
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.tasks.live import LiveError
from rasa_clarque.responders.tasks.records import Record, kept, records

MOST_LOADED = 30


def contact_noted(turn: Turn, message: Message, ontology: Ontology) -> Outcome | None:
    """The grammar finds no such fact in "you can reach me on 555 0100", and a task will ask for it."""
    spans = [span for span in message.of(*CONTACTS) if not span.negated]
    is_own = message.form.mentions_the_user and not mentions_others(message)
    if len(spans) != 1 or not is_own or turn.parse.wants:
        return None
    return _noted(turn, spans[0].sense.value, spans[0].text, ontology)


def name_noted(turn: Turn, message: Message, ontology: Ontology) -> Outcome | None:
    """Nor does it find one in "hi im Priya Shah" or "my names Ana"."""
    names = [span for span in message.of(Sense.NAME) if span.is_the_speaker and not span.negated]
    says_more = len(names) != 1 or turn.parse.wants or any(at >= names[0].end for at in message.content)
    return None if says_more or len(message.clauses) > 2 else _noted(turn, "name", names[0].text, ontology)


def _noted(turn: Turn, kind: str, told: str, ontology: Ontology) -> Outcome | None:
    wanted = any(it.type == kind for task in ontology.tasks.values() for it in ontology.properties_under(task.type))
    if (
        not wanted
        or any(detail_in(frame, kind, {kind}, {kind}) for frame in turn.parse.told)
        or not turn.memory.has_room([contact_frame(kind, told)])
    ):
        return None
    frame = turn.memory.tell(contact_frame(kind, told)).fact.frame
    return turn.reply(turn.say("noted_fact", fact=statement(frame)), Kind.ACKNOWLEDGE)


def recalled(turn: Turn, tree: Tree, slot: Slot) -> str:
    """The newest. A witness's name or a recipient's phone is not the user's, and a comment is not told twice."""
    kind, declared = expectation(tree, slot), slot.property
    own = slot.parent and (slot.parent.path == ROOT or Trait.USERS in declared.traits)
    if not (declared.slot_type.lasts or kind in ("place", "text")) or declared.many or not own:
        return ""
    return max(_told(turn, tree, slot, kind), default=(0, ""), key=lambda it: it[0])[1]


def _told(turn: Turn, tree: Tree, slot: Slot, kind: str) -> Iterator[tuple[int, str]]:
    declared = slot.property
    terms = word_terms(terms_for(kind, declared.terms))
    for fact in turn.memory.own([terms], limit=MOST_LOADED) if terms else ():
        if not fact.valid_until and (value := detail_in(fact.frame, kind, declared.terms, declared.wording)):
            yield fact.id, value
    lasting = declared.slot_type.lasts or Trait.HOME in declared.traits
    for record in _earlier(turn, tree) if lasting and tree.task.commits else ():
        for other in record.tree.slots:
            alike = (other.path, other.property.type) == (slot.path, declared.type)
            yield from ((record.fact, str(value)) for value in record.tree.held(other) if alike)


def _earlier(turn: Turn, tree: Tree) -> list[Record]:
    """An offer is a courtesy, so the task goes on without one if the owner's system is down."""
    try:
        listed = records(turn, tree.ontology, [tree.task]) if tree.task.lookup else []
    except LiveError:
        listed = []
    return [*listed, *kept(turn.memory, tree.ontology)]
