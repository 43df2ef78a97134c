"""The places where one request of a message may end and another begin."""

from collections.abc import Iterable, Sequence

from rasa_clarque.language.cues.clauses import clauses_in
from rasa_clarque.language.cues.phrases import found, spelt_out
from rasa_clarque.language.lexicon import readings
from rasa_clarque.language.message import Message
from rasa_clarque.language.text.words import Word, is_content, words_of

MOST_PIECES, LONGEST = 3, 60  # words


def pieces_of(message: Message) -> list[str]:
    """Nothing, unless there are several. Whether each is a request is for the cues and the host to say."""
    words = message.words if len(message.words) <= LONGEST and not message.corrects else []
    stops = {clause[0].start for clause in clauses_in(words)}
    joints = {at for phrase in found([word.text for word in words], "joining") for at in phrase}
    pieces: list[list[int]] = [[]]
    for at, word in enumerate(words):
        joined = at - 1 in joints and at not in joints and _begins(message.text[word.start :], words[at:])
        if (
            (word.start in stops or joined)
            and _has_content(words[it] for it in pieces[-1])
            and _has_content(words[at:])
        ):
            pieces.append([])
        pieces[-1] += [] if at in joints else [at]
    several = 1 < len(pieces) <= MOST_PIECES and all(pieces)
    return [message.text[words[it[0]].start : words[it[-1]].end] for it in pieces] if several else []


def _begins(text: str, words: Sequence[Word]) -> bool:
    first, second, *_ = [*(word.text for word in words), ""]
    if any(phrase.start == 0 for phrase in found(spelt_out(text)[:3], "opening")):
        return True
    orders = first in readings(first).get("VERB", ()) and bool(second) and second[0].isalnum()
    return orders or first in words_of("question_words", "auxiliaries")


def _has_content(words: Iterable[Word]) -> bool:
    return any(is_content(word.text) for word in words)
