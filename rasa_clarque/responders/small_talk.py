"""Greetings, thanks, and remarks that are understood but hold no fact."""

from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.language.cues.expressions import SOCIAL
from rasa_clarque.language.frames import Mood
from rasa_clarque.responders.base import Outcome, Responder, Turn

STRONG_FEELING = 0.3


class SmallTalkResponder(Responder):
    name = "small_talk"

    def respond(self, turn: Turn) -> Outcome | None:
        parse = turn.parse
        moods = {frame.mood for frame in parse.frames}
        if parse.act in SOCIAL:
            return turn.reply(turn.say(parse.act), Kind.ACKNOWLEDGE)
        if parse.text.endswith("?"):
            return turn.reply(turn.say("no_answer"), Kind.UNKNOWN)
        exclamation = abs(parse.sentiment) >= STRONG_FEELING and Mood.COMMAND not in moods
        if moods & {Mood.STATEMENT, Mood.UNREAL} or exclamation:
            return turn.reply(turn.say("remark"), Kind.ACKNOWLEDGE)
        return None
