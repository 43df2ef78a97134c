"""Words as text: as told, or in the bot's voice, with the first and second persons switched."""

from collections.abc import Sequence

from rasa_clarque.language.grammar.syntax import Node

_SWITCHED = {
    **dict.fromkeys(("i", "me", "we", "us"), "you"),
    **dict.fromkeys(("my", "our"), "your"),
    **dict.fromkeys(("mine", "ours"), "yours"),
    "myself": "yourself",
    "ourselves": "yourselves",
    "your": "my",
    "yours": "mine",
    "yourself": "myself",
}
_AFTER_YOU = {"am": "are", "'m": "'re", "was": "were"}
_AFTER_I = {"are": "am", "'re": "'m", "were": "was"}
_SUBJECTS = ("nsubj", "nsubjpass")


def as_told(words: Sequence[Node]) -> str:
    return _joined(words, [word.text for word in words])


def switched(words: Sequence[Node]) -> str:
    return _joined(words, [_switch(word) for word in words])


def _switch(word: Node) -> str:
    if word.lower == "you":
        return "I" if (word.parent if word.dep == "conj" and word.parent else word).dep in _SUBJECTS else "me"
    if word.lower in _SWITCHED:
        name = word.text == "US" or word.dep in ("nummod", "compound") or (word.lower == "mine" and word.child("det"))
        return word.text if name else _SWITCHED[word.lower]
    if word.lemma == "be" and (subject := _subject(word)) and not subject.child("conj"):
        return {"i": _AFTER_YOU, "you": _AFTER_I}.get(subject.lower, {}).get(word.lower, word.text)
    return _AFTER_YOU[word.lower] if word.lower == "'m" else word.text


def _subject(verb: Node) -> Node | None:
    subject = verb.child(*_SUBJECTS)
    return subject or (_subject(verb.parent) if verb.parent and verb.dep in ("aux", "auxpass", "conj") else None)


def _joined(words: Sequence[Node], texts: Sequence[str]) -> str:
    return "".join(" " * word.spaced + text for word, text in zip(words, texts, strict=True)).strip()
