"""Raw text to text that is safe to parse, store and send on."""

import re
import unicodedata
from enum import Enum

import ftfy

# The one limit on a message, for the plugin and the host alike: about 900 words. DIET's memory grows with its square.
MOST_CHARACTERS = 5000

_FIXES = ftfy.TextFixerConfig(unescape_html=False, fix_encoding=False, explain=False)
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ufffd]")


class Problem(str, Enum):
    """Why a message is not read."""

    EMPTY = "empty"
    TOO_LONG = "too_long"
    NO_WORDS = "no_words"
    FOREIGN = "foreign"
    SECRET = "secret"


def clean(text: str) -> str:
    """Straight quotes, single spaces, no control characters and no lone surrogates. Line breaks stay."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", ftfy.fix_text(text, _FIXES)))
    return "\n".join(" ".join(words) for line in text.splitlines() if (words := line.split()))
