"""What the host's NLU data teaches besides intents: each intent's manner, and the values of its lookup tables."""

import json
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_clarque.components.extractor import PIECE
from rasa_clarque.components.nlu_data import is_traffic
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.files import read_text
from rasa_clarque.host.events import APART, KEY
from rasa_clarque.host.manners import UNKNOWN, Manner, manner_of
from rasa_clarque.host.number_entities import Numbers, numbers_in
from rasa_clarque.host.view import Entity, Learnt
from rasa_clarque.language.message import Repair
from rasa_clarque.language.replies import ReadingKind
from rasa_clarque.language.values.slips import KnownValues
from rasa_clarque.plain import from_plain, to_plain

FILE = "manners.json"


@dataclass(frozen=True)
class Examples:
    manners: dict[str, Manner] = field(default_factory=dict)
    lookups: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by entity
    synonyms: dict[str, str] = field(default_factory=dict)
    numbers: Numbers = field(default_factory=Numbers)

    @classmethod
    def train(cls, data: TrainingData) -> "Examples":
        examples = defaultdict(list)
        written = [it for it in data.intent_examples if (it.get("text") or "").strip() and not is_traffic(it)]
        for it in written:
            examples[it.get("intent")].append(
                (it.get("text"), {one["start"]: one["entity"] for one in it.get("entities") or []})
            )
        tables = (it for it in data.lookup_tables if isinstance(it["elements"], list))
        return cls(
            {intent: manner_of(its) for intent, its in examples.items()},
            {it["name"]: tuple(map(str, it["elements"])) for it in tables},
            {typed.lower(): str(value) for typed, value in data.entity_synonyms.items()},
            numbers_in([_annotated(it) for it in written]),
        )

    @classmethod
    def load(cls, folder: Path) -> "Examples":
        return from_plain(cls, json.loads(read_text(folder / FILE)))

    def save(self, folder: Path) -> None:
        (folder / FILE).write_text(json.dumps(to_plain(self)), encoding="utf-8")

    def annotate(self, messages: list[Message]) -> list[Message]:
        """The pieces of a message, which the host's pipeline has read as messages of their own, rejoin it."""
        pieces: list[dict[str, Any]] = []
        for message in reversed(messages):
            notes = message.get(KEY) or {}
            if "text" in notes:
                learnt = replace(self._learnt(message), pieces=() if message.get(PIECE) else tuple(pieces))
                message.set(KEY, {**notes, "learnt": to_plain(learnt)}, add_to_output=True)
            pieces = [_parsed(message), *pieces] if message.get(PIECE) else []
        return [message for message in messages if not message.get(PIECE)]

    def _learnt(self, message: Message) -> Learnt:
        parse = from_plain(Parse, message.get(KEY))
        manner = self.manners.get((message.get("intent") or {}).get("name") or "", UNKNOWN)
        text, entities = message.get("text"), message.get("entities") or []
        values = (parse.locate(text[it["start"] : it["end"]], it["start"]) for it in entities if "end" in it)
        mood = parse.unmeant(tuple(filter(None, values))) if manner.may_act else None
        slips = (
            Entity(name, self.synonyms.get(value.lower(), value), start, end)
            for name, known in self._known.items()
            for value, start, end in known.slips(message.get("text"))
        )
        replies = parse.reading or APART in message.get(KEY)
        stops = (name for name, it in self.manners.items() if Repair.CANCEL in it.repairs and not it.answer)
        numbers = self.numbers if parse.values else Numbers()  # It is logged with every message.
        return Learnt(
            replace(manner, moods=()),
            None if mood in manner.moods else mood,
            yes=self._answer(ReadingKind.YES) if replies else "",
            no=self._answer(ReadingKind.NO) if replies else "",
            stops=tuple(stops) if parse.repair is Repair.CANCEL else (),
            person=next((name for name, it in self.manners.items() if it.repair is Repair.PERSON), ""),
            units=numbers.units,
            measured=numbers.measured,
            closed=(*numbers.entities, *self.lookups) if parse.values else (),
            slips=(*slips, *numbers.in_words(parse, text)),
        )

    def _answer(self, kind: ReadingKind) -> str:
        names = [name for name, manner in self.manners.items() if manner.answer is kind]
        return names[0] if len(names) == 1 else ""

    @cached_property
    def _known(self) -> dict[str, KnownValues]:
        return {name: KnownValues(values) for name, values in self.lookups.items()}


def _annotated(example: Message) -> tuple[str, list[Entity]]:
    entities = example.get("entities") or []
    return example.get("text"), [Entity(it["entity"], it["value"], it["start"], it["end"]) for it in entities]


def _parsed(piece: Message) -> dict[str, Any]:
    """It waits in the state slot, so without the rankings."""
    parsed: dict[str, Any] = json.loads(json.dumps(piece.as_dict(only_output_properties=True), default=float))
    for selector in parsed.get("response_selector", {}).values():
        if isinstance(selector, dict):
            selector.pop("ranking", None)
    return {"entities": [], **{key: it for key, it in parsed.items() if key not in ("intent_ranking", "text_tokens")}}
