"""What a chat platform adds to a user's words, and what it would run in a reply."""

import re
from collections.abc import Mapping
from typing import Any

from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.host import slack
from rasa_clarque.language.replies import Hitch, ReadingKind
from rasa_clarque.language.text.cleaning import as_seen, unlinked
from rasa_clarque.memory.audiences import connector_of, is_shared

# In a group the bot is called by name, which Rasa leaves in. A Telegram bot's name ends in "bot".
_TEAMS_NAME = r"<at>[^<>]*</at>"
_NAMES = {"telegram": r"@\w+bot\b", "hangouts": r"@[\w-]+"}
# What a platform makes of a typed number or address: [07700 900123](tel:07700900123), or the same in HTML.
_CONTACTS = re.compile(r"\[([^][]{1,200})\]\((?:tel|mailto):[^()\s]+\)|<a [^<>]*href=[^<>]*>([^<>]{1,2000})</a>")

# Each ends where a space of no width stops the markup.
_MENTION = r"(?<![^\W_])@(?=\w)"  # An underscore before it may be emphasis.
_MARKDOWN_LINK = r"\](?=[(\[:])"
_TAG = r"<(?=[a-z/!])"
_ENTITY = r"&(?=#?\w+;)"  # &#64; is an at sign to a Markdown reader
_MARKDOWN = "|".join([_MENTION, _MARKDOWN_LINK, _TAG, _ENTITY])
_LIVE = {
    "mattermost": _MARKDOWN,
    "rocketchat": _MARKDOWN,
    "botframework": _MARKDOWN,
    "hangouts": _TAG,
    "telegram": _MENTION,
}


def as_meant(text: str, metadata: Mapping[str, Any] | None, audience: str) -> str:
    if slack.is_from_slack(metadata):
        return slack.as_typed(text, metadata)
    name = _NAMES.get(connector_of(audience), _TEAMS_NAME) if is_shared(audience) else _TEAMS_NAME
    text = re.sub(rf"(?i)\A{name}(?:[\s,:]|&nbsp;)*", "", text) or text
    return as_seen(without_links(text))


def without_links(text: str) -> str:
    """The host's own slots get a number or an address as it was typed."""
    return unlinked(_CONTACTS.sub(lambda link: link[1] or link[2], text))


def plain_reply(sent: str, meant: str, parse: Parse) -> str | None:
    """The host would find an amount in :+1:, so it gets a reply as it was meant."""
    reply = parse.reply
    # It may need a mention's own id, and may echo what Slack had escaped.
    as_sent = "<" in meant or ("<" in sent and (reply.rest or reply.hitch))
    answers = reply.kind is not ReadingKind.OTHER and not reply.implied and reply.hitch is not Hitch.LEFTOVER
    return parse.text if meant != sent and answers and not as_sent else None


def inert(text: str, channel: str | None) -> str:
    """A reply may repeat a user's words. A space of no width keeps them from pinging a room, or making a link."""
    if channel == slack.CHANNEL:
        return slack.escaped(text)
    return re.sub(_LIVE[channel], "\\g<0>\u200b", text, flags=re.IGNORECASE) if channel in _LIVE else text
