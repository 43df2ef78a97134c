"""Which of several things a message points to by a word of its description: "the white one"."""

from collections.abc import Mapping

from rasa_clarque.language.message import Message, Use
from rasa_clarque.language.owners_words.surroundings import is_denied
from rasa_clarque.language.references import Pointer
from rasa_clarque.language.text.words import keys, texts
from rasa_clarque.language.values.spans import Sense, Span


def described_in(message: Message, descriptions: Mapping[str, str], *, offered: bool) -> Span | None:
    """`descriptions` are by id. Of things that were `offered`, "the stronger one" is the one that is called strong."""
    said = {index: keys(message.plain_words[index]) for index in message.content} if descriptions else {}
    if offered and not message.question:
        said |= {it.start: {it.word} for it in message.references if it.pointer is Pointer.EXTREME and it.position > 0}
    hits = {name: _hits(said, description) for name, description in descriptions.items()}
    most = max(map(len, hits.values()), default=0)
    best = [name for name in hits if len(hits[name]) == most]
    if not most or len(best) == len(hits) > 1:
        return None
    start, end = min(hits[best[0]]), max(hits[best[0]]) + 1
    use = Use.REFUSED if is_denied(message, start) else Use.GIVEN
    return Span(Sense.NODE, start, end, " ".join(message.plain_words[start:end]), tuple(best), use)


def _hits(said: Mapping[int, set[str]], description: str) -> list[int]:
    words = {form for word in texts(description) for form in keys(word)}
    return [index for index, forms in said.items() if forms & words]
