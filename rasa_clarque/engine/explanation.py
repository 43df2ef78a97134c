"""What was made of a message, in words, for whoever writes a rule or wonders why the bot asked."""

from collections.abc import Iterator, Mapping
from datetime import date

from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.clarque import Clarque
from rasa_clarque.engine.understand import understand
from rasa_clarque.language.frames import Frame, Gap, Mood, Status, Value
from rasa_clarque.language.importance import edge_rates, is_plain
from rasa_clarque.language.message import Clause, Meant, Repair, Stance
from rasa_clarque.language.values.spans import Span

_FLAGS = ("perfect", "progressive", "passive", "existential", "negated", "ended", "aside")


def explanation(text: str, asked: str = "") -> Iterator[str]:
    parse = understand(text, State(), date.today(), asked=asked)
    if parse.problem:
        yield f"not read: {parse.problem.value.replace('_', ' ')}"
    if parse.act:
        yield f"as a whole: {parse.act.value}"
    if parse.harm:
        yield f"harm: {parse.harm.value}"
    if parse.stance is not Stance.NONE:
        yield f"stance: {parse.stance.value}{', and sure enough to be consent' * parse.consents}"
    if parse.repair is not Repair.NONE:
        yield f"repair: {parse.repair.value}"
    yield from (f"clause: {parse.said(it)}  [{', '.join(_doing(it))}]" for it in parse.clauses)
    yield from (f"use: {parse.said(it)}  [{it.use.value}]" for it in parse.marks)
    yield from (f"value: {span.text}  [{', '.join(_read_as(span))}]" for span in parse.values)
    for frame in parse.frames:
        yield from _frame(frame)
    if parse.phrase and not parse.frames:
        yield "phrase"
        yield from map(_value, parse.phrase)
    yield from _weights(parse)
    yield f"to a new user: {Clarque().reply('anyone', text).text}"


def _doing(clause: Clause) -> list[str]:
    mood = [] if clause.meant is Meant.NOW else [clause.meant.value]
    return [clause.act.value, *mood, *["gives a detail"] * clause.detail]


def _read_as(span: Span) -> list[str]:
    return [span.sense.value, " or ".join(span.ids) or "does not exist", *["negated"] * span.negated]


def _frame(frame: Frame) -> Iterator[str]:
    status = [] if frame.status is Status.ASSERTED else [f"{frame.status.value} {frame.source}".strip()]
    marks = [frame.tense.value, frame.modal, *(flag for flag in _FLAGS if getattr(frame, flag)), *status]
    head = " > ".join([*(control.verb for control in frame.control), frame.head])
    yield f"{frame.mood.value}: {head} ({', '.join(filter(None, marks))})"
    yield from map(_value, frame.values)
    if frame.mood is Mood.QUESTION:
        yield f"  asks   {_gap(frame.gap) if frame.gap else 'yes or no'}"
    yield f"  rules  {', '.join(frame.rules)}"
    if is_plain(frame):
        yield f"  how often speakers fill each edge: {_ranked(edge_rates(frame))}"


def _value(value: Value) -> str:
    details = {"which": " ".join(value.which), "whose": value.whose, "count": value.count}
    noted = [value.role.value, value.sort.value, *(f"{edge}: {words}" for edge, words in details.items() if words)]
    return f"  {value.edge.value:<6} {f'{value.preposition} {value.told}'.strip()}  [{', '.join(noted)}]"


def _gap(gap: Gap) -> str:
    return " ".join(filter(None, [gap.preposition, "how" if gap.measure else gap.edge.value, gap.measure, gap.noun]))


def _weights(parse: Parse) -> Iterator[str]:
    if parse.keywords:
        yield f"important words: {_ranked(parse.keywords)}"
    if doubt := parse.doubt:
        candidates = _ranked({candidate.name: candidate.weight for candidate in doubt.verdict.candidates})
        yield f"doubt: {_gap(doubt.gap)}, by the test '{doubt.verdict.test}' over the empty edges: {candidates}"
    elif any(map(is_plain, parse.frames)):
        yield "doubt: none, as no edge that speakers usually fill is empty"


def _ranked(weights: Mapping[str, float]) -> str:
    return ", ".join(f"{name} {weight:.2f}" for name, weight in sorted(weights.items(), key=lambda pair: -pair[1]))
