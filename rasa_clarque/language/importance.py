"""Important edges: which empty edge of a statement, if any, is worth a question (Mody 2020, section 3.2.4)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rasa_clarque.ambiguity.verdict import Verdict, weigh
from rasa_clarque.language import lexicon
from rasa_clarque.language.frames import BOT, USER, Edge, Frame, Gap, Mood, Role, Sort, Status, Tense, Value
from rasa_clarque.language.lexicon import function_words, nouns, table, verbs
from rasa_clarque.language.wordlists import word_classes

# `how` is left out: any adverb fills it, so its count says nothing of whether it is missed.
VERB_EDGES = (Edge.WHAT, Edge.WHERE, Edge.WHEN, Edge.WHOM, Edge.WHY)
LEAST_RATE = 0.35  # an edge that most speakers leave empty is not missed
# How many uses of the word its class counts for, and how many the whole table counts for beside the user's facts.
CLASS_USES, TABLE_USES = 5, 10
# Things of these classes come in kinds or have titles, so "which?" has an answer. So do those that people ask about.
VARIED_CLASSES = {"food": 0.5, "communication": 0.4}
LEAST_ASKED, LEAST_ASKED_SHARE = 4, 0.03
# What the table cannot count: a plan invites "when?", and a feeling "why?".
INVITED = 0.5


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
    own, kin = _counts(frame.head), _counts(f"class {lexicon.verb_class(frame.verb)}")
    filled = [filled_edges(other) for other in seen]
    rates = {}
    for column, edge in enumerate(VERB_EDGES, start=1):
        shipped = (own[column] + CLASS_USES * kin[column] / max(kin[0], 1)) / (own[0] + CLASS_USES)
        told = sum(edge in edges for edges in filled)
        rates[edge.value] = max(shipped, (TABLE_USES * shipped + told) / (TABLE_USES + len(seen)))
    return rates


def which_rate(noun: str) -> float:
    uses, which, asked, *_ = map(int, table("noun_edges").get(noun, ["0", "0", "0"]))
    asked_about = asked >= max(LEAST_ASKED, LEAST_ASKED_SHARE * uses)
    usual = INVITED if asked_about else VARIED_CLASSES.get(lexicon.noun_class(noun), 0.0)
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
    subjects = frame.playing(Role.SUBJECT)
    return told and simple and not clauses and bool(subjects) and all(map(_is_someone, subjects))


def _is_someone(value: Value) -> bool:
    return value.head == USER or (value.sort is Sort.PERSON and not value.indefinite and value.head != BOT)


def _counts(verb: str) -> list[int]:
    return [int(count) for count in table("verb_edges").get(verb, ["0"] * (1 + len(VERB_EDGES)))]


def _empty_edges(frame: Frame, seen: Sequence[Frame]) -> Iterator[tuple[str, str, Gap, float]]:
    """Each with a name, the word whose importance counts, and how often it is filled."""
    others = [value for value in frame.values if value.role is not Role.SUBJECT and not value.early]
    own = any(value.head == USER for value in frame.playing(Role.SUBJECT))
    if (
        own
        and frame.verb in ("be", "feel")
        and len(others) == 1
        and others[0].head in nouns("feeling")
        and not others[0].which
    ):
        yield "why", others[0].head, Gap(Edge.WHY), INVITED
    if not lexicon.verb_class(frame.verb) or _takes_leave(frame) or frame.verb in ("be", "mean"):
        return
    rates = {} if frame.verb in verbs("unquestioned") else edge_rates(frame, seen)
    missing = [
        edge for edge in map(Edge, weigh(rates).survivors) if _is_missing(edge, rates[edge.value], frame, others)
    ]
    if frame.verb in verbs("going") - verbs("unquestioned") and frame.tense is Tense.FUTURE and not others:
        missing, rates = [Edge.WHERE], {Edge.WHERE.value: max(INVITED, rates[Edge.WHERE.value])}
    for edge in missing:
        yield edge.value, frame.verb, Gap(edge, Role.OBJECT if edge is Edge.WHAT else Role.ADJUNCT), rates[edge.value]
    objects = frame.playing(Role.OBJECT)
    bare = (
        len(objects) == 1
        and all(value in objects or value.head == "now" for value in others)
        and _is_unspecified(objects[0])
    )
    if bare and (rate := _rate_of_which(objects[0], frame)) >= LEAST_RATE:
        yield f"which {objects[0].head}", objects[0].head, Gap(Edge.WHICH, Role.OBJECT, noun=objects[0].head), rate
    elif own and rates and not missing and _is_an_undated_plan(frame, others):
        yield "when", frame.verb, Gap(Edge.WHEN), INVITED


def _rate_of_which(noun: Value, frame: Frame) -> float:
    """Whoever likes dogs or cheese likes some kinds more than others; "I hate olives" and "I bought eggs" are whole."""
    kinds = noun.plural and lexicon.noun_class(noun.head) in ("animal", "artifact", "plant")
    if frame.verb in verbs("disliking"):
        return 0.0
    if frame.verb in verbs("liking"):
        return INVITED if kinds else which_rate(noun.head)
    return which_rate(noun.head) if noun.told.lower().startswith(("a ", "an ")) else 0.0


def _is_missing(edge: Edge, rate: float, frame: Frame, others: Sequence[Value]) -> bool:
    """ "I asked about the bill" and "I run a shop" use the verb in a way that has no such edge."""
    if edge in filled_edges(frame) or rate < LEAST_RATE:
        return False
    if edge is Edge.WHAT:
        alone = not (frame.perfect or frame.particle) and all(value.sort is Sort.TIME for value in others)
        return alone and _takes_a_thing(frame.verb)
    if edge is Edge.WHERE and frame.verb not in verbs("putting") - verbs("going"):
        return (
            not frame.particle
            and not any(it.gerund for it in frame.control)
            and all(v.sort is Sort.TIME or v.preposition == "with" for v in others)
        )
    return edge is Edge.WHERE


def _takes_a_thing(verb: str) -> bool:
    """Not "figure", "listen" or "hike". A verb that the table has not seen is trusted only if it makes or consumes."""
    kind = lexicon.verb_class(verb)
    if any(verb in governing for governing in word_classes("prepositional_verbs").values()) and kind == "perception":
        return False
    seen = _counts(verb)[0] >= CLASS_USES and kind not in ("cognition", "stative", "change", "motion")
    return seen or kind in ("creation", "consumption") or verb in verbs("studying")


def _takes_leave(frame: Frame) -> bool:
    """ "I have to go"."""
    return frame.verb in verbs("taking leave") and any(it.verb in verbs("obliging") for it in frame.control)


def _is_an_undated_plan(frame: Frame, others: Sequence[Value]) -> bool:
    travelling = frame.progressive and frame.tense is Tense.PRESENT and frame.verb in verbs("going")
    planned = frame.tense is Tense.FUTURE or travelling or any(it.verb == "plan" for it in frame.control)
    concrete = [value for value in others if value.sort in (Sort.PERSON, Sort.PLACE, Sort.GROUP, Sort.THING)]
    timed = frame.on(Edge.WHEN) or any(value.head == BOT or value.pronoun for value in others)
    return planned and len(concrete) == len(others) == 1 and not timed


def _is_unspecified(value: Value) -> bool:
    *before, _ = value.told.lower().split()
    alone = not before or " ".join(before) in function_words("article") | {"some"}
    return value.indefinite and alone and value.sort is Sort.THING and value.head not in nouns("vague") | nouns("meal")
