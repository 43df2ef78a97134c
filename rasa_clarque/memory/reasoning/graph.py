"""Facts as a graph: each is an event node, with its wh-edges to the nouns that facts share."""

from collections.abc import Iterable, Iterator

import networkx as nx

from rasa_clarque.language.frames import BOT, USER, Edge, Frame, Value

_PARTIES = {USER: "the user", BOT: "the bot"}


def node_of(value: Value) -> str:
    return _PARTIES.get(value.head) or " ".join(filter(None, [value.whose, *value.which, value.head, value.day]))


class FactGraph:
    """Built for one turn from the facts that match, and then dropped: SQL holds the only copy."""

    def __init__(self, frames: Iterable[Frame]) -> None:
        self.graph = nx.MultiDiGraph()
        for event, frame in enumerate(frames):
            self.graph.add_node(event, frame=frame)
            for value in frame.values:
                self.graph.add_edge(event, node_of(value), edge=value.edge, value=value)

    def frequencies(self, values: Iterable[Value]) -> dict[str, int]:
        """The weight of each value's node: how many facts name it."""
        return {node: self.graph.in_degree(node) if node in self.graph else 0 for node in map(node_of, values)}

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


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
