"""The ontology in a Rasa model: its tasks as forms of the domain, and a copy that travels with the model."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActiveLoop, Event, SlotSet

from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.bot import zone_named
from rasa_clarque.engine.forecast import with_forecast
from rasa_clarque.engine.settings import load_settings
from rasa_clarque.engine.understand import understand
from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import read_text
from rasa_clarque.host.task_forms import form_of, is_task_form, slot_of
from rasa_clarque.host.view import Button
from rasa_clarque.ontology.loader import load_ontology
from rasa_clarque.ontology.model import Node, Ontology, Task
from rasa_clarque.plain import from_plain, to_plain

FILE = "ontology.json"


@dataclass(frozen=True)
class Carried:
    """What a model needs of its project to read messages."""

    ontology: Ontology | None = None
    timezone: str = "UTC"

    @classmethod
    def from_project(cls) -> Carried:
        settings = load_settings()
        return cls(load_ontology(Path(settings.ontology)) if settings.ontology else None, settings.timezone)

    @classmethod
    def load(cls, folder: Path) -> Carried:
        return cls.from_json(read_text(folder / FILE))

    @classmethod
    def from_json(cls, text: str) -> Carried:
        parts, timezone = json.loads(text)
        return cls(Ontology(*from_plain(tuple[list[Node], list[Task], str], parts)) if parts else None, timezone)

    def save(self, folder: Path) -> None:
        ontology = self.ontology
        parts = ontology and [list(ontology.nodes.values()), list(ontology.tasks.values()), ontology.digest]
        (folder / FILE).write_text(json.dumps(to_plain([parts, self.timezone])), encoding="utf-8")

    @property
    def fingerprint(self) -> str:
        return f"{self.ontology and self.ontology.digest} {self.timezone}"

    def read(
        self, text: str, state: State, buttons: Sequence[Button] = (), asked: str = "", *, may_skim: bool = False
    ) -> Parse:
        today = datetime.now(zone_named(self.timezone)).date()
        parse = understand(text, state, today, self.ontology, buttons, asked, may_skim=may_skim)
        return with_forecast(parse, state, self.ontology)


def with_task_forms(domain: dict[str, Any]) -> dict[str, Any]:
    """A form needs no ask action: Rasa calls the validator on every run, and that one call also asks."""
    ontology = Carried.from_project().ontology
    forms, slots, actions = dict(domain.get("forms", {})), dict(domain.get("slots", {})), [*domain.get("actions", [])]
    for task in ontology.tasks if ontology else ():
        if form_of(task) in forms:
            raise ClarqueError(f"The task {task} becomes the form {form_of(task)}, a name that is taken. Rename one.")
        forms[form_of(task)] = {"required_slots": [slot_of(task)]}
        slots[slot_of(task)] = {"type": "any", "mappings": [{"type": "custom"}]}
        actions.append(f"validate_{form_of(task)}")
    return {**domain, "forms": forms, "slots": slots, "actions": actions}


def ended_task(action: str | None, results: Sequence[Event], domain: Domain) -> bool | None:
    """Whether the task has a result, if this run of a task's form was its last."""
    required = domain.required_slots_for_form(action) if action in domain.form_names else []
    if not is_task_form(action or "", required) or ActiveLoop(None) not in results:
        return None
    return any(isinstance(event, SlotSet) and event.key in required and event.value for event in results)


def starter(form: str | None, events: Sequence[Event]) -> str | None:
    """The policy that last activated a form."""
    at = max((at for at, event in enumerate(events) if event == ActiveLoop(form)), default=0)
    return next((event.policy for event in reversed(events[:at]) if isinstance(event, ActionExecuted)), None)
