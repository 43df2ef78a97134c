"""What the words around a value say about it: that it corrects, is refused, or belongs to one slot."""

from collections.abc import Iterable

from spacy.lang.en.stop_words import STOP_WORDS

from rasa_clarque.language.cues.corrections import correction_marks
from rasa_clarque.language.text.spelling import is_slip
from rasa_clarque.language.text.words import any_of, compounds, is_content, key, keys, texts, words_of
from rasa_clarque.language.values.negation import Negation
from rasa_clarque.language.wordlists import word_classes

PREPOSITIONS = ("from", "to")


def words(text: str) -> list[str]:
    return [word.text for word in compounds(text) if word.text[0].isalnum()]


def corrects(text: str) -> bool:
    return bool(correction_marks(texts(text), in_form=True))


def adds(text: str) -> bool:
    return any_of(texts(text), "additions", "conjunction")


def refuses(before: str, *, in_form: bool) -> bool:
    """Whether the text before a value refuses it. Outside a form, "I don't want the newsletter" is about that."""
    said = texts(before)
    return Negation(said).refuses(len(said), outright=not in_form)


def offers_another(between: str, *, listing: bool) -> bool:
    """Whether the text between two values leaves open which is meant. Earlier in such a list, a comma does."""
    said = set(words(between))
    joined = "or" in said or (listing and "," in between)
    return joined and said <= {"or"} | _cues("hesitation") | words_of("between") | _cues("padding")


def lists_another(before: str, between: str) -> bool:
    """As in "room 11 and room 15", and not in "between 3 and 5" or "2 adults and 3 children"."""
    earlier, said = words(before), set(words(between))
    return "and" in said and said <= {"and", "also", *earlier[-3:]} and "between" not in earlier[-3:]


def preposition_before(before: str) -> str:
    said = [word for word in texts(before) if word not in words_of("determiners")]
    endings = {" ".join(said[-size:]) for size in (1, 2)}
    return next((name for name in PREPOSITIONS if endings & _cues(f"said for {name}")), "")


def preposition_for(slot_words: Iterable[str]) -> str:
    named = set(slot_words)
    return next((name for name in PREPOSITIONS if any_of(named, name)), "")


def says_only(text: str, known: Iterable[str]) -> bool:
    """Whether a message holds nothing but the known phrases, positions and small words."""
    expected = {form for word in words(" ".join(known)) for form in keys(word.removesuffix("'s"))}
    cues = words(" ".join(_cues("padding").union(*word_classes("corrections").values())))
    rest = {word.removesuffix("'s") for word in {*words(text)} - {*cues} if not word[0].isdigit()} - STOP_WORDS
    return all(keys(word) & expected or any(is_slip(word, it, offered=True) for it in expected) for word in rest)


def names_any(text: str, labels: Iterable[str]) -> bool:
    said = {form for word in words(text) for form in keys(word)}
    return any(key(word) in said for word in words(" ".join(labels)) if is_content(word))


def _cues(name: str) -> frozenset[str]:
    return word_classes("form_cues")[name]
