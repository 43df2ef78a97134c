"""The figures that lead the review, each with the visits that it counts."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from rasa_clarque.evaluation.clusters import normal
from rasa_clarque.evaluation.review.figures import MOST_ROWS, UNHEEDED
from rasa_clarque.evaluation.review.form_runs import Run
from rasa_clarque.evaluation.review.remedies import Missed, remedies_for
from rasa_clarque.evaluation.review.visits import Ending, Visit


@dataclass(frozen=True)
class Figure:
    anchor: str
    title: str
    count: int
    visits: tuple[Visit, ...]  # each once, the worst first


@dataclass(frozen=True)
class FormRow:
    name: str
    is_task: bool
    begun: Figure
    finished: Figure
    left_at: Sequence[tuple[str, Figure]]  # by question, the commonest first


class Results:
    def __init__(self, visits: Sequence[Visit], examples: Mapping[str, Sequence[str]]) -> None:
        self.figures: list[Figure] = []
        self.endings = {
            ending.value: self.figure(ending.value.capitalize(), (it for it in visits if it.ending is ending))
            for ending in (Ending.ABANDONED, Ending.HANDED_OFF, Ending.SERVED, Ending.GOING_ON)
        }
        self.unanswered = self.figure("With an unanswered message", (it for it in visits for _ in it.unanswered))
        self.missed = self._missed(visits, examples)
        self.forms = self._forms(visits)
        questions = [(visit, it) for visit in visits for it in visit.conversation.questions]
        self.asked = self.figure("With a question", (visit for visit, _ in questions))
        unheeded = (visit for visit, it in questions if it.outcome in UNHEEDED)
        self.unheeded = self.figure("With a question that was ignored or left", unheeded)

    def figure(self, title: str, counted: Iterable[Visit]) -> Figure:
        """A visit is given as often as it counts."""
        counted = list(counted)
        worst_first = sorted(dict.fromkeys(counted), key=lambda it: it.badness, reverse=True)
        self.figures.append(Figure(f"figure-{len(self.figures)}", title, len(counted), tuple(worst_first)))
        return self.figures[-1]

    def worst(self, most: int) -> list[Visit]:
        """The figures take turns, so that each can link to its own worst."""
        rounds = zip_longest(*(figure.visits for figure in self.figures))
        chosen = list(dict.fromkeys(visit for each in rounds for visit in each if visit))[:most]
        return sorted(chosen, key=lambda it: it.badness, reverse=True)

    def _forms(self, visits: Sequence[Visit]) -> list[FormRow]:
        by_form: dict[str, list[tuple[Visit, Run]]] = defaultdict(list)
        for visit in visits:
            for run in visit.runs:
                by_form[run.form].append((visit, run))
        rows = [self._form(runs) for runs in by_form.values()]
        return sorted(rows, key=lambda row: row.finished.count - row.begun.count)

    def _form(self, runs: Sequence[tuple[Visit, Run]]) -> FormRow:
        known = max((run for _, run in runs), key=lambda run: run.is_task)
        by_gap: dict[str, list[tuple[Visit, Run]]] = defaultdict(list)
        for visit, run in runs:
            if run in visit.unfinished:
                by_gap[run.gap].append((visit, run))
        left_at = [
            (left[-1][1].question, self.figure(f"Left {known.name} at {gap or 'its start'}", (it for it, _ in left)))
            for gap, left in sorted(by_gap.items(), key=lambda pair: -len(pair[1]))[:MOST_ROWS]
        ]
        begun = self.figure(f"Began {known.name}", (visit for visit, _ in runs))
        finished = self.figure(f"Finished {known.name}", (visit for visit, run in runs if run.finished))
        return FormRow(known.name, known.is_task, begun, finished, left_at)

    def _missed(self, visits: Sequence[Visit], examples: Mapping[str, Sequence[str]]) -> list[tuple[Missed, Figure]]:
        senders: dict[str, list[Visit]] = defaultdict(list)
        for visit in visits:
            for text in visit.unanswered:
                senders[normal(text)].append(visit)
        found = []
        for missed in remedies_for((text for visit in visits for text in visit.unanswered), examples):
            texts = missed.cluster.texts
            figure = self.figure(f"Unanswered: {texts[0]}", (visit for text in texts for visit in senders[text]))
            found.append((missed, figure))
        return found
