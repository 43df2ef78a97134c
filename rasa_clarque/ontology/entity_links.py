"""From a name to the instance that is meant (Curry et al. 2018, section 3.1.2)."""

from collections.abc import Callable, Mapping, Sequence

from rasa_clarque.ambiguity.verdict import Verdict, weigh
from rasa_clarque.language.message import Message
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.ontology.model import Ontology

# The threshold filter: a reading this much lighter than the heaviest is not worth a question.
LEAST_SHARE = 0.2


def name_key(readings: Sequence[str]) -> str:
    """A name is known by what it may mean, so that a choice holds however it is spelt."""
    return "|".join(sorted(readings)[:4])


def link(
    readings: Sequence[str],
    ontology: Ontology,
    *,
    kinds: Sequence[str] = (),
    settled: Mapping[str, str] | None = None,
    topic: Sequence[str] = (),
) -> Verdict:
    """`kinds` are types that the message names, and `topic` is recent mentions, the latest first.

    A filter that would leave nothing is skipped.
    """
    left = _kept(readings, lambda name: any(ontology.is_a(name, kind) for kind in kinds))
    left = _kept(left, lambda name: name == (settled or {}).get(name_key(readings)))
    for mention in topic:
        closeness = {name: len(ontology.lineage(ontology.common((name, mention)))) for name in left}
        if (closest := max(closeness.values())) > 0:
            left = [name for name in left if closeness[name] == closest]
            break
    least = LEAST_SHARE * max(ontology[name].weight for name in left)
    return weigh({name: ontology[name].weight for name in left if ontology[name].weight >= least})


def _kept(readings: Sequence[str], test: Callable[[str], bool]) -> list[str]:
    return [name for name in readings if test(name)] or list(readings)


def kinds_beside(span: Span, message: Message, ontology: Ontology) -> list[str]:
    """The types that the rest of the message names: "the film Solaris"."""
    others = (other for other in message.of(Sense.NODE) if not other.overlaps(span) and not other.negated)
    return [name for other in others for name in other.ids if not ontology[name].instance]
