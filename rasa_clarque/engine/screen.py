"""The one screen for secrets. It comes before all else, so that no later step has a secret to leak."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from rasa_clarque.language.message import Act, Gist, Message, read
from rasa_clarque.language.text.cleaning import MOST_CHARACTERS, Problem, clean
from rasa_clarque.language.values.secrets import MASK, beside_secrets, masked, masked_again, unmasked_sentences

MOST_SCREENED = 2 * MOST_CHARACTERS
LONGEST_AMENDMENT = 6  # words; a longer message may say something else too


def screened(text: str, *, after_a_secret: bool = False, asked: str = "") -> str:
    """With a mask for each secret; one with none comes back as it is. `asked` is the bot's open question."""
    seen = clean(text[:MOST_SCREENED])
    hidden = masked(seen)
    if hidden == seen and after_a_secret and _amends(seen, asked):
        hidden = masked_again(seen, words_too=not asked)
        if hidden != seen and len(seen.split()) <= LONGEST_AMENDMENT:
            hidden = MASK  # Its "sorry" or "no" is about the secret, and answers no question.
    if hidden == seen:
        return text[:MOST_SCREENED]
    # What was too long to be read stays so, and sets nothing off.
    return hidden.ljust(MOST_CHARACTERS + 1, ".") if len(text) > MOST_CHARACTERS else hidden


def _amends(text: str, asked: str) -> bool:
    """ "Sorry, it's 4812" is as secret as the PIN before it. In doubt it is, but a question can still be answered."""
    if text.replace(" ", "").isdecimal():
        return not asked
    message = read(text, date.today(), asked)
    if message.corrects or message.act is Gist.CORRECTION:
        return not message.tells_of_self
    new_subject = message.does(Act.REQUEST, Act.QUESTION) or message.tells_of_self
    return not new_subject and masked_again(text, words_too=False) != text


def read_beside_secrets(text: str, reader: Callable[[str], Message]) -> Message:
    """The rest of a screened message. Where it has none, or only tells more of the secret, that is its problem."""
    if MASK not in text or len(text) > MOST_CHARACTERS:
        return reader(text)
    if not (rest := beside_secrets(text)):
        return Message("", Problem.SECRET)
    message = reader(rest)
    if MASK not in rest or message.problem:
        return message
    others = unmasked_sentences(rest)
    frames = reader(others).frames if others else ()
    served = others or message.wants
    return replace(message, frames=frames, phrase=(), doubt=None, problem=None if served else Problem.SECRET)
