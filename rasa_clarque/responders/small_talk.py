"""Greetings, thanks, and remarks that are understood but hold no fact."""

from dataclasses import replace

from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.language.cues.expressions import SOCIAL
from rasa_clarque.language.frames import Mood
from rasa_clarque.language.message import Act, Gist
from rasa_clarque.responders.base import Outcome, Responder, Turn

STRONG_FEELING = 0.3


class SmallTalkResponder(Responder):
    name = "small_talk"

    def respond(self, turn: Turn) -> Outcome | None:
        parse = turn.parse
        if parse.act in SOCIAL:
            said = turn.reply(turn.say(parse.act.value), Kind.ACKNOWLEDGE)
            return replace(said, miss=parse.act.value) if parse.act is Gist.BACKCHANNEL else said
        if parse.marked and not parse.does(Act.REQUEST, Act.COMPLAINT):
            return turn.reply(turn.say("no_answer"), Kind.UNKNOWN)
        exclamation = abs(parse.sentiment) >= STRONG_FEELING and not parse.framed(Mood.COMMAND)
        if (parse.framed(Mood.STATEMENT, Mood.UNREAL) or exclamation) and not parse.wants:
            return replace(turn.reply(turn.say("remark"), Kind.ACKNOWLEDGE), miss="remark")
        return None
