"""The owner's words, as language/ takes them."""

from collections.abc import Iterator
from functools import lru_cache

from rasa_clarque.language.owners_words.traits import words_for, words_for_amending, words_for_cancelling
from rasa_clarque.language.owners_words.vocabulary import Entry, Vocabulary
from rasa_clarque.language.text.words import is_content
from rasa_clarque.language.values.spans import Sense
from rasa_clarque.ontology.model import AMEND, CANCEL, Node, Ontology, spaced

MOST_LITERAL_WORDS = 4


@lru_cache(maxsize=8)
def vocabulary(ontology: Ontology) -> Vocabulary:
    nodes = ontology.nodes.values()
    proper = {node.id for node in nodes if node.instance and node.title}
    codes = {each.pattern for node in nodes for each in node.properties.values() if each.pattern}
    return Vocabulary(_entries(ontology), proper, {node.id for node in nodes if node.words}, sorted(codes))


def _entries(ontology: Ontology) -> Iterator[Entry]:
    literals: set[str] = set()
    for node in ontology.nodes.values():
        yield Entry(Sense.NODE, node.id, _names(node))
        yield from (Entry(Sense.PROPERTY, each.name, (each.label, *each.words)) for each in node.properties.values())
        schema = ontology.properties(node.id) if node.values else {}
        texts = (values for name, values in node.values.items() if schema[name].slot_type.is_free_text)
        literals.update(str(value) for values in texts for value in values)
    yield from (Entry(Sense.LITERAL, it, (it,)) for it in sorted(literals) if len(it.split()) <= MOST_LITERAL_WORDS)
    own = {task: (spaced(task.id), *task.words) for task in ontology.tasks.values()}
    used = {word.lower() for words in own.values() for word in words}
    used |= {word.lower() for kind in ontology.types_under("") if kind for word in _names(ontology[kind])}
    for task, words in own.items():
        yield Entry(Sense.TASK, task.id, (*words, *sorted(words_for(task.trade) - used)))
    yield Entry(Sense.OPERATION, CANCEL, tuple(sorted(words_for_cancelling())))
    yield Entry(Sense.OPERATION, AMEND, tuple(sorted(words_for_amending())))


def _names(node: Node) -> tuple[str, ...]:
    """A person is also known by a first name or a surname."""
    numbered = node.title and node.id.removeprefix(f"{node.is_a}_").isdigit()
    parts = node.title.split() if node.pronoun in ("he", "she") else []
    short = [part for part in parts[:1] + parts[-1:] if len(part) > 2 and is_content(part.lower())]
    return node.label, *node.words, *short, *([] if numbered else [spaced(node.id)])
