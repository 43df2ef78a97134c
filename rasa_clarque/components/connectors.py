"""Rasa's connectors for Teams and Mattermost, which here also pass on where a message was written."""

from typing import Any

from rasa.core.channels.botframework import BotFrameworkInput
from rasa.core.channels.mattermost import MattermostInput

from rasa_clarque.host.channels import PLACE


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


def _shared(place: str) -> dict[str, Any]:
    return {PLACE: place} if place else {}
