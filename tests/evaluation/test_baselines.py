from pathlib import Path
from random import Random

import pytest

from rasa_clarque.engine.bot import build_bot
from rasa_clarque.engine.settings import Settings
from rasa_clarque.errors import ClarqueError
from rasa_clarque.evaluation.baselines import with_strategy
from rasa_clarque.evaluation.bots import LocalBot
from rasa_clarque.evaluation.simulation import Goal, Message, Pursuit, pursue

COMPLETE = Goal((Message("I swam in the river on Monday.", {}), Message("Where did I swim?", {})), "river")
INCOMPLETE = Goal((Message("I will travel.", {"where": "to Peru"}), Message("Where will I travel?", {})), "Peru")


def bot(strategy):
    plain = build_bot(Settings(store="sqlite://"))
    return LocalBot(with_strategy(plain, strategy, Random(1)) if strategy else plain)


@pytest.mark.parametrize(
    ("strategy", "goal", "expected"),
    [
        (None, COMPLETE, Pursuit(reached=True, turns=2, questions=0, needless=0)),
        (None, INCOMPLETE, Pursuit(reached=True, turns=3, questions=1, needless=0)),
        ("qbot", COMPLETE, Pursuit(reached=True, turns=4, questions=2, needless=2)),
        ("qbot", INCOMPLETE, Pursuit(reached=True, turns=4, questions=2, needless=1)),
        ("never", INCOMPLETE, Pursuit(reached=False, turns=2, questions=0, needless=0)),
    ],
)
def test_the_simulated_user_counts_goals_turns_and_needless_questions(strategy, goal, expected):
    assert pursue(bot(strategy), "ann", goal) == expected


def test_pbot_asks_by_chance_whatever_is_missing():
    pbot = bot("pbot")
    asked = [pbot.reply(str(user), "I live in Oslo.").kind == "question" for user in range(100)]
    assert 33 <= sum(asked) <= 53


def test_a_script_can_be_held_with_a_baseline(clarque):
    Path("cases.yml").write_text("- name: complete\n  turns: [{say: I live in Oslo., kind: question}]")
    assert [clarque("test", "cases.yml", *flags).exit_code for flags in ([], ["--strategy", "qbot"])] == [1, 0]
    with pytest.raises(ClarqueError, match="no strategy 'zbot'"):
        clarque("test", "cases.yml", "--strategy", "zbot")
