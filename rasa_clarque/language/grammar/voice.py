"""Words as text: as told, or in the bot's voice, with the first and second persons switched."""

from collections.abc import Sequence

from rasa_clarque.language.grammar.syntax import Node
from rasa_clarque.language.lexicon import function_words, paired, pronouns

_SUBJECTS = ("nsubj", "nsubjpass")


def as_told(words: Sequence[Node]) -> str:
    return _joined(words, [word.text for word in words])


def switched(words: Sequence[Node]) -> str:
    return _joined(words, [_switch(word) for word in words])


def quotation(words: Sequence[Node]) -> str:
    """For a sentence that cannot be switched. It may have lost its own closing mark with its full stop."""
    inner = as_told(words).replace('"', "'")
    return 'you said "' + inner + "'" * (sum(word.text == '"' for word in words) % 2) + '"'


def can_be_switched(words: Sequence[Node]) -> bool:
    """ "You people" has no first person, and the "I" of a quotation is not the speaker."""
    quoted = False
    for position, word in enumerate(words):
        quoted ^= word.text == '"'
        if quoted and word.lower in function_words("user") | function_words("bot"):
            return False
        if word.lower in ("y'", "y'all") or (word.lower == "you" and not _stands_alone(word, words[position + 1 :])):
            return False
    return True


def _stands_alone(you: Node, after: Sequence[Node]) -> bool:
    if you.dep in ("nmod", "compound", "amod", "det", "poss") or you.child("appos", "det", "nummod", "relcl"):
        return False
    if you.parent and you.parent.lemma == "thank" and you.parent.dep in ("amod", "compound", "nmod"):
        return False
    if after and after[0].lower in pronouns("counting a group"):  # but "I gave you two tickets"
        counted = after[0].parent
        return counted is not None and counted.is_noun and not any(it.lower in ("a", "an") for it in after[1:2])
    return not (after and after[0].lower in pronouns("addressing a group"))


def _switch(word: Node) -> str:
    if word.lower == "you":
        first = word.parent if word.dep == "conj" and word.parent else word
        return "I" if first.dep in _SUBJECTS and first.parent and _is_finite(first.parent) else "me"
    if word.lower in paired("other person"):
        name = word.text == "US" or word.dep in ("nummod", "compound") or (word.lower == "mine" and word.child("det"))
        return word.text if name else paired("other person")[word.lower]
    if word.lemma == "be" and (subject := _subject(word)) and not subject.child("conj"):
        changes = paired(f"be after {subject.lower}") if subject.lower in ("i", "you") else {}
        return changes.get(word.lower, word.text)
    return "'re" if word.lower == "'m" else word.text


def _is_finite(verb: Node) -> bool:
    """Not the "call" of "wants you to call", or of "let you call"."""
    first = verb.child("aux", "auxpass") or verb
    bare = first is verb and verb.tag in ("VB", "VBG") and verb.dep == "ccomp" and not verb.child("mark")
    return first.tag != "TO" and not bare


def _subject(verb: Node) -> Node | None:
    subject = verb.child(*_SUBJECTS)
    return subject or (_subject(verb.parent) if verb.parent and verb.dep in ("aux", "auxpass", "conj") else None)


def _joined(words: Sequence[Node], texts: Sequence[str]) -> str:
    return "".join(" " * word.spaced + text for word, text in zip(words, texts, strict=True)).strip()
