"""The one detector of corrections: "actually", "I mean", "no, ..."."""

from collections.abc import Sequence

from rasa_clarque.language.wordlists import phrase_at, word_classes


def correction_marks(said: Sequence[str], *, in_form: bool = False) -> tuple[int, ...]:
    """The words at which one begins. To a form, a message that opens with "no" corrects without a comma too."""
    classes, marks = word_classes("corrections"), []
    for at in range(len(said)):
        size = phrase_at(said, at, classes["retracting"]) if not at or said[at - 1] == "," else 0
        set_off = not {",", *classes["setting off"]}.isdisjoint(said[at + size : at + size + 1])
        opens = not at and (size or said[0] in classes["opening in a form"])
        to_a_form = in_form and (opens or phrase_at(said, at, classes["in a form"]))
        marks += [at] * bool((size and set_off) or to_a_form or phrase_at(said, at, classes["correcting"]))
    return tuple(marks)
