"""The form of a question that a bot has put. An owner wrote it, so it has its marks and its grammar."""

from itertools import dropwhile

from rasa_clarque.language.text.words import any_of, sentence_starts, split, texts, words_of
from rasa_clarque.language.wordlists import has_phrase, phrase_at, word_classes


def has_question(text: str) -> bool:
    return "?" in text


def is_polar(asked: str) -> bool:
    """Whether a yes would answer it. "Can you describe it?" wants more."""
    if not (said := _last_question(asked)):
        return {"yes", "no"} <= {*texts(asked)}
    for_words = said[:2] in (["can", "you"], ["could", "you"]) and not _has(said[3:], "consenting")
    alternatives = "or" in said and "no" not in said
    return not (for_words or alternatives or any_of(said, "wh"))


def seeks_consent(asked: str) -> bool:
    """ "Shall I book it?" does, and "Any allergies?" does not."""
    said = _last_question(asked)
    informs = said and phrase_at(said, 0, word_classes("bots_questions")["informing"])
    return not informs or _has(said, "consenting")


def invites_prose(asked: str) -> bool:
    """As "Please describe the fault" does, and a slot named `customer_query`."""
    return _has(texts(asked.replace("_", " ")), "inviting prose")


def _last_question(asked: str) -> list[str]:
    """Its words, from the last comma or stop before its mark."""
    words = split(asked[: asked.rfind("?") + 1])
    pauses = (at + 1 for at, word in enumerate(words) if word.text in ",:")
    start = max([*sentence_starts(words), *pauses], default=0)
    return list(dropwhile(words_of("discourse").__contains__, (word.text for word in words[start:])))


def _has(said: list[str], name: str) -> bool:
    return has_phrase(said, word_classes("bots_questions")[name])
