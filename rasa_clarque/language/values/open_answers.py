"""The words that answer an open question. A reply in which no value stands out has none."""

from __future__ import annotations

from collections.abc import Sequence, Set
from itertools import pairwise

from rasa_clarque.language.lexicon import is_common, is_first_name, readings
from rasa_clarque.language.reader.meaning import Clause, Meaning
from rasa_clarque.language.reader.outputs import Act, Repair, Stance, Use
from rasa_clarque.language.text.alignment import Aligned
from rasa_clarque.language.text.words import covering, is_content, words_of
from rasa_clarque.language.values.names import UNLISTED, Extent, frame, span_of
from rasa_clarque.language.values.spans import Sense, Span

MOST_WORDS = {"name": 3, "place": 9, "text": 9}  # in a reply that is taken whole
OPEN = (*MOST_WORDS, "prose")

_EVADING = (Stance.WAIT, Stance.UNSURE, Stance.ANY)


def answer(message: Aligned, meaning: Meaning, asked: str, spans: Sequence[Span], taken: Set[int]) -> Span | None:
    """`asked` is one of OPEN. `taken` is the words of dates, phone numbers and the like."""
    if asked != "name" and (dictated := frame("dictation").fullmatch(message.text.rstrip(" ,.!?"))):
        return span_of(Sense.ANSWER, message, *covering(message.words, *dictated.span("words")))
    if meaning.repair not in (Repair.NONE, Repair.CHANGE) or (meaning.stance in _EVADING and not meaning.marks):
        return None
    said = (word.text for word in message.words if is_content(word.text))
    if meaning.stance is Stance.NO and words_of("denials", "negators").issuperset(said):
        return None  # "No thanks" is no message to go with a gift.
    if asked == "prose":
        return Span(Sense.ANSWER, 0, len(message.words), message.text, (message.text,))
    free = [span for span in spans if span.sense in UNLISTED]
    given = [span for span in free if span.use is Use.GIVEN]
    only_replies = meaning.repair is Repair.NONE and meaning.stance is Stance.NONE and len(given) == len(free)
    whole = _phrase(message, meaning.clauses[0], asked, taken) if only_replies and meaning.clauses else None
    if asked == "name":
        full = _full_name(message, meaning, taken) if only_replies else None
        extent = full or _name(message, given, last=meaning.repair is Repair.CHANGE) or whole
    elif whole and all(whole[0] <= it.start and it.end <= whole[1] for it in given[:1]):
        extent = whole
    else:
        extent = _joined(message, given, asked, last=meaning.repair is Repair.CHANGE)
    return span_of(Sense.ANSWER, message, *extent) if extent else None


def _full_name(message: Aligned, meaning: Meaning, taken: Set[int]) -> Extent | None:
    """A first name and what follows it, where that is all of the reply: "will grant", "its Jon Price"."""
    said = [word.text for word in message.words]
    own = [at for at, it in enumerate(said) if it.isalpha() and it not in words_of("lead_ins", "chat_words")]
    names = [said[at] for at in own]
    is_whole = own and own[-1] - own[0] < min(len(own), MOST_WORDS["name"]) and taken.isdisjoint(own)
    if not (is_whole and is_first_name(names[0]) and all(it.act is Act.REPLY for it in meaning.clauses)):
        return None
    are_surnames = all(is_first_name(it) or (is_content(it) and "ADV" not in readings(it)) for it in names[1:])
    return (own[0], own[-1] + 1) if are_surnames else None


def _name(message: Aligned, given: Sequence[Span], *, last: bool) -> Extent | None:
    """The one that is most like a name. The "ferret" of "it's pickle, he's a ferret" has an article."""

    def likeness(span: Span) -> tuple[bool, bool]:
        word = message.words[span.start].text
        return span.sense is Sense.NAME, is_first_name(word) or not is_common(word) or message.is_capitalised(
            span.start
        )

    def is_a_kind(span: Span) -> bool:
        before = [it.text for it in message.words[span.start - 1 : span.start]]
        return not words_of("determiners").isdisjoint(before) and not any(likeness(span))

    names = [span for span in (reversed(given) if last else given) if not is_a_kind(span)]
    best = max(names, key=likeness, default=None)
    pairs = (
        pair for pair in pairwise(names) if [it.text for it in message.words[pair[0].end : pair[1].start]] == ["and"]
    )
    both = next((pair for pair in pairs if best in pair), [best] if best else [])  # "Ann and Tom Reeve"
    return (min(it.start for it in both), max(it.end for it in both)) if both else None


def _joined(message: Aligned, given: Sequence[Span], asked: str, *, last: bool) -> Extent | None:
    """The parts of an address are one value. Of several values, that of the kind asked for; else none is guessed."""
    extents: list[tuple[Extent, bool]] = []
    for span in given:
        between = [it.text for it in message.words[extents[-1][0][1] : span.start]] if extents else []
        joins = bool(extents) and not last and len(between) <= 2 and words_of("inside_a_title").issuperset(between)
        first, is_place = (extents[-1][0][0], extents.pop()[1]) if joins else (span.start, span.sense is Sense.PLACE)
        extents.append(((first, span.end), is_place))
    fitting = [extent for extent, is_place in extents if is_place == (asked == "place")] or [it for it, _ in extents]
    return fitting[-1] if len(fitting) == 1 or (fitting and last) else None


def _phrase(message: Aligned, clause: Clause, asked: str, taken: Set[int]) -> Extent | None:
    """A reply with no verb is all one value, from its first word that means anything to its last."""
    words = message.words
    start, end = covering(words, clause.start, clause.end)
    end = next((at for at in range(start + 1, end) if at in taken), end)
    own = [at for at in range(start, end) if is_content(words[at].text) and words[at].text not in words_of("lead_ins")]
    is_a_reply = clause.act is Act.REPLY or message.text.isdigit()
    if not is_a_reply or not own or own[-1] - own[0] >= MOST_WORDS[asked]:
        return None
    if asked == "place" and any(_is_a_verb(message, at) for at in own[:1]):  # "parked behind the library"
        leads = (at for at in range(own[0], end) if words[at].text in words_of("prepositions"))
        start = next(leads, start)
        own = [at for at in own if at > start] or own
    first, last = own[0], own[-1] + 1
    has_a_verb = last - start > 2 and any(_is_a_verb(message, at) for at in range(start, last))
    if has_a_verb or (asked == "name" and (first > start or not all(it.text[0].isalpha() for it in words[first:last]))):
        return None
    is_titled = first > start and words[first - 1].text in words_of("article") and message.is_capitalised(first - 1)
    return first - (is_titled and message.is_capitalised(first)), last


def _is_a_verb(message: Aligned, at: int) -> bool:
    return at in message.tokens and message.tokens[at].pos_ in ("VERB", "AUX") and not message.is_capitalised(at)
