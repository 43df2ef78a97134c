"""What each of Rasa's connectors makes of a webhook, and who may then hear a private fact.

Their routes run as they are. Only their calls to the platforms' own servers are replaced.
"""

import asyncio
from types import SimpleNamespace as Stub

import pytest
from rasa.core.channels import BUILTIN_CHANNELS
from rasa.core.channels.botframework import BotFrameworkInput
from rasa.core.channels.hangouts import HangoutsInput
from rasa.core.channels.mattermost import MattermostInput
from rasa.core.channels.rocketchat import RocketChatInput
from rasa.core.channels.telegram import TelegramInput
from rasa.core.channels.webexteams import WebexTeamsInput
from rasa.shared.core.events import ReminderScheduled, UserUttered

from rasa_clarque.components import Mattermost, Teams
from rasa_clarque.host.channels import audience_of, latest_audience
from tests.harness.talk import A_WEDNESDAY, Talk

NOWHERE = "http://127.0.0.1:9"


def heard(connector, body):
    received = []

    async def receive(message):
        received.append(message)

    route = next(it for it in connector.blueprint(receive)._future_routes if it.uri == "/webhook")
    asyncio.run(route.handler(Stub(json=body, method="POST", headers={})))
    (message,) = received
    return audience_of(message.sender_id, message.input_channel, message.metadata)


def telegram(group):
    async def get_me():
        return Stub(username="bot")

    connector = TelegramInput("1:token", "bot", NOWHERE)
    connector.get_output_channel = lambda: Stub(get_me=get_me)
    chat = {"id": -100, "type": "group"} if group else {"id": 7, "type": "private"}
    return heard(connector, {"update_id": 1, "message": {"message_id": 1, "text": "hi", "chat": chat}})


def teams(group, kind=BotFrameworkInput):
    offline = {"_update_cached_jwk_keys": lambda _: None, "_validate_auth": lambda *_: None}
    chat = {"id": "19:a;messageid=1", "conversationType": "channel" if group else "personal"}
    body = {"type": "message", "text": "hi", "from": {"id": "ann"}, "recipient": {}, "serviceUrl": NOWHERE}
    return heard(type("Offline", (kind,), offline)("id", "password"), body | {"conversation": chat})


def mattermost(group, kind=MattermostInput):
    body = {"trigger_word": "@bot", "text": "@bot hi", "user_id": "ann", "channel_id": f"channel{group}"}
    return heard(kind(NOWHERE, "token", NOWHERE), body)


def rocketchat(group):
    connector = RocketChatInput("bot", "password", NOWHERE)
    connector.get_output_channel = Stub
    return heard(connector, {"user_name": "ann", "text": "hi", "channel_id": f"room{group}"})


def webex(group):
    connector, message = WebexTeamsInput("token"), Stub(personId="ann", text="hi", roomId=f"room{group}")
    connector.api = Stub(messages=Stub(get=lambda _: message), people=Stub(me=lambda: Stub(id="bot")))
    return heard(connector, {"data": {"id": "1"}})


def hangouts(group):
    space = {"type": "ROOM", "displayName": "Sales"} if group else {"type": "DM"}
    message = {"text": "hi", "sender": {"displayName": "Ann"}}
    return heard(HangoutsInput(), {"type": "MESSAGE", "message": message, "space": space})


def own_teams(group):
    return teams(group, Teams)


def own_mattermost(group):
    return mattermost(group, Mattermost)


@pytest.mark.parametrize(
    ("connector", "private"),
    [
        *((it, True) for it in (telegram, hangouts, own_teams)),
        *((it, False) for it in (teams, mattermost, own_mattermost, rocketchat, webex)),
    ],
)
def test_a_private_fact_is_said_only_where_the_connector_shows_one_to_one(connector, private):
    talk = Talk()
    talk.say("My dentist is Dr Vale.")
    assert "Vale" not in talk.say("Who is my dentist?", audience=connector(group=True)).text
    assert ("Vale" in talk.say("Who is my dentist?", audience=connector(group=False)).text) == private


@pytest.mark.parametrize("connector", [telegram, hangouts, own_teams, own_mattermost, rocketchat, webex])
def test_a_group_remembers_what_was_said_in_it(connector):
    said = Talk().say("My team is Rovers.", "What is my team?", audience=connector(group=True))
    assert said.values == ("Rovers",)


@pytest.mark.parametrize(("connector", "name"), [(teams, "botframework"), (mattermost, "mattermost")])
def test_chats_that_cannot_be_told_apart_keep_nothing_until_the_owner_vouches_for_them(connector, name):
    talk, audience = Talk(), connector(group=False)
    assert "can't keep" in talk.say("My dentist is Dr Vale.", audience=audience).text
    assert talk.facts() == []
    vouched = Talk(private_channels=(name,))
    vouched.say("My dentist is Dr Vale.")
    assert vouched.say("Who is my dentist?", audience=audience).values == ("Dr Vale",)


def test_only_connectors_without_groups_are_private_by_name():
    private = {name for name in (*BUILTIN_CHANNELS, "the_owners_own") if not audience_of("ann", name, None)}
    assert private == {"rest", "socketio", "callback", "cmdline", "rasa", "facebook", "twilio", "twilio_voice"}


def said_in(place):
    return UserUttered("hi", input_channel="slack", metadata={"out_channel": place})


REMINDER, FIRED = ReminderScheduled("remind", A_WEDNESDAY), UserUttered.create_external("remind", [], "slack")


@pytest.mark.parametrize(
    ("events", "audience"),
    [
        ([said_in("C1"), REMINDER, said_in("D1"), FIRED], "C1"),
        ([said_in("D1"), REMINDER, said_in("C1"), FIRED], ""),
        ([said_in("D1"), REMINDER, FIRED, said_in("C1"), REMINDER, FIRED], "C1"),
        ([said_in("D1"), REMINDER, said_in("C1"), REMINDER, FIRED], "?"),
        ([said_in("D1"), FIRED], "?slack"),  # trigger_intent, which goes to the connector's `slack_channel`
        ([UserUttered.create_external("remind", [], "rest")], ""),
    ],
)
def test_a_reminder_has_the_audience_of_the_place_where_it_is_sent(events, audience):
    assert latest_audience("ann", [event.as_dict() for event in events]) == audience
