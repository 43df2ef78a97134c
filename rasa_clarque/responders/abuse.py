"""A calm answer to abuse (Curry et al. 2018, section 3.2.2), a little firmer each time."""

from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.language.cues.harm import Harm
from rasa_clarque.responders.base import Outcome, Responder, Turn


class Abuse(Responder):
    name = "abuse"

    def respond(self, turn: Turn) -> Outcome | None:
        if turn.parse.harm is not Harm.ABUSE:
            return None
        times = turn.state.notes.get(self.name, 0)
        reply = Reply(turn.wording.say("abuse", times), Kind.ACKNOWLEDGE)
        return Outcome(reply, turn.state.noting(self.name, times + 1))
