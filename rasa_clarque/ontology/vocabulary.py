"""The owner's words, indexed so that a look-up costs the same however many instances there are."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_clarque.language.text.words import Word, is_content, key, keys, lemmas, split, words_of
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.ontology.model import Node, Ontology, spaced

MOST_READINGS = 50
MOST_LITERAL_WORDS = 4
SHORTEST_TYPO = 6

_Phrase = tuple[str, ...]
_MARKS = frozenset({".", ",", ":", "!", "'", "'s", "-", "(", ")"})


class Lexicon:
    def __init__(self, ontology: Ontology) -> None:
        self._entries: dict[_Phrase, list[tuple[Sense, str]]] = defaultdict(list)
        self._prefixes: set[_Phrase] = set()
        self._spellings: dict[tuple[str, int], set[str]] = defaultdict(set)
        self._skipped = words_of("determiners") | _MARKS
        literals: set[str] = set()
        for node in ontology.nodes.values():
            self._add(Sense.NODE, node.id, *_names(node))
            for each in node.properties.values():
                self._add(Sense.PROPERTY, each.name, each.label, _bare(each.label), *each.words)
            schema = ontology.properties(node.id) if node.values else {}
            texts = (values for name, values in node.values.items() if schema[name].type in ("text", "name"))
            literals.update(str(value) for values in texts for value in values)
        for literal in sorted(literals):
            if len(literal.split()) <= MOST_LITERAL_WORDS:
                self._add(Sense.LITERAL, literal, literal)
        for task in ontology.tasks.values():
            self._add(Sense.TASK, task.id, spaced(task.id), *task.words)

    def _add(self, sense: Sense, identifier: str, *names: str) -> None:
        for phrase in {self._phrase(name) for name in names} - {()}:
            entries = self._entries[phrase]
            if sense is not Sense.PROPERTY or (sense, identifier) not in entries:
                entries.append((sense, identifier))
            self._prefixes.update(phrase[:length] for length in range(1, len(phrase)))
            for word in phrase:
                self._spellings[word[:2], len(word)].add(word)

    def _phrase(self, name: str) -> _Phrase:
        words = [word.text for word in split(name)]
        return tuple(map(key, [word for word in words if word not in self._skipped] or words))

    def find(self, text: str, words: Sequence[Word]) -> Iterator[Span]:
        """Every match, those inside longer ones too."""
        forms = [self._forms(word.text) for word in words]
        for start in range(len(words)):
            phrases: list[_Phrase] = [()]
            for end in range(start, len(words)):
                if end > start and words[end].text in self._skipped:
                    continue
                phrases = [(*phrase, form) for phrase in phrases for form in forms[end]]
                found = [entry for phrase in phrases for entry in self._entries.get(phrase, ())[:MOST_READINGS]]
                for sense in dict.fromkeys(sense for sense, _ in found):
                    readings = tuple(dict.fromkeys(name for other, name in found if other is sense))
                    yield Span(sense, start, end + 1, text[words[start].start : words[end].end], readings)
                if not (phrases := [phrase for phrase in phrases if phrase in self._prefixes]):
                    break

    def _forms(self, word: str) -> list[str]:
        """A long word that is neither English nor the owner's may be one slip away from one of the owner's."""
        forms = sorted(form for form in keys(word) if form in self._spellings.get((form[:2], len(form)), ()))
        if forms or len(word) < SHORTEST_TYPO or not word.isalpha() or lemmas(word):
            return forms
        stem = key(word)
        near = [other for step in (-1, 0, 1) for other in self._spellings.get((stem[:2], len(stem) + step), ())]
        return sorted(match[0] for match in process.extract(stem, near, scorer=OSA.distance, score_cutoff=1))


def _names(node: Node) -> list[str]:
    """A person is also known by a first name or a surname."""
    numbered = node.title and node.id.removeprefix(f"{node.is_a}_").isdigit()
    parts = node.title.split() if node.pronoun in ("he", "she") else []
    short = [part for part in parts[:1] + parts[-1:] if len(part) > 2 and is_content(part.lower())]
    return [node.label, *node.words, *short, *([] if numbered else [spaced(node.id)])]


def _bare(label: str) -> str:
    """`needs tow`, `number of rooms` and `check in date` are also said as "tow", "rooms" and "check in"."""
    return re.sub(r"^(?:is|has|needs|wants|with|number of) | (?:date|time)$", "", label)


@lru_cache(maxsize=8)
def lexicon(ontology: Ontology) -> Lexicon:
    return Lexicon(ontology)
