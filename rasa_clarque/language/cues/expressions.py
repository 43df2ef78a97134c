"""Set expressions, which mean what they mean as a whole: greetings, corrections, and requests about memory."""

import re
from functools import cache

from rasa_clarque.language.wordlists import patterns

FORGETTING = frozenset({"forget_all", "forget_last", "forget"})  # orders.py reads these
ABOUT_MEMORY = FORGETTING | {"recall", "correction", "follow_up"}
SOCIAL = frozenset({"greeting", "how_are_you", "goodbye", "thanks", "backchannel"})


def act_in(text: str) -> tuple[str, str]:
    """The act's name, and the words that it is about. A text that is no act has no name, and is about itself."""
    bare = re.sub(r"[,\s]*(?:please)?$", "", text.rstrip(" .!?"))
    for name, pattern in _patterns():
        if found := pattern.fullmatch(bare):
            return name, found.groupdict().get("rest") or ""
    return "", text


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    return [
        (
            name,
            re.compile(
                patterns("expression_parts")["before an order"][0] * (name in ABOUT_MEMORY) + f"(?:{pattern})",
                re.IGNORECASE,
            ),
        )
        for name, lines in patterns("expressions").items()
        for pattern in lines
    ]
