"""Holds a scripted conversation with a bot."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

from rasa_clarque.dialogue.reply import Reply
from rasa_clarque.evaluation.bots import ServedBot
from rasa_clarque.evaluation.cases import Step
from rasa_clarque.evaluation.expectations import faults, result_faults


class Talker(Protocol):
    def reply(self, user: str, text: str) -> Reply | str: ...


@dataclass(frozen=True)
class Exchange:
    step: Step
    reply: Reply | str
    faults: tuple[str, ...]

    @property
    def text(self) -> str:
        return self.reply if isinstance(self.reply, str) else self.reply.text


def converse(bot: Talker, steps: Iterable[Step]) -> Iterator[Exchange]:
    """It ends at the first fault: after one, the script's later messages are not what a user would send."""
    for step in steps:
        reply = bot.reply(step.user, step.say)
        found = faults(step, reply)
        if isinstance(bot, ServedBot) and step.result is not None:
            found += result_faults(step, bot.result(step.user))
        exchange = Exchange(step, reply, tuple(found))
        yield exchange
        if exchange.faults:
            return


def transcript(exchanges: Iterable[Exchange]) -> Iterator[str]:
    for exchange in exchanges:
        yield f"    > {exchange.step.say}"
        yield from (f"    {line}" for line in exchange.text.splitlines())
        yield from (f"    ! {fault}" for fault in exchange.faults)
