"""The last component of a pipeline: says whether the host's intent can be acted on."""

import logging
from dataclasses import replace
from pathlib import Path
from shutil import copyfile
from typing import Any, Dict, List, Optional  # noqa: UP035 - Rasa's graph check reads these annotations.

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_clarque.ambiguity.intent_model import Example, IntentModel
from rasa_clarque.ambiguity.intent_rules import is_out_of_scope, read_rules
from rasa_clarque.components.extractor import ASKED_ABOUT
from rasa_clarque.components.fingerprint import fingerprint
from rasa_clarque.components.guard import guarded
from rasa_clarque.components.host_examples import Examples
from rasa_clarque.components.nlu_data import is_traffic, label_examples, titles_on
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import read_text
from rasa_clarque.host.events import APART, KEY
from rasa_clarque.host.intent_judge import IntentJudge, prediction
from rasa_clarque.language.generation import intent_labels
from rasa_clarque.language.replies import ReadingKind
from rasa_clarque.language.spacy_model import share_vectors
from rasa_clarque.language.vectors import encoder
from rasa_clarque.ontology.loader import load_ontology
from rasa_clarque.ontology.restructuring.forks import INTENT_ONTOLOGY
from rasa_clarque.ontology.source import read_source
from rasa_clarque.plain import from_plain, to_plain

# No config key names it, because Rasa's cache asks for a fingerprint without the config.
GROUPS = Path(INTENT_ONTOLOGY)
_ALWAYS_SAID = {"decision": "accept", "options": [], "labels": [], "candidates": []}


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class AmbiguityDetector(GraphComponent):
    """Adds `clarque.intent` to a message, and leaves the host's intent as it is."""

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._rules = read_rules(config)
        self._storage, self._resource = storage, resource
        self.judge: IntentJudge | None = None  # None for a bot without examples
        self._examples = Examples()

    @classmethod
    def create(
        cls,
        config: Dict[str, Any],  # noqa: UP006
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "AmbiguityDetector":
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: Dict[str, Any],  # noqa: UP006
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "AmbiguityDetector":
        detector = cls(config, model_storage, resource)
        with model_storage.read_from(resource) as folder:
            if not (folder / "untrained").exists():
                groups = load_ontology(folder / GROUPS) if (folder / GROUPS).exists() else None
                detector.judge = IntentJudge(IntentModel.load(folder, encoder().encode), detector._rules, groups)
                detector._examples = Examples.load(folder)
        return detector

    @classmethod
    def fingerprint_addon(cls, config: Dict[str, Any]) -> Optional[str]:  # noqa: UP006, UP045
        return fingerprint(read_text(GROUPS) if GROUPS.exists() else "")

    def train(self, training_data: TrainingData) -> Resource:
        messages = [message for message in training_data.intent_examples if (message.get("text") or "").strip()]
        examples = [
            Example(it.get("text"), it.get_full_intent(), is_traffic(it), bool(it.get("entities"))) for it in messages
        ]
        with self._storage.write_to(self._resource) as folder:
            if GROUPS.exists():
                load_ontology(GROUPS)  # so that a fault names the owner's file, not the copy
                if "sources" in read_source(GROUPS).keyed():
                    raise ClarqueError(f"{GROUPS} is packed into the model, so it cannot have `sources`.")
                copyfile(GROUPS, folder / GROUPS)
            if all(is_out_of_scope(example.intent) for example in examples):
                (folder / "untrained").touch()  # Rasa does not keep an empty folder.
                return self._resource
            worded = intent_labels.labels_for(label_examples(messages), self._rules.labels, titles_on(messages))
            texts = {name: label.text for name, label in worded.items()}
            model = IntentModel.train(examples, texts, self._rules, encoder().encode)
            model.save(folder)
            Examples.train(training_data).save(folder)
        # Rasa shows the information of its own loggers alone.
        logging.getLogger("rasa.clarque").info("AmbiguityDetector: %s", model.saved.basis)
        return self._resource

    def process(self, messages: List[Message]) -> List[Message]:  # noqa: UP006
        for message in messages if self.judge else ():
            with guarded("weigh intents"):
                assert self.judge is not None
                if (doc := message.get("text_spacy_doc")) is not None:
                    share_vectors(doc.vocab)  # Only a component after the host's SpacyNLP can see its model.
                notes = message.get(KEY) or {}
                unclear_reply = notes.get("reading", {}).get("kind") == ReadingKind.OTHER or APART in notes
                text = message.get("text") or ""
                opinion = self.judge.opinion(text)
                hosts, read = prediction(message.data), from_plain(Parse, {"text": "", **notes})
                doubt = self.judge.doubt(text, hosts, opinion, read, self._examples.manners)
                if unclear_reply:
                    doubt = replace(doubt, resembles=self.judge.resembles(opinion, text, message.get(ASKED_ABOUT, "")))
                message.set(KEY, {**notes, "intent": {**_ALWAYS_SAID, **to_plain(doubt)}}, add_to_output=True)
        with guarded("weigh intents"):
            return self._examples.annotate(messages)
        return messages
