"""The last component of a pipeline: says whether the host's intent can be acted on."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from shutil import copyfile
from typing import Any, Dict, List, Optional  # noqa: UP035 - Rasa's graph check reads these annotations.

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_clarque.ambiguity import calibration, head, intent_model
from rasa_clarque.ambiguity.intent_model import Example, IntentModel
from rasa_clarque.ambiguity.intent_rules import FALLBACK, read_rules
from rasa_clarque.ambiguity.intents import IntentVerdict, Prediction, judge
from rasa_clarque.components.examples import Examples
from rasa_clarque.components.featurizer import fingerprint
from rasa_clarque.components.guard import guarded
from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import read_text
from rasa_clarque.host import manners
from rasa_clarque.language.generation import labels
from rasa_clarque.language.model import share_vectors
from rasa_clarque.language.vectors import encoder
from rasa_clarque.ontology.loader import load_ontology
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.ontology.restructuring.forks import INTENT_ONTOLOGY, fork
from rasa_clarque.ontology.source import read_source
from rasa_clarque.plain import to_plain

GROUPS = Path(
    INTENT_ONTOLOGY
)  # No config key names it, because Rasa's cache asks for a fingerprint without the config.


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class AmbiguityDetector(GraphComponent):
    """Adds `clarque.intent` to a message, and leaves the host's intent as it is."""

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._rules = read_rules(config)
        self._storage, self._resource = storage, resource
        self._model: IntentModel | None = None  # None for a bot without examples
        self._groups: Ontology | None = None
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
                detector._model = IntentModel.load(folder, encoder().encode)
            detector._read_groups(folder)
            detector._examples = Examples.load(folder)
        return detector

    @classmethod
    def fingerprint_addon(cls, config: Dict[str, Any]) -> Optional[str]:  # noqa: UP006, UP045
        return fingerprint(calibration, head, intent_model, labels, manners) + (
            read_text(GROUPS) if GROUPS.exists() else ""
        )

    def train(self, training_data: TrainingData) -> Resource:
        messages = [message for message in training_data.intent_examples if (message.get("text") or "").strip()]
        with self._storage.write_to(self._resource) as folder:
            if GROUPS.exists():
                load_ontology(GROUPS)  # so that a fault names the owner's file, not the copy
                if "sources" in read_source(GROUPS).keyed():
                    raise ClarqueError(f"{GROUPS} is packed into the model, so it cannot have `sources`.")
                copyfile(GROUPS, folder / GROUPS)
            self._read_groups(folder)
            self._examples = Examples.train(training_data)
            self._examples.save(folder)
            if messages:
                examples = [Example(message.get("text"), message.get("intent")) for message in messages]
                self._model = IntentModel.train(
                    examples, self._labels(messages), self._rules.tolerance, encoder().encode
                )
                self._model.save(folder)
            else:
                (folder / "untrained").touch()  # Rasa does not keep an empty folder.
        return self._resource

    def process(self, messages: List[Message]) -> List[Message]:  # noqa: UP006
        if self._model is None:
            return messages
        for message in messages:
            with guarded("weigh intents"):
                if (doc := message.get("text_spacy_doc")) is not None:
                    share_vectors(doc.vocab)  # Only a component after the host's SpacyNLP can see its model.
                text = message.get("text") or ""
                verdict = judge(text, _prediction(message), self._model.opinion(text), self._rules)
                plain = {
                    "decision": verdict.decision.value,
                    "options": list(verdict.survivors),
                    "labels": [self._label(intent, message, self._model) for intent in verdict.survivors],
                    "candidates": to_plain(verdict.candidates),
                    "test": verdict.test,
                    **{flag: True for flag in ("qualified", "memory") if getattr(verdict, flag)},
                    **self._fork(verdict, message, self._model),
                }
                message.set("clarque", {**(message.get("clarque") or {}), "intent": plain}, add_to_output=True)
        with guarded("weigh intents"):
            return self._examples.annotate(messages)
        return messages

    def _read_groups(self, folder: Path) -> None:
        self._groups = load_ontology(folder / GROUPS) if (folder / GROUPS).exists() else None

    def _fork(self, verdict: IntentVerdict, message: Message, model: IntentModel) -> dict[str, Any]:
        weights = {candidate.name: candidate.weight for candidate in verdict.offerable}
        if self._groups is None or not weights:
            return {}
        worded = {intent: self._label(intent, message, model) for intent in weights}
        found = fork(weights, worded, self._groups, self._rules.always_confirm)
        return {"fork": to_plain(found)} if found else {}

    def _labels(self, messages: Sequence[Message]) -> dict[str, str]:
        """An example with entities makes no label: "Send 20 to Lisa" would be offered to everybody."""
        plain: dict[str, list[str]] = defaultdict(list)
        for message in messages:
            plain[message.get("intent")] += [] if message.get("entities") else [message.get("text")]
        return {name: self._rules.labels.get(name) or labels.label_for(name, plain[name]) for name in sorted(plain)}

    def _label(self, intent: str, message: Message, model: IntentModel) -> str:
        """A retrieval intent such as `faq` is offered as the response that its selector chose."""
        selected = message.get("response_selector") or {}
        selector = selected.get(intent) or selected.get("default") or {}
        key = selector.get("response", {}).get("intent_response_key") or ""
        if key.startswith(f"{intent}/"):
            return self._rules.labels.get(key) or labels.from_name(key)
        return model.labels.get(intent) or labels.from_name(intent)


def _prediction(message: Message) -> Prediction:
    """A classifier may give no ranking, as KeywordIntentClassifier does."""
    best = message.get("intent") or {}
    ranking = {str(it["name"]): float(it["confidence"]) for it in message.get("intent_ranking") or [best] if it}
    return Prediction(str(best.get("name") or FALLBACK), ranking, bool(message.get("entities")))
