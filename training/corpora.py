"""Reads the public corpora, each in its repository's own layout, and says what their labels imply for the reader's."""

import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from rasa_clarque.language.reader.outputs import OUTPUTS
from rasa_clarque.language.reader.tokens import Kind
from training.examples import Example, Label, Stretch, one_of, throughout

Json = dict[str, Any]

NONE, NOW, YES = one_of("none"), one_of("now"), one_of("yes")
NOT_YES = one_of(*OUTPUTS["stance"]) - YES
WANTING = one_of("request", "question", "complaint")
CHATTING = one_of("telling", "chat", "reply", "question", "request", "greeting", "thanks", "goodbye")
# To a personal assistant, "I need to call mum" is a request. To a business's bot it is not.
ASSISTANTS_DOMAINS = ("home", "utility", "meta", "small_talk", "kitchen_and_dining")
_ON_TERMS = re.compile(r"price|fare|cost|refund|rent")  # in a slot's name
_INCIDENTAL = re.compile(r"address|phone|location|venue|genre|artist|album|rating|cuisine|music|alcohol|direct")
_KINDS = re.compile(r"cuisine|genre|category|type|class|range|device|airlines")
_QUALIFIED = re.compile(r"\b(?:as long|if|but|no|not|sure (?:it|that|the))\b|\?", re.IGNORECASE)


def corpora(folder: Path, chance: random.Random) -> list[Example]:
    """Each source is sampled down, since the largest would drown the rest."""
    dialogues = [it for path in _files(folder, "dstc8-*/train/dialogues_*.json") for it in _json(path)]
    turns = [pair for it in dialogues for pair in pairwise([None, *it["turns"]]) if pair[1]["speaker"] == "USER"]
    by_kind = defaultdict(list)
    for before, turn in turns:
        for kind, example in _schema_guided(before, turn):
            by_kind[kind].append(example)
    sizes = {"agrees": 1300, "corrects": 1300, "declines": 250, "informs": 1500, "any": 120, "opens": 900, "asks": 200}
    found = [it for kind, size in sizes.items() for it in _sample(by_kind[kind], size, chance)]
    found += _schema_guided_picks(turns, chance)
    found += _star(folder)
    found += _sample(_coffee_orders(folder), 800, chance)
    found += _sample(_nlu_plus_plus(folder), 1500, chance)
    found += _sample(_intents(folder), 2500, chance)
    return found + _sample(_chit_chat(), 1200, chance)


def _files(folder: Path, pattern: str) -> list[Path]:
    if not (found := sorted(folder.glob(pattern))):
        raise SystemExit(f"There is no {pattern} in {folder}. training/README.md says what belongs there.")
    return found


