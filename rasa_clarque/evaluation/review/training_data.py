"""Resolved clarifications as Rasa training data: the first message, with the intent that the user picked."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rasa_clarque.ambiguity.intent_rules import OUT_OF_SCOPE
from rasa_clarque.ambiguity.verdict import ALWAYS_CONFIRMED, DECLARED_AMBIGUOUS
from rasa_clarque.engine.ranking import MEMORY, TASK, TEXT
from rasa_clarque.evaluation.review.transcripts import by_message, decisions_in, notes_of
from rasa_clarque.host.events import KEY, Event
from rasa_clarque.language.values.pseudonyms import swapped, swaps_in
from rasa_clarque.language.values.secrets import holds_secret

ANSWERER = "answerer"  # in the metadata of examples whose label is no intent
# The owner has said to ask about these whatever the examples teach.
_ASKED_BY_RULE = (ALWAYS_CONFIRMED, DECLARED_AMBIGUOUS)
# They are not trained, and an annotation would make another extractor learn their entities too.
_PRETRAINED = ("DucklingEntityExtractor", "SpacyEntityExtractor")
# Rasa reads brackets as annotations, and a backslash as an escape.
_MARKUP = re.compile(r"[\[\](){}\\]")
_HEADER = """\
# Messages that the bot asked about, under the intent that the user then picked. Names, numbers and addresses
# have been replaced, but the rest is users' own words: delete what is wrong or private, then move this file into data/
# and train.
"""


@dataclass(frozen=True)
class Example:
    text: str
    annotated: str
    intent: str


def examples_in(events: Sequence[Event]) -> Iterator[Example]:
    """After "no, the other", the later pick is the one that counts."""
    first: dict[str, Event] = {}
    picked: dict[str, Event] = {}
    for message, *rest in by_message(events):
        first[message.get("message_id", "")] = message
        picks = [it for it in decisions_in(rest) if (it.gap, it.outcome) == ("intent", "picked")]
        replay = next((event for event in rest if event["event"] == "user"), None)
        if replay and picks and picks[0].test not in _ASKED_BY_RULE and replay["message_id"] in first:
            picked[replay["message_id"]] = replay["parse_data"]["intent"]
    for message_id, intent in picked.items():
        message = first[message_id]
        text = " ".join(_plain(message["text"]).split())
        if text and not notes_of(message).get("problem") and not holds_secret(text):
            yield Example(text, annotated(message), intent.get("full_retrieval_intent_name") or intent["name"])


def agreed(examples: Iterable[Example]) -> tuple[list[Example], int]:
    """Each text once, and how many were left out because users meant different things by them."""
    by_text: dict[str, dict[str, Example]] = defaultdict(dict)
    for example in examples:
        by_text[example.text.casefold().rstrip(" .!?")].setdefault(example.intent, example)
    kept = [example for readings in by_text.values() if len(readings) == 1 for example in readings.values()]
    return kept, len(by_text) - len(kept)


def training_data(examples: Iterable[Example], header: str = _HEADER, mark: str = "clarified") -> str:
    """Only messages that were asked about are clarified, so that is no fair sample of traffic."""
    lines: dict[str, str] = defaultdict(str)
    for example in examples:
        lines[example.intent] += f"    - {example.annotated}\n"
    blocks = (f"{_opening(name, mark)}  examples: |\n{lines[name]}" for name in sorted(lines))
    return f'{header}version: "3.1"\nnlu:\n{"".join(blocks)}'


def _opening(label: str, mark: str) -> str:
    """To Rasa's own classifier, a message for a task or for the business's text is out of scope."""
    quoted = json.dumps(label, ensure_ascii=False)
    if label.startswith((TASK, TEXT, MEMORY)):
        return f"- intent: {OUT_OF_SCOPE}\n  metadata: {{{KEY}: {mark}, {ANSWERER}: {quoted}}}\n"
    return f"- intent: {quoted}\n  metadata: {{{KEY}: {mark}}}\n"


def annotated(message: Event) -> str:
    """With stand-ins for what is personal. Without its entities, it would teach the extractor that there are none."""
    text, pieces, done = _plain(message["text"]), [], 0
    swaps = swaps_in(text)
    found = (it for it in message["parse_data"]["entities"] if "start" in it and it.get("extractor") not in _PRETRAINED)
    for entity in sorted(found, key=lambda it: (it["start"], -it["end"])):
        words = swapped(text, swaps, entity["start"], entity["end"])
        if entity["start"] >= done and words.strip():
            label = {key: entity[key] for key in ("entity", "role", "group") if entity.get(key)}
            pieces += [swapped(text, swaps, done, entity["start"]), f"[{words}]{json.dumps(label, ensure_ascii=False)}"]
            done = entity["end"]
    return " ".join("".join([*pieces, swapped(text, swaps, done)]).split())


def _plain(text: str) -> str:
    """Of the same length, so that entities keep their offsets."""
    return "".join(character if character.isprintable() else " " for character in _MARKUP.sub(" ", text))
