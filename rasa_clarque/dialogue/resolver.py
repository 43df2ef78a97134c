"""The one resolver of references, for facts, entities, tasks and a host's lists (Waksman 2018).

The caller narrows the mentions down to what it expects. Nothing here knows an ontology or a frame.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from rasa_clarque.ambiguity.verdict import Verdict, weigh
from rasa_clarque.dialogue.state import Mention
from rasa_clarque.language.frames import USER, Edge, Role, Sort, Value
from rasa_clarque.language.pronouns import agreement
from rasa_clarque.language.references import Pointer, Reference, nth

ASIDE = 0.4  # "it" is seldom the place where something happened


@dataclass(frozen=True)
class Resolution:
    """No picks: there is nothing to refer to, or `among` is too short or leaves a choice."""

    picks: tuple[Mention, ...] = ()
    among: tuple[Mention, ...] = ()


def mention(
    label: str, ref: str, kind: str, turn: int, role: Role, *, gender: str = "", preposition: str = ""
) -> Mention:
    """Mentions of one turn and role form one list. COMPLEMENT is for what the bot lists or offers."""
    sort = Sort.PERSON if gender in ("he", "she") else Sort.AMOUNT if label[:1].isdigit() else Sort.THING
    gender = gender if sort is Sort.PERSON else ""
    named = label != label.lower()
    value = Value(Edge.WHAT, role, label, label.lower(), sort, preposition, named=named, gender=gender)
    return Mention(value, turn, ref, kind)


def resolve(
    reference: Reference, mentions: Sequence[Mention], measure: Callable[[Mention], float | None] | None = None
) -> Resolution:
    """`mentions` run from the latest turn back. For an adjective, `measure` is highest for the one that is meant."""
    if reference.pointer is Pointer.ONE:
        _, referents = antecedents(reference.word, _groups(mentions))
        among = tuple(each for referent in referents for each in referent)
        return Resolution(among if len(referents) == 1 else (), among)
    if not (groups := _groups(mentions)):
        return Resolution()
    if reference.pointer is Pointer.SAME:
        return Resolution(groups[0], groups[0])
    several = _several(groups)
    if reference.pointer is Pointer.NTH:
        return Resolution(nth(several, reference.position, reference.count), several)
    if reference.pointer is Pointer.OTHER:
        singled = next((group for group in groups if 0 < len(_outside(several, group)) < len(several)), ())
        others = _outside(several, singled)
        return Resolution(others if singled and len(others) == 1 else (), others)
    if reference.pointer is Pointer.EXTREME:
        return _extreme(several, measure)
    if several not in groups and reference.pointer is not Pointer.ALL:
        several = several[-2:]
    fits = len(several) == 2 if reference.pointer is Pointer.BOTH else len(several) > 1
    return Resolution(several if fits else (), several)


def antecedents(
    pronoun: str, groups: Iterable[Sequence[Mention]], suits: Callable[[Value], bool] = lambda _: True
) -> tuple[Verdict, list[tuple[Mention, ...]]]:
    """The ambiguity test over the latest group with anything that agrees, and its survivors in the order spoken."""
    for group in groups:
        found: dict[str, tuple[tuple[Mention, ...], float]] = {}
        for referent, weight in _agreeing(pronoun, group):
            if weight and suits(value := referent[0].value):
                aside = value.role is Role.ADJUNCT and value.sort is not Sort.PERSON
                found.setdefault(" ".join(map(_identity, referent)), (referent, weight * (ASIDE if aside else 1)))
        if found:
            # Squared, so that a poor fit falls clear of a good one, while two good ones stay level.
            verdict = weigh({name: weight**2 for name, (_, weight) in found.items()})
            return verdict, [referent for name, (referent, _) in found.items() if name in verdict.survivors]
    return weigh({}), []


def _agreeing(pronoun: str, mentions: Sequence[Mention]) -> Iterator[tuple[tuple[Mention, ...], float]]:
    for _, run in groupby(mentions, key=lambda each: (each.value.role, each.value.preposition)):
        joined = tuple(each for each in run if not each.value.head.startswith("@") or each.value.joiner)
        if pronoun == "they" and len(joined) > 1 and any(each.value.joiner == "and" for each in joined):
            yield joined, float(all(each.value.head != USER for each in joined))
        else:
            yield from (((each,), agreement(pronoun, each.value, known=bool(each.ref))) for each in joined)


def _identity(each: Mention) -> str:
    return each.ref or each.value.head


def _outside(group: Sequence[Mention], other: Sequence[Mention]) -> tuple[Mention, ...]:
    return tuple(each for each in group if _identity(each) not in map(_identity, other))


def _groups(mentions: Sequence[Mention]) -> list[tuple[Mention, ...]]:
    runs = groupby(mentions, key=lambda each: (each.turn, each.value.role))
    return [tuple({_identity(each): each for each in run}.values()) for _, run in runs]


def _several(groups: Sequence[tuple[Mention, ...]]) -> tuple[Mention, ...]:
    """The latest list, or else the things that were named one at a time since, in the order spoken."""
    singles = [group[0] for group in takewhile(lambda group: len(group) == 1, groups)]
    run = tuple({_identity(each): each for each in singles}.values())[::-1]
    listed = next((group for group in groups if len(group) > 1), ())
    latest = [each for each in singles if each.turn == singles[0].turn]
    return listed if listed and (len(run) < 2 or len(_outside(latest, listed)) < len(latest)) else run


def _extreme(several: tuple[Mention, ...], measure: Callable[[Mention], float | None] | None) -> Resolution:
    """One unknown figure is enough to leave it open."""
    figures = [measure(each) if measure else None for each in several]
    if None in figures:
        return Resolution((), several)
    top = max(figure for figure in figures if figure is not None)
    best = tuple(each for each, figure in zip(several, figures, strict=True) if figure == top)
    return Resolution(best if len(best) == 1 else (), best)