def _json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def json_lines(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def _sample(examples: Iterator[Example] | list[Example], size: int, chance: random.Random) -> list[Example]:
    distinct = list({it.message.lower(): it for it in examples}.values())
    return chance.sample(distinct, min(size, len(distinct)))


def _actions(turn: Json | None, act: str) -> list[Json]:
    return [it for frame in (turn["frames"] if turn else ()) for it in frame["actions"] if it["act"] == act]


def _schema_guided(before: Json | None, turn: Json) -> Iterator[tuple[str, Example]]:
    text, asked = turn["utterance"], before["utterance"] if before else ""
    acts = {it["act"] for frame in turn["frames"] for it in frame["actions"]}
    batch = f"schema-guided/{turn['frames'][0]['service'].partition('_')[0]}"

    def example(stance: Label, repair: Label = NONE, **labels: Label) -> Example:
        stretches = (*throughout(text, **labels), *_slot_values(turn))
        return Example(Kind.MESSAGE, asked, text, {"stance": stance, "repair": repair}, stretches, batch)

    if _actions(before, "CONFIRM") and "AFFIRM" in acts:
        wanted = [it["slot"] for it in _actions(turn, "REQUEST")]
        incidental, priced = all(map(_INCIDENTAL.search, wanted)), any(map(_ON_TERMS.search, wanted))
        yield "agrees", example(one_of("terms") if priced else YES if incidental else one_of("yes", "terms"))
    elif _actions(before, "CONFIRM") and {"NEGATE", "INFORM"} <= acts:
        yield "corrects", example(one_of("no"), one_of("change"))
    elif _actions(before, "OFFER_INTENT") and acts == {"NEGATE_INTENT"}:
        yield "declines", example(one_of("no", "wait"), one_of("none", "cancel"))
    elif _actions(before, "OFFER_INTENT") and acts == {"AFFIRM_INTENT"}:
        yield "agrees", example(YES)
    elif _actions(before, "REQUEST") and acts == {"INFORM"}:
        indifferent = [it["values"] == ["dontcare"] for it in _actions(turn, "INFORM")]
        if all(indifferent):
            yield "any", example(one_of("any"))
        elif not any(indifferent):
            yield "informs", example(NONE, mood=NOW)
    elif before is None:
        yield "opens", example(NONE, mood=NOW, act=one_of("request", "question", "greeting", "telling", "chat"))
    elif acts == {"REQUEST"}:
        yield "asks", example(NONE, act=one_of("question", "request", "reply"))


def _slot_values(turn: Json) -> list[Stretch]:
    """Values from a closed set, such as counts, have no span, and nor has a value that a correction replaces."""
    spans = [it for frame in turn["frames"] for it in frame["slots"]]
    whole = {it["slot"] for it in _actions(turn, "INFORM")} <= {it["slot"] for it in spans}
    rest = NONE if whole else one_of("none", "given")
    if _actions(turn, "NEGATE"):
        rest |= one_of("replaced", "refused")
    given = (Stretch("use", it["start"], it["exclusive_end"], one_of("given")) for it in spans)
    return [*throughout(turn["utterance"], use=rest), *given]


def _schema_guided_picks(turns: list[tuple[Json | None, Json]], chance: random.Random) -> Iterator[Example]:
    """Any turn that gives a kind of thing takes that option, and not the slot's other values."""
    told = [(before, turn, it) for before, turn in turns for it in _actions(turn, "INFORM")]
    told = [it for it in told if _KINDS.search(it[2]["slot"]) and it[2]["values"] != ["dontcare"]]
    values = defaultdict(set)
    for _, turn, action in told:
        values[turn["frames"][0]["service"], action["slot"]].add(action["canonical_values"][0])
    seen: dict[tuple[str, str], int] = defaultdict(int)
    for before, turn, action in chance.sample(told, len(told)):
        service, text, taken = turn["frames"][0]["service"], turn["utterance"], action["canonical_values"][0]
        offered = [it for ask in _actions(before, "REQUEST") if ask["slot"] == action["slot"] for it in ask["values"]]
        wording = (taken, "named" if taken.lower() in text.lower() else action["values"][0].lower())
        seen[wording] += 1
        others = sorted(it for it in values[service, action["slot"]] if it.lower() != taken.lower())
        if seen[wording] > (8 if offered else 3) or not others or len(_actions(turn, "INFORM")) > 2:
            continue
        for option in [taken, *chance.sample(others, min(2, len(others)))]:
            label = one_of("taken") if option == taken else one_of("none", "refused")
            batch = f"schema-guided/{service.partition('_')[0]}"
            yield Example(Kind.PICK, option, text, {"pick": label}, batch=batch, group=text)


def _star(folder: Path) -> Iterator[Example]:
    """What people typed at "Should I book that?", and what the operator did next."""
    for path in _files(folder, "STAR/dialogues/*.json"):
        events = [it for it in _json(path)["Events"] if it["Action"] in ("utter", "pick_suggestion", "query")]
        for question, reply, then in zip(events, events[1:], events[2:], strict=False):
            label = question.get("ActionLabel")
            if label not in ("ride_ask_confirm_booking", "plane_flight_available") or reply["Agent"] != "User":
                continue
            if {"RequestType": '"Book"'} in then.get("Constraints", []):
                # Operators also booked on a condition that they could see was met.
                stance = one_of("yes", "terms", "no") if _QUALIFIED.search(reply["Text"]) else YES
            elif then["Action"] == "query" or then.get("ActionLabel") in (
                "anything_else",
                "ride_provide_driver_details",
            ):
                stance = NOT_YES
            else:
                continue
            batch = f"star/{int(path.stem) % 8}"
            yield Example(Kind.MESSAGE, question["Text"], reply["Text"], {"stance": stance}, batch=batch)


def _coffee_orders(folder: Path) -> Iterator[Example]:
    def calls(turn: Json) -> list[str]:
        return [it["value"] for it in turn.get("annotations", []) if it["name"] == "api_call"]

    for path in _files(folder, "Taskmaster/TM-4-2024/data/*.json"):
        for turns in (it["utterances"] for it in _json(path)):
            for order, question, reply in zip(turns, turns[1:], turns[2:], strict=False):
                if calls(order)[-1:] == ["get_order_details"] and reply["speaker"] == "user" and calls(reply):
                    stance = YES if calls(reply) == ["finish_order"] else NOT_YES
                    if stance == YES or "finish_order" not in calls(reply):
                        labels, batch = {"stance": stance}, f"coffee/{path.stem}"
                        yield Example(Kind.MESSAGE, question["text"], reply["text"], labels, batch=batch)


def _nlu_plus_plus(folder: Path) -> Iterator[Example]:
    asking = {"request_info", "how", "why", "when", "how_much", "how_long"}
    for path in _files(folder, "task-specific-datasets/nlupp/data/*/fold*.json"):
        for row in _json(path):
            text, intents = row["text"], set(row.get("intents", []))
            repair = one_of("person") if "handoff" in intents else one_of("repeat") if "repeat" in intents else None
            acts = WANTING | one_of("greeting", "thanks", "reply") if intents & asking else one_of()
            used = one_of("given", "bound", "aside", "replaced")
            values = [Stretch("use", *it["span"], used) for it in row.get("slots", {}).values()]
            if repair or acts:
                stretches = (*throughout(text, act=acts), *values)
                batch = f"nlu++/{path.stem}"
                yield Example(Kind.MESSAGE, "", text, {"repair": repair or NONE}, stretches, batch)


def _intents(folder: Path) -> Iterator[Example]:
    """These want something by the end, though a first sentence may only set the scene."""
    domains = _json(_files(folder, "clinc150-domains.json")[0])
    personal = {intent for domain in ASSISTANTS_DOMAINS for intent in domains[domain]}
    for name in ("banking77", "clinc150"):
        for row in json_lines(_files(folder, f"{name}-train.jsonl")[0]):
            if row["intent"] not in personal:
                text = row["text"].strip()
                last = max((it.end() for it in re.finditer(r"[.?!] +", text)), default=0)
                stretches = (*throughout(text, act=WANTING | CHATTING), Stretch("act", last, len(text), WANTING))
                yield Example(Kind.MESSAGE, "", text, {"repair": NONE}, stretches, f"{name}/{row['intent']}")


def _chit_chat() -> Iterator[Example]:
    from chitchat_dataset import Dataset

    for number, talk in enumerate(Dataset().values()):
        for text in (it["text"] for turn in talk["messages"] for it in turn if 0 < len(it["text"].strip()) < 160):
            yield Example(Kind.MESSAGE, "", text, {}, throughout(text, act=CHATTING), f"chit-chat/{number % 20}")
