"""The importer that brings the plugin's action, slots and responses into a host's domain."""

from rasa.shared.core.domain import Domain
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_clarque.components.nlu_data import TITLE
from rasa_clarque.components.ontology import with_task_forms
from rasa_clarque.dialogue.wording import default_phrases
from rasa_clarque.engine.responses import as_responses, wording_for
from rasa_clarque.engine.settings import load_settings
from rasa_clarque.host.button_titles import button_titles
from rasa_clarque.host.events import ACTION, MOVE_SLOT, STATE_SLOT


class ClarqueImporter(RasaFileImporter):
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
        settings = load_settings()
        for channel in {variant.get("channel") for variants in domain.responses.values() for variant in variants}:
            wording_for(settings, domain.responses, channel)  # A faulty phrase stops training, not a conversation.
        # Every response is one more action for the host's policies to learn, so the other defaults stay out.
        responses = as_responses({"unavailable": default_phrases()["unavailable"], **settings.wording})
        slots = {name: {"type": "any", "mappings": [{"type": "custom"}]} for name in (STATE_SLOT, MOVE_SLOT)}

        given = with_task_forms(domain.as_dict())
        actions = [] if ACTION in domain.user_actions else [ACTION]
        return Domain.from_dict(
            {
                **given,
                "actions": [*given.get("actions", []), *actions],
                "slots": {**given.get("slots", {}), **slots},
                "responses": {**responses, **given.get("responses", {})},
            }
        )
