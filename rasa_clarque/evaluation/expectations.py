"""Judges a reply by what it holds, never by one right wording."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import networkx as nx

from rasa_clarque.dialogue.reply import Reply
from rasa_clarque.evaluation.cases import Step


def faults(step: Step, reply: Reply | str) -> list[str]:
    """A served bot shows only its text, so there `values` and `options` are looked for in that."""
    if isinstance(reply, str):
        named = (*(step.values or ()), *(step.options or ()))
        return [*_text_faults(step, reply), *(f"does not name {it!r}" for it in named if not _names(reply, it))]
    return [*_text_faults(step, reply.text), *_content_faults(step, reply)]


def _text_faults(step: Step, text: str) -> Iterator[str]:
    if not text.strip():
        yield "says nothing"
    yield from (f"should have /{it.pattern}/" for it in step.has if not it.search(text))
    yield from (f"should not have /{it.pattern}/" for it in step.lacks if it.search(text))


def _content_faults(step: Step, reply: Reply) -> Iterator[str]:
    if step.kinds and reply.kind not in step.kinds:
        yield f"its kind is {reply.kind}, not {' or '.join(map(str, step.kinds))}"
    for key, found, wanted in (("values", reply.values, step.values), ("options", reply.options, step.options)):
        if wanted is not None and not _pair_off(found, wanted, _names):
            yield f"its {key} are {list(found)}, not {list(wanted)}"
    yield from result_faults(step, reply.result)


def result_faults(step: Step, result: dict[str, Any] | None) -> Iterator[str]:
    if step.result is not None and not _contains(result, step.result):
        yield f"its result is {result}, which does not hold {step.result}"


def _names(text: str, wanted: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(wanted)}(?!\w)", text, re.IGNORECASE) is not None


def _contains(found: Any, wanted: Any) -> bool:
    """A result may have more keys than are expected, and its lists may be in any order."""
    if isinstance(wanted, dict):
        return isinstance(found, dict) and all(_contains(found.get(key), item) for key, item in wanted.items())
    if isinstance(wanted, list):
        return isinstance(found, (list, tuple)) and _pair_off(found, wanted, _contains)
    if not isinstance(wanted, str) or found is None:
        return found is wanted
    if type(found) in (int, float):
        with suppress(ValueError):
            return bool(found == float(wanted))
    return str(found).casefold() == wanted.casefold()


def _pair_off(found: Sequence[Any], wanted: Sequence[Any], fits: Callable[[Any, Any], bool]) -> bool:
    """Whether each wanted item has a found one of its own, with none left over."""
    pairs = nx.Graph((at, ~to) for at, it in enumerate(found) for to, want in enumerate(wanted) if fits(it, want))
    return len(found) == len(wanted) == len(nx.max_weight_matching(pairs, maxcardinality=True))
