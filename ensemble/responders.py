"""The example bot's own responders: a persona with jokes and facts, and a last-resort reflection."""

import re
from dataclasses import replace
from pathlib import Path

import yaml

from rasa_clarque import Responder
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.responders.base import Outcome, Turn

AGAIN = re.compile(r"(?:tell me )?(?:another|one more|more|again)(?: one)?")
WISH = re.compile(r"i (wish|hope|wonder|would love) ((?:(?!you|we\b|us\b|our\b)[a-z]+\b ?){2,8})")
SEEMING = re.compile(r"you (?:seem|sound) (?:so |very |really )?([a-z]+)")
TURNED = {"i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself"}


def bare(turn: Turn) -> str:
    return re.sub(r"^(?:(?:so|and|ok|hey|please)[, ]+)+|(?:,? please)?[ .!?]*$", "", turn.parse.text.lower())


class Persona(Responder):
    name = "persona"

    def __init__(self) -> None:
        self._entries = yaml.safe_load(Path(__file__).with_name("persona.yml").read_text(encoding="utf-8"))

    def respond(self, turn: Turn) -> Outcome | None:
        text, used = bare(turn), turn.state.notes.get(self.name, [])
        matching = [number for number, entry in enumerate(self._entries) if re.fullmatch(entry["pattern"], text)]
        if turn.holder == self.name and AGAIN.fullmatch(text):
            matching = used[-1:]
        if not matching:
            return None
        entry, times = self._entries[matching[0]], used.count(matching[0])
        if entry.get("again") and times >= len(entry["replies"]):
            return turn.reply("You have heard all that I know.")
        turn = replace(turn, state=turn.state.noting(self.name, [*used, matching[0]][-30:]))
        return turn.reply(entry["replies"][times % len(entry["replies"])], lock=int(entry.get("again", False)))


class Reflection(Responder):
    """Gives a remark back to the user, as ELIZA did, where the bot has nothing to add."""

    name = "reflection"

    def respond(self, turn: Turn) -> Outcome | None:
        parse = turn.parse
        text = "" if parse.act or parse.harm or "?" in parse.text else self._reflected(turn)
        return turn.reply(text, Kind.ACKNOWLEDGE) if text else None

    def _reflected(self, turn: Turn) -> str:
        if wish := WISH.fullmatch(bare(turn)):
            turned = " ".join(TURNED.get(word, word) for word in wish[2].split())
            return f"So you {wish[1]} {turned}.".replace("you was", "you were").replace("you am", "you are")
        seeming = SEEMING.fullmatch(bare(turn))
        return f"So I seem {seeming[1]} to you." if seeming else ""
