"""What a scripted conversation cannot show: exact results, failing live data, audiences, and consent at large."""

import shutil
from dataclasses import replace
from datetime import datetime, timezone
from pathlib import Path
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import Clarque
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.bot import build_bot
from rasa_clarque.engine.clarque import take_turn
from rasa_clarque.engine.respond import Envelope
from rasa_clarque.engine.settings import Settings
from rasa_clarque.errors import ClarqueError
from rasa_clarque.ontology.loader import load_ontology
from rasa_clarque.responders.tasks import live

SHOP = Path(__file__).parents[2] / "ontologies" / "repairs.yml"
BOOKING = "book a tune-up under Lee on 17 March 2031 at 9am, 07700 900111"
YESES = ["yes", "ok", "yeah", "sure", "yes please", "that's right", "go ahead", "order it"]
RESERVATIONS = ["wait", "hang on a sec", "if they are silver", "as long as it comes today", "how much is postage?"]
RESERVATIONS += ["but make it 3", "the pump", "4 of them", "for tomorrow", "let me ask my wife", "is it brass?"]


@pytest.fixture(scope="module")
def shop():
    return Clarque(ontology=SHOP)


def talk(bot, *messages, audience=""):
    state = State()
    for message in messages:
        outcome = take_turn(bot, message, state, Envelope("ann", uuid4().hex, audience))
        state = outcome.state
    return outcome.reply


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.sampled_from(YESES), st.sampled_from([" ", ", ", ". "]), st.sampled_from(RESERVATIONS))
def test_no_yes_with_a_hold_a_condition_a_question_or_a_new_value_completes(shop, yes, mark, reservation):
    user = uuid4().hex
    shop.reply(user, "order 2 bells")
    assert shop.reply(user, yes + mark + reservation).result is None


@pytest.mark.parametrize("reply", ["forget it, ok", "never mind, that's fine", "forget the order, yes"])
def test_calling_it_off_after_a_wait_is_no_yes(shop, reply):
    user = uuid4().hex
    assert [shop.reply(user, message).result for message in ("order 2 bells", "hang on", reply)] == [None] * 3


def test_a_task_that_allows_no_operation_has_only_its_properties_in_its_result(shop):
    shop.reply("bo", "order 2 pumps")
    assert shop.reply("bo", "yes").result == {
        "type": "order",
        "item": "pump",
        "quantity": 2,
        "wrapped": False,
        "total": 34,
    }


@pytest.mark.parametrize("fault", ["raise OSError", "time.sleep(1)", "return 7"])
def test_failing_live_data_gets_an_apology_and_loses_nothing(tmp_path, monkeypatch, fault):
    monkeypatch.setattr(live, "SECONDS", 0.5)
    (down := tmp_path / "down").touch()
    (tmp_path / "repairs.py").write_text(
        f"import os, time\ndef free(date): ...\ndef stock(quantity):\n    if os.path.exists({str(down)!r}): {fault}"
    )
    bot = Clarque(ontology=shutil.copy(SHOP, tmp_path))
    assert "couldn't check" in bot.reply("ann", "order 2 bells").text
    down.unlink()
    assert "2 x Bell" in bot.reply("ann", "yes").text
    down.touch()
    assert bot.reply("ann", "yes").result is None
    down.unlink()
    assert bot.reply("ann", "yes").result is None
    assert bot.reply("ann", "yes").result["quantity"] == 2


def test_a_booking_outlives_its_conversation_and_is_not_said_in_a_shared_channel():
    bot = build_bot(Settings(store="sqlite://", ontology=str(SHOP)))
    assert talk(bot, BOOKING, "yes").result
    assert "17 March" in talk(bot, "when is my appointment?").text
    assert "17 March" not in talk(bot, "when is my appointment?", audience="general").text
    assert "900111" not in talk(bot, "book a tune-up under Lee on 18 March 2031 at 9am", audience="general").text
    assert "900111" in talk(bot, "book a tune-up under Lee on 18 March 2031 at 9am").text
    assert "booking that is still to come" in talk(bot, "forget my phone number").text
    talk(bot, "forget my phone number", "yes")
    assert "900111" not in talk(bot, "what do you know about me?").text


def test_an_hour_that_has_passed_today_is_refused():
    bot = build_bot(Settings(store="sqlite://", ontology=str(SHOP)))
    bot = replace(bot, clock=lambda: datetime(2031, 3, 17, 11, 5, tzinfo=timezone.utc))
    assert talk(bot, "book a tune-up under Lee today at 9am").text == "09:00 has already passed. Would 15:00 do?"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("unit: kg, ", "", "needs a `unit`"),
        ("unit: kg", "unit: cm", "no unit of weight"),
        ("max: €500", "max: $500", "cannot be put in the unit"),
        ("example: AB-1234", "example: A1", "does not fit the pattern"),
        ("[A-Z]{2}", "[A-Z", "no regular expression"),
        ("when: past", "when: soon", "one of future"),
        ("when: past", "hours: 9:00-10:00", "only a time"),
        ("mon-fri", "weekdays", "names no days"),
        ("9:00-12:00", "9-12", "not a time"),
        ("item.price *", "item.cost *", "'item.cost' is no number"),
        ("item.price *", "abs(quantity) *", "`equals` takes"),
        ("max: 20, check", "max: 20, default: 21, check", "default is no value"),
        ("repairs.py:stock", "gone.py:stock", "file beside the ontology"),
        ("{total}", "{totl}", "Did you mean 'total'"),
        ("[amend, cancel]", "[refund]", "amend and cancel"),
    ],
)
def test_a_fault_in_a_business_key_names_its_line_and_cause(tmp_path, old, new, cause):
    shutil.copy(SHOP.with_suffix(".py"), tmp_path)
    (tmp_path / "shop.yml").write_text(SHOP.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(ClarqueError, match=r"shop\.yml:\d+: ") as error:
        load_ontology(tmp_path / "shop.yml")
    assert cause in str(error.value)
