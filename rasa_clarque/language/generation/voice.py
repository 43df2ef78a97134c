"""Words as text: as told, or in the bot's voice, with the first and second persons switched."""

from collections.abc import Sequence

from rasa_clarque.language.grammar.syntax import Node
from rasa_clarque.language.lexicon import paired

_SUBJECTS = ("nsubj", "nsubjpass")


def as_told(words: Sequence[Node]) -> str:
    return _joined(words, [word.text for word in words])


def switched(words: Sequence[Node]) -> str:
    return _joined(words, [_switch(word) for word in words])


def _switch(word: Node) -> str:
    if word.lower == "you":
        return "I" if (word.parent if word.dep == "conj" and word.parent else word).dep in _SUBJECTS else "me"
    if word.lower in paired("other person"):
        name = word.text == "US" or word.dep in ("nummod", "compound") or (word.lower == "mine" and word.child("det"))
        return word.text if name else paired("other person")[word.lower]
    if word.lemma == "be" and (subject := _subject(word)) and not subject.child("conj"):
        changes = paired(f"be after {subject.lower}") if subject.lower in ("i", "you") else {}
        return changes.get(word.lower, word.text)
    return "'re" if word.lower == "'m" else word.text


def _subject(verb: Node) -> Node | None:
    subject = verb.child(*_SUBJECTS)
    return subject or (_subject(verb.parent) if verb.parent and verb.dep in ("aux", "auxpass", "conj") else None)


def _joined(words: Sequence[Node], texts: Sequence[str]) -> str:
    return "".join(" " * word.spaced + text for word, text in zip(words, texts, strict=True)).strip()
