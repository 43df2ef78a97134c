"""What a chat platform adds to a user's words, and what it would run in a reply."""

import re
from collections.abc import Mapping
from typing import Any

from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.host import slack
from rasa_clarque.language.replies import ReadingKind

# In a group the bot is called by name, which Rasa leaves in. A Telegram bot's name ends in "bot".
_TEAMS_NAME = r"<at>[^<>]*</at>"
_NAMES = {"telegram": r"@\w+bot\b", "hangouts": r"@[\w-]+"}
_PINGS, _TAGS = re.compile(r"(?<!\w)@(?=(?:all|here|channel)\b)", re.I), re.compile(r"<(?=[a-z/])", re.I)
_LIVE = {"mattermost": _PINGS, "rocketchat": _PINGS, "hangouts": _TAGS, "botframework": _TAGS}


def as_meant(text: str, metadata: Mapping[str, Any] | None, audience: str) -> str:
    if slack.is_from_slack(metadata):
        return slack.as_typed(text, metadata)
    name = _NAMES.get(audience.partition(":")[0], _TEAMS_NAME)
    return re.sub(rf"(?i)\A{name}(?:[\s,:]|&nbsp;)*", "", text) or text


def plain_reply(sent: str, meant: str, parse: Parse) -> str | None:
    """The host would find an amount in :+1:, so it gets a reply as it was meant."""
    reply = parse.reply
    # It may need a mention's own id, and may echo what Slack had escaped.
    as_sent = "<" in meant or ("<" in sent and (reply.rest or reply.hitch))
    return parse.text if meant != sent and reply.kind is not ReadingKind.OTHER and not as_sent else None


def inert(text: str, channel: str | None) -> str:
    """A reply may repeat a user's words. A space of no width keeps them from pinging a room, or making a link."""
    if channel == slack.CHANNEL:
        return slack.escaped(text)
    return _LIVE[channel].sub("\\g<0>\u200b", text) if channel in _LIVE else text
