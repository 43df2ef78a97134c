"""The episode grammar, and the hierarchy behind it, as text (Bockhorst et al. 2019, section 3.2)."""

from collections.abc import Iterator

from rasa_clarque.ontology.model import Ontology, Property

SHOWN_INSTANCES = 8


def productions(root: str, ontology: Ontology) -> Iterator[str]:
    """A type gives its subtypes, a final type its properties, and a property its type."""
    pending = [root]
    for kind in pending:
        subtypes, instances = ontology.subtypes(kind), ontology.own_instances(kind)
        if subtypes or instances:
            yield f"{kind} -> {' | '.join((*subtypes, *_some(instances)))}"
            pending += [subtype for subtype in subtypes if subtype not in pending]
        elif properties := ontology.properties(kind).values():
            yield f"{kind} -> {' '.join(f'{kind}.{each.name}{_repetition(each)}' for each in properties)}"
            for each in properties:
                yield f"{kind}.{each.name} -> {f'<{each.type}>' if each.plain else each.type}"
                pending += [] if each.plain or each.type in pending else [each.type]
        else:
            yield f'{kind} -> "{ontology[kind].label}"'


def _repetition(declared: Property) -> str:
    return ("*" if declared.optional else "+") if declared.many else "?" * declared.optional


def _some(instances: list[str]) -> list[str]:
    more = len(instances) - SHOWN_INSTANCES
    return [f'"{name}"' for name in instances[:SHOWN_INSTANCES]] + [f"... {more:,} more"] * (more > 0)


def drawing(ontology: Ontology, kind: str = "", indent: str = "") -> Iterator[str]:
    subtypes = ontology.subtypes(kind)
    for subtype in subtypes:
        last = subtype == subtypes[-1]
        branch, below = ("", "") if not kind else ("└── ", "    ") if last else ("├── ", "│   ")
        own = ", ".join(
            f"{each.name}{_repetition(each)}: {each.type}" for each in ontology[subtype].properties.values()
        )
        count = len(ontology.own_instances(subtype))
        stock = f" [{count:,} instance{'s' * (count > 1)}]" if count else ""
        yield f"{indent}{branch}{subtype}{f' ({own})' if own else ''}{stock}"
        yield from drawing(ontology, subtype, indent + below)
