"""Fits the weights of memory/recall/strength.py: real bots are told held-out memories, and then asked about them."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from uuid import uuid4

import msgspec
import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.bot import Bot, build_bot
from rasa_clarque.engine.clarque import take_turn
from rasa_clarque.engine.respond import Envelope
from rasa_clarque.engine.settings import Settings
from rasa_clarque.language.reader.network import Half
from rasa_clarque.memory.recall.strength import WEIGHTS, Weighing, Weighings, evidence
from training.memories import OF_A_BUSINESS, Memory

# The shares of questions with no answer that may get one all the same. Most of them were written as near misses.
FALSE_ALARMS_OWN, FALSE_ALARMS_TEXT = 0.07, 0.1
EVEN = 0.5  # A wrong reply is worse than none, so no threshold is lower.
LEAST_FIT_OWN, LEAST_FIT_TEXT = 0.5, 0.25  # the highest of those tried that cost no held-out answers


@dataclass(frozen=True)
class Asked:
    """One question, with the evidence for each passage on its shortlist."""

    family: str
    has_an_answer: bool
    evidence: list[dict[str, float]]
    right: list[bool]

    def outcome(self, weighing: Weighing) -> str:
        chances = [weighing.chance(it) for it in self.evidence]
        if max(chances, default=0) < weighing.threshold:
            return "silent"
        return "right" if self.right[np.argmax(chances)] else "wrong"


def asked_of(memories: list[Memory]) -> list[Asked]:
    """A line's referent is left for the bot to find."""
    shared, asked = build_bot(Settings(store="sqlite://")), []
    for memory in memories:
        user, state = uuid4().hex, State()
        if memory.family in OF_A_BUSINESS:
            bot = build_bot(Settings(store="sqlite://"), "\n\n".join(it.text for it in memory.lines))
        else:
            bot = shared
            for line in memory.lines:
                state = take_turn(bot, line.as_typed, state, Envelope(user, uuid4().hex)).state
        asked += _questions(bot, user, memory)
    return asked


def _questions(bot: Bot, user: str, memory: Memory) -> Iterator[Asked]:
    with bot.library.memory(user, bot.clock(), "") as known:
        for line in memory.lines:
            for question in (*line.answered, *line.unanswered):
                found = known.recall_text(question) or known.recall_own(question)
                has_an_answer = question in line.answered
                right = [has_an_answer and (it.fact.told in line.text or line.as_typed in it.quote) for it in found]
                each = [evidence(it, found, known.size(it.fact)) for it in found]
                yield Asked(memory.family, has_an_answer, each, right)


def fit(asked: list[Asked]) -> Weighings:
    own = _fitted([it for it in asked if it.family not in OF_A_BUSINESS], FALSE_ALARMS_OWN, LEAST_FIT_OWN)
    text = _fitted([it for it in asked if it.family in OF_A_BUSINESS], FALSE_ALARMS_TEXT, LEAST_FIT_TEXT)
    weighings = Weighings(own, text, sha256(Half.CANDIDATES.file.read_bytes()).hexdigest())
    WEIGHTS.write_bytes(msgspec.json.format(msgspec.json.encode(weighings)) + b"\n")
    return weighings


def _fitted(asked: list[Asked], false_alarms: float, least_fit: float) -> Weighing:
    judged = (pair for it in asked for pair in zip(it.evidence, it.right, strict=True))
    rows, right = zip(*((row, right) for row, right in judged if expit(row["fit"]) >= least_fit), strict=True)
    model = LogisticRegression(C=10, fit_intercept=False, max_iter=1000).fit([[*it.values()] for it in rows], right)
    weights = dict(zip(rows[0], model.coef_[0].round(3).tolist(), strict=True))
    unanswerable = (it.evidence for it in asked if not it.has_an_answer)
    best = [max(map(Weighing(weights, 0, least_fit).chance, each), default=0) for each in unanswerable]
    return Weighing(weights, round(max(EVEN, float(np.quantile(best, 1 - false_alarms))), 3), least_fit)
