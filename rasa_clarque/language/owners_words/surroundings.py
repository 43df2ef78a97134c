"""The grammar round a span: its determiner, what it counts, and the property that is named beside it."""

from dataclasses import replace

from rasa_clarque.language.lexicon import gender, is_common, noun_class
from rasa_clarque.language.message import Message
from rasa_clarque.language.owners_words.enumerations import is_a_break
from rasa_clarque.language.references import Pointer, Reference
from rasa_clarque.language.text.words import any_at, key, words_of
from rasa_clarque.language.values.spans import Measure, Sense, Span

MOST_WORDS_TO_CUE = 3


def with_grammar(span: Span, message: Message) -> Span:
    words, before = message.plain_words, span.start - 1
    exists_already, counts = _exists_already(span, message), _counts(span, message)
    is_bare = not any_at(words, before, "determiners", "indefinite")
    is_a_verb = span.start in message.verbs
    has_an_object = any_at(words, span.end, "indefinite") or bool(message.starting(span.end, Sense.NUMBER))
    return replace(
        span,
        exists_already=exists_already,
        is_definite=exists_already or _follows_a_definite(span, message),
        is_indefinite=follows_an_indefinite(message, span.start),
        is_bare=is_bare,
        is_proper=_is_proper(span, message, is_bare=is_bare),
        is_a_recipient=any_at(words, before, "before_a_customer"),
        is_the_speaker=_is_the_speaker(span, message),
        is_a_label=any_at(words, before, "labelling"),
        counts=counts,
        counts_people=any_at(words, span.end, "heads") or (counts and noun_class(key(words[span.end])) == "person"),
        is_a_verb=is_a_verb or has_an_object,
        is_bygone=is_a_verb and words[span.start].endswith("ed"),
        is_participle=is_a_verb and words[span.start].endswith(("ing", "ed")),
    )


def follows_an_indefinite(message: Message, index: int) -> bool:
    """As the nouns of "a bell", "some chews" and "two pies" do."""
    has_an_article = any(any_at(message.plain_words, index - back, "indefinite") for back in (1, 2))
    return has_an_article or bool(message.at(index - 1, Sense.NUMBER))


def is_a_measure(message: Message, index: int) -> bool:
    """As the "bag" of "a bag of chews" is."""
    return message.plain_words[index + 1 : index + 2] == ("of",)


def is_a_stand_in(message: Message, index: int) -> bool:
    """The "one" of "the white one"."""
    return any_at(message.plain_words, index, "placeholder")


def is_denied(message: Message, index: int) -> bool:
    """As in "not the white one"."""
    words = message.plain_words
    return any_at(words, index - 1 - any_at(words, index - 1, "article"), "negators") and words[index - 2] != "no"


def cues(message: Message, span: Span) -> tuple[Span | None, Span | None]:
    """The properties that are named just before a value and just after it."""
    after = message.starting(span.end, Sense.PROPERTY)[:1] if message.is_content(span.end) else []
    before: list[Span] = []
    for index in range(span.start - 1, span.start - 2 - MOST_WORDS_TO_CUE, -1):
        before = [cue for cue in message.at(index, Sense.PROPERTY) if cue.end == index + 1]
        stray = message.is_content(index) and not any_at(message.plain_words, index, "number_nouns")
        if before or stray or is_a_break(message, index):
            break
    return next(reversed(before), None), next(iter(after), None)


def is_a_firm_cue(message: Message, cue: Span) -> bool:
    return message.is_content(cue.start) or any_at(message.plain_words, cue.start, "number_signs")


def refers(message: Message, reference: Reference) -> bool:
    """The "it" of "it was a deer" and "make it two" stands for nothing, and "all night" for no list."""
    words, start, end = message.plain_words, reference.start, reference.end
    if reference.pointer is Pointer.DIFFERENCE or is_denied(message, start):
        return False
    if message.is_content(end) and not message.starting(end):
        return reference.pointer in (Pointer.EXTREME, Pointer.SAME)
    if reference.word == "there":
        return message.request
    if reference.pointer is not Pointer.ONE and not any_at(words, start, "plural_subjects"):
        return True
    governed = start - 1 in message.verbs or any_at(words, start - 1, "light_verbs", "acquiring")
    is_taken_up = reference.word != "it" and any_at(words, start - 1, "owning")  # "I'll have that"
    is_object = governed and not any_at(words, start - 1, "before_empty_it")
    return bool(reference.preposition) or end - start > 1 or is_object or is_taken_up


def _exists_already(span: Span, message: Message) -> bool:
    words, at = message.plain_words, span.start - 1
    if message.is_content(at) and at not in message.verbs and not any_at(words, at, "possessing", "obtaining"):
        at -= 1  # It is an adjective.
    return any_at(words, at, "possessing") or (at > 0 and words[at] == "'s" and message.is_content(at - 1))


def _follows_a_definite(span: Span, message: Message) -> bool:
    """Another of the owner's words may stand between: "the large pizza"."""
    reach = 2 if message.at(span.start - 1) else 1
    return any(any_at(message.plain_words, at, "definite") for at in range(span.start - reach, span.start))


def _is_proper(span: Span, message: Message, *, is_bare: bool) -> bool:
    if span.start > 0 and span.text[0].isupper():
        return True
    return is_bare and any(not is_common(word) or gender(word) for word in message.plain_words[span.start : span.end])


def _is_the_speaker(span: Span, message: Message) -> bool:
    before = " ".join(message.plain_words[max(span.start - 3, 0) : span.start])
    return any(f" {before}".endswith(f" {phrase}") for phrase in words_of("introducing"))


def _counts(span: Span, message: Message) -> bool:
    if span.sense is not Sense.NUMBER or span.measure is Measure.MONEY or message.starting(span.end + 1, Sense.NUMBER):
        return False
    noun = span.end + any_at(message.plain_words, span.end, "further")
    return message.is_content(noun) and noun not in message.verbs and not message.at(noun, Sense.DATE, Sense.TIME)
