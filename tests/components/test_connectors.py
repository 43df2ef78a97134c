"""What each connector makes of a webhook, who then hears a fact, and where the reply goes.

Their routes run as they are, and their calls go to a platform on loopback. Only the log-in at Microsoft is replaced.
"""

import asyncio
import json
from datetime import datetime
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace as Stub
from urllib.parse import parse_qsl

import pytest
from aiogram.bot.api import TelegramAPIServer
from rasa.core.channels import BUILTIN_CHANNELS, telegram, webexteams
from rasa.core.channels.botframework import BotFramework, BotFrameworkInput
from rasa.core.channels.hangouts import HangoutsInput
from rasa.core.channels.mattermost import MattermostInput
from rasa.core.channels.rocketchat import RocketChatInput
from rasa.shared.core.events import ReminderScheduled, UserUttered

from rasa_clarque.components import Hangouts, Mattermost, RocketChat, Teams, Telegram, Webex
from rasa_clarque.host.channels import audience_of, latest_audience
from rasa_clarque.memory.audiences import is_shared
from tests.harness.talk import A_WEDNESDAY, Talk

ANN, BOB, GROUP = "4242", "4343", "-1007"


class _Platform(BaseHTTPRequestHandler):
    def do_GET(self):
        self._answer({"id": "bot"} if "people" in self.path else self.server.message)

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"] or 0)).decode()
        sent = json.loads(body) if body.startswith("{") else dict(parse_qsl(body))
        if "text" in sent or "message" in sent:
            self.server.posted.append(f"{self.path} {json.dumps(sent)}")
        login = {"authToken": "a", "userId": "b"}
        self._answer({"ok": True, "result": {"username": "bot"}, "status": "success", "data": login})

    def _answer(self, body):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def platform(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Platform) as server:
        server.url = url = f"http://127.0.0.1:{server.server_port}"

        class Output(telegram.TelegramOutput):
            def __init__(self, token):
                super().__init__(token)
                self.server = TelegramAPIServer.from_base(url)

            async def request(self, *arguments, **named):
                try:
                    return await super().request(*arguments, **named)
                finally:
                    await self.session.close()

        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(telegram, "TelegramOutput", Output)
        monkeypatch.setattr(webexteams, "WebexTeamsAPI", partial(webexteams.WebexTeamsAPI, base_url=f"{url}/"))
        monkeypatch.setattr(BotFramework, "token_expiration_date", datetime.max)
        monkeypatch.setattr(BotFrameworkInput, "_update_cached_jwk_keys", lambda _: None)
        monkeypatch.setattr(BotFrameworkInput, "_validate_auth", lambda *_: None)
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def on_telegram(kind, platform, user, room, text):
    chat = {"id": int(room or user), "type": "group" if room else "private"}
    message = {"message_id": 1, "text": text, "chat": chat, "from": {"id": int(user), "is_bot": False}}
    return kind("1:token", "bot", platform.url), {"update_id": 1, "message": message}


def on_teams(kind, platform, user, room, text):
    chat = {"id": f"{room or user};messageid=1", "conversationType": "channel" if room else "personal"}
    body = {"type": "message", "text": text, "from": {"id": user}, "recipient": {}, "serviceUrl": platform.url}
    return kind("id", "password"), body | {"conversation": chat}


def on_mattermost(kind, platform, user, room, text):
    body = {"trigger_word": "@bot", "text": f"@bot {text}", "user_id": user, "channel_id": room or f"with{user}"}
    return kind(platform.url, "token", platform.url), body


def on_rocketchat(kind, platform, user, room, text):
    place = {"channel_id": room, "channel_name": "sales"} if room else {"channel_id": f"{user}bot"}
    return kind("bot", "password", platform.url), {"user_name": "ann", "user_id": user, "text": text, **place}


def on_webex(kind, platform, user, room, text):
    place = {"roomId": room or f"with{user}", "roomType": "group" if room else "direct"}
    platform.message = {"personId": user, "text": text, **place}
    return kind("token"), {"data": {"id": "1"}}


