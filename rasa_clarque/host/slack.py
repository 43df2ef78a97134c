"""What is particular to Slack: its markup and its retries."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from rasa_clarque.dialogue.parse import read_parse
from rasa_clarque.host.events import KEY, Event
from rasa_clarque.language.text.cleaning import SHORTCODE, emoji_named

CHANNEL = "slack"
STAMP = "clarque_ts"  # in a message's metadata: Slack's own id for it
LAST_RETRY = 7 * 60  # seconds. Slack tries again at once, after a minute, and after five more.
SLOWEST_DELIVERY = 50
LONGEST_READ = 8000  # More is too long a message whatever its markup.

_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">"}
_ENTITY = re.compile("|".join(_ENTITIES))
_LINK = re.compile(r"<(?P<sign>[@#!]?)(?P<target>[^<>|]{1,2000})(?:\|(?P<label>[^<>]{0,2000}))?>")
# Marks count only round whole words, which spares snake_case, 2*3*4 and 10:30:45.
_MARKUP = re.compile(
    rf"{_LINK.pattern}|(?P<ticks>```|`)(?P<code>[^`]+)(?P=ticks)"
    rf"|{SHORTCODE}"
    r"|(?<![^\s(\[\"'“‘])(?P<mark>\*\*|[*_~])(?!\s|(?P=mark))(?P<styled>.{1,1000}?)(?<!\s)(?P=mark)(?![\w*~(])"
)
_QUOTED = r"^(?:&gt;){1,3}(?!&gt;|=| ?[\d$€£])"  # ">5" is more than five
_QUOTE = re.compile(_QUOTED + " ?", re.M)
_ANSWERED_QUOTE = re.compile(rf"(?={_QUOTED})(?:&gt;.*\n+)+(?!&gt;)(?=.*\S)")
_ADDRESS = re.compile(r"\A\s*<@(\w+)(?:\|[^<>]*)?>[\s,:]*(?=\S)")
_SOME_EMOJI = "🔹"


def is_from_slack(metadata: Mapping[str, Any] | None) -> bool:
    """Rasa shows an NLU component a message's metadata, but not its channel."""
    return "out_channel" in (metadata or {})


def as_typed(text: str, metadata: Mapping[str, Any] | None = None) -> str:
    """What the user meant to say: without the bot's name, what is struck out, or a quotation that it answers."""
    if len(text) > LONGEST_READ:
        return text
    if (address := _ADDRESS.match(text)) and _is_the_bot(address[1], metadata or {}):
        text = text[address.end() :]
    return _unescaped(_MARKUP.sub(_plain, _QUOTE.sub("", _ANSWERED_QUOTE.sub("", text))))


def _is_the_bot(user: str, metadata: Mapping[str, Any]) -> bool:
    """Rasa removes the bot's name only where it has no label, and Slack has said whose it is."""
    users = metadata.get("users")
    return user in users if users else not str(metadata.get("out_channel", "D")).startswith("D")


def _plain(found: re.Match[str]) -> str:
    if found["target"]:
        return found["sign"].replace("!", "@") + (
            found["label"] or re.sub("^(tel|mailto):", "", found["target"])
        ).lstrip("@")
    if found["emoji"]:
        return _emoji(found["emoji"], alone=found[0] == found.string.strip())
    if found["code"]:
        return _LINK.sub(_plain, found["code"])
    return "" if found["mark"] == "~" else _MARKUP.sub(_plain, found["styled"])


def _emoji(name: str, *, alone: bool) -> str:
    """A workspace has emoji of its own. Alone, one such as :yes: is its name, and among words it is no word."""
    return emoji_named(name) or (name.replace("_", " ") if alone else _SOME_EMOJI)


def escaped(text: str) -> str:
    """Slack would run <!channel> and the like. A host's slot holds Slack's own escapes, which must not double."""
    return _unescaped(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def first_delivery(message: Event, events: Sequence[Event]) -> Event:
    """Rasa gives a retry a new id. A second "yes" is never one, as it may answer another question."""
    if not all(_place(message)) or not _has_frames(message["parse_data"].get(KEY, {})):
        return message
    heard = [it for it in events if it["event"] == "user" and all(_place(it))]
    same = [it for it in heard if (_place(it), it["text"]) == (_place(message), message["text"])]
    if STAMP in message["metadata"]:
        return same[0]
    # Rasa's own connector keeps Slack's id only outside a thread, whose messages all bear that of its first.
    recent = [it for it in same if message["timestamp"] - it["timestamp"] < LAST_RETRY]
    if not _in_a_thread(recent[0], heard):
        return recent[0]
    # There a repeat is the user's own, unless nothing has been said since, when it can change nothing.
    return next(it for it in recent if all(later in same for later in heard[heard.index(it) :]))


def _has_frames(notes: Mapping[str, Any]) -> bool:
    return bool(read_parse(notes).frames if notes.get("skimmed") else notes.get("frames"))


def _in_a_thread(message: Event, heard: Sequence[Event]) -> bool:
    """Its id is not its own, if another sentence has it, or if it is older than a message's is on arrival."""
    shared = any(_place(it) == _place(message) and it["text"] != message["text"] for it in heard)
    return shared or _age(message) - min(map(_age, heard)) > SLOWEST_DELIVERY


def _age(message: Event) -> float:
    """Slack's ids are times."""
    stamp = str(_place(message)[1]).partition(".")[0]
    return float(message["timestamp"]) - (float(stamp) if stamp.isdecimal() else 0)


def _place(message: Event) -> tuple[Any, Any]:
    metadata = message.get("metadata") or {}
    return metadata.get("out_channel"), metadata.get(STAMP) or metadata.get("thread_id")


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: _ENTITIES[entity[0]], text)
