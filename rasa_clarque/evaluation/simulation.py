"""A simulated user, who knows what they mean, sees only the bot's words, and answers whatever is asked."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.engine.clarque import Clarque

NOTHING_TO_ADD = "I don't know"
MOST_REPLIES = 3  # to the questions that one message brings
_QUESTION_WORD = re.compile(r"\b(who|what|which|where|when|why|how)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Message:
    text: str
    unsaid: Mapping[str, str]  # what the user has in mind and left out, by the word that would ask for it


@dataclass(frozen=True)
class Goal:
    """It is reached if the last message gets an answer that names `wanted`, and not `unwanted`."""

    messages: tuple[Message, ...]
    wanted: str
    unwanted: str = ""


@dataclass(frozen=True)
class Pursuit:
    reached: bool
    turns: int
    questions: int
    needless: int  # the user had nothing to add: they had said it already, or had no such detail in mind


def pursue(bot: Clarque, user: str, goal: Goal) -> Pursuit:
    questions = needless = 0
    for message in goal.messages:
        reply, unsaid = bot.reply(user, message.text), dict(message.unsaid)
        for _ in range(MOST_REPLIES):
            if reply.kind is not Kind.QUESTION:
                break
            asked = _QUESTION_WORD.search(reply.text)
            detail = unsaid.pop(asked[1].lower(), None) if asked else None
            questions, needless = questions + 1, needless + (detail is None)
            reply = bot.reply(user, detail or NOTHING_TO_ADD)
    return Pursuit(_meets(reply, goal), len(goal.messages) + questions, questions, needless)


def _meets(reply: Reply, goal: Goal) -> bool:
    answer = " ".join(reply.values).lower()
    return goal.wanted.lower() in answer and not (goal.unwanted and goal.unwanted.lower() in answer)