def on_hangouts(kind, _, user, room, text):
    space = {"type": "ROOM", "name": room, "displayName": "Sales"} if room else {"type": "DM", "name": user}
    message = {"text": text, "sender": {"displayName": "Ann Lee", "name": f"users/{user}"}}
    return kind(), {"type": "MESSAGE", "message": message, "space": space}


STOCK = {
    "telegram": partial(on_telegram, telegram.TelegramInput),
    "botframework": partial(on_teams, BotFrameworkInput),
    "mattermost": partial(on_mattermost, MattermostInput),
    "rocketchat": partial(on_rocketchat, RocketChatInput),
    "webexteams": partial(on_webex, webexteams.WebexTeamsInput),
    "hangouts": partial(on_hangouts, HangoutsInput),
}
OURS = {
    "telegram": partial(on_telegram, Telegram),
    "botframework": partial(on_teams, Teams),
    "mattermost": partial(on_mattermost, Mattermost),
    "rocketchat": partial(on_rocketchat, RocketChat),
    "webexteams": partial(on_webex, Webex),
    "hangouts": partial(on_hangouts, Hangouts),
}


def chatting(platform, webhook, talk):
    """What the platform is sent, when a user writes to the bot or in a room."""

    async def answer(message):
        audience = audience_of(message.sender_id, message.input_channel, message.metadata)
        reply = talk.say(message.text, user=message.sender_id, audience=audience)
        await message.output_channel.send_response(message.sender_id, {"text": reply.text})

    def say(user, text, room=""):
        platform.posted = []
        connector, body = webhook(platform, user, room, text)
        route = next(it for it in connector.blueprint(answer)._future_routes if it.uri == "/webhook")
        response = asyncio.run(route.handler(Stub(json=body, method="POST", headers={})))
        (sent,) = [response.body.decode()] if connector.name() == "hangouts" else platform.posted
        return sent

    return say


@pytest.mark.parametrize("name", STOCK)
def test_in_a_group_rasas_connector_keeps_and_says_nothing(platform, name):
    say = chatting(platform, STOCK[name], Talk())
    assert "can't keep" in say(ANN, "My dentist is Dr Vale.", GROUP)
    assert "Vale" not in say(BOB, "Who is my dentist?", GROUP)


@pytest.mark.parametrize("name", OURS)
def test_with_the_plugins_connector_no_member_hears_overwrites_or_erases_anothers_facts(platform, name):
    say = chatting(platform, OURS[name], Talk())
    say(ANN, "I live in Leeds.", GROUP)
    assert "Leeds" not in say(BOB, "Where do I live?", GROUP) + say(BOB, "I live in Derby.", GROUP)
    say(BOB, "Forget everything.", GROUP)
    say(BOB, "yes", GROUP)
    sent = say(ANN, "Where do I live?", GROUP)
    assert "Leeds" in sent
    assert GROUP in sent or name == "hangouts"  # whose reply is the webhook's own


@pytest.mark.parametrize("name", OURS)
def test_a_fact_told_in_private_is_said_only_there(platform, name):
    say = chatting(platform, OURS[name], talk := Talk())
    say(ANN, "My dentist is Dr Vale.")
    assert "Vale" in say(ANN, "Who is my dentist?")
    assert "Vale" not in say(ANN, "Who is my dentist?", GROUP) + say(BOB, "Who is my dentist?")
    assert "Vale" not in talk.say("Who is my dentist?", user=ANN).text


def test_webex_with_a_room_for_every_reply_is_shared(platform):
    talk = Talk()
    chatting(platform, OURS["webexteams"], talk)(ANN, "My dentist is Dr Vale.")
    assert "Vale" not in chatting(platform, partial(on_webex, partial(Webex, room=GROUP)), talk)(
        ANN, "Who is my dentist?"
    )


