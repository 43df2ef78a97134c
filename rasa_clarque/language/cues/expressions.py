"""What a message does as a whole: it is a courtesy, a correction, or a question with its clause left out."""

import re
from functools import cache

from rasa_clarque.language.reader.meaning import Meaning
from rasa_clarque.language.reader.outputs import Act, Repair, Use
from rasa_clarque.language.text.words import is_content, split, texts, words_of
from rasa_clarque.language.wordlists import patterns

FORGETTING = frozenset({"forget_all", "forget_last", "forget"})
ABOUT_MEMORY = FORGETTING | {"recall", "correction", "follow_up"}
SOCIAL = frozenset({"greeting", "how_are_you", "goodbye", "thanks", "backchannel"})
LONGEST_NOISE = 3  # words

_COURTESIES = (Act.GOODBYE, Act.THANKS, Act.GREETING)


def act_in(text: str, meaning: Meaning) -> tuple[str, str]:
    """The act's name, and the words that it is about. A text that is no act has no name, and is about itself."""
    bare = re.sub(r"[,\s]*(?:please)?$", "", text.rstrip(" .!?"))
    for name, pattern in _patterns():
        if found := pattern.fullmatch(bare):
            return name, found.groupdict().get("rest") or ""
    acts = {clause.act for clause in meaning.clauses}
    if meaning.repair is Repair.CHANGE and acts <= {Act.REPLY, Act.CHAT, Act.TELLING} and (new := _new(text, meaning)):
        return "correction", new
    if (
        not acts
        or not acts <= {*_COURTESIES, Act.CHAT, Act.REPLY}
        or meaning.marks
        or meaning.repair is not Repair.NONE
    ):
        return "", text
    if courtesy := next((it for it in _COURTESIES if it in acts), None):
        return courtesy.value, ""
    words = [word for word in texts(text) if word[0].isalnum()]
    return ("backchannel", "") if len(words) <= LONGEST_NOISE and sum(map(is_content, words)) < 2 else ("", text)


def _new(text: str, meaning: Meaning) -> str:
    """What a correction puts in the old one's place: its telling, or else its value with the small words before it."""
    if tellings := [it for it in meaning.clauses if it.act is Act.TELLING]:
        return text[tellings[0].start : tellings[-1].end]
    if not (given := [it for it in meaning.marks if it.use is Use.GIVEN]):
        return ""
    start = given[0].start
    for word in reversed(split(text[:start])):
        if word.text not in words_of("preposition", "article") and word.text != "my":
            break
        start = word.start
    end, following = given[-1].end, texts(text[given[-1].end :].rstrip(" .!"))
    is_cut_short = texts(text[start:end])[0] in words_of("article") and len(following) == 1 and is_content(following[0])
    return text[start:].rstrip(" .!") if is_cut_short else text[start:end]  # "the back right" is not "the back"


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    lead = patterns("expression_parts")["before an order"][0]
    return [
        (name, re.compile(f"{lead}(?:{pattern})", re.IGNORECASE))
        for name, lines in patterns("expressions").items()
        for pattern in lines
    ]
