"""A host without Rasa: its reading of each message is given, and the state goes through JSON."""

from datetime import date

import pytest

from rasa_clarque.dialogue.state import read_state
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.engine.route import route
from rasa_clarque.engine.understand import understand
from rasa_clarque.host.view import Host
from rasa_clarque.plain import to_plain


@pytest.fixture(scope="session")
def move():
    def move(text, state=None, intent="inform", **host):
        state = read_state(state and to_plain(state))
        parse = understand(text, state, date(2031, 3, 12), buttons=host.get("buttons", ()), asked=host.get("asked", ""))
        return route(parse, state, Host(text, text, intent, **host), Wording())

    return move
