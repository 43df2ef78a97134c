"""An owner's words, indexed so that a look-up costs the same however many there are."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from rasa_clarque.language.text.spelling import is_known, meant_by
from rasa_clarque.language.text.words import Word, covering, key, keys, split, texts, words_of
from rasa_clarque.language.values.spans import Sense, Span

MOST_READINGS = 50

_Phrase = tuple[str, ...]


@dataclass(frozen=True)
class Entry:
    sense: Sense
    id: str
    names: tuple[str, ...]


class Vocabulary:
    def __init__(
        self,
        entries: Iterable[Entry],
        proper: Collection[str] = (),
        worded: Collection[str] = (),
        codes: Collection[str] = (),
    ) -> None:
        """`proper` are the nodes that bear a proper name, and `worded` those whose words the owner listed.

        `codes` are the owner's patterns.
        """
        self._codes = [re.compile(rf"(?<![\w-])(?:{code})(?![\w-])", re.IGNORECASE) for code in codes]
        self.proper, self.worded = proper, worded
        self._entries: dict[_Phrase, list[tuple[Sense, str]]] = defaultdict(list)
        self._prefixes: set[_Phrase] = set()
        self._spellings: dict[tuple[str, int], set[str]] = defaultdict(set)
        self._skipped = words_of("determiners", "name_marks")
        for entry in entries:
            bare = map(_bare, entry.names[:1]) if entry.sense is Sense.PROPERTY else ()
            for phrase in {*map(self._phrase, (*entry.names, *bare))} - {()}:
                self._add(phrase, entry)

    def _add(self, phrase: _Phrase, entry: Entry) -> None:
        if entry.sense is not Sense.PROPERTY or (entry.sense, entry.id) not in self._entries[phrase]:
            self._entries[phrase].append((entry.sense, entry.id))
        self._prefixes.update(phrase[:length] for length in range(1, len(phrase)))
        for word in phrase:
            self._spellings[word[:2], len(word)].add(word)

    def _phrase(self, name: str) -> _Phrase:
        words = texts(name)
        return tuple(map(key, [word for word in words if word not in self._skipped] or words))

    def find(self, text: str, words: Sequence[Word]) -> Iterator[Span]:
        """Every match, those inside longer ones too."""
        for match in (match for code in self._codes for match in code.finditer(text) if match[0].strip()):
            if not is_known(match[0].lower()) or not match[0].isalpha():
                yield Span(Sense.CODE, *covering(words, *match.span()), match[0], (match[0],))
        forms = {word: self._forms(word) for word in {word.text for word in words}}
        for start in range(len(words)):
            phrases: list[_Phrase] = [()]
            for end in range(start, len(words)):
                if end > start and words[end].text in self._skipped:
                    continue
                phrases = [(*phrase, form) for phrase in phrases for form in forms[words[end].text]]
                found = [entry for phrase in phrases for entry in self._entries.get(phrase, ())[:MOST_READINGS]]
                for sense in dict.fromkeys(sense for sense, _ in found):
                    readings = tuple(dict.fromkeys(name for other, name in found if other is sense))
                    yield Span(sense, start, end + 1, text[words[start].start : words[end].end], readings)
                if not (phrases := [phrase for phrase in phrases if phrase in self._prefixes]):
                    break

    def named_by(self, text: str, *, whole: bool = False) -> list[str]:
        """The nodes in a phrase that has no other words: "the Complete plan", but not "complete silence".

        With `whole`, one name must be all of it.
        """
        words = split(text)
        spans = [span for span in self.find(text, words) if span.sense is Sense.NODE]
        spans = [span for span in spans if not whole or len(span.indices) == len(words)]
        covered = {index for span in spans for index in span.indices}
        others = {word.text for index, word in enumerate(words) if index not in covered} - words_of("definite")
        return [] if others else [name for span in spans for name in span.ids]

    def _forms(self, word: str) -> list[str]:
        forms = sorted(form for form in keys(word) if form in self._spellings.get((form[:2], len(form)), ()))
        if forms or not word.isalpha() or is_known(word):
            return forms
        near = [other for step in range(-3, 2) for other in self._spellings.get((word[:2], len(word) + step), ())]
        return meant_by(key(word), near) or meant_by(word, near)


def as_code(typed: str, pattern: str) -> str:
    """In the case and the spacing that the pattern has; empty if it does not fit."""
    forms = (
        form
        for text in (typed, typed.replace(" ", ""), typed.replace(" ", "-"))
        for form in (text, text.upper(), text.lower())
    )
    return next((form for form in forms if re.fullmatch(pattern, form)), "")


def looks_like_a_code(typed: str) -> bool:
    """As "AB12 CDE" and "SUMMER" do, and "a blue Fiesta" does not."""
    return any(map(str.isdigit, typed)) or typed.isupper() or len(typed.split()) == 1


def without_its_kind(typed: str, kinds: Collection[str]) -> str:
    """ "Luigi's restaurant" is the restaurant Luigi's, while "Grand Hotel" is all one name."""
    name, _, last = typed.rpartition(" ")
    return name if last in kinds and name.removesuffix("'s").istitle() else typed


def _bare(label: str) -> str:
    label = next((label[len(it) + 1 :] for it in words_of("label_openings") if label.startswith(f"{it} ")), label)
    return next((label[: -len(it) - 1] for it in words_of("label_endings") if label.endswith(f" {it}")), label)
