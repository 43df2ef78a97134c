"""An annotated text to its frames."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rasa_clarque.language.frames import Frame, Mood, Value
from rasa_clarque.language.grammar.fragments import fragment_values
from rasa_clarque.language.grammar.questions import question_frames
from rasa_clarque.language.grammar.repairs import halves, repaired
from rasa_clarque.language.grammar.statements import statement_frames
from rasa_clarque.language.grammar.syntax import OutOfParsesError, Sentence, reparsing, sentences
from rasa_clarque.language.lexicon import modifiers

if TYPE_CHECKING:
    from spacy.tokens import Doc


def frames_in(doc: Doc, *, from_user: bool = True) -> tuple[Frame, ...]:
    """`from_user` says who "I" is: the user, or (in the prior) the bot."""
    with reparsing():  # A reply is mostly to the last sentences, so they come first.
        read = [_frames(sentence, from_user) for sentence in reversed(list(sentences(doc)))]
    return tuple(frame for frames in reversed(read) for frame in frames)


def phrase_in(doc: Doc) -> tuple[Value, ...]:
    """The first sentence, read as having no clause."""
    return fragment_values(next(sentences(doc), []))


def _frames(sentence: Sentence, from_user: bool) -> list[Frame]:
    if sentence[0].lower == "because":
        return []
    try:
        if (asked := question_frames(sentence)) is not None:
            return asked
    except OutOfParsesError:
        return []  # A question that is not turned round would be misread.
    frames = [
        replace(frame, rules=mended + frame.rules)
        for part, mended in map(repaired, halves(sentence))
        for frame in statement_frames(part, from_user)
    ]
    # Nothing inside a supposition is a fact, however it is phrased.
    if sentence[0].lower in modifiers("supposing"):
        return [replace(frame, mood=Mood.UNREAL) for frame in frames]
    return frames
