"""Using the structure: too many intents to offer become a short tree of questions (section 4.2)."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from rasa_clarque.ambiguity.gain import information_gain
from rasa_clarque.ambiguity.verdict import MOST_OPTIONS
from rasa_clarque.language.values.spans import Scalar
from rasa_clarque.ontology.model import Ontology, Property

INTENT_ONTOLOGY = "intent_ontology.yml"
LEAST_LEFT_OUT = 0.1  # A second question pays only if one list would leave out this share of the weight.
MOST_LISTED = 8


@dataclass(frozen=True)
class Fork:
    """An answer: an intent, or the way to a question with these branches."""

    label: str
    value: str
    branches: tuple[Fork, ...] = ()
    ask: str = ""  # the owner's wording of that question


def fork(
    weights: Mapping[str, float], labels: Mapping[str, str], ontology: Ontology, confirmed: Collection[str] = ()
) -> Fork | None:
    """`weights` are the heaviest first. None: one list of the best will do, or the ontology cannot help."""
    names = list(weights)
    if sum(weights[name] for name in names[MOST_OPTIONS:]) < LEAST_LEFT_OUT * sum(weights.values()):
        return None
    return _Builder(weights, labels, ontology, confirmed).question(names)


@dataclass(frozen=True)
class _Builder:
    weights: Mapping[str, float]
    labels: Mapping[str, str]
    ontology: Ontology
    confirmed: Collection[str]

    def question(self, names: Sequence[str]) -> Fork | None:
        parent = self.ontology.common(names)
        ways = [way for way in self._ways(names, parent) if len(way[1]) > 1]
        ways = [way for way in ways if self._weight(_reached(way[1])) > self._weight(names[:MOST_OPTIONS])]
        if not ways:
            # Being under the top type says nothing.
            named = bool(parent and self.ontology[parent].is_a)
            return self._about(parent, tuple(map(self._intent, names[:MOST_LISTED]))) if named else None
        declared, answers = max(ways, key=lambda way: self._gain(names, way[1]))
        branches = tuple(self._branch(declared, answer, members) for answer, members in answers.items())
        return Fork("", "", branches, _wording(declared.ask)) if declared else self._about(parent, branches)

    def _ways(self, names: Sequence[str], parent: str) -> Iterator[tuple[Property | None, dict[Scalar, list[str]]]]:
        """To tell them apart: by the parent's children, or by a property that all of them have."""
        lines = {name: self.ontology.lineage(name) or [name] for name in names}
        roots = {line[-1] for name, line in lines.items() if name in self.ontology and len(line) > 1}
        # An intent that the ontology lacks stands beside the groups, not beside the top type that holds them.
        above = set(self.ontology.lineage(parent)) | (roots if len(roots) == 1 else set())
        yield None, self._likeliest({name: [it for it in line if it not in above][-1:] for name, line in lines.items()})
        for declared in self.ontology.properties(parent).values():
            values = {name: self.ontology[name].values.get(declared.name, ()) for name in names}
            if all(values.values()) and (declared.ask or declared.type != "boolean"):
                yield declared, self._likeliest(values)

    def _likeliest(self, answers: Mapping[str, Sequence[Scalar]]) -> dict[Scalar, list[str]]:
        members: dict[Scalar, list[str]] = {}
        for name, true in answers.items():
            for answer in true:
                members.setdefault(answer, []).append(name)
        narrowing = [pair for pair in members.items() if len(pair[1]) < len(answers)]
        return dict(sorted(narrowing, key=lambda pair: -self._weight(pair[1]))[:MOST_OPTIONS])

    def _branch(self, declared: Property | None, answer: Scalar, names: Sequence[str]) -> Fork:
        if declared is None and len(names) == 1:
            return self._intent(names[0])
        label = self._label(declared, answer)
        if len(names) == 1 and names[0] not in self.confirmed:
            return Fork(label, names[0])
        further = self.question(names) if len(names) > MOST_OPTIONS else None
        further = further or Fork("", "", tuple(map(self._intent, names[:MOST_LISTED])))
        return Fork(label, f"{declared.name if declared else 'type'}={answer}", further.branches, further.ask)

    def _label(self, declared: Property | None, answer: Scalar) -> str:
        if isinstance(answer, bool):
            return "Yes" if answer else "No"
        label = str(answer) if declared and declared.plain else self.ontology[str(answer)].label
        return label[:1].upper() + label[1:]

    def _about(self, parent: str, branches: tuple[Fork, ...]) -> Fork:
        node = self.ontology.nodes.get(parent)
        return Fork(node.label if node and node.is_a else "", parent, branches, _wording(node.ask) if node else "")

    def _intent(self, name: str) -> Fork:
        return Fork(self.labels[name], name)

    def _weight(self, names: Collection[str]) -> float:
        return sum(weight for name, weight in self.weights.items() if name in names)

    def _gain(self, names: Sequence[str], answers: Mapping[Scalar, Sequence[str]]) -> float:
        true = [[answer for answer, members in answers.items() if name in members] for name in names]
        return information_gain([self.weights[name] for name in names], true)


def _reached(answers: Mapping[Scalar, Sequence[str]]) -> set[str]:
    return {name for names in answers.values() for name in names}


def _wording(asks: Sequence[str]) -> str:
    return next((ask for ask in asks if "{" not in ask), "")
