"""The plugin's actions behind the gRPC service of the current rasa-sdk. `make test-current` runs it."""

import asyncio
from datetime import date
from pathlib import Path
from uuid import uuid4

import grpc
import pytest
from google.protobuf.json_format import MessageToDict, ParseDict
from rasa_sdk.executor import ActionExecutor
from rasa_sdk.grpc_py.action_webhook_pb2 import WebhookRequest
from rasa_sdk.grpc_py.action_webhook_pb2_grpc import ActionServiceStub, add_ActionServiceServicer_to_server
from rasa_sdk.grpc_server import GRPCActionServerWebhook

from rasa_clarque.actions import ClarqueAction, context
from rasa_clarque.dialogue.state import read_state
from rasa_clarque.engine.understand import understand
from rasa_clarque.host.events import ACTION, KEY, STATE_SLOT
from rasa_clarque.plain import to_plain
from tests.harness.talk import Talk

ONTOLOGY = str(Path(__file__).parents[2] / "ontology.yml")


async def converse(texts, ontology):
    executor, server = ActionExecutor(), grpc.aio.server()
    executor.register_action(ClarqueAction)
    add_ActionServiceServicer_to_server(GRPCActionServerWebhook(executor), server)
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    state, replies = None, []
    async with grpc.aio.insecure_channel(f"127.0.0.1:{port}", options=[("grpc.enable_http_proxy", 0)]) as channel:
        for text in texts:
            parsed = {"text": text, KEY: to_plain(understand(text, read_state(state), date(2025, 3, 5), ontology))}
            events = [{"event": "user", "text": text, "message_id": uuid4().hex, "parse_data": parsed}]
            tracker = {"sender_id": "ann", "slots": {STATE_SLOT: state}, "latest_message": parsed, "events": events}
            call = {"next_action": ACTION, "tracker": tracker, "domain": {"responses": {}}, "version": "3.21.0"}
            result = MessageToDict(await ActionServiceStub(channel).Webhook(ParseDict(call, WebhookRequest())))
            state = result["events"][-1]["value"]
            replies.append(result["responses"][0]["text"].partition("\n1. ")[0])
    await server.stop(None)
    assert isinstance(state["turn"], float)
    return replies


@pytest.mark.parametrize(
    "texts",
    [
        ("My sister Ann will travel tomorrow", "to Oslo", "Where will she travel?", "I have 3 cats", "I mean 4"),
        ("file a claim", "we were burgled yesterday", "$90,000", "800", "no, make it 900"),
    ],
)
def test_the_replies_are_those_of_the_bot_in_one_process(texts, monkeypatch):
    served, direct = Talk(ontology=ONTOLOGY), Talk(ontology=ONTOLOGY)
    expected = [direct.say(text).text for text in texts]
    monkeypatch.setattr(context, "shared_bot", lambda: served.bot)
    assert asyncio.run(converse(texts, served.bot.ontology)) == expected
