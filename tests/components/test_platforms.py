"""Rasa's own connectors, with the plugin's messages, against platforms on loopback."""

import asyncio
import json
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace as Stub
from urllib.parse import parse_qsl

import pytest
from aiogram.bot.api import TelegramAPIServer
from fbmessenger import MessengerClient
from hypothesis import given, settings
from hypothesis import strategies as st
from rasa.core.actions.action import create_bot_utterance
from rasa.core.channels.botframework import BotFramework
from rasa.core.channels.facebook import MessengerBot
from rasa.core.channels.hangouts import HangoutsOutput
from rasa.core.channels.mattermost import MattermostBot
from rasa.core.channels.rocketchat import RocketChatBot
from rasa.core.channels.slack import SlackInput
from rasa.core.channels.telegram import TelegramOutput
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActiveLoop, BotUttered, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa_sdk.executor import CollectingDispatcher

from rasa_clarque.actions.channel_messages import LIMITS, question_message, text_message
from rasa_clarque.components import FrameExtractor, Slack
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host.choices import which_question
from rasa_clarque.host.payloads import read_payload
from rasa_clarque.host.slack import first_delivery

LABELS = ["Zoë Müller-Lüdenscheidt, of the accounts office in Düsseldorf-Oberkassel", "Zoë Li", "Zoë Shah"]
QUESTION = which_question("Zoë", LABELS, Wording())
LONG = " ".join(f"Fact {number} is 🙂." for number in range(600))


