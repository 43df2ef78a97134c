"""The importers that bring the plugin's action, slots and responses into a host's domain."""

from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.importers.importer import TrainingDataImporter
from rasa.shared.importers.multi_project import MultiProjectImporter
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_clarque.components.carried_ontology import with_task_forms
from rasa_clarque.components.nlu_data import TITLE
from rasa_clarque.dialogue.wording import default_phrases
from rasa_clarque.engine.responses import Responses, as_responses, check_response, is_imported
from rasa_clarque.engine.settings import Settings, load_settings
from rasa_clarque.errors import ClarqueError
from rasa_clarque.host.button_titles import button_titles
from rasa_clarque.host.events import ACTION, APOLOGY, LEARN, LEARN_SLOT, MOVE_SLOT, STATE_SLOT
from rasa_clarque.host.task_forms import is_task_form, slot_of


class _Additions(TrainingDataImporter):
    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        data, titles = super().get_nlu_data(language), button_titles(super().get_domain().responses)
        for example in data.intent_examples:
            if title := titles.get(example.get_full_intent()):
                example.set(TITLE, title)
        return data

    def get_domain(self) -> Domain:
        domain = super().get_domain()
        if domain.is_empty():
            return domain
        settings, given = load_settings(), with_task_forms(_hosts_own(domain))
        slots: dict[str, Any] = {
            name: {"type": "any", "mappings": [{"type": "custom"}]} for name in (STATE_SLOT, MOVE_SLOT)
        }
        if unknown := set(settings.learn_from) - set(domain.intents):
            raise ClarqueError(f"`learn_from` names {min(unknown)}, which is not an intent.")
        if settings.learn_from:
            # That action runs before the policy, so this is how it learns of the policy's `shadow`.
            mapped = {"type": "any", "mappings": [{"type": "custom", "action": LEARN}]}
            slots[LEARN_SLOT] = mapped | {"initial_value": _trained_shadow(self.get_config())}
        responses = _with_phrases(given.get("responses", {}), settings)
        for name, variants in responses.items():  # A faulty phrase stops training, not a conversation.
            check_response(name, variants, [*given["slots"], *(slot.name for slot in domain.slots)])
        # With `enable_selective_domain`, the current rasa-sdk refuses a call that brings no domain.
        actions = [{name: {"send_domain": True}} for name in (ACTION, *[LEARN] * bool(settings.learn_from))]
        added = {"actions": [*given["actions"], *actions], "slots": {**given["slots"], **slots}, "responses": responses}
        return Domain.from_dict(given | added)


class ClarqueImporter(_Additions, RasaFileImporter):
    """Takes the place of RasaFileImporter."""


class ClarqueMultiProjectImporter(_Additions, MultiProjectImporter):
    """Takes the place of MultiProjectImporter."""


def _trained_shadow(config: dict[str, Any]) -> Any:
    ours = (it for it in config.get("policies") or () if str(it.get("name")).endswith("ClarificationPolicy"))
    return next((it.get("shadow") for it in ours), None) or None


def _with_phrases(hosts: Responses, settings: Settings) -> Responses:
    """Every response is one more action for the host's policies to learn, so most defaults stay out."""
    reworded = as_responses(settings.wording)
    ours = as_responses({"unavailable": default_phrases()["unavailable"]}) | reworded
    stale = {name for name in reworded if all(map(is_imported, hosts.get(name, ())))}
    responses = {**ours, **{name: variants for name, variants in hosts.items() if name not in stale}}
    if all(it.get("condition") or it.get("channel") for it in responses[APOLOGY]):
        responses[APOLOGY] = [*responses[APOLOGY], *ours[APOLOGY]]  # Rasa utters this one, and must find a variant.
    return responses


def _hosts_own(domain: Domain) -> dict[str, Any]:
    """`rasa interactive` writes the model's domain over the host's, with all that was added at an earlier training."""
    given: dict[str, Any] = domain.as_dict()
    tasks = [form for form in domain.form_names if is_task_form(form, domain.required_slots_for_form(form))]
    slots = {LEARN_SLOT, *(slot_of(form.removesuffix("_form")) for form in tasks)}
    actions = {ACTION, LEARN, *(f"validate_{form}" for form in tasks)}
    return given | {
        "forms": {name: it for name, it in given.get("forms", {}).items() if name not in tasks},
        "slots": {name: it for name, it in given.get("slots", {}).items() if name not in slots},
        "actions": [it for it in given.get("actions", []) if actions.isdisjoint([it] if isinstance(it, str) else it)],
    }
