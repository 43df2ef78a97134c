"""The thesis's baselines (Mody 2020, section 3.3): memory, with chance in place of the test for when to ask."""

from dataclasses import replace
from random import Random
from typing import Any

from rasa_clarque.ambiguity.verdict import Decision, Verdict
from rasa_clarque.dialogue.held import FactChoice
from rasa_clarque.dialogue.question import Question
from rasa_clarque.engine.bot import Bot
from rasa_clarque.language.frames import Edge, Frame, Gap
from rasa_clarque.language.generation import realisation
from rasa_clarque.responders.base import BUDGET_TURNS, Outcome, Responder, Turn
from rasa_clarque.responders.facts import FactsResponder
from rasa_clarque.responders.facts.matter import ask, latest

# How often each asks.
STRATEGIES = {"qbot": 1.0, "pbot": 0.43, "never": 0.0}
_EDGES = (Edge.WHERE, Edge.WHEN, Edge.WHY)
_BY_CHANCE = Verdict(Decision.OPEN, test="chance")


def with_strategy(bot: Bot, strategy: str, random: Random) -> Bot:
    baseline = _Baseline(STRATEGIES[strategy], random)
    return replace(bot, responders=tuple(baseline if it.name == baseline.name else it for it in bot.responders))


class _Baseline(Responder):
    """It asks the best question where there is one, and otherwise about any edge. A reply is not questioned again."""

    name = FactsResponder.name

    def __init__(self, rate: float, random: Random) -> None:
        self._facts, self._rate, self._random = FactsResponder(), rate, random

    def respond(self, turn: Turn) -> Outcome | None:
        if self._random.random() >= self._rate:
            return self._facts.respond(replace(turn, budget=0))
        outcome = self._facts.respond(replace(turn, budget=BUDGET_TURNS))
        if outcome is None or outcome.state.question:
            return outcome
        return self._ask_anyway(replace(turn, state=outcome.state)) or outcome

    def resume(self, turn: Turn, question: Question[Any]) -> Outcome | None:
        return self._facts.resume(turn, question)

    def _ask_anyway(self, turn: Turn) -> Outcome | None:
        matter = latest(turn)
        if matter is None or matter.turn != turn.state.turn:
            return None
        if matter.asked:
            gap = self._gap(matter.asked)
            text, pending = f"{gap.edge.value.capitalize()}?", FactChoice(gap=gap)
        elif (added := matter.told[-1].added) and (fact := turn.memory.get(added[0])) and fact.frame.fluent:
            gap = self._gap(fact.frame)
            bare = replace(fact.frame, values=tuple(it for it in fact.frame.values if it.edge is not gap.edge))
            text, pending = realisation.question(bare, gap), FactChoice(gap=gap, fact=fact.id)
        else:
            return None
        return ask(turn, gap.edge.value, text, _BY_CHANCE, pending, optional=False)

    def _gap(self, frame: Frame) -> Gap:
        empty = [edge for edge in _EDGES if not frame.on(edge) and not (frame.gap and frame.gap.edge is edge)]
        return Gap(self._random.choice(empty or _EDGES))
