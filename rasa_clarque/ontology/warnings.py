"""What loads, and is still unlikely to do what its owner meant."""

from collections.abc import Iterator

from rasa_clarque.ontology.episode import Episode, Tree
from rasa_clarque.ontology.model import Ontology


def warnings_for(ontology: Ontology) -> Iterator[str]:
    for task in ontology.tasks.values():
        for slot in () if task.finds else Tree(ontology, Episode(task.id)).slots:
            declared = slot.property
            if declared.pattern and not declared.example:
                yield f"{declared.name} has a pattern, and a refusal has no `example` to show."
            if (
                task.trade == "booking"
                and declared.type == "time"
                and not (declared.hours or declared.choices or declared.check)
            ):
                yield f"The task {task.id} takes any {declared.name}, day or night. Give that property `hours`."
