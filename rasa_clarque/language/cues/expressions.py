"""What a message does as a whole: it is a courtesy, a correction, or a question with its clause left out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cache

from rasa_clarque.language.reader.meaning import Meaning
from rasa_clarque.language.reader.outputs import Act, Repair, Use
from rasa_clarque.language.text.words import is_content, split, texts, words_of
from rasa_clarque.language.wordlists import composed


class Gist(str, Enum):
    NONE = ""  # It is false, as an empty text is.
    FORGET = "forget"
    FORGET_LAST = "forget_last"
    FORGET_ALL = "forget_all"
    RECALL = "recall"
    CORRECTION = "correction"
    FOLLOW_UP = "follow_up"
    GREETING = "greeting"
    HOW_ARE_YOU = "how_are_you"
    GOODBYE = "goodbye"
    THANKS = "thanks"
    BACKCHANNEL = "backchannel"


@dataclass(frozen=True)
class Topic:
    """A request that steers an open conversation."""

    name: str = ""  # one of TOPICS
    about: str = ""


FORGETTING = frozenset({Gist.FORGET, Gist.FORGET_LAST, Gist.FORGET_ALL})
ABOUT_MEMORY = FORGETTING | {Gist.RECALL, Gist.CORRECTION, Gist.FOLLOW_UP}
SOCIAL = frozenset({Gist.GREETING, Gist.HOW_ARE_YOU, Gist.GOODBYE, Gist.THANKS, Gist.BACKCHANNEL})
STEERING = ("change", "chat", "topic")
TOPICS = (*STEERING, "more", "news")
LONGEST_NOISE = 3  # words

_COURTESIES = (Act.GOODBYE, Act.THANKS, Act.GREETING)


def gist_of(text: str, meaning: Meaning) -> tuple[Gist, str]:
    """With the words that it is about. A text that has none is about itself."""
    name, about = _set_expression(text, "before an order", ("recall", "follow_up", "how_are_you"))
    if name:
        return Gist(name), about
    acts = {clause.act for clause in meaning.clauses}
    if meaning.repair is Repair.CHANGE and acts <= {Act.REPLY, Act.CHAT, Act.TELLING} and (new := _new(text, meaning)):
        return Gist.CORRECTION, new
    is_only_talk = bool(acts) and acts <= {*_COURTESIES, Act.CHAT, Act.REPLY}
    if not is_only_talk or meaning.marks or meaning.repair is not Repair.NONE:
        return Gist.NONE, text
    if courtesy := next((it for it in _COURTESIES if it in acts), None):
        return Gist(courtesy.value), ""
    words = [word for word in texts(text) if word[0].isalnum()]
    is_a_noise = len(words) <= LONGEST_NOISE and sum(map(is_content, words)) < 2
    return (Gist.BACKCHANNEL, "") if is_a_noise else (Gist.NONE, text)


def topic_in(text: str) -> Topic:
    return Topic(*_set_expression(text, "before a topic", TOPICS))


def _new(text: str, meaning: Meaning) -> str:
    """What a correction puts in the old one's place: its telling, or else its value."""
    if tellings := [it for it in meaning.clauses if it.act is Act.TELLING]:
        return text[tellings[0].start : tellings[-1].end]
    return new_value(text, meaning)


def new_value(text: str, meaning: Meaning) -> str:
    """With the small words before it."""
    if not (given := [it for it in meaning.marks if it.use is Use.GIVEN]):
        return ""
    start = given[0].start
    for word in reversed(split(text[:start])):
        if word.text not in words_of("preposition", "article") and word.text != "my":
            break
        start = word.start
    end, rest = given[-1].end, re.split(r"[,.!]", text[given[-1].end :])[0]
    has_a_determiner, following = texts(text[start:end])[0] in words_of("article") | {"my"}, texts(rest)
    lacks_its_noun = has_a_determiner and len(following) == 1 and is_content(following[0])
    return text[start:end] + (rest if lacks_its_noun else "")  # "the back right" is not "the back"


def _set_expression(text: str, lead: str, names: Iterable[str]) -> tuple[str, str]:
    """The name of the one that is all of the text after its lead, and what it is about."""
    bare = text.rstrip(" .!?").removesuffix("please").rstrip(", \n")
    for name in names:
        if found := next(filter(None, (it.fullmatch(bare) for it in _patterns(lead, name))), None):
            return name, found.groupdict().get("rest") or ""
    return "", ""


@cache
def _patterns(lead: str, name: str) -> list[re.Pattern[str]]:
    (before,) = composed("expressions", lead)
    return [re.compile(f"{before.pattern}(?:{it.pattern})", re.IGNORECASE) for it in composed("expressions", name)]
