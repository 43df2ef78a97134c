"""Important edges: which empty edge of a statement, if any, is worth a question (Mody 2020, section 3.2.4)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rasa_clarque.ambiguity.verdict import Verdict, weigh
from rasa_clarque.language import lexicon
from rasa_clarque.language.frames import BOT, USER, Edge, Frame, Gap, Mood, Role, Sort, Status, Value
from rasa_clarque.language.lexicon import nouns, table, verbs

# `how` is left out: any adverb fills it, so its count says nothing of whether it is missed.
VERB_EDGES = (Edge.WHAT, Edge.WHERE, Edge.WHEN, Edge.WHOM, Edge.WHY)
# An edge that most speakers leave empty is not missed.
LEAST_RATE = 0.35
# How many uses of the word its class counts for, and how many the whole table counts for beside the user's facts.
CLASS_USES, TABLE_USES = 5, 10
# Things of these classes come in kinds or have titles, so "which?" has an answer.
VARIED_CLASSES = {"food": 0.5, "communication": 0.4}


@dataclass(frozen=True)
class Doubt:
    gap: Gap
    verdict: Verdict


def filled_edges(frame: Frame) -> set[Edge]:
    """Any object fills `what`, a person too: "I saw Ben" leaves no doubt about what was seen."""
    others = frame.playing(Role.OBJECT, Role.COMPLEMENT, Role.RECIPIENT, Role.ADJUNCT)
    return {Edge.WHAT if value.role in (Role.OBJECT, Role.COMPLEMENT) else value.edge for value in others}


def edge_rates(frame: Frame, seen: Sequence[Frame] = ()) -> dict[str, float]:
    """How often each edge of this verb is filled: in the table, and in the facts `seen` with the same verb."""
    own = [int(count) for count in table("verb_edges").get(frame.head, ["0"] * (1 + len(VERB_EDGES)))]
    kin = [
        int(count)
        for count in table("verb_edges").get(f"class {lexicon.verb_class(frame.verb)}", ["1"] + ["0"] * len(VERB_EDGES))
    ]
    filled = [filled_edges(other) for other in seen]
    rates = {}
    for column, edge in enumerate(VERB_EDGES, start=1):
        shipped = (own[column] + CLASS_USES * kin[column] / kin[0]) / (own[0] + CLASS_USES)
        told = sum(edge in edges for edges in filled)
        rates[edge.value] = max(shipped, (TABLE_USES * shipped + told) / (TABLE_USES + len(seen)))
    return rates


def which_rate(noun: str) -> float:
    uses, which, *_ = map(int, table("noun_edges").get(noun, ["0", "0"]))
    usual = VARIED_CLASSES.get(lexicon.noun_class(noun), 0.0)
    return max(usual, (which + CLASS_USES * usual) / (uses + CLASS_USES)) if usual else 0.0


def is_counted(noun: str) -> bool:
    """Whether the singular takes "a": a sandwich, but pasta."""
    *_, counted, bare = map(int, table("noun_edges").get(noun, ["0", "0"]))
    return counted > bare if counted + bare else lexicon.noun_class(noun) in ("artifact", "person", "animal")


def doubt_about(frame: Frame, keywords: Mapping[str, float], seen: Sequence[Frame] = ()) -> Doubt | None:
    if not is_plain(frame):
        return None
    gaps = {name: (gap, rate * keywords.get(word, 1.0)) for name, word, gap, rate in _empty_edges(frame, seen)}
    verdict = weigh({name: weight for name, (_, weight) in gaps.items()})
    return Doubt(gaps[verdict.survivors[0]][0], verdict) if verdict.survivors else None


def is_plain(frame: Frame) -> bool:
    """Whether a question about the statement would be polite and come out as good English."""
    told = frame.mood is Mood.STATEMENT and frame.status is Status.ASSERTED and frame.fluent and not frame.aside
    simple = not (frame.negated or frame.passive or frame.modal or frame.ended or len(frame.control) > 1)
    clauses = any(value.sort in (Sort.CLAUSE, Sort.ACTION) and value.edge is not Edge.WHY for value in frame.values)
    return told and simple and not clauses and all(map(_is_someone, frame.playing(Role.SUBJECT)))


def _is_someone(value: Value) -> bool:
    return value.head == USER or (value.sort is Sort.PERSON and not value.indefinite and value.head != BOT)


def _empty_edges(frame: Frame, seen: Sequence[Frame]) -> Iterator[tuple[str, str, Gap, float]]:
    if frame.verb in verbs("unquestioned"):
        return
    rates, filled = edge_rates(frame, seen), filled_edges(frame)
    for edge in map(Edge, weigh(rates).survivors):
        if rates[edge.value] >= LEAST_RATE and edge not in filled and _could_be_missing(edge, frame):
            yield (
                edge.value,
                frame.verb,
                Gap(edge, Role.OBJECT if edge is Edge.WHAT else Role.ADJUNCT),
                rates[edge.value],
            )
    objects = frame.playing(Role.OBJECT)
    if len(objects) == 1 and _is_unspecified(noun := objects[0]) and not frame.on(Edge.WHERE, Edge.WHEN, Edge.WHY):
        if (rate := which_rate(noun.head)) >= LEAST_RATE:
            yield f"which {noun.head}", noun.head, Gap(Edge.WHICH, Role.OBJECT, noun=noun.head), rate


def _could_be_missing(edge: Edge, frame: Frame) -> bool:
    """ "I asked about the bill" and "I run a shop" use the verb in a way that has no such edge."""
    others = [value for value in frame.values if value.role is not Role.SUBJECT and not value.early]
    if edge is Edge.WHAT:
        return all(value.edge in (Edge.WHEN, Edge.WHERE) or value.preposition == "with" for value in others)
    if edge is Edge.WHERE and frame.verb not in verbs("putting") - verbs("going"):
        return all(value.role is Role.ADJUNCT and value.preposition != "to" for value in others)
    return edge is Edge.WHERE


def _is_unspecified(value: Value) -> bool:
    alone = len(value.told.split()) == 1 + value.told.lower().startswith(("a ", "an ", "some "))
    return value.indefinite and alone and value.sort is Sort.THING and value.head not in nouns("vague")
