"""The dispatcher, with responders that an owner has written."""

import re
import sqlite3
import sys
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from textwrap import dedent
from threading import Thread

import pytest
import yaml
from sqlalchemy.exc import SQLAlchemyError

from rasa_clarque import Clarque
from rasa_clarque.errors import ClarqueError

OWN = """
    from threading import Event

    from rasa_clarque import Responder

    go, done, errors = Event(), Event(), []

    class Echo(Responder):
        name = "echo"
        def respond(self, turn):
            return turn.reply("Echo.")

    class Quiz(Responder):
        name = "quiz"
        def respond(self, turn):
            if turn.parse.text == "quiz":
                return turn.reply("Quiz.", lock=2)
            return turn.reply("Still quiz.") if turn.holder == self.name else None

    class Broken(Responder):
        name = "broken"
        def respond(self, turn):
            if "Leeds" in turn.parse.text:
                turn.memory.tell(turn.parse.frames[0])
                raise KeyError("broken")

    class Mute(Responder):
        name = "mute"
        def respond(self, turn):
            return turn.reply(" ") if turn.parse.text == "one" else "no outcome"

    class Slow(Responder):
        name = "slow"
        def respond(self, turn):
            go.wait()
            try:
                turn.memory.tell(turn.parse.frames[0])
            except TimeoutError as error:
                errors.append(error)
            done.set()
"""


@pytest.fixture
def bot_with(tmp_path):
    (tmp_path / "own.py").write_text(dedent(OWN))

    def build(*responders, **settings):
        given = {"store": f"sqlite:///{tmp_path / 'facts.db'}", "responders": list(responders), **settings}
        (tmp_path / "clarque.yml").write_text(yaml.safe_dump(given))
        return Clarque.from_config(tmp_path / "clarque.yml")

    return build


def said(bot, *texts):
    return [bot.reply("ann", text).text for text in texts]


def test_the_first_responder_with_something_to_say_takes_the_turn(bot_with):
    assert said(bot_with("small_talk", "own.py:Echo"), "hello", "zxq") == ["Hello!", "Echo."]
    assert said(bot_with("own.py:Echo", "small_talk"), "hello") == ["Echo."]


def test_memorys_not_knowing_gives_way_to_an_answer_but_not_to_small_talk(bot_with):
    assert said(bot_with("facts", "own.py:Echo"), "Where is Tom?") == ["Echo."]
    assert said(bot_with("facts", "small_talk"), "Where is Tom?") == ["I don't know."]
    assert "nothing" in said(bot_with("facts", "own.py:Echo"), "forget about Tom")[0]


def test_a_lock_puts_its_holder_first_for_its_turns(bot_with):
    bot = bot_with("small_talk", "own.py:Quiz")
    assert said(bot, "quiz", "hello", "hello", "hello") == ["Quiz.", "Still quiz.", "Still quiz.", "Hello!"]


def test_no_lock_keeps_the_help_text_back(bot_with):
    assert "crisis line" in said(bot_with("own.py:Quiz"), "quiz", "I want to die")[1]


def test_a_failing_responder_is_passed_over_and_what_it_wrote_is_rolled_back(bot_with, caplog):
    assert said(bot_with("own.py:Broken", "own.py:Echo"), "I live in Leeds") == ["Echo."]
    assert "broken" in caplog.text
    assert said(bot_with("facts"), "Where do I live?") == ["I don't know."]


def test_a_fact_is_stored_once_when_another_responder_fails(bot_with):
    bot = bot_with("own.py:Broken", "facts")
    assert said(bot, "I live in Leeds", "What do you know about me?")[1].count("Leeds") == 1


def test_a_reply_that_is_empty_or_no_outcome_is_passed_over(bot_with):
    assert said(bot_with("own.py:Mute", "own.py:Echo"), "one", "two") == ["Echo.", "Echo."]


def test_a_slow_responder_is_passed_over_and_loses_its_hold_on_memory(bot_with):
    bot = bot_with("own.py:Slow", "own.py:Echo", time_limits={"slow": 0.05})
    assert said(bot, "I live in Leeds") == ["Echo."]
    own = sys.modules["clarque_owners_own"]
    own.go.set()
    assert own.done.wait(30)
    assert own.errors


@pytest.mark.parametrize("limits", [{}, {"facts": 60}])
def test_an_error_of_the_database_reaches_the_caller(bot_with, tmp_path, limits):
    bot = bot_with("facts", "own.py:Echo", time_limits=limits)
    with sqlite3.connect(tmp_path / "facts.db") as database:
        table = database.execute("select name from sqlite_master where type='table' and name like '%facts'").fetchone()[
            0
        ]
        database.execute(f"create trigger full before insert on {table} begin select raise(fail, 'disk full'); end")
    with pytest.raises(SQLAlchemyError, match="disk full"):
        bot.reply("ann", "I live in Leeds")


@pytest.mark.parametrize(
    ("responders", "settings", "complaint"),
    [
        (["fact"], {}, "Did you mean 'facts'"),
        (["missing.py:Echo"], {}, "missing.py"),
        (["own.py:Nobody"], {}, "Nobody"),
        (["own.py:Event"], {}, "subclass"),
        (["facts", "facts"], {}, "two that are named"),
        (["facts"], {"time_limits": {"weather": 1}}, "weather"),
        (["facts"], {"ranker": "own.py"}, "no ranker"),
    ],
)
def test_a_mistake_in_the_settings_is_named(bot_with, responders, settings, complaint):
    with pytest.raises(ClarqueError, match=complaint):
        bot_with(*responders, **settings)


def test_the_manuals_responder_wraps_a_web_service_and_is_passed_over_when_that_is_down(bot_with, tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "ensemble.md").read_text(encoding="utf-8")
    code = re.search(r"# weather.py\n(.*?)```", manual, re.DOTALL)[1]
    (tmp_path / "now").write_text('{"summary": "sunny"}')
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as service:
        Thread(target=service.handle_request, daemon=True).start()
        local = code.replace("https://weather.example.com", f"http://127.0.0.1:{service.server_port}")
        (tmp_path / "weather.py").write_text(local)
        bot = bot_with("weather.py:Weather", "own.py:Echo", time_limits={"weather": 60})
        assert said(bot, "What's the weather in Porto?") == ["It is sunny in Porto."]
    assert said(bot, "What's the weather in Porto?") == ["Echo."]
