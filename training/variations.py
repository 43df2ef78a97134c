"""Fresh variations for each epoch: careless typing, other questions, and messages joined into longer ones."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from rasa_clarque.language.reader.tokens import UNKNOWN_QUESTION, Kind
from training.corpora import NONE, NOT_YES, YES
from training.examples import Example, Label, Stretch, one_of, throughout
from training.written import without_referent

# The tokeniser drops it, so a letter can go while every label keeps its place.
NOTHING = "\u200b"
SMALL_TALK = one_of("chat", "thanks", "greeting", "goodbye")
JOINED = {
    "chatty yes": 500,
    "chatty refusal": 250,
    "retraction": 150,
    "hasty yes": 700,
    "no reply": 300,
    "two openings": 1500,
    "told": 3000,
    "unrelated": 400,
}
CONFIRMATIONS = ("messages/consent", "messages/chatty", "messages/short")
# Written for kinds of message that an earlier reader got wrong.
TAUGHT = ("messages/extra", "messages/compound", "messages/mending", "messages/recall")
SHORT = 3  # words
UNPUNCTUATED, MISTYPED, ASKED_MEANWHILE, ASKED_IN_GENERAL = 0.25, 0.12, 0.25, 0.15
RIVALLED, UNRESOLVED = 0.4, 0.3
# These are rare, and are mostly said in the same words whatever was asked.
PORTABLE = {"stance": one_of("wait", "unsure"), "repair": one_of("cancel", "back", "restart", "repeat", "person")}
RARE_ACTS = one_of("forget", "forget_last", "forget_all", "recall", "distress", "self_harm", "greeting", "goodbye")
_TOLD = {
    "answers/site": one_of("telling"),
    "answers/diary": one_of("telling", "chat"),
    "answers/customer": one_of("telling", "complaint"),
}


def epoch(examples: list[Example], chance: random.Random) -> list[Example]:
    messages = [it for it in examples if it.kind is Kind.MESSAGE]
    questions = sorted({it.first for it in messages if it.first and it.batch.startswith("messages/")})
    varied = [_asked_otherwise(it, questions, chance) for it in _with_some_rivals(examples, chance)]
    varied += [*_rare_again(messages, questions, chance), *_joined(messages, chance), *_told(examples, chance)]
    varied += _unrelated(examples, chance)
    return [_typed_carelessly(it, chance) for it in varied]


def _with_some_rivals(examples: list[Example], chance: random.Random) -> list[Example]:
    """Pairs that were derived from one line of a memory are a group, of which an epoch sees one at most."""
    rivals, others = defaultdict(list), []
    for example in examples:
        (rivals[example.group] if example.group and example.kind is not Kind.PICK else others).append(example)
    return others + [chance.choice(group) for group in rivals.values() if chance.random() < RIVALLED]


def _acts(example: Example) -> Label:
    return one_of(*(act for it in example.stretches if it.output == "act" for act in it.label))


def _asked_otherwise(example: Example, questions: list[str], chance: random.Random) -> Example:
    """People change the subject while a question waits, and a caller of `read_reply` need not give its question."""
    if example.kind is not Kind.MESSAGE:
        return example
    stance, acts = example.labels.get("stance", NONE), _acts(example)
    new_subject = not example.first and acts and stance == NONE and acts.isdisjoint({"reply", "chat", "thanks"})
    if new_subject and chance.random() < ASKED_MEANWHILE:
        asked = UNKNOWN_QUESTION if chance.random() < ASKED_IN_GENERAL * 2 else chance.choice(questions)
        return replace(example, first=asked, labels={**example.labels, "stance": NONE})
    in_general = ASKED_IN_GENERAL * (2 if example.batch.startswith("schema-guided/") else 1)
    return replace(example, first=UNKNOWN_QUESTION) if example.first and chance.random() < in_general else example


def _rare_again(messages: list[Example], questions: list[str], chance: random.Random) -> Iterator[Example]:
    for example in messages:
        labels, has_values = example.labels, any(it.output == "use" and it.label != NONE for it in example.stretches)
        if example.batch in ("messages/short", "messages/bare"):  # These are what people type most often.
            yield from (example, example)
        elif example.batch.startswith(TAUGHT):
            yield example
        elif any(labels.get(output, NONE) <= classes for output, classes in PORTABLE.items()) and not has_values:
            yield replace(example, first=chance.choice([UNKNOWN_QUESTION, *chance.sample(questions, 3)]))
        elif labels.get("stance") == one_of("any") or labels.get("repair") == one_of("skip"):
            yield from (example, replace(example, first=UNKNOWN_QUESTION))
        elif any(it.output == "act" and it.label <= RARE_ACTS for it in example.stretches) and len(_acts(example)) == 1:
            yield example


def _joined(messages: list[Example], chance: random.Random) -> Iterator[Example]:
    replies = [it for it in messages if it.first and it.batch.startswith(CONFIRMATIONS)]
    yeses = [it for it in replies if it.labels["stance"] == YES]
    refusals = [it for it in replies if it.labels["stance"] & {"no", "wait", "terms"}]
    openings = [it for it in messages if not it.first and _acts(it) and "reply" not in _acts(it)]
    openings = [it for it in openings if "none" in it.labels.get("repair", NONE)]
    chat = [it for it in openings if _acts(it) <= SMALL_TALK]
    for name, pool in (("chatty yes", yeses), ("chatty refusal", refusals)):
        for reply in chance.choices(pool, k=JOINED[name]):
            parts = [reply, *chance.choices(chat, k=chance.choice([1, 1, 2, 3]))]
            yield _join(parts if chance.random() < 0.7 else parts[::-1], reply.first, reply.labels, chance)
    for refusal in chance.choices(refusals, k=JOINED["retraction"]):
        labels = {"stance": one_of("no", "wait", "terms")}
        yield _join([chance.choice(yeses), refusal], refusal.first, labels, chance)
    bare_yeses = [it for it in yeses if len(it.message.split()) <= SHORT]
    held = [it for it in refusals if "no" not in it.labels["stance"] and len(it.message.split()) <= 3 * SHORT]
    for reply in chance.choices(held, k=JOINED["hasty yes"]):
        yield _join([chance.choice(bare_yeses), reply], reply.first, reply.labels, chance)
    values = [it for it in messages if it.batch.startswith("messages/forms") and it.labels["stance"] == NONE]
    for value in chance.choices(values, k=JOINED["no reply"]):
        yield Example(Kind.MESSAGE, chance.choice(replies).first, value.message, {"stance": NOT_YES})
    for _ in range(JOINED["two openings"]):
        yield _join(chance.choices(openings, k=chance.choice([2, 2, 2, 3, 4])), "", {}, chance)


def _join(parts: list[Example], asked: str, labels: dict[str, Label], chance: random.Random) -> Example:
    text, stretches = "", []
    for part in parts:
        if text:
            text += chance.choice([". ", ". ", ", ", ", ", " "]) if text[-1].isalnum() else " "
        shifted = (replace(it, start=it.start + len(text), end=it.end + len(text)) for it in part.stretches)
        stretches += [*shifted, Stretch("opens", len(text), len(text) + 1, YES)]
        text += part.message
    return Example(Kind.MESSAGE, asked, text, labels, tuple(stretches))


def _told(examples: list[Example], chance: random.Random) -> Iterator[Example]:
    """The sentences that answer questions, and the questions, show those acts too."""
    answers = [it for it in examples if it.batch.startswith("answers/") and not it.group]
    for it in chance.sample(answers, JOINED["told"]):
        if chance.random() < 0.3:
            text, acts = it.message, one_of("question", "recall")
        elif it.batch.startswith(tuple(_TOLD)):
            text, acts = without_referent(it.first), _TOLD[it.batch.partition("-")[0]]
        else:
            continue
        yield Example(Kind.MESSAGE, "", text, {"repair": NONE}, throughout(text, act=acts))


def _unrelated(examples: list[Example], chance: random.Random) -> Iterator[Example]:
    """The written near misses are all hard ones, and most of the pairs that a bot meets have nothing in common."""
    revisions, answers, picks = (
        [it for it in examples if it.kind is kind] for kind in (Kind.REVISION, Kind.ANSWER, Kind.PICK)
    )
    diaries = [it for it in answers if it.batch.startswith("answers/diary")]
    openings = [it for it in examples if it.batch.startswith("messages/open")]
    for _ in range(JOINED["unrelated"]):
        (old, new), (one, other) = chance.sample(revisions, 2), chance.sample(diaries, 2)
        if old.batch != new.batch and new.labels["revision"] & {"adds", "repeats"}:
            yield Example(Kind.REVISION, old.first, new.message, {"revision": one_of("adds")})
        yield Example(Kind.REVISION, one.first, other.first, {"revision": one_of("adds", "repeats")})
        yield Example(Kind.ANSWER, one.first, chance.choice(answers).message, {"answers": one_of("no")})
        yield Example(Kind.PICK, chance.choice(picks).first, chance.choice(openings).message, {"pick": NONE})
    few = [*revisions, *(it for it in answers if it.batch.startswith("answers/followup"))]  # beside the other answers
    yield from (it for it in few if not it.group)


def _typed_carelessly(example: Example, chance: random.Random) -> Example:
    is_a_telling = example.kind is Kind.REVISION or example.batch.startswith("answers/customer")
    first = _with_slips(example.first, chance) if is_a_telling else example.first
    if example.batch.startswith("answers/customer") and chance.random() < UNRESOLVED:
        first = without_referent(first)
    return replace(example, first=first, message=_with_slips(example.message, chance))


def _with_slips(typed: str, chance: random.Random) -> str:
    text = typed
    if chance.random() < UNPUNCTUATED:
        text = re.sub(r"[.,!?](?!\w)", " ", text).replace("'", NOTHING)
    words = list(re.finditer(r"[a-z]{4,}", text))
    if words and chance.random() < MISTYPED:
        word = chance.choice(words)
        at = chance.randrange(word.start() + 1, word.end() - 1)
        slip = chance.choice([text[at + 1] + text[at], NOTHING + text[at + 1]])
        text = text[:at] + slip + text[at + 2 :]
    return text if text.strip(f" {NOTHING}") else typed
