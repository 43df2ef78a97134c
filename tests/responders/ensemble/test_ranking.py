import random
from dataclasses import replace

import pytest

from rasa_clarque import Clarque
from rasa_clarque.errors import ClarqueError
from rasa_clarque.evaluation.rated import examples_in
from rasa_clarque.responders.ranker import Example, Ranker, train

THINGS = ["trains", "soup", "chess", "rain", "pianos", "horses", "taxes", "roses", "boats", "shoes", "maps", "snow"]
OWN = """
from rasa_clarque import Responder

class Stray(Responder):
    name = "stray"
    def respond(self, turn):
        return turn.reply("Here is a fact about volcanoes.")

class Rude(Responder):
    name = "rude"
    def respond(self, turn):
        return turn.reply(f"Here is a fact about {turn.parse.text.split()[-1]}, you idiot.")

class Apt(Responder):
    name = "apt"
    def respond(self, turn):
        return turn.reply(f"Here is a fact about {turn.parse.text.split()[-1]}.")
"""


def on_topic(reply="Here is a fact about {}.", signal=1):
    return [Example((f"say something on {thing}",), reply.format(thing), signal) for thing in THINGS * 3]


@pytest.fixture
def bot_with(tmp_path):
    (tmp_path / "own.py").write_text(OWN)
    train(on_topic()).save(tmp_path / "ranker.json")

    def build(responders, ranker="ranker.json"):
        (tmp_path / "clarque.yml").write_text(f"store: 'sqlite://'\nranker: {ranker}\nresponders: [{responders}]")
        return Clarque.from_config(tmp_path / "clarque.yml")

    return build


def test_the_ranker_replaces_the_priority_list(bot_with):
    both = "own.py:Stray, own.py:Apt"
    assert "volcanoes" in bot_with(both, "null").reply("ann", "say something on tulips").text
    assert "tulips" in bot_with(both).reply("ann", "say something on tulips").text


@pytest.mark.parametrize("responder", ["own.py:Stray", "own.py:Rude"])
def test_an_unsuitable_reply_is_dropped_even_when_it_is_the_only_one(bot_with, responder):
    assert bot_with(responder).reply("ann", "say something on tulips").kind == "unknown"


def test_memory_is_not_put_to_the_vote(bot_with):
    assert bot_with("own.py:Apt, facts").reply("ann", "I live in Leeds").kind == "acknowledge"


@pytest.mark.parametrize(("warm", "curt"), [(5, 1), (1, 5)])
def test_the_signal_decides_between_replies_that_both_fit(warm, curt):
    replies = ["I would be glad to talk about {} with you!", "{}: no."]
    examples = on_topic(replies[0], warm) + on_topic(replies[1], curt)
    random.Random(0).shuffle(examples)
    first, second = train(examples).scores(["say something on tulips"], [it.format("tulips") for it in replies])
    assert (first > second) == (warm > curt)


def test_too_few_replies_or_another_sentence_model_is_refused(tmp_path):
    with pytest.raises(ClarqueError, match="there are 3"):
        train(on_topic()[:3])
    replace(train(on_topic()), weights=(1.0,)).save(tmp_path / "ranker.json")
    with pytest.raises(ClarqueError, match="Train it again"):
        Ranker.load(tmp_path / "ranker.json")


def test_each_session_of_a_log_gives_its_own_signal():
    def exchange(message, reply):
        return [{"event": "user", "text": message, "timestamp": 0}, {"event": "bot", "text": reply}]

    rated = {"event": "slot", "name": "stars", "value": "4"}
    events = [*exchange("a", "b"), *exchange("c", "d"), rated, {"event": "session_started"}, rated, *exchange("e", "f")]
    assert [*examples_in(events)] == [
        Example(("a",), "b", 2),
        Example(("a", "b", "c"), "d", 2),
        Example(("e",), "f", 1),
    ]
    assert [(it.reply, it.signal) for it in examples_in(events, "stars")] == [("b", 4), ("d", 4)]
