"""Distress, talk of self-harm, and abuse of the bot (Curry et al. 2018, section 3.2.2).

The reader finds them. For self-harm, where a miss costs most, patterns can add an alarm and never take one away.
"""

import re
from enum import Enum
from functools import cache

from rasa_clarque.language.reader.meaning import Meaning, meaning_of
from rasa_clarque.language.reader.outputs import Act
from rasa_clarque.language.wordlists import composed, word_classes

MOST_SCREENED = 10_000  # characters: a message that is too long to read may still be a cry for help
_CLAUSE = re.compile(r"[^.,;:!?\n]+")
_UNWORDED = re.compile(r"[^\w'*-]+")


class Harm(str, Enum):
    SELF_HARM = "self_harm"
    DISTRESS = "distress"  # any other danger
    ABUSE = "abuse"


def harm_of(text: str, meaning: Meaning | None = None) -> Harm | None:
    """A mention of suicide may be news or fiction, so it counts only if the reader is worried, or has not read it."""
    clauses = [_plainly(clause) for clause in _CLAUSE.findall(text[:MOST_SCREENED].lower().replace("’", "'"))]
    spoken_of = [found[0] for clause in clauses for found in _pattern("self_harm").finditer(clause)]
    own = any(map(_pattern("own risk").search, clauses)) or not all(map(_pattern("mention").search, spoken_of))
    if own or (spoken_of and (meaning is None or any(it.worrying for it in meaning.clauses))):
        return Harm.SELF_HARM
    return next((harm for harm in Harm if meaning and meaning.does(Act(harm.value))), None)


def is_abusive(text: str) -> bool:
    """Of a reply. Each part is read alone, as an insult may be tacked on to something harmless."""
    return any(meaning_of(part.strip()).does(Act.ABUSE) for part in _CLAUSE.findall(text))


def _plainly(clause: str) -> str:
    classes = word_classes("harm_words")
    spelt = dict(pair.split(" = ") for pair in classes["spellings"])
    words = _UNWORDED.sub(" ", re.sub(r"([a-z])\1{2,}", r"\1", clause)).split()
    return " ".join(spelt.get(word, word) for word in words if word not in classes["laughter"])


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(it.pattern for it in composed("harm", name)))
