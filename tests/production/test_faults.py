"""What users and operators see when a part fails."""

import time
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.harness.servers import call
from tests.harness.services import Postgres

SORRY = "Sorry, something went wrong on my side. Please try again in a moment."
BALANCE = "You have $1,200 in checking and $5,400 in savings."


@contextmanager
def down(server):
    server.stop()
    try:
        yield
    finally:
        server.start()


@contextmanager
def locked(server):
    with server.connect() as connection:
        connection.exec_driver_sql("BEGIN; LOCK clarque_facts")
        yield


@contextmanager
def full(server):
    """The error comes at the commit, when the reply has been worded. The last line of it quotes the row."""
    refusal = "RAISE disk_full USING MESSAGE = 'No space left on device', DETAIL = NEW.frame"
    server.run(f"CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {refusal}; END $$")
    trigger = "AFTER INSERT ON clarque_facts INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION refuse()"
    server.run(f"CREATE CONSTRAINT TRIGGER refusing {trigger}")
    try:
        yield
    finally:
        server.run("DROP FUNCTION refuse CASCADE")


def health(bot):
    try:
        return call(f"{bot.actions.url}/clarque/health")["status"]
    except HTTPError as error:
        return error.code


def logs(bot):
    return bot.rasa.log.read_text() + bot.actions.log.read_text()


def metrics(bot):
    found = {}
    for url in (f"{bot.url}/webhooks/clarque/metrics", f"{bot.actions.url}/clarque/metrics"):
        with build_opener(ProxyHandler({})).open(url) as response:
            for family in text_string_to_metric_families(response.read().decode()):
                for sample in family.samples:
                    key = (sample.name, *sample.labels.values())
                    found[key] = found.get(key, 0) + sample.value
    return found


@pytest.mark.parametrize("fault", [down, locked, Postgres.frozen, full])
def test_a_failing_store_gets_an_apology_stores_nothing_and_recovers(bots, chat, facts_server, fault):
    chat.say("I live in Oslo.")
    with fault(facts_server):
        assert chat.say("I live in Zanzibar.").text == SORRY
        assert chat.say("my balance").text == BALANCE
        assert chat.say("send 20 to Lisa", "yes").text == "I've sent $20 to Lisa Moreno."
        assert health(bots[0]) == 503
    assert health(bots[0]) == "ok"
    assert chat.say("Where do I live?").text == "You live in Oslo."
    assert "Lyon" in chat.say("I live in Lyon.", "Where do I live?").text
    assert "Zanzibar" not in logs(bots[0])


def test_a_form_that_would_offer_a_remembered_value_asks_for_it_while_the_store_is_down(chat, facts_server):
    with down(facts_server):
        assert chat.say("/order_statement").text.endswith("?")


def test_an_action_server_that_is_down_and_then_starts_without_its_store_recovers(bots, chat, facts_server):
    actions = bots[0].actions
    assert chat.say("I will travel.").text.startswith("Where")
    actions.close()
    assert chat.say("to Bergen").text == SORRY
    assert bots[0].chat().say("/check_spending").text == SORRY
    with down(facts_server):
        actions.start()
        while not actions.log.read_text().count("Clarque could not start") or not _is_up(actions):
            assert actions.process.poll() is None
            time.sleep(0.2)
        assert chat.say("to Bergen").text == SORRY
        assert bots[0].chat().say("send 20 to Lisa", "yes").text == "I've sent $20 to Lisa Moreno."
    assert "Bergen" in chat.say("to Bergen", "Where will I travel?").text


def _is_up(server):
    try:
        return call(f"{server.url}/health")
    except OSError:
        return False


@pytest.mark.parametrize(
    ("word", "step"),
    [("brokenextractor", "understand"), ("brokendetector", "weigh intents"), ("brokenpolicy", "route")],
)
def test_an_exception_in_a_component_leaves_the_turn_to_the_host(bots, chat, word, step):
    assert chat.say(f"what is my account balance {word}").text == BALANCE
    assert f"Clarque could not {step}. KeyError" in logs(bots[0])
    assert word not in logs(bots[0])
    assert metrics(bots[0])["clarque_failures_total", step] == 1


def test_metrics_count_turns_and_what_became_of_questions(bots, chat):
    before = metrics(bots[0])
    chat.say("hello", "pay", "the credit card", "half", "I will travel.", "my balance")
    grown = {key: value - before.get(key, 0) for key, value in metrics(bots[0]).items()}
    assert sum(value for key, value in grown.items() if key[0] == "clarque_turns_total") == 6
    assert grown["clarque_questions_total", "intent"] == grown["clarque_replies_total", "intent", "picked"] == 1
    assert grown["clarque_questions_total", "facts"] == grown["clarque_replies_total", "facts", "ignored"] == 1
    assert grown["clarque_step_seconds_count", "understand"] == 6
