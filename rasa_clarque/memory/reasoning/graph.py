"""Facts as a graph: each is an event node, with its wh-edges to the nouns that facts share.

What follows from the facts joins noun to noun: a claim leads from a thing to its place or its holder, and an alias from
one name to another.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from statistics import mean
from typing import Protocol

import networkx as nx

from rasa_clarque.language.frames import BOT, USER, Edge, Frame, Value
from rasa_clarque.memory.reasoning.claims import Claim, Relation, claims
from rasa_clarque.memory.reasoning.likeness import Likeness, likeness, same
from rasa_clarque.memory.stored_facts import Fact

_PARTIES = {USER: "the user", BOT: "the bot"}
_ALIAS = "alias"


@dataclass(frozen=True)
class Finding:
    claim: Claim
    fact: Fact


def node_of(value: Value) -> str:
    return _PARTIES.get(value.head) or " ".join(filter(None, [value.whose, *value.which, value.head, value.day]))


class FactGraph:
    def __init__(self, frames: Iterable[Frame] = ()) -> None:
        self.graph = nx.MultiDiGraph()
        for event, frame in enumerate(frames):
            self._add_event(event, frame)

    def _add_event(self, event: int, frame: Frame) -> None:
        self.graph.add_node(event, frame=frame)
        for value in frame.values:
            self.graph.add_edge(event, node_of(value), edge=value.edge, value=value)

    def split_by(self, edge: Edge) -> dict[str, Value | None]:
        """The different values that the facts have on an edge. An empty edge counts as one, under ""."""
        groups: dict[str, Value | None] = {}
        for event in self._events():
            on_edge = [value for value in self._values(event) if value.edge is edge and not value.early]
            groups.setdefault(node_of(on_edge[0]) if on_edge else "", on_edge[0] if on_edge else None)
        return groups

    def labels(self) -> dict[int | str, str]:
        """What to call each node in a drawing."""
        labels = {node: _PARTIES.get(v.head, v.told) for _, node, v in self.graph.edges(data="value")}
        for event in self._events():
            frame = self.graph.nodes[event]["frame"]
            labels[event] = " ".join(["not"] * frame.negated + [c.verb for c in frame.control] + [frame.head])
        return labels

    def dot(self) -> str:
        """The graph in Graphviz's language."""
        lines, labels = [], self.labels()
        numbers = {node: number for number, node in enumerate(self.graph)}
        for node, frame in self.graph.nodes(data="frame"):
            lines.append(f"  n{numbers[node]} [label={_quoted(labels[node])}, shape={'box' if frame else 'ellipse'}];")
        for event, node, edge in self.graph.edges(data="edge"):
            lines.append(f"  n{numbers[event]} -> n{numbers[node]} [label={edge.value}];")
        return "\n".join(["digraph facts {", *lines, "}"])

    def _events(self) -> Iterator[int]:
        return (node for node, frame in self.graph.nodes(data="frame") if frame)

    def _values(self, event: int) -> Iterator[Value]:
        return (value for _, _, value in self.graph.out_edges(event, data="value"))


class TurnGraph(FactGraph):
    """Holds the facts that one turn has loaded, each under its id, and is then dropped: SQL has the only copy."""

    def __init__(self) -> None:
        super().__init__()
        self._by_head: dict[str, set[str]] = defaultdict(set)

    def add(self, facts: Iterable[Fact]) -> None:
        for fact in (fact for fact in facts if fact.id not in self.graph):
            self._add_event(fact.id, fact.frame)
            self.graph.nodes[fact.id]["fact"] = fact
            for order, claim in enumerate(sorted(claims(fact.frame), key=lambda claim: not claim.holds)):
                ends = self._noun(claim.subject), self._noun(claim.value)
                self.graph.add_edge(*ends, (claim.relation, -fact.id, order), finding=Finding(claim, fact))
            for value in fact.frame.values:
                self._noun(value)

    def add_alias(self, value: Value, alias: Value) -> None:
        self.graph.add_edge(node_of(value), node_of(alias), _ALIAS, alias=alias)

    def aliases(self, value: Value) -> list[Value]:
        """The names that are at most two aliases away, the nearest first."""
        start, names = node_of(value), nx.subgraph_view(self.graph, filter_edge=lambda _, __, key: key == _ALIAS)
        walk = nx.bfs_edges(names, start, depth_limit=2) if start in self.graph else ()
        return [self.graph.edges[name, other, _ALIAS]["alias"] for name, other in walk]

    def findings(self, relation: Relation, value: Value, *, inverse: bool = False) -> list[Finding]:
        """The claims that lead from a noun, or with `inverse` to it, newest first."""
        edges = (self.graph.in_edges if inverse else self.graph.out_edges)(self._like(value), "finding", keys=True)
        found = {key: it for _, _, key, it in edges if it and it.claim.relation is relation}
        ends = ((it, it.claim.value if inverse else it.claim.subject) for it in map(found.__getitem__, sorted(found)))
        return [it for it, end in ends if likeness(value, end) is Likeness.SAME]

    def weight(self, value: Value, among: Collection[int]) -> float:
        """How many of those facts name it; more if it was spoken well of, less if badly (Mody 2020, section 5.1)."""
        naming = self.graph.in_edges(self._like(value), "value")
        events = [(event, noun) for event, noun, other in naming if other and same(value, other)]
        facts = (self.graph.nodes[event]["fact"] for event in dict(events))
        feeling = mean([fact.frame.sentiment for fact in facts if fact.frame.sentiment] or [0.0])
        named = (self.graph.nodes[event]["fact"] for event, noun in events if event in among and noun == node_of(value))
        return max(sum(int(fact.times) for fact in named), 1) * (1 + float(feeling))

    def _noun(self, value: Value) -> str:
        node = node_of(value)
        for head in value.heads:
            self._by_head[head].add(node)
        return node

    def _like(self, value: Value) -> set[str]:
        """The nouns that share a head with it: "the key" may be the spare key."""
        return {node for head in value.heads for node in self._by_head[head]}


class Known(Protocol):
    """What reasoning needs of memory. Each load goes by index; claims go straight into the turn's graph."""

    graph: TurnGraph

    def load_fitting(self, question: Frame, *, loosely: bool, prior: bool) -> list[Fact]: ...

    def load_claims(self, relation: Relation, value: Value, *, inverse: bool, before: int, prior: bool) -> None: ...


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
