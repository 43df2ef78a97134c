"""Linked concepts (Curry et al. 2018, section 3.2.1): from an entity that the user likes to a related one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from rasa_clarque.dialogue.held import EntityTurn
from rasa_clarque.language.frames import Role
from rasa_clarque.language.generation.label_forms import capitalised
from rasa_clarque.language.lexicon import inflect
from rasa_clarque.language.message import Message
from rasa_clarque.language.values.spans import Sense
from rasa_clarque.ontology.model import Ontology, Property
from rasa_clarque.ontology.vocabulary_entries import vocabulary
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.entities.answers import Answers
from rasa_clarque.responders.entities.attempt import Attempt
from rasa_clarque.responders.node_names import MOST_LISTED, Naming
from rasa_clarque.responders.tastes import just_told, remembered

MOST_WALKED = 200
MOST_REMEMBERED = 30


@dataclass(frozen=True)
class Link:
    other: str
    bridge: str  # the entity that joins the two, which may be one of them
    through: Property
    holders: tuple[str, ...]  # those of the two that have the bridge as a value


class Links(Responder):
    name = "links"

    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology
        properties = (each for node in ontology.nodes.values() for each in node.properties.values())
        self._relations = [each for each in properties if not each.plain]

    def respond(self, turn: Turn) -> Outcome | None:
        """ "Let's talk about" an entity has it explained, and about a type has its entities named."""
        cue = turn.parse.topic
        if not (turn.parse.is_scanned and cue.name == "topic" and (nodes := self._named(cue.about))):
            return None
        naming = Naming(self._ontology, turn)
        if any(self._ontology[name].instance for name in nodes):
            return Attempt(naming, EntityTurn(_names_alone(turn.parse))).outcome()
        if not (names := [name for name in self._ontology.instances(nodes[0]) if self._ontology[name].title]):
            return None
        mentions = [*naming.mentions(names[:MOST_LISTED], Role.COMPLEMENT), *naming.mentions(nodes[:1], Role.ADJUNCT)]
        return Outcome(Answers(naming).listing(names).reply, turn.state.mentioning(mentions))

    def follow(self, turn: Turn, outcome: Outcome) -> Outcome | None:
        told = [(name, taste.liked) for taste in just_told(turn) for name in self._meant(turn, taste.topic)]
        if not told:
            return None
        (name, liked), naming, offered = told[0], Naming(self._ontology, turn), turn.state.notes.get(self.name, [])
        tastes = {each: taste.liked for taste in remembered(turn) for each in self._named(taste.topic)}
        disliked = {each for each, is_liked in tastes.items() if not is_liked}
        spent = {name, *tastes, *offered, *(link.other for each in disliked for link in self._links(each))}
        link = next((it for it in self._links(name) if it.other not in spent and it.bridge not in disliked), None)
        if not (other := link.other if link else self._sibling(name, spent)):
            return None
        if liked:
            connection = _connection(naming, link) if link else self._kinship(naming, name)
            text = turn.say("link_liked", other=naming.label(other), connection=connection)
        else:
            text = turn.say("link_disliked", other=naming.label(other))
        bridges = [link.bridge] if link and link.bridge != other else []
        state = turn.state.mentioning([*naming.mentions([other], Role.OBJECT), *naming.mentions(bridges, Role.ADJUNCT)])
        return replace(outcome.adding(text), state=state.noting(self.name, [*offered, other][-MOST_REMEMBERED:]))

    def _named(self, text: str) -> list[str]:
        names = vocabulary(self._ontology).named_by(text)
        return [name for name in names if self._ontology[name].instance] or names

    def _meant(self, turn: Turn, topic: str) -> list[str]:
        """Nothing, where a name has several bearers and the conversation has singled out none."""
        names = [name for name in self._named(topic) if self._ontology[name].instance]
        singled = [each.ref for each in turn.state.mentions if each.ref in names and each.turn == turn.state.turn]
        return names if len(names) == 1 else singled[:1]

    def _links(self, name: str) -> Iterable[Link]:
        return (link for link in islice(self._walk(name), MOST_WALKED) if self._ontology[link.other].title)

    def _walk(self, name: str) -> Iterator[Link]:
        """Two steps first, by the rarest bridge: they lead to another thing of the same kind."""
        ontology, node = self._ontology, self._ontology[name]
        relations = (each for each in ontology.properties(name).values() if not each.plain)
        steps = [(each, str(value)) for each in relations for value in node.values.get(each.name, ())]
        for through, bridge in sorted(steps, key=lambda step: len(ontology.referrers(step[0].name, step[1]))):
            others = (other for other in ontology.referrers(through.name, bridge) if other != name)
            yield from (Link(other, bridge, through, (name, other)) for other in others)
        for through in self._relations:
            yield from (Link(other, name, through, (other,)) for other in ontology.referrers(through.name, name))
        yield from (Link(bridge, bridge, through, (name,)) for through, bridge in steps if ontology[bridge].instance)

    def _sibling(self, name: str, spent: set[str]) -> str:
        siblings = self._ontology.own_instances(self._ontology[name].is_a)[:MOST_WALKED]
        # That two people share a type is no reason to like both.
        things = (self._ontology[it] for it in siblings if it not in spent and not self._ontology[it].pronoun)
        named = [it for it in things if it.title not in ("", self._ontology[name].label)]
        return max(named, key=lambda it: it.weight).id if named else ""

    def _kinship(self, naming: Naming, name: str) -> str:
        *modifiers, noun = naming.label(self._ontology[name].is_a).split()
        return naming.turn.say("link_sibling", kinds=" ".join([*modifiers, inflect(noun, "NNS")]))


def _connection(naming: Naming, link: Link) -> str:
    key = "entity_among" if link.through.many else "entity_referrers"
    bridge, holders = naming.label(link.bridge), naming.labels(link.holders)
    return capitalised(naming.turn.say(key, name=bridge, property=link.through.label, value=holders))


def _names_alone(message: Message) -> Message:
    """As if the user had typed only the name."""
    return message.within((), keeping=[Sense.NODE])
