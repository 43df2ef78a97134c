"""Lays a user's graph out in three columns: who, what they did, and the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from rasa_clarque.language.frames import Frame, Role
from rasa_clarque.memory.reasoning.graph import FactGraph

ROW = 48
SUBJECTS, EVENTS, OTHERS = 80, 290, 560  # the columns' centres


@dataclass(frozen=True)
class Node:
    label: str
    x: int
    y: float

    @property
    def is_event(self) -> bool:
        return self.x == EVENTS


@dataclass(frozen=True)
class Drawing:
    nodes: tuple[Node, ...]
    edges: tuple[tuple[Node, str, Node], ...]
    height: int


def draw(frames: Sequence[Frame]) -> Drawing:
    facts = FactGraph(frames)
    graph, labels = facts.graph, facts.labels()
    doer_of = {event: node for event, node, value in graph.edges(data="value") if value.role is Role.SUBJECT}
    doers = list(doer_of.values())
    # Facts go by their subject and nouns by their facts, so that few edges cross.
    events = [node for node, frame in graph.nodes(data="frame") if frame]
    events.sort(key=lambda event: doers.index(doer_of[event]) if event in doer_of else len(doers))
    nouns = [node for node in graph if node not in events]
    nouns.sort(key=lambda node: mean(map(events.index, graph.predecessors(node))))
    columns = {
        SUBJECTS: [node for node in nouns if node in doers],
        EVENTS: events,
        OTHERS: [node for node in nouns if node not in doers],
    }
    height = ROW * max(map(len, columns.values()))
    placed = {
        node: Node(labels[node], x, round(height * (row + 0.5) / len(column), 1))
        for x, column in columns.items()
        for row, node in enumerate(column)
    }
    edges = tuple((placed[event], edge.value, placed[noun]) for event, noun, edge in graph.edges(data="edge"))
    return Drawing(tuple(placed.values()), edges, height)
