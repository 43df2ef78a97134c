"""Rasa's connectors, which here also pass on who wrote a message and where, or Slack's id for it."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from rasa.core.channels.botframework import BotFrameworkInput
from rasa.core.channels.channel import InputChannel, OutputChannel, UserMessage
from rasa.core.channels.hangouts import HangoutsInput
from rasa.core.channels.mattermost import MattermostInput
from rasa.core.channels.rocketchat import RocketChatInput
from rasa.core.channels.slack import SlackInput
from rasa.core.channels.telegram import TelegramInput
from rasa.core.channels.webexteams import WebexTeamsInput

from rasa_clarque.host.channels import PLACE
from rasa_clarque.host.slack import STAMP

_SPEAKER = "clarque_speaker"

Handler = Callable[[UserMessage], Awaitable[Any]]


class Slack(SlackInput):
    def get_metadata(self, request: Any) -> dict[str, Any]:
        metadata: dict[str, Any] = super().get_metadata(request)
        if request.headers.get("content-type") == "application/json":  # A click is a form, and is never sent again.
            metadata[STAMP] = request.json.get("event", {}).get("ts")
        return metadata


class Teams(BotFrameworkInput):
    def get_metadata(self, request: Any) -> dict[str, Any]:
        chat = request.json.get("conversation") or {}
        if chat.get("conversationType") == "personal" and not chat.get("isGroup"):
            return {PLACE: ""}
        # Each thread of a channel has the channel's id, and then its own.
        return _shared(str(chat.get("id") or "").partition(";messageid=")[0])


class Mattermost(MattermostInput):
    def get_metadata(self, request: Any) -> dict[str, Any]:
        return _shared(str(request.json.get("channel_id") or ""))


class _BySpeaker(InputChannel):
    """Rasa makes the room the sender. Here the sender is whoever spoke, and the reply still goes to the room."""

    def blueprint(self, on_new_message: Handler) -> Any:
        async def handle(message: UserMessage) -> Any:
            if speaker := (message.metadata or {}).pop(_SPEAKER, None):
                message.output_channel = _ToRoom(message.output_channel, message.sender_id)
                message.sender_id = speaker
            return await on_new_message(message)

        return super().blueprint(handle)


class _ToRoom(OutputChannel):
    def __init__(self, output: OutputChannel, room: str) -> None:
        self._output, self._room = output, room

    def name(self) -> str:
        return str(self._output.name())

    async def send_response(self, recipient_id: str, message: dict[str, Any]) -> None:
        await self._output.send_response(self._room, message)


class Telegram(_BySpeaker, TelegramInput):
    def get_metadata(self, request: Any) -> dict[str, Any]:
        update = json.loads(request.json) if isinstance(request.json, str) else request.json
        sent = update.get("callback_query") or update.get("edited_message") or update["message"]
        author, chat = sent.get("from") or {}, sent.get("message", sent)["chat"]
        if author.get("is_bot") or "sender_chat" in sent:
            return {}  # A group's anonymous administrators all have one id.
        return _spoken(author.get("id"), chat["id"], private=chat.get("type") == "private")


class RocketChat(_BySpeaker, RocketChatInput):
    def get_metadata(self, request: Any) -> dict[str, Any]:
        sent = request.json or {}
        if "visitor" in sent:  # In a live chat an agent may read and write too.
            message = sent["messages"][0]
            return _spoken(message.get("agentId") or sent["visitor"].get("_id"), sent.get("_id"), private=False)
        # The webhook does not give a room's kind. The id of a chat of two is their own ids, joined.
        user, room = sent.get("user_id") or "", sent.get("channel_id") or ""
        return _spoken(user, room, private=user in room and not sent.get("channel_name"))


class Webex(_BySpeaker, WebexTeamsInput):
    def get_metadata(self, request: Any) -> dict[str, Any]:
        """Anybody can post to the webhook, so Webex itself is asked. With `room`, Rasa sends every reply there."""
        message = self.api.messages.get(request.json["data"]["id"])
        private = message.roomType == "direct" and self.room in (None, "", message.roomId)
        return _spoken(message.personId, self.room or message.roomId, private=private)


class Hangouts(HangoutsInput):
    """Rasa names a user and a room by their display names, which are not unique. These are their ids."""

    @staticmethod
    def _extract_sender(request: Any) -> str:
        sent = request.json
        return str((sent["message"]["sender"] if sent["type"] == "MESSAGE" else sent["user"])["name"])

    @staticmethod
    def _extract_room(request: Any) -> str | None:
        space = request.json["space"]
        return None if space["type"] == "DM" and space.get("singleUserBotDm", True) else str(space["name"])

    def blueprint(self, on_new_message: Handler) -> Any:
        async def handle(message: UserMessage) -> Any:
            message.metadata[PLACE] = message.metadata["room"] or ""  # This connector never calls `get_metadata`.
            return await on_new_message(message)

        return super().blueprint(handle)


def _spoken(speaker: object, room: object, *, private: bool) -> dict[str, Any]:
    return {_SPEAKER: str(speaker), PLACE: "" if private else str(room)} if speaker and room else {}


def _shared(place: str) -> dict[str, Any]:
    return {PLACE: place} if place else {}
