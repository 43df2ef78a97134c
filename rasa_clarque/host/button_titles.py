"""What the host's own buttons call its intents."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from rasa_clarque.language.generation.intent_labels import LONGEST_LABEL
from rasa_clarque.language.replies import ReadingKind, read_reply


def button_titles(responses: Mapping[str, Sequence[Mapping[str, Any]]]) -> dict[str, str]:
    """The commonest title of each. "Yes, please", or a "More" that leads to several, means nothing elsewhere."""
    titles: dict[str, list[str]] = defaultdict(list)
    variants = (variant for each in responses.values() for variant in each if isinstance(variant, Mapping))
    for button in (button for variant in variants for button in variant.get("buttons") or ()):
        title, payload = (str(button.get(key, "")).strip() for key in ("title", "payload"))
        # A button with entities names a value, and not its intent.
        fits = payload.startswith("/") and "{" not in payload + title and 0 < len(title) <= LONGEST_LABEL
        if fits and read_reply(title).kind is ReadingKind.OTHER:
            titles[payload[1:]].append(title.rstrip(".?!"))
    shared = {title for title in set().union(*titles.values()) if sum(title in each for each in titles.values()) > 1}
    own = {intent: [title for title in each if title not in shared] for intent, each in titles.items()}
    return {intent: max(each, key=each.count) for intent, each in own.items() if each}
