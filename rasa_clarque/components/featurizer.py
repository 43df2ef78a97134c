"""Sentence vectors for any classifier in a Rasa pipeline."""

from typing import Any, Dict, List, Optional, Type  # noqa: UP035 - Rasa's graph check reads these annotations.

import numpy as np
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.featurizers.dense_featurizer.dense_featurizer import DenseFeaturizer
from rasa.nlu.tokenizers.tokenizer import Tokenizer
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_clarque.components.fingerprint import fingerprint
from rasa_clarque.errors import ClarqueError
from rasa_clarque.language import vectors

# LogisticRegressionClassifier has no setting for its regularisation, and underfits vectors of length 1.
LENGTH = 10


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=False)
class SentenceFeaturizer(DenseFeaturizer, GraphComponent):  # type: ignore[misc, unused-ignore]
    """Adds a MiniLM vector for the whole message."""

    @classmethod
    def required_components(cls) -> List[Type[Any]]:  # noqa: UP006
        return [Tokenizer]

    @classmethod
    def create(
        cls,
        config: Dict[str, Any],  # noqa: UP006
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "SentenceFeaturizer":
        vectors.encoder()  # A missing model stops the start, not the first conversation.
        return cls(execution_context.node_name, config)

    @classmethod
    def validate_config(cls, config: Dict[str, Any]) -> None:  # noqa: UP006
        if unknown := sorted(set(config) - set(cls.get_default_config())):
            raise ClarqueError(
                f"SentenceFeaturizer has no key `{unknown[0]}`. To choose its model, set CLARQUE_SENTENCE_MODEL."
            )

    @classmethod
    def fingerprint_addon(cls, config: Dict[str, Any]) -> Optional[str]:  # noqa: UP006, UP045
        return fingerprint()

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        self.process(training_data.training_examples)
        return training_data

    def process(self, messages: List[Message]) -> List[Message]:  # noqa: UP006
        for message in messages:
            if (text := message.get("text")) is not None:
                vector = vectors.encoder().encode([text]) * LENGTH
                # DIET needs a vector for each token as well.
                tokens = np.repeat(vector, len(message.get("text_tokens") or []), axis=0)
                self.add_features_to_message(tokens, vector, "text", message)
        return messages
