"""Rasa's connectors, which here also pass on where a message was written, or Slack's id for it."""

from typing import Any

from rasa.core.channels.botframework import BotFrameworkInput
from rasa.core.channels.mattermost import MattermostInput
from rasa.core.channels.slack import SlackInput

from rasa_clarque.host.channels import PLACE
from rasa_clarque.host.slack import STAMP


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


def _shared(place: str) -> dict[str, Any]:
    return {PLACE: place} if place else {}
