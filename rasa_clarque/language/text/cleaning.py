"""Raw text to text that is safe to parse, store and send on."""

import re
import unicodedata
from enum import Enum

import emoji
import ftfy

# The one limit on a message, for the plugin and the host alike: about 900 words. DIET's memory grows with its square.
MOST_CHARACTERS = 5000

_FIXES = ftfy.TextFixerConfig(unescape_html=False, fix_encoding=False, explain=False)
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ufffd]")
# Not within a time, or an address such as aa:ab:cd.
SHORTCODE = r"(?<!\d):(?P<emoji>[a-z\d_+-]+):(?::skin-tone-[\d-]+:)?(?![^\W_]|:(?![a-z\d_+-]+:))"
_LINK = re.compile(r"<(?:tel|mailto|https?):[^<>|\s]{1,2000}\|([^<>]{1,2000})>|<(?:tel|mailto):([^<>|\s]{1,200})>")


class Problem(str, Enum):
    """Why a message is not read."""

    EMPTY = "empty"
    TOO_LONG = "too_long"
    NO_WORDS = "no_words"
    FOREIGN = "foreign"
    SECRET = "secret"


def clean(text: str) -> str:
    """Straight quotes, single spaces, no control characters and no lone surrogates. Line breaks stay."""
    text = as_seen(_INVISIBLE.sub("", unicodedata.normalize("NFC", ftfy.fix_text(text, _FIXES))))
    return "\n".join(" ".join(words) for line in text.splitlines() if (words := line.split()))


def as_seen(text: str) -> str:
    """A chat platform sends :-1: where its user saw a thumb, and <tel:07700900123|07700 900123> for a number."""
    return re.sub(SHORTCODE, lambda found: emoji_named(found["emoji"]) or found[0], unlinked(text))


def unlinked(text: str) -> str:
    return _LINK.sub(lambda link: link[1] or link[2], text)


def emoji_named(name: str) -> str:
    """Empty if there is none. Platforms differ over hyphens."""
    codes = (f":{name}:", f":{name.replace('-', '_')}:")
    return next((symbol for code in codes if (symbol := emoji.emojize(code, language="alias")) != code), "")
