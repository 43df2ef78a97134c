"""Rasa's own agent in this process, with the example bot's servers as its action server and its NLU server."""

import asyncio
from contextlib import ExitStack, closing
from uuid import uuid4

import pytest
from rasa.core.agent import Agent
from rasa.core.channels import CollectingOutputChannel, UserMessage
from rasa.core.http_interpreter import RasaNLUHttpInterpreter
from rasa.core.tracker_store import DynamoTrackerStore, FailSafeTrackerStore, RedisTrackerStore, SQLTrackerStore
from rasa.utils.endpoints import EndpointConfig

from rasa_clarque.components.trackers import erase_conversation, logged_events
from tests.harness.deployments import CONVERSATION, assert_holds
from tests.harness.dynamo import dynamo
from tests.harness.servers import Said


class Core:
    def __init__(self, agent, loop):
        self.agent, self.run, self.sender = agent, loop.run_until_complete, uuid4().hex

    def say(self, *texts, **keys):
        for text in texts:
            message = UserMessage(text, CollectingOutputChannel(), self.sender, input_channel="rest", **keys)
            said = Said(self.run(self.agent.handle_message(message)))
        return said

    @property
    def tracker(self):
        return self.run(self.agent.tracker_store.retrieve(self.sender))


@pytest.fixture(scope="module")
def agent(example, example_model):
    endpoint = EndpointConfig(f"{example.actions.url}/webhook", enable_selective_domain=True)
    return Agent.load(str(example_model), action_endpoint=endpoint)


@pytest.fixture
def core(agent):
    with closing(asyncio.new_event_loop()) as loop:
        yield Core(agent, loop)


@pytest.fixture
def on_dynamo(core, monkeypatch):
    with dynamo() as items:
        store = DynamoTrackerStore(core.agent.domain)
        for owner in (core.agent, core.agent.processor):
            monkeypatch.setattr(owner, "tracker_store", store)
        yield items


@pytest.fixture
def nlu_server(core, example, monkeypatch):
    async def connect():
        return RasaNLUHttpInterpreter(EndpointConfig(example.url))

    monkeypatch.setattr(core.agent.processor, "http_interpreter", remote := core.run(connect()))
    yield
    core.run(remote.session.close())


def test_a_conversation_on_dynamodb_with_a_separate_nlu_server(core, on_dynamo, nlu_server):
    assert_holds(core, CONVERSATION)
    assert list(on_dynamo) == [core.sender]


def test_a_conversation_is_read_and_erased_from_dynamodb(core, on_dynamo, tmp_path):
    core.say("what did I spend at Brio Cafe")
    (endpoints := tmp_path / "endpoints.yml").write_text("tracker_store: {type: dynamo}")
    (message,) = (it for it in dict(logged_events(endpoints))[core.sender] if it["event"] == "user")
    (entity,) = message["parse_data"]["entities"]
    assert message["text"][entity["start"] : entity["end"]] == "Brio Cafe"
    assert [erase_conversation(endpoints, core.sender, stopped=True) for _ in range(2)] == [True, False]


@pytest.fixture(params=["sqlite", "postgres", "redis", "dynamo"])
def any_store(request, core, monkeypatch, tmp_path):
    domain, given = core.agent.domain, request.getfixturevalue
    with ExitStack() as stack:
        match request.param:
            case "sqlite":
                store = SQLTrackerStore(domain, db=str(tmp_path / "trackers.db"))
            case "postgres":
                store = SQLTrackerStore(domain, host=stack.enter_context(given("postgres").database()))
                stack.callback(store.engine.dispose)
            case "redis":
                store = RedisTrackerStore(domain, "127.0.0.1", given("redis_port"), key_prefix="masking")
            case _:
                stack.enter_context(dynamo())
                store = DynamoTrackerStore(domain)
        monkeypatch.setattr(core.agent.processor, "tracker_store", FailSafeTrackerStore(store))
        yield store


def test_an_erasure_reaches_every_session_in_the_tracker_store(core, any_store, tmp_path):
    def stored():
        return str([it.as_dict() for it in core.run(any_store.retrieve_full_tracker(core.sender)).events]).lower()

    core.say("I live in Zanzibar.", "I like badminton.", "my balance", "/session_start", "Where do I live?")
    assert "zanzibar" in stored()
    assert "Zanzibar" in core.say("Forget where I live.").text
    assert core.say("What do I like?").text == "You like badminton."
    assert "zanzibar" not in stored()
    assert all(words in stored() for words in ("i like badminton.", "my balance", "in checking"))
    assert not any(b"Zanzibar" in file.read_bytes() for file in tmp_path.glob("trackers.db*"))


@pytest.mark.parametrize(("store", "number"), [("core", 2.0), ("on_dynamo", 42)])
def test_a_resumed_message_comes_back_whole(core, request, store, number):
    request.getfixturevalue(store)
    metadata = {"user": {"id": number, "phone": None, "tags": [{"name": None}]}}
    core.say("pay", metadata=metadata)
    reply = UserMessage("the credit card", CollectingOutputChannel(), core.sender)
    tracker = core.run(core.agent.processor.log_message(reply, should_save_tracker=False))
    core.run(core.agent.processor._run_prediction_loop(reply.output_channel, tracker))
    heard = tracker.latest_message  # as the host's actions got it, before the store had it again
    assert (heard.text, heard.intent_name) == ("pay", "pay_card")
    assert repr([heard.metadata["user"], heard.parse_data["metadata"]]) == repr([metadata["user"], metadata])


def test_an_owners_response_has_its_conditions_and_slots_under_a_selective_domain(core, monkeypatch):
    paid = [{"type": "slot", "name": "plan", "value": "HALF"}]
    variants = [{"text": "Will you {options}?"}, {"text": "You paid {plan}. Now {options}?", "condition": paid}]
    (policys,) = core.agent.processor.graph_runner.run(targets=["domain_provider"]).values()
    monkeypatch.setitem(policys.responses, "utter_clarque_intent_choose", variants)
    monkeypatch.setitem(core.agent.domain.as_dict()["responses"], "utter_clarque_button_none", [{"text": "Not {plan}"}])
    before, after = core.say("pay"), core.say("the credit card", "half", "pay")
    assert before.text.startswith("Will you ") and "Something else" in before.buttons
    assert after.text.startswith("You paid half. Now ") and "Not half" in after.buttons


def test_rasa_interactive_shows_the_hosts_own_actions(core, monkeypatch):
    """It logs a message, asks for a prediction, and runs the action by its name."""

    def predicted():
        core.sender = uuid4().hex
        core.run(core.agent.log_message(UserMessage("pay", None, core.sender)))
        return core.run(core.agent.predict_next_for_sender_id(core.sender))["policy"]

    assert predicted() == "ClarificationPolicy"
    monkeypatch.setattr("sys.argv", ["rasa", "interactive", "--skip-visualization"])
    assert predicted() != "ClarificationPolicy"
