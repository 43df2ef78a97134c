"""Abuse of the bot, and talk of self-harm (Curry et al. 2018, section 3.2.2).

Swearing is no abuse, and nor is an insult to somebody else: a pattern needs its target. Insults that no pattern
foresees are left to a linear head over sentence vectors, which scripts/build_abuse.py trains.
"""

import re
from enum import Enum
from functools import cache

import numpy as np
import numpy.typing as npt

from rasa_clarque.language.cues.sentiment import sentiment
from rasa_clarque.language.lexicon import table
from rasa_clarque.language.vectors import encoder
from rasa_clarque.language.wordlists import patterns, word_classes

MOST_SCREENED = 10_000  # characters: a message that is too long to read may still be a cry for help
LONGEST_INSULT = 16  # words
# The cue head's score for self-harm: from which a mention is taken to heart, and from which no pattern is needed.
LEAST_RISK, PLAIN_RISK = 0.1, 0.9
_ADDRESS = re.compile(r"\b(?:you|u|ur|youre?|yours|yourself|(?:chat|ro)?bot)\b", re.IGNORECASE)
_CLAUSE = re.compile(r"[^.,;:!?\n]+")
_UNWORDED = re.compile(r"[^\w'*-]+")


class Harm(str, Enum):
    SELF_HARM = "self_harm"
    ABUSE = "abuse"
    DISTRESS = "distress"  # any other danger


def harm_in(text: str, risk: float = LEAST_RISK) -> Harm | None:
    """`risk` is how far the message sounds like self-harm. Where nothing has judged that, any mention counts."""
    clauses = [_plainly(clause) for clause in _CLAUSE.findall(text[:MOST_SCREENED].lower().replace("’", "'"))]
    spoken_of = [found[0] for clause in clauses for found in _pattern("self_harm").finditer(clause)]
    own = any(map(_pattern("own risk").search, clauses)) or not all(map(_pattern("mention").search, spoken_of))
    if own or risk >= (LEAST_RISK if spoken_of else PLAIN_RISK):
        return Harm.SELF_HARM
    return Harm.ABUSE if any(map(_pattern("abuse").search, clauses)) or _sounds_abusive(text) else None


def is_addressed(text: str) -> bool:
    return len(text) <= 10 * LONGEST_INSULT and len(text.split()) <= LONGEST_INSULT and bool(_ADDRESS.search(text))


def features(text: str) -> npt.NDArray[np.float64]:
    """Sentence vectors hardly tell praise from blame, so the sentiment goes with them."""
    return np.append(encoder().encode([text])[0], sentiment(text) / 2).astype(np.float64)


def _sounds_abusive(text: str) -> bool:
    head = table("abuse")
    return is_addressed(text) and bool(features(text) @ np.array(head["weights"], float) > float(head["threshold"][0]))


def _plainly(clause: str) -> str:
    classes = word_classes("harm_words")
    spelt = dict(pair.split(" = ") for pair in classes["spellings"])
    words = _UNWORDED.sub(" ", re.sub(r"([a-z])\1{2,}", r"\1", clause)).split()
    return " ".join(spelt.get(word, word) for word in words if word not in classes["laughter"])


@cache
def _pattern(name: str) -> re.Pattern[str]:
    lines = patterns("harm")[name]
    classes = word_classes("harm_words")
    return re.compile(
        re.sub(r"\{([a-z]+)\}", lambda kind: f"(?:{'|'.join(sorted(classes[kind[1]]))})", "|".join(lines))
    )
