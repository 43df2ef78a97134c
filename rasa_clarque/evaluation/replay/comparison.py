"""Two bots on the same messages and labels: what changed, and whether chance could explain it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache

from scipy.stats import binomtest

from rasa_clarque.ambiguity.intent_rules import OUT_OF_SCOPE
from rasa_clarque.evaluation.replay.outcomes import Kind, Outcome, Replayed
from rasa_clarque.evaluation.review.page import render

CHANCE = 0.05
MOST_PRINTED, MOST_SHOWN = 10, 500


class Grade(IntEnum):
    WRONG = 0  # acted on as something else
    MISSED = 1  # declined, or asked about without the right option
    ASKED = 2
    RIGHT = 3


@dataclass(frozen=True)
class Pair:
    text: str  # empty if it holds a secret
    label: str
    old: Outcome
    new: Outcome

    def grade(self, outcome: Outcome) -> Grade:
        if outcome.kind is Kind.ACCEPTED:
            return Grade.RIGHT if outcome.has(self.label) else Grade.WRONG
        if self.label == OUT_OF_SCOPE:
            return Grade.RIGHT if outcome.kind is Kind.DECLINED else Grade.ASKED
        return Grade.ASKED if outcome.has(self.label) else Grade.MISSED

    @property
    def gain(self) -> int:
        return self.grade(self.new) - self.grade(self.old)


@dataclass(frozen=True)
class Measure:
    name: str
    of: int
    old: int
    new: int
    p: float  # of so uneven a change, if the bots were equally good
    change: int  # 1 for the better, -1 for the worse, and 0 if it could be chance

    @property
    def verdict(self) -> str:
        return ("worse", "could be chance" if self.old != self.new else "the same", "better")[self.change + 1]


@dataclass(frozen=True)
class Comparison:
    resolved: Measure
    silently_wrong: Measure
    asked: Measure
    better: Sequence[Pair]  # each message once, the largest change first
    worse: Sequence[Pair]

    @property
    def measures(self) -> tuple[Measure, ...]:
        return self.resolved, self.silently_wrong, self.asked

    @property
    def is_worse(self) -> bool:
        """More questions are a fair price for more right answers or fewer mistakes, and for nothing else."""
        changes = self.resolved.change, self.silently_wrong.change
        return min(changes) < 0 or (self.asked.change < 0 and max(changes) == 0)

    @property
    def verdict(self) -> str:
        if self.is_worse:
            return "The new model is worse, by more than chance would explain."
        if any(it.change > 0 for it in self.measures):
            return "The new model is better, by more than chance would explain."
        return "The difference could be chance." if self.better or self.worse else "No message fares differently."


def paired(rows: Iterable[Replayed], old: Callable[[str], Outcome] | None) -> list[Pair]:
    """The labelled messages. With no `old` model, each is compared with the same model's classifier alone."""
    once = cache(old) if old else None
    return [
        Pair("" if row.secret else row.text, row.label, once(row.text) if once else row.alone, row.outcome)
        for row in rows
        if row.label
    ]


def compare(pairs: Sequence[Pair]) -> Comparison:
    """The labels alone say what is in scope, so both bots are measured on the same messages."""
    in_scope = [it for it in pairs if it.label != OUT_OF_SCOPE]
    changed = sorted(dict.fromkeys(pairs), key=lambda it: -abs(it.gain))
    return Comparison(
        _measure("Resolved", in_scope, lambda pair, it: it.has(pair.label), more_is_better=True),
        _measure("Silently wrong", pairs, lambda pair, it: pair.grade(it) is Grade.WRONG),
        _measure("Asked", pairs, lambda _, it: it.kind is Kind.ASKED),
        [it for it in changed if it.gain > 0],
        [it for it in changed if it.gain < 0],
    )


def _measure(
    name: str, pairs: Sequence[Pair], counts: Callable[[Pair, Outcome], bool], *, more_is_better: bool = False
) -> Measure:
    """McNemar's exact test. A message that was sent many times is one piece of evidence."""
    steps = [counts(it, it.new) - counts(it, it.old) for it in dict.fromkeys(pairs)]
    rises, falls = steps.count(1), steps.count(-1)
    p = float(binomtest(rises, rises + falls).pvalue) if rises + falls else 1.0
    change = 0 if p >= CHANCE else 1 if (rises > falls) == more_is_better else -1
    old, new = sum(counts(it, it.old) for it in pairs), sum(counts(it, it.new) for it in pairs)
    return Measure(name, len(pairs), old, new, p, change)


def told(outcome: Outcome) -> str:
    names = " or ".join(outcome.intents)
    return {Kind.ACCEPTED: names, Kind.ASKED: f"asked: {names}?", Kind.DECLINED: "declined"}[outcome.kind]


def page(comparison: Comparison, old: str, new: str) -> str:
    return render("comparison.html.jinja", comparison=comparison, old=old, new=new, told=told, most=MOST_SHOWN)


def summary(comparison: Comparison) -> Iterator[str]:
    for title, pairs in (("Better", comparison.better), ("Worse", comparison.worse)):
        yield f"{title}: {len(pairs)}"
        for it in pairs[:MOST_PRINTED]:
            yield f"  {(it.text or '[a secret]')[:70]!r} is {it.label}: {told(it.old)} -> {told(it.new)}"
    yield f"{'':16}{'Old':>7}{'New':>7}{'Of':>7}"
    for each in (it for it in comparison.measures if it.of):
        shares = f"{each.old / each.of:7.1%}{each.new / each.of:7.1%}{each.of:7}"
        yield f"{each.name:16}{shares}  {each.verdict} (p = {each.p:.2g})"
    yield comparison.verdict
