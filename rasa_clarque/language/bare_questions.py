"""A question in words that stand by themselves: without its preamble, or made whole from the one before."""

import re

from rasa_clarque.language.frames import USER, Frame, Mood
from rasa_clarque.language.lexicon import closed_words, function_words
from rasa_clarque.language.message import Message
from rasa_clarque.language.pronouns import speaks_of_oneself
from rasa_clarque.language.text.normal_form import restore
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.text.words import split


def last_question(message: Message) -> str:
    """The last clause that asks, or else all of the message."""
    asking = [message.said(it) for it in message.questions]
    text = restore(asking[-1] if asking and terms(asking[-1]) else message.text)
    if not (frames := message.framed(Mood.QUESTION)):
        return _from_its_question_word(text)
    return text if message.marked else _without_its_order(text, frames[-1])


def followed_up(words: str, asked: Frame, now: Frame, follow_up: str) -> str:
    """The `words` of the last question, with the value that has changed."""
    gone = [it.told for it in asked.values if it not in now.values]
    come = [it.told for it in now.values if it not in asked.values]
    if len(gone) == len(come) == 1 and (old := re.search(rf"\b{re.escape(gone[0])}\b", words, re.IGNORECASE)):
        return words[: old.start()] + come[0] + words[old.end() :]
    return joined(words, follow_up)


def joined(words: str, follow_up: str) -> str:
    """The reader knows this form from training/data/answers/followup-*.txt."""
    return f"{words.rstrip('?')}, {follow_up}"


def _from_its_question_word(text: str) -> str:
    """Without the preamble of "kindly advise what my number is", if that names nothing of the user's."""
    start = next((it.start for it in split(text) if it.text in function_words("wh")), 0)
    return text[start:] if speaks_of_oneself(text[start:]) and not speaks_of_oneself(text[:start]) else text


def _without_its_order(text: str, frame: Frame) -> str:
    """ "Say my member number back to me" asks for "my member number"."""
    words = split(text)
    is_an_order = frame.gap is None and words[0].text == frame.verb and frame.verb not in closed_words()
    heads = {it.head for it in frame.values if it.whose == USER}
    end = next((it.end for it in words if it.text in heads), 0)
    return text[words[0].end : end].strip() if is_an_order and end and not terms(text[end:]) else text