@pytest.mark.parametrize("name", [it for it in STOCK if it != "telegram"])
def test_chats_that_cannot_be_told_apart_keep_nothing_until_the_owner_vouches_for_them(platform, name):
    assert "can't keep" in chatting(platform, STOCK[name], Talk())(ANN, "My dentist is Dr Vale.")
    say = chatting(platform, STOCK[name], Talk(private_channels=(name,)))
    say(ANN, "My dentist is Dr Vale.")
    assert "Vale" in say(ANN, "Who is my dentist?")


@pytest.mark.parametrize("name", ["telegram", "hangouts"])
def test_nobody_can_vouch_for_what_the_connector_shows_to_be_a_group(platform, name):
    say = chatting(platform, STOCK[name], Talk(private_channels=(name,)))
    assert "can't keep" in say(ANN, "My dentist is Dr Vale.", GROUP)


@pytest.mark.parametrize(
    ("sender", "channel", "metadata"),
    [
        (ANN, "rest", None),
        (ANN, "socketio", None),
        (ANN, "facebook", None),
        (ANN, "rest", {"out_channel": "telegram:"}),
        (ANN, "rest", {"clarque_place": ""}),
        (f"telegram:{ANN}", "rest", None),
    ],
)
def test_a_platforms_user_is_not_the_same_id_elsewhere(platform, sender, channel, metadata):
    say = chatting(platform, STOCK["telegram"], talk := Talk())
    say(ANN, "I live in Leeds.")
    other = partial(talk.say, user=sender, audience=audience_of(sender, channel, metadata))
    assert "Leeds" not in other("Where do I live?").text + other("I live in Derby.").text
    other("Forget everything.", "yes")
    assert "Leeds" in say(ANN, "Where do I live?")


def test_the_owner_can_say_that_two_connectors_have_the_same_users(platform):
    talk = Talk(same_users={"telegram": "rest"})
    chatting(platform, STOCK["telegram"], talk)(ANN, "I live in Leeds.")
    assert talk.say("Where do I live?", user=ANN).values == ("in Leeds",)


def test_only_connectors_without_groups_are_private_by_name():
    private = {name for name in (*BUILTIN_CHANNELS, "our_own") if not is_shared(audience_of("ann", name, None))}
    assert private == {"rest", "socketio", "callback", "cmdline", "rasa", "facebook", "twilio", "twilio_voice"}


def said_in(place):
    return UserUttered("hi", input_channel="slack", metadata={"out_channel": place})


REMINDER, FIRED = ReminderScheduled("remind", A_WEDNESDAY), UserUttered.create_external("remind", [], "slack")


@pytest.mark.parametrize(
    ("events", "audience"),
    [
        ([said_in("C1"), REMINDER, said_in("D1"), FIRED], "slack:C1"),
        ([said_in("D1"), REMINDER, said_in("C1"), FIRED], "slack:"),
        ([said_in("D1"), REMINDER, FIRED, said_in("C1"), REMINDER, FIRED], "slack:C1"),
        ([said_in("D1"), REMINDER, said_in("C1"), REMINDER, FIRED], "?"),
        ([said_in("D1"), FIRED], "?slack"),  # trigger_intent, which goes to the connector's `slack_channel`
        ([UserUttered.create_external("remind", [], "rest")], ""),
    ],
)
def test_a_reminder_has_the_audience_of_the_place_where_it_is_sent(events, audience):
    assert latest_audience("ann", [event.as_dict() for event in events]) == audience


def test_the_owners_functions_are_told_whose_id_it_is():
    identity = Talk(same_users={"kiosk": "rest"}).bot.library.identity
    given = [(ANN, ""), (ANN, "kiosk:"), (ANN, "telegram:"), (ANN, f"telegram:{GROUP}"), (f"telegram:{ANN}", "")]
    assert [identity(*it) for it in given] == [ANN, ANN, f"telegram:{ANN}", f"telegram:{ANN}", f"rest:telegram:{ANN}"]
