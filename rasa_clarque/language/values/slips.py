"""Misspelt values of a closed list, such as a host's lookup table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_clarque.language.lexicon import is_first_name
from rasa_clarque.language.text.spelling import is_known, is_slip
from rasa_clarque.language.text.words import split, texts

MOST_MENDED = 5


class KnownValues:
    def __init__(self, values: Iterable[str]) -> None:
        self._values = {tuple(texts(value)): value for value in values}
        self._by_word: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        for words in self._values:
            for word in words:
                self._by_word[word].append(words)

    def nearest(self, typed: str) -> str | None:
        """For a word that is known to stand for one of the values, so that "dubble" is close enough."""
        said = " ".join(texts(typed))
        if not said.isalpha() or is_known(said) or (said,) in self._values:
            return None
        near = [value for words, value in self._values.items() if OSA.distance(said, " ".join(words)) <= len(said) // 3]
        return near[0] if len(near) == 1 else None

    def slips(self, text: str) -> Iterator[tuple[str, int, int]]:
        """Each value that the text has with one word misspelt, and its place. A slip of two values is none."""
        words = split(text)
        said = [word.text for word in words]
        odd = [at for at, it in enumerate(said) if it.isalpha() and it not in self._by_word and not is_known(it)]
        for at in (at for at in odd[:MOST_MENDED] if not is_first_name(said[at])):
            near = process.extract(said[at], [*self._by_word], scorer=OSA.distance, score_cutoff=2)
            fitting = [
                (value, start)
                for meant, *_ in near
                for value in self._by_word[meant] * is_slip(said[at], meant, offered=True)
                if (start := at - value.index(meant)) >= 0
                and (*said[start:at], meant, *said[at + 1 : start + len(value)]) == value
            ]
            longest = [it for it in fitting if len(it[0]) == max(len(value) for value, _ in fitting)]
            if len(longest) == 1:
                value, start = longest[0]
                yield self._values[value], words[start].start, words[start + len(value) - 1].end
