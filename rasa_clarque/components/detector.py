"""The last component of a pipeline: says whether the host's intent can be acted on."""

from typing import Any, Dict, List

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_clarque.ambiguity.intent_model import Example, IntentModel
from rasa_clarque.ambiguity.intent_rules import FALLBACK, read_rules
from rasa_clarque.ambiguity.intents import Prediction, judge
from rasa_clarque.language.labels import from_name
from rasa_clarque.language.vectors import encoder
from rasa_clarque.plain import to_plain


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class AmbiguityDetector(GraphComponent):
    def __init__(self, config: Dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._rules = read_rules(config)
        self._storage, self._resource = storage, resource

    @classmethod
    def create(
        cls,
        config: Dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "AmbiguityDetector":
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: Dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "AmbiguityDetector":
        detector = cls(config, model_storage, resource)
        with model_storage.read_from(resource) as folder:
            detector._model = IntentModel.load(folder)
        return detector

    def train(self, training_data: TrainingData) -> Resource:
        examples = [Example(m.get("text"), m.get("intent")) for m in training_data.intent_examples if m.get("text")]
        self._model = IntentModel.train(examples, encoder().encode([e.text for e in examples]), self._rules.tolerance)
        with self._storage.write_to(self._resource) as folder:
            self._model.save(folder)
        return self._resource

    def process(self, messages: List[Message]) -> List[Message]:
        for message in messages:
            text = message.get("text") or ""
            ranking = {str(i["name"]): float(i["confidence"]) for i in message.get("intent_ranking") or []}
            host = Prediction(str((message.get("intent") or {}).get("name") or FALLBACK), ranking)
            verdict = judge(text, host, self._model.opinion(text, encoder().encode([text])[0]), self._rules)
            plain = {
                "decision": verdict.decision.value,
                "options": list(verdict.survivors),
                "labels": [self._rules.labels.get(name) or from_name(name) for name in verdict.survivors],
                "candidates": to_plain(verdict.candidates),
                "test": verdict.test,
                **{flag: True for flag in ("qualified", "memory") if getattr(verdict, flag)},
            }
            message.set("clarque", {**(message.get("clarque") or {}), "intent": plain}, add_to_output=True)
        return messages