class _Platform(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if "login" not in self.path:
            self.server.posted.append(json.loads(body) if body.startswith("{") else dict(parse_qsl(body)))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        reply = {"ok": True, "result": {}, "status": "success", "data": {"authToken": "a", "userId": "b"}}
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def sent(monkeypatch):
    """What the platform receives when an action utters a message."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(BotFramework, "token_expiration_date", datetime.max)  # It would log in at Microsoft.
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Platform)
    url = f"http://127.0.0.1:{server.server_port}"

    async def send(channel, message):
        server.posted, dispatcher, output = [], CollectingDispatcher(), OUTPUTS[channel](url)
        dispatcher.utter_message(**message)
        await output.send_response("7", create_bot_utterance(dispatcher.messages[0]).message())
        if channel == "telegram":
            await output.session.close()
        return [output.messages] if channel == "hangouts" else server.posted

    with server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield lambda channel, message: asyncio.run(send(channel, message))
        server.shutdown()


def telegram(url):
    output = TelegramOutput("1:token")
    output.server = TelegramAPIServer.from_base(url)
    return output


def messenger(url):
    client = MessengerClient("token")
    client.graph_url = url
    return MessengerBot(client)


OUTPUTS = {
    "telegram": telegram,
    "facebook": messenger,
    "botframework": lambda url: BotFramework("id", "password", {"id": "chat"}, "bot", url),
    "mattermost": lambda url: MattermostBot(url, "token", "channel", url),
    "rocketchat": lambda url: RocketChatBot("bot", "password", url),
    "hangouts": lambda _: HangoutsOutput(),
}


def asking(channel, question=QUESTION):
    return question_message(question.text, question, Wording(), channel)


def pressed(payloads):
    return [read_payload(payload, QUESTION)[0] for payload in payloads]


def test_teams_gets_the_whole_question_and_buttons_that_answer_it(sent):
    question, card = sent("botframework", asking("botframework"))
    buttons = card["attachments"][0]["content"]["buttons"]
    assert question["text"] == QUESTION.text
    assert [(it["type"], it["title"], it["displayText"]) for it in buttons] == [
        ("messageBack", it, it) for it in LABELS
    ]
    assert pressed(it["text"] for it in buttons) == LABELS


def test_telegram_gets_a_row_for_each_option_and_short_callback_data(sent):
    (message,) = sent("telegram", asking("telegram"))
    data = [button["callback_data"] for (button,) in json.loads(message["reply_markup"])["inline_keyboard"]]
    assert pressed(data) == LABELS
    assert max(len(it.encode()) for it in data) <= 64


def test_the_buttons_of_mattermost_rocketchat_and_hangouts_answer_the_question(sent):
    (post,), (chat,), (card,) = (sent(it, asking(it)) for it in ("mattermost", "rocketchat", "hangouts"))
    assert (
        pressed(it["integration"]["context"]["action"] for it in post["props"]["attachments"][0]["actions"]) == LABELS
    )
    assert pressed(it["msg"] for it in chat["attachments"][0]["actions"]) == LABELS
    buttons = card["cards"][0]["sections"][0]["widgets"][1]["buttons"]
    assert pressed(it["textButton"]["onClick"]["action"]["actionMethodName"] for it in buttons) == LABELS


def test_messenger_gets_buttons_only_where_their_titles_fit(sent):
    (listed,) = sent("facebook", asking("facebook"))
    assert listed["message"]["text"].endswith("\n3. Zoë Shah")
    (short,) = sent("facebook", asking("facebook", which_question("Zoë", LABELS[1:], Wording())))
    assert [it["type"] for it in short["message"]["attachment"]["payload"]["buttons"]] == ["postback"] * 2


@pytest.mark.parametrize(("channel", "longest"), [("telegram", 4096), ("facebook", 2000), ("rocketchat", 5000)])
def test_a_long_reply_arrives_whole_in_messages_that_fit(sent, channel, longest):
    texts = [it.get("message", it)["text"] for it in sent(channel, text_message(LONG, channel))]
    assert " ".join(texts) == LONG
    assert all(len(it.encode("utf-16-le")) <= 2 * longest and it.endswith(".") for it in texts)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(["a", "🙂", " ", "\n", ". "]), st.integers(1, 1500)), max_size=6))
def test_no_text_is_too_long_for_an_sms_or_loses_a_character(runs):
    text = "".join(piece * times for piece, times in runs)
    said = text_message(text, "twilio")["text"]
    assert "".join(said.split()) == "".join(text.split())
    assert all(len(part.strip()) <= LIMITS["twilio"].text for part in said.split("\n\n"))


@pytest.mark.parametrize(
    ("channel", "live"),
    [
        *(("mattermost", it) for it in ("@channel", "@developers", "_@channel_", "&#64;all", "[pay](//x.example)")),
        *(("rocketchat", it) for it in ("@all", "@ann", "<https://x.example|pay>", "![a](//x.example)")),
        *(("botframework", it) for it in ("<a href=x>", "[pay](//x.example)", "[pay]: //x.example")),
        ("hangouts", "<users/all>"),
        ("telegram", "@developers"),
    ],
)
def test_a_users_words_ping_nobody_and_link_nowhere(sent, channel, live):
    shown = json.dumps(sent(channel, text_message(f"You are {live}, at ann@here.example.", channel)))
    assert live not in shown
    assert "ann@here.example" in shown
    assert live in shown.replace("\\u200b", "")


def delivered(connector, *messages):
    """Each is (arrival, text, its own id, its thread's id). Returns which of them the last is taken for."""
    events = []
    for arrival, text, own, thread in messages:
        event = {"channel": "D1", "ts": f"{own}.000100"} | ({"thread_ts": f"{thread}.000100"} if thread else {})
        request = Stub(headers={"content-type": "application/json"}, json={"event": event})
        metadata = connector("token", slack_signing_secret="secret").get_metadata(request)
        said = UserUttered(text, parse_data={"clarque": {"frames": [{}]}}, timestamp=arrival, metadata=metadata)
        events.append(said.as_dict())
    return events.index(first_delivery(events[-1], events))


@pytest.mark.parametrize("connector", [SlackInput, Slack])
@pytest.mark.parametrize(
    ("messages", "taken_for"),
    [
        pytest.param([(10, "Oslo", 10, 0), (20, "Lyon", 20, 0), (370, "Oslo", 10, 0)], 0, id="a retry"),
        pytest.param([(10, "Oslo", 10, 0), (11, "Oslo", 10, 0), (20, "Lyon", 20, 0), (70, "Oslo", 10, 0)], 0, id="two"),
        pytest.param([(1, "hi", 1, 0), (10, "Oslo", 10, 1), (11, "Oslo", 10, 1)], 1, id="a retry in a thread"),
        pytest.param([(10, "Oslo", 10, 0), (20, "Lyon", 20, 0), (30, "Oslo", 30, 0)], 2, id="a repeat"),
        pytest.param([(10, "pill", 10, 1), (86_400, "pill", 86_400, 1)], 1, id="in a thread, a day later"),
        pytest.param([(10, "Oslo", 10, 0), (20, "Lyon", 20, 10), (30, "Oslo", 30, 10)], 2, id="in its own thread"),
        pytest.param([(100, "Oslo", 100, 1), (110, "Lyon", 110, 0), (120, "Oslo", 120, 1)], 2, id="back in a thread"),
    ],
)
def test_a_retry_is_told_from_a_repeat(connector, messages, taken_for):
    assert delivered(connector, *messages) == taken_for


def test_the_plugins_connector_tells_them_apart_where_rasas_cannot():
    assert delivered(Slack, (10, "Oslo", 10, 1), (20, "Lyon", 20, 1), (70, "Oslo", 10, 1)) == 0
    assert delivered(Slack, (10, "Oslo", 10, 1), (20, "Oslo", 20, 1)) == 1


PLAIN = [{"title": "Home", "payload": "AT_HOME"}, {"title": "Work", "payload": "AT_WORK"}]
CARD = [
    {"type": "imBack", "title": "Home", "value": "AT_HOME"},
    {"type": "messageBack", "title": "Work", "text": "AT_WORK", "value": {"id": 2}},
]


def hosts_text(text, *said, mapping="from_text", metadata=None):
    """What the host's pipeline, and so a `from_text` slot, is given while a form asks for a flat."""
    slots = {"flat": {"type": "text", "mappings": [{"type": mapping}]}}
    domain = Domain.from_dict({"slots": slots, "forms": {"post": {"required_slots": ["flat"]}}})
    events = [UserUttered("hi", metadata=metadata), ActiveLoop("post"), SlotSet("requested_slot", "flat"), *said]
    tracker = DialogueStateTracker.from_events("ann", events, domain.slots)
    return FrameExtractor(None, None).process([Message({"text": text, "metadata": metadata})], tracker)[0].get("text")


@pytest.mark.parametrize("buttons", [PLAIN, CARD])
@pytest.mark.parametrize(("text", "given"), [("home", "AT_HOME"), ("2", "AT_WORK"), ("work 12", "work 12")])
def test_only_a_whole_pick_becomes_its_payload(buttons, text, given):
    assert hosts_text(text, BotUttered("Where to?", {"buttons": buttons})) == given


def test_a_text_slot_that_was_asked_for_after_the_buttons_gets_the_users_words():
    said = BotUttered("You can switch address.", {"buttons": PLAIN}), BotUttered("Which flat?")
    assert hosts_text("2", *said) == "2"
    assert hosts_text("2", *said, mapping="custom") == "AT_WORK"


@pytest.mark.parametrize(
    ("text", "given"),
    [
        (":+1::skin-tone-3:", "👍"),
        ("~yes~ no", "no"),
        *((it, it) for it in ("no, <@UANN>", "no &lt;!here&gt;", "a _big_ box")),
    ],
)
def test_of_slacks_messages_the_host_gets_only_a_reply_without_its_markup(text, given):
    assert hosts_text(text, BotUttered("Shall I post it?"), metadata={"out_channel": "D1"}) == given
